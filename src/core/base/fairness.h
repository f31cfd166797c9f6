/** @file
 * Pearson's chi-square test of counts against equal shares, or against any chances.
 */
#pragma once

#include <glib.h>

/** What the counts say. */
typedef enum
{
  LAB_VERDICT_TOO_FEW,    /**< Each face is expected fewer than 5 times. */
  LAB_VERDICT_CONSISTENT, /**< p is at least 0.05. */
  LAB_VERDICT_DOUBTFUL,   /**< p is at least 0.001. */
  LAB_VERDICT_UNEVEN,     /**< p is lower still. */
} LabVerdict;

/** The test's result. */
typedef struct
{
  guint sides;          /**< How many faces were counted. */
  guint64 rolls;        /**< The sum of the counts. */
  guint64 rolls_needed; /**< How many more it takes to give a verdict. */
  double mean;          /**< The average face, or 0 without rolls. */
  double chi_square;    /**< The statistic. */
  guint df;             /**< Its degrees of freedom. */
  double p_value;       /**< How often a fair die is at least this uneven. */
  double exact_p_value; /**< With two outcomes, that of the binomial test, which the verdict
                           follows. */
  gboolean is_pooled;   /**< Whether some outcomes were tested together. */
  LabVerdict verdict;   /**< The verdict. */
} LabFairness;

/** Tests counts.
 * @param counts by face − 1
 * @param sides how many there are, at least 2
 */
LabFairness lab_fairness_test (const guint64 *counts, guint sides);

/** Tests counts against chances. Of more than two outcomes, neighbours are pooled from each end
 * until each class expects at least 5. */
LabFairness lab_fairness_test_against (const guint64 *counts, const double *chances, guint length);

/** Tests one face, at 5% shared among all faces (Bonferroni's correction).
 * @param test the result for all faces, with at least one roll
 * @param count how often this face came up
 * @param chance its share in theory
 * @return whether it is too far from its share to be put down to chance
 */
gboolean lab_fairness_stands_out (const LabFairness *test, guint64 count, double chance);

/** Finds how large a bias the test could have missed.
 * @param test a result with at least one roll
 * @return the share of one favoured face at which the test notices four times in five
 */
double lab_fairness_noticeable_share (const LabFairness *test);
