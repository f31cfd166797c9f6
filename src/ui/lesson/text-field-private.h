/* A field for a text of several lines, under its "label". It emits "edited" when the user has
 * changed the text. */

#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_TEXT_FIELD (lab_text_field_get_type ())
G_DECLARE_FINAL_TYPE (LabTextField, lab_text_field, LAB, TEXT_FIELD, GtkBox)

char *lab_text_field_dup_text (LabTextField *self);
void lab_text_field_set_text (LabTextField *self, const char *text);
