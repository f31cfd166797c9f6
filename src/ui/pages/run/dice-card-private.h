/* The card that Dice and Pair share: the drawn dice and their sides. */
#pragma once

#include "core/trials/run.h"
#include "ui/kit/page.h"
#include "ui/kit/run-bar.h"

#define LAB_TYPE_DICE_CARD (lab_dice_card_get_type ())
G_DECLARE_FINAL_TYPE (LabDiceCard, lab_dice_card, LAB, DICE_CARD, GtkBox)

/* Starts a run of the page's set-up, which is a LabDiceSetup. */
void lab_dice_card_attach (LabDiceCard *self, LabPage *page, LabRunBar *run_bar);

LabRun *lab_dice_card_get_run (LabDiceCard *self);

void lab_dice_card_show_step (LabDiceCard *self, guint64 n_done);
