/* The draws of one trial, laid out in order. Those that the measure counts are underlined, and the
 * others pale. A long trial shows its start and its end. */
#pragma once

#include <gtk/gtk.h>

#include "core/experiment/trial.h"
#include "setup/experiment/experiment.h"

#define LAB_TYPE_TRIAL_VIEW (lab_trial_view_get_type ())
G_DECLARE_FINAL_TYPE (LabTrialView, lab_trial_view, LAB, TRIAL_VIEW, GtkWidget)

/* Turns the pieces over for a moment. */
void lab_trial_view_act (LabTrialView *self);

/* Without a trial it is empty, or if it has the whole picture, shows the pieces to come. */
void lab_trial_view_show (LabTrialView *self, const LabExperimentSetup *setup,
                          const LabExperiment *experiment, const LabTrial *trial);
