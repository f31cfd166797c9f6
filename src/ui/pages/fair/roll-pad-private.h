/* The card for entering the results of the keeper's open die, by a button or by typing. */

#pragma once

#include <gtk/gtk.h>

#include "ui/pages/fair/tally-keeper-private.h"

#define LAB_TYPE_ROLL_PAD (lab_roll_pad_get_type ())
G_DECLARE_FINAL_TYPE (LabRollPad, lab_roll_pad, LAB, ROLL_PAD, GtkBox)

void lab_roll_pad_attach (LabRollPad *self, LabTallyKeeper *keeper);

/* Moves the focus to its field, and types the digit there. */
void lab_roll_pad_type_digit (LabRollPad *self, int digit);
