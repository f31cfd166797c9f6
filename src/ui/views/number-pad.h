/* A button for each number from 1 up. Each activates the "action" with its number. The buttons take
 * no focus, because the keyboard has a field for the same purpose. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_NUMBER_PAD (lab_number_pad_get_type ())
G_DECLARE_FINAL_TYPE (LabNumberPad, lab_number_pad, LAB, NUMBER_PAD, GtkGrid)

void lab_number_pad_set_size (LabNumberPad *self, guint n_numbers, guint n_columns);
/* Puts a text on a button in place of its number. */
void lab_number_pad_set_label (LabNumberPad *self, guint number, const char *text);
GtkWidget *lab_number_pad_get_button (LabNumberPad *self, guint number);
