/* An experiment as a sentence with choices in it, and the rarer ones under More Options. It changes
 * the set-up that it shows, and emits "changed"; or "tabled", with the sum of a table that was
 * typed. It emits "keep" with whether the theory should be kept for comparison. */
#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/experiment.h"

#define LAB_TYPE_SETUP_BAR (lab_setup_bar_get_type ())
G_DECLARE_FINAL_TYPE (LabSetupBar, lab_setup_bar, LAB, SETUP_BAR, GtkBox)

/* The set-up must outlive it. The experiment may be NULL, and the flaw none. */
void lab_setup_bar_show (LabSetupBar *self, LabExperimentSetup *setup,
                         const LabExperiment *experiment, const LabFlaw *flaw);
/* Takes in what was typed and not yet entered. Returns FALSE if that cannot be read. */
gboolean lab_setup_bar_commit (LabSetupBar *self);
