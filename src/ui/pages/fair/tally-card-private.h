/* The card for choosing a real die and entering its rolls. It works on the keeper's list. */
#pragma once

#include <gtk/gtk.h>

#include "ui/pages/fair/tally-keeper-private.h"

#define LAB_TYPE_TALLY_CARD (lab_tally_card_get_type ())
G_DECLARE_FINAL_TYPE (LabTallyCard, lab_tally_card, LAB, TALLY_CARD, GtkBox)

void lab_tally_card_attach (LabTallyCard *self, LabTallyKeeper *keeper);

GtkWidget *lab_tally_card_get_roll_field (LabTallyCard *self);

/* Adds a die, and puts the focus on its name. */
void lab_tally_card_add_die (LabTallyCard *self);

/* Moves the focus to the field for rolls, and types the digit there. */
void lab_tally_card_type_digit (LabTallyCard *self, int digit);
