/** @file
 * Tests counts against equal shares, or against any chances. docs/methods.md has the rules.
 */
#pragma once

#include "core/base/progress.h"

/** What the counts say. */
typedef enum
{
  LAB_VERDICT_TOO_FEW,    /**< Nothing speaks against the chances, but little could have. */
  LAB_VERDICT_CONSISTENT, /**< p is at least 0.05. */
  LAB_VERDICT_DOUBTFUL,   /**< p is at least 0.001. */
  LAB_VERDICT_UNEVEN,     /**< p is lower still. */
} LabVerdict;

/** Where the p-value of a verdict comes from. */
typedef enum
{
  LAB_METHOD_CHI_SQUARE,       /**< The textbook's curve. */
  LAB_METHOD_EXACT_CHI_SQUARE, /**< The true chance of such a statistic, which the curve
                                  understates. */
  LAB_METHOD_BINOMIAL,         /**< The exact test for two outcomes. */
  LAB_METHOD_MULTINOMIAL,      /**< The exact test for more. */
} LabMethod;

/** Counts, and what they are held against. */
typedef struct
{
  const guint64 *counts; /**< By outcome. */
  guint length;          /**< At least 2. */
  const double *chances; /**< NULL for a fair die, whose faces are never pooled. */
  gboolean are_names; /**< They stand by rising chance and pool by rarity. Else neighbours pool. */
  gboolean is_rough;  /**< Only the verdict is wanted, so its p-value may be a quick estimate. */
} LabSample;

/** A test's result. */
typedef struct
{
  guint sides;          /**< How many outcomes there are. */
  guint64 rolls;        /**< The sum of the counts. */
  guint64 rolls_needed; /**< How many more it takes to call them consistent. */
  double mean;          /**< The average of the outcomes' places from 1, or 0 without rolls. */
  double chi_square;    /**< Pearson's statistic, after any pooling. */
  guint df;             /**< Its degrees of freedom. */
  double p_value;       /**< Its tail on the textbook's curve. */

  LabVerdict verdict;     /**< The verdict. */
  LabMethod method;       /**< What it rests on. */
  double verdict_p_value; /**< The p-value by that method. */
  guint64 n_samples;      /**< From how many that was estimated, or 0. */
} LabFairness;

/** Works out the figures up to the textbook's p-value, which takes no time. */
LabFairness lab_fairness_measure (LabSample sample);

/** Also gives the verdict. That can take a second, and means nothing if it was stopped. */
LabFairness lab_fairness_judge (LabSample sample, const LabProgress *progress);

/** Tests one face, at 5% shared among all faces (Bonferroni's correction).
 * @param test the result for all faces, with at least one roll
 * @param count how often this face came up
 * @param chance its share in theory
 * @return whether it is too far from its share to be put down to chance
 */
gboolean lab_fairness_stands_out (const LabFairness *test, guint64 count, double chance);

/** Finds how large a bias the test of a fair die could have missed.
 * @param test a result that needs no more rolls
 * @return the share of one favoured face at which the test notices about four times in five
 */
double lab_fairness_noticeable_share (const LabFairness *test);
