/** @file
 * The draws of one trial: when the rule ends them, and what the measure makes of them.
 */

#pragma once

#include "core/experiment/experiment.h"

/** A trial. */
typedef struct
{
  guint opening;  /**< The kind of its very first draw, in whichever stage. */
  guint bag;      /**< The index of the bag that its draws are from. */
  gsize length;   /**< How many those are. */
  guint16 *draws; /**< Their kinds. */
  LabValue value; /**< What it records. */
} LabTrial;

/** What a stop rule remembers. It starts as all 0, but for the tally. */
typedef struct
{
  gsize n_read;   /**< How many draws it has looked at. */
  gint64 memory;  /**< The hits, the match, the kinds or the total so far. */
  guint32 *tally; /**< A 0 for each kind. It is written to, and measuring clears it again. */
} LabWatch;

/** Looks at a trial's new draws. If the trial ends among them, this cuts it there.
 * @param n_present lab_bag_count_present() of its bag
 * @return whether it has ended
 */
gboolean lab_trial_watch (LabTrial *trial, const LabExperiment *experiment, guint n_present,
                          LabWatch *watch);

/** Sets the value of a trial that has ended.
 * @param tally that of its watch
 */
void lab_trial_measure (LabTrial *trial, const LabExperiment *experiment, guint32 *tally);

/** Tells for each draw whether the measure counts it, for g_free(). None is marked where all count
 * alike. Of different kinds, the draws that share their kind are marked. */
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
