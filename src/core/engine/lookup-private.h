/* The quick way to count the trials of any experiment that has few states: tables that take a state
 * through several draws at once. They give the same trials as the drawer does. */

#pragma once

#include "core/engine/drawer-private.h"
#include "core/trials/histogram.h"

typedef struct LabLookup LabLookup;

/* Takes a few milliseconds at most. Returns NULL if the tables would be too large. The experiment
 * must have no payoffs. */
LabLookup *lab_lookup_new (const LabExperiment *experiment, const LabPlan *plan);
void lab_lookup_free (LabLookup *lookup);

/* The drawer runs the few trials that outlast the tables. */
void lab_lookup_count (const LabLookup *lookup, LabPath path, LabDrawer *drawer, guint64 seed,
                       guint64 first, guint64 end, LabCounts *counts);
