/* A button under its "label" that shows some kinds, and opens a pad of all of them. It emits
 * "chosen". Its value is a list of names. "compact" leaves the label to screen readers. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  LAB_PICK_ONE,
  LAB_PICK_SOME,
  LAB_PICK_SEQUENCE
} LabPick;

#define LAB_TYPE_KIND_PICKER (lab_kind_picker_get_type ())
G_DECLARE_FINAL_TYPE (LabKindPicker, lab_kind_picker, LAB, KIND_PICKER, GtkBox)

void lab_kind_picker_set (LabKindPicker *self, GStrv kinds, LabPick pick, GStrv value);
GStrv lab_kind_picker_get (LabKindPicker *self);
