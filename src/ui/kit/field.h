/* An entry for a number, under its "label". It is "chars" wide, and emits "edited", "activate" on
 * Enter, and "leave" when the focus goes elsewhere. "compact" puts the label beside it, and "words"
 * makes it one for any text. What is wrong with the number goes to "message". */
#pragma once

#include <gtk/gtk.h>

#include "io/number.h"

#define LAB_TYPE_FIELD (lab_field_get_type ())
G_DECLARE_FINAL_TYPE (LabField, lab_field, LAB, FIELD, GtkBox)

/* On a fault, this marks the entry, shows the message and returns FALSE. */
gboolean lab_field_read (LabField *self, LabRange range, LabNumber *number);

/* Replaces a text with its own, respelled as lab_number_dup_plain() does. */
void lab_field_take_number (LabField *self, char **text);
const char *lab_field_get_text (LabField *self);
void lab_field_set_text (LabField *self, const char *text);

/* Whether the user has edited the text since it was last set or read. */
gboolean lab_field_is_edited (LabField *self);

/* The first field inside the widget that is marked as wrong, or NULL. */
LabField *lab_field_find_invalid (GtkWidget *widget);
/* Puts back the text that was last right. */
void lab_field_take_back (LabField *self);
