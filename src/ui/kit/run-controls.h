/* The dice, fields and buttons that the Dice and Pair pages share, and the run that they work. */
#pragma once

#include <gtk/gtk.h>

#include "core/trials/run.h"
#include "ui/kit/page.h"

#define LAB_TYPE_RUN_CONTROLS (lab_run_controls_get_type ())
G_DECLARE_FINAL_TYPE (LabRunControls, lab_run_controls, LAB, RUN_CONTROLS, GtkBox)

/* Starts a run, gives the page its actions, and refreshes it whenever the run changes. Go to Roll
 * puts the focus on the log. */
void lab_run_controls_attach (LabRunControls *self, LabPage *page, guint n_dice, GtkWidget *log);

LabRun *lab_run_controls_get_run (LabRunControls *self);
