/* The card that rolls an expression many times, in a job. It emits "changed" when it has more. */
#pragma once

#include <gtk/gtk.h>

#include "core/trials/simulation.h"

#define LAB_TYPE_SIMULATOR (lab_simulator_get_type ())
G_DECLARE_FINAL_TYPE (LabSimulator, lab_simulator, LAB, SIMULATOR, GtkBox)

/* Another distribution drops the rolls of the last. It cannot start while that is out of date. */
void lab_simulator_set_distribution (LabSimulator *self, LabDistribution *distribution,
                                     gboolean is_stale);

/* NULL before there are any rolls. */
LabSimulation *lab_simulator_get_simulation (LabSimulator *self);

/* Keeps the rolls as they were last shown. */
void lab_simulator_cancel (LabSimulator *self);
