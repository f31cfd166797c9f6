/* The cells of a file that is being imported, and the choices of how to read them. It emits
 * "changed" when the user has made one. */
#pragma once

#include <gtk/gtk.h>

#include "io/import/import.h"

/* Read options that own what they point to, so that another thread can have them. */
LabReadOptions lab_read_options_copy (const LabReadOptions *options);
void lab_read_options_clear (LabReadOptions *options);

#define LAB_TYPE_IMPORT_OPTIONS (lab_import_options_get_type ())
G_DECLARE_FINAL_TYPE (LabImportOptions, lab_import_options, LAB, IMPORT_OPTIONS, GtkBox)

/* For another file, which is first read against the model, unless that is NULL. */
void lab_import_options_reset (LabImportOptions *self, LabModel *model);
void lab_import_options_show (LabImportOptions *self, const LabImport *import);
const LabReadOptions *lab_import_options_get (LabImportOptions *self);
/* Takes in what was typed and not yet entered. Returns whether there was nothing of the kind. */
gboolean lab_import_options_commit (LabImportOptions *self);
