/* A button under its "label" that opens a menu of numbered options, and emits "chosen". Unlike
 * GtkDropDown, it speaks its value. "compact" leaves the label to screen readers. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_CHOICE (lab_choice_get_type ())
G_DECLARE_FINAL_TYPE (LabChoice, lab_choice, LAB, CHOICE, GtkBox)

void lab_choice_clear (LabChoice *self);
void lab_choice_add (LabChoice *self, int option, const char *text);
/* Emits nothing. */
void lab_choice_set (LabChoice *self, int option);
int lab_choice_get (LabChoice *self);

/* Offers the usual levels of an interval, in percent, and is set to one that may be another. */
void lab_choice_offer_levels (LabChoice *self, int chosen);
