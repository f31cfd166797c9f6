/** @file
 * From a level to the values that it cuts off, and from an observed result to its p-value.
 */

#pragma once

#include "core/engine/theory.h"

/** What decided the tails. */
typedef enum
{
  LAB_BASIS_NONE,   /**< They are not known. */
  LAB_BASIS_THEORY, /**< The theory. */
  LAB_BASIS_TRIALS, /**< The trials, since there is no theory. A tail counts one trial more than it
                       has, out of one more than there are, so a test rejects no more often than its
                       level allows. */
} LabBasis;

/** One end of the values. */
typedef struct
{
  gboolean is_cut; /**< FALSE if it is not asked for, or if no tail is small enough. */
  LabValue
      last; /**< The innermost value of its tail. For a measurement that is the bound, to a tick. */
  LabValue next; /**< The outermost value that is not in its tail. */
  double bound;  /**< The first of those as a decimal, with all the digits that are known. */
} LabEnd;

/** What a LabCutoff comes to. */
typedef struct
{
  LabBasis basis; /**< Where it is from. */
  LabEnd low;     /**< The low end. */
  LabEnd high;    /**< The high one. */
} LabTails;

/** Finds them. A measurement with a law needs neither the theory nor the trials, and all else needs
 * the first. */
LabTails lab_tails_find (const LabExperiment *experiment, const LabCutoff *cutoff,
                         const LabTheory *theory, const LabHistogram *trials);

/** Makes the question about the values that are meant, which may be none. The tails must be known.
 */
LabQuestion *lab_tails_dup_question (const LabExperiment *experiment, const LabCutoff *cutoff,
                                     const LabTails *tails);

/** The outcome of a test. */
typedef struct
{
  LabBasis basis;    /**< Where it is from. */
  LabAsk side;       /**< The tail from the observed result that counts: at least or at most. */
  LabChance p_value; /**< The chance of that tail. For both sides it is twice that of the smaller,
                        but at most 1. */
  gboolean rejects;  /**< Whether the result lies in a tail, or that is at most the level. */
} LabTest;

/** Holds the cutoff's observed result against the theory, or without one against the trials. */
LabTest lab_tails_test (const LabCutoff *cutoff, const LabTails *tails, const LabTheory *theory,
                        const LabHistogram *trials);

/** People type 0.667 for 2/3. Gives the one value of a theory that rounds to the observed decimal,
 * or else that itself. */
LabValue lab_tails_find_meant (const LabCutoff *cutoff, const LabTheory *theory);
