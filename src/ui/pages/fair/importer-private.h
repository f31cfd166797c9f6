/* The card that shows how a file or pasted text was read, and lets the user correct that before
 * anything is imported. It emits "confirmed" with the LabTally that was read, and whether it is for
 * a new die. Several files come one after the other. */
#pragma once

#include <gtk/gtk.h>

#include "core/tally/tally.h"

#define LAB_TYPE_IMPORTER (lab_importer_get_type ())
G_DECLARE_FINAL_TYPE (LabImporter, lab_importer, LAB, IMPORTER, GtkBox)

/* The open die, which decides what the buttons offer. */
void lab_importer_set_target (LabImporter *self, LabTally *tally);

void lab_importer_open_file (LabImporter *self, GFile *file);
void lab_importer_open_text (LabImporter *self, const char *text);
void lab_importer_paste (LabImporter *self);
void lab_importer_close (LabImporter *self);

/* Takes files and text that are dropped on the widget. */
void lab_importer_accept_drops (LabImporter *self, GtkWidget *widget);
