/* The mapping from a seed to the draws of a trial. It must never change: docs/methods.md defines
 * it. A trial's first words lie in columns, word w of all trials side by side, so that they can be
 * drawn in bulk. */

#pragma once

#include "core/base/team.h"
#include "core/base/words.h"
#include "core/experiment/trial.h"
#include "core/trials/histogram.h"

#define LAB_PLAN_COLUMNS 16

/* How one bag is drawn from. Threads can share it. */
typedef struct
{
  guint64 total; /* Of the weights, in lowest terms if draws are put back */
  double mean_length;
  guint n_columns;
  LabStream columns[LAB_PLAN_COLUMNS]; /* Without their seed */
  guint64 *below;                      /* The weight before each entry */
  guint16 *kinds;                      /* The kind for each number below a small total, or NULL */
} LabPlan;

/* Makes one for each of the experiment's bags. */
LabPlan *lab_plans_new (const LabExperiment *experiment);
void lab_plans_free (LabPlan *plans, guint n_bags);
/* The longest mean length among them. */
double lab_plans_find_length (const LabPlan *plans, guint n_bags);

/* The working memory of one thread. */
typedef struct LabDrawer LabDrawer;

/* Drawing in bulk pays for trials that follow one another, and never changes one. */
LabDrawer *lab_drawer_new (const LabExperiment *experiment, const LabPlan *plans, guint64 seed,
                           gboolean in_bulk);
void lab_drawer_free (LabDrawer *drawer);

/* The trial is valid until the next. */
const LabTrial *lab_drawer_run (LabDrawer *drawer, guint64 index);
/* Counts the trial of each member's lane. */
void lab_drawer_count (LabDrawer *drawer, const LabTeam *team, LabCounts *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabDrawer, lab_drawer_free)
