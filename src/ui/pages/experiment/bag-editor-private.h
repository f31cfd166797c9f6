/* Edits the bags of the set-up that it shows, a few kinds at a time, and emits "changed". */
#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/experiment.h"

#define LAB_TYPE_BAG_EDITOR (lab_bag_editor_get_type ())
G_DECLARE_FINAL_TYPE (LabBagEditor, lab_bag_editor, LAB, BAG_EDITOR, GtkBox)

/* The set-up must outlive it. The experiment may be NULL, and the flaw none. */
void lab_bag_editor_show (LabBagEditor *self, LabExperimentSetup *setup,
                          const LabExperiment *experiment, const LabFlaw *flaw);
/* Takes in what was typed and not yet entered. Returns FALSE if that cannot be read. */
gboolean lab_bag_editor_commit (LabBagEditor *self);
/* Makes the values on the clipboard the bag that it shows. */
void lab_bag_editor_paste (LabBagEditor *self);

/* The result whose bag it shows, or NULL. It emits "turned" when the user has picked another bag.
 */
const char *lab_bag_editor_get_after (LabBagEditor *self);
