/* The quick way to count the trials of any experiment: hundreds go side by side, draw by draw,
 * through the same rows of the tables as one trial does. One that ends leaves its lane to the last.
 */
#pragma once

#include "core/engine/drawer-private.h"
#include "core/trials/histogram.h"

/* Threads can share it. */
typedef struct LabTrack LabTrack;

/* NULL if its numbers are too large for lanes, or if the drawer is quicker. It borrows both
 * arguments. The experiment must have no payoffs. */
LabTrack *lab_track_new (const LabExperiment *experiment, const LabPlan *plans);
void lab_track_free (LabTrack *track);

/* The drawer runs the few trials whose results in order are too long for a number. There is one of
 * the counts, or one for each entry of a first stage that picks a bag. */
void lab_track_count (const LabTrack *track, LabPath path, LabDrawer *drawer, guint64 seed,
                      guint64 first, guint64 end, LabCounts *const *counts, guint n_counts);
