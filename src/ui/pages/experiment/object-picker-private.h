/* A button that names one stage's object in the sentence. It opens the pictures of all objects and,
 * where that can be chosen, how many there are. It emits "picked" with a LabObject, and "counted"
 * with a number. */

#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/experiment.h"

#define LAB_TYPE_OBJECT_PICKER (lab_object_picker_get_type ())
G_DECLARE_FINAL_TYPE (LabObjectPicker, lab_object_picker, LAB, OBJECT_PICKER, GtkBox)

void lab_object_picker_show (LabObjectPicker *self, const LabExperimentSetup *setup, guint stage);

/* Takes in a number that was typed and not yet entered. Returns FALSE if it cannot be read. */
gboolean lab_object_picker_commit (LabObjectPicker *self);
