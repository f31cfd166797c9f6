/* The card that Dice and Pair share: the drawn dice, their sides and the run's controls. */
#pragma once

#include "core/trials/run.h"
#include "ui/kit/choice.h"
#include "ui/kit/page.h"

#define LAB_TYPE_DICE_CONTROLS (lab_dice_controls_get_type ())
G_DECLARE_FINAL_TYPE (LabDiceControls, lab_dice_controls, LAB, DICE_CONTROLS, GtkBox)

/* Starts a run of the page's set-up, which is a LabDiceSetup. It fills the page's choice of scale.
 */
void lab_dice_controls_attach (LabDiceControls *self, LabPage *page, GtkWidget *log,
                               LabChoice *scale);

LabRun *lab_dice_controls_get_run (LabDiceControls *self);

void lab_dice_controls_show_step (LabDiceControls *self, guint64 n_done);
