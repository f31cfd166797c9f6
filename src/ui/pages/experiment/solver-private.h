/* Works an experiment's theory out off the main thread, and then that of its two-way table. It
 * emits "changed" after each. */
#pragma once

#include <glib-object.h>

#include "report/diagrams/crossing.h"
#include "setup/experiment/experiment.h"

#define LAB_TYPE_SOLVER (lab_solver_get_type ())
G_DECLARE_FINAL_TYPE (LabSolver, lab_solver, LAB, SOLVER, GObject)

/* Forgets what it knew, and starts on the experiment of a run, unless that is NULL. */
void lab_solver_start (LabSolver *self, LabRun *run, const LabExperimentSetup *setup);
/* Works on if the theory that it has does not reach the set-up's question. */
void lab_solver_ask (LabSolver *self, const LabExperimentSetup *setup);

gboolean lab_solver_is_working (LabSolver *self);
/* These are NULL while they are not known. */
LabTheory *lab_solver_get_theory (LabSolver *self);
const LabCrossing *lab_solver_get_crossing (LabSolver *self);
