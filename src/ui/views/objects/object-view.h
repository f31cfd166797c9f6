/* The object of an experiment, drawn large. With two stages it shows both. */
#pragma once

#include <gtk/gtk.h>

#include "core/experiment/trial.h"
#include "setup/experiment/experiment.h"

#define LAB_TYPE_OBJECT_VIEW (lab_object_view_get_type ())
G_DECLARE_FINAL_TYPE (LabObjectView, lab_object_view, LAB, OBJECT_VIEW, GtkWidget)

/* Without an experiment it is empty. The trial may be NULL; its number is from 1. */
void lab_object_view_show (LabObjectView *self, const LabExperimentSetup *setup,
                           const LabExperiment *experiment, const LabTrial *trial, guint64 number,
                           const char *after);
/* Flips, rolls, spins, draws or deals for a moment. */
void lab_object_view_act (LabObjectView *self);
