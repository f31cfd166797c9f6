/* Counts a chunk of trials side by side, draw by draw, in loops that the compiler turns into vector
 * instructions. It serves a fixed number of draws, put back, whose states are too many for a table.
 */
#pragma once

#include "core/engine/drawer-private.h"
#include "core/trials/histogram.h"

gboolean lab_columns_can_count (const LabExperiment *experiment, const LabPlan *plan);
void lab_columns_count (const LabExperiment *experiment, const LabPlan *plan, guint64 seed,
                        guint64 first_chunk, guint64 end_chunk, LabCounts *counts);
