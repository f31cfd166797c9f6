/** @file
 * The answers about an experiment, as far as a limit on work allows.
 */

#pragma once

#include "core/exact/distribution.h"
#include "core/experiment/question.h"

/** The answers. Once they are made they do not change, so threads can share them. */
typedef struct LabTheory
{
  LabExperiment *experiment; /**< What they are about. */

  /** NULL if it is not known. Where the values never end, it stops once less than one in a million
   * is left, and LAB_VALUE_REST holds that. The results in order have their names. */
  LabDistribution *distribution;
  const struct LabMeasurement
      *law;                /**< In place of that, a measurement whose law is known; or NULL. */
  gboolean has_method;     /**< If not, more work would not have found the distribution either. */
  LabDistribution *deeper; /**< The same up to a question that it does not reach; or NULL. */
  LabValue deeper_reach;   /**< The value of that question. */
  guint depth;             /**< How many steps deep the results in order were listed. */
  gboolean is_rounded;     /**< Whether these two were worked out in floating point. */

  gboolean has_tried_parity;  /**< Whether the next was worked out. */
  LabDistribution *parity;    /**< Of endless values: enough to tell even from odd; or NULL. */
  gboolean is_parity_rounded; /**< The same for that. */

  struct LabTheory *unpaid; /**< That of the experiment without its payoffs; or NULL. */

  gboolean has_mean;        /**< Whether the next two are known. */
  gboolean is_mean_rounded; /**< Whether they come from a distribution that is. */
  mpq_t mean;               /**< The expected value. */
  double deviation;         /**< The standard deviation, or NAN. */
} LabTheory;

/** Works the answers out, in a few seconds at most.
 * @param question one that it should be able to answer, or NULL
 * @param progress can stop the work, which leaves answers unknown; or NULL
 */
LabTheory *lab_theory_new (LabExperiment *experiment, const LabQuestion *question,
                           const LabProgress *progress);

/** Shares the answers. */
LabTheory *lab_theory_ref (LabTheory *theory);

/** Gives up a share of the answers. */
void lab_theory_unref (LabTheory *theory);

/** How well a chance is known. */
typedef enum
{
  LAB_KNOWN_NOT,     /**< It is not. */
  LAB_KNOWN_ROUNDED, /**< To nine digits or more. It is then neither 0 nor 1. */
  LAB_KNOWN_EXACTLY, /**< As a fraction. */
} LabKnown;

/** Sets a fraction to the chance that a question asks for, unless that is not known. */
LabKnown lab_theory_find_chance (const LabTheory *theory, const LabQuestion *question,
                                 mpq_ptr chance);

/** Gives the exact distribution if that takes only a moment, and else NULL. */
LabDistribution *lab_theory_find_quickly (LabExperiment *experiment);

/** Tells whether a theory that was made for this question might answer it, where this one cannot.
 */
gboolean lab_theory_can_go_deeper (const LabTheory *theory, const LabQuestion *question);

/** Works out the distribution given each result of the very first draw, with the rows of the
 * theory's own. Results that nothing tells apart share one, and those that cannot come have NULL.
 * @return NULL past the limit on work or on rows
 */
GPtrArray *lab_theory_list_given (const LabTheory *theory, const LabProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabTheory, lab_theory_unref)
