/* The cells of a file that is being imported, and the choices of how to read them. It emits
 * "changed" when the user has made one. */
#pragma once

#include <gtk/gtk.h>

#include "io/import/import.h"

#define LAB_TYPE_IMPORT_OPTIONS (lab_import_options_get_type ())
G_DECLARE_FINAL_TYPE (LabImportOptions, lab_import_options, LAB, IMPORT_OPTIONS, GtkBox)

void lab_import_options_set (LabImportOptions *self, const LabReadOptions *options);
/* Pasted text has no encoding to choose. */
void lab_import_options_show (LabImportOptions *self, const LabImport *import, gboolean is_pasted);
const LabReadOptions *lab_import_options_get (LabImportOptions *self);
/* Takes in what was typed and not yet entered. Returns whether there was nothing of the kind. */
gboolean lab_import_options_commit (LabImportOptions *self);
