/* Chooses what results are held against: a fair die, a ready model, a spinner that the user names,
 * or what another page is set to. It emits "chosen" once that model is worked out. */
#pragma once

#include <gtk/gtk.h>

#include "core/tally/model.h"

#define LAB_TYPE_MODEL_PICKER (lab_model_picker_get_type ())
G_DECLARE_FINAL_TYPE (LabModelPicker, lab_model_picker, LAB, MODEL_PICKER, GtkBox)

/* Emits nothing. NULL is a fair die. */
void lab_model_picker_set (LabModelPicker *self, LabModel *model);
LabModel *lab_model_picker_get (LabModelPicker *self);
