/* The card for choosing a real die from the keeper's list. While it is "open", it also shows the
 * die's name and model, and the ways to import. */
#pragma once

#include <gtk/gtk.h>

#include "ui/pages/fair/tally-keeper-private.h"

#define LAB_TYPE_TALLY_CARD (lab_tally_card_get_type ())
G_DECLARE_FINAL_TYPE (LabTallyCard, lab_tally_card, LAB, TALLY_CARD, GtkBox)

void lab_tally_card_attach (LabTallyCard *self, LabTallyKeeper *keeper);

/* Adds a die, and puts the focus on its name. */
void lab_tally_card_add_die (LabTallyCard *self);
