/** @file
 * The draws of one trial.
 */

#pragma once

#include "core/experiment/experiment.h"

/** A trial. */
typedef struct
{
  gsize length;     /**< How many draws it has, those that only pick a bag included. */
  guint16 *draws;   /**< Their kinds, each of its own stage. */
  LabValue value;   /**< What it records. */
  double *readings; /**< The draws of a measurement, or NULL. */
} LabTrial;

/** Gives one of a list of measured draws.
 * @param tally counts the draws before it by kind, and then this one too; or NULL
 */
static inline LabDraw
lab_draw_read (const LabExperiment *experiment, const LabBag *bag, const guint16 *draws,
               gsize index, guint32 *tally)
{
  return lab_experiment_complete_draw (
      experiment, (LabDraw){ bag, draws[index], index, tally != NULL ? tally[draws[index]]++ : 0,
                             index > 0 && draws[index] == draws[index - 1] });
}

/** Tells for each draw whether it is one of the measure's LabMarks, for g_free(). */
guint8 *lab_trial_dup_marks (const LabTrial *trial, const LabExperiment *experiment);

/** Makes the outcome for some results in order. Its number holds as many as fit, so that outcomes
 * rise as in a dictionary, and the rest are hashed into 48 bits of its divisor.
 * @param n_kinds how many different results there can be
 */
LabValue lab_order_encode (guint n_kinds, const guint16 *draws, gsize length);

/** Joins the names of some results with commas, and puts a backslash before a comma or a backslash
 * inside one. For g_free(). */
char *lab_order_dup_name (const LabKinds *kinds, const guint16 *draws, gsize length);

/** Frees a trial that has its own draws. */
void lab_trial_free (LabTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabTrial, lab_trial_free)
