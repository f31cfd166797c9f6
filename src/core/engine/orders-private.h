/* The exact chances of the results in order, which are the paths of the whole tree. */

#pragma once

#include "core/exact/mix.h"
#include "core/experiment/experiment.h"

/* Lists endless trials so many steps deep that the rest is thin. NULL past the limits. */
LabDistribution *lab_orders_solve (LabExperiment *experiment, LabBudget *budget, guint *depth);

/* Sets the distribution given each first step that can come. */
gboolean lab_orders_solve_given (LabExperiment *experiment, guint depth, LabBudget *budget,
                                 GPtrArray *given);

/* Follows one order, however many others there are. */
void lab_orders_find_chance (LabExperiment *experiment, const GArray *order, mpq_ptr chance);
