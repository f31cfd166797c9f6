/** @file
 * An experiment as a source of trials, and what its runs can be asked.
 */

#pragma once

#include "core/experiment/question.h"
#include "core/experiment/tree.h"
#include "core/trials/run.h"

/** What the runs of a source must be able to tell, besides how often each value came. */
typedef struct
{
  gboolean has_openings; /**< Each value by the very first draw. That is many times as slow, unless
                            that draw picks a bag. */
  LabTree *tree; /**< The one whose paths they count, with the pairs of two draws. That is as slow;
                    or NULL. */
  const LabQuestion *questions[2]; /**< Those that they count exactly; each may be NULL. Only a
                                      measurement needs to be told. */
} LabNeeds;

/** Makes the source. */
LabSource *lab_experiment_source_new (LabExperiment *experiment, LabNeeds needs);

/** Tells whether a run counts all that is needed, and nothing slow that is not. */
gboolean lab_experiment_run_meets (const LabRun *run, LabNeeds needs);

/** Gives what a run is of. */
LabExperiment *lab_experiment_run_get_experiment (const LabRun *run);

/** Gives the tree whose paths it counts, or NULL. */
LabTree *lab_experiment_run_get_tree (const LabRun *run);

/** Replays a trial, from 0, whether or not the run has come so far. */
LabTrial *lab_experiment_run_dup_trial (const LabRun *run, guint64 index);

/** Counts the trials that began with some steps of the run's tree. A path that is too long for a
 * tree to draw must be a whole one. */
guint64 lab_experiment_run_count_path (const LabRun *run, const guint16 *steps, guint length);

/** Counts the trials with these two kinds, if they have two draws and the source counts openings.
 */
guint64 lab_experiment_run_count_pair (const LabRun *run, guint first, guint second);

/** The trials with one first draw and one value. */
typedef struct
{
  guint opening;  /**< The kind of that draw. */
  LabValue value; /**< The value. */
  guint64 count;  /**< How many they are. */
  guint64 trial;  /**< One of them. */
} LabJoint;

/** Lists each LabJoint that came, if the source counts openings. */
GArray *lab_experiment_run_list_joints (const LabRun *run);
