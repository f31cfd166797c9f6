#include "core/base/fairness.h"

#include <math.h>

#include "core/base/stats.h"

#define MIN_EXPECTED 5
#define DOUBTFUL_BELOW 0.05
#define UNEVEN_BELOW 0.001

LabFairness
lab_fairness_test (const guint64 *counts, guint sides)
{
  LabFairness test = { .sides = sides, .df = sides - 1 };
  guint64 enough = (guint64) MIN_EXPECTED * sides;
  double expected;

  for (guint i = 0; i < sides; i++)
    test.rolls += counts[i];

  expected = (double) test.rolls / sides;
  for (guint i = 0; i < sides && test.rolls > 0; i++)
    {
      double count = (double) counts[i];

      test.chi_square += (count - expected) * (count - expected) / expected;
      test.mean += (i + 1) * count / (double) test.rolls;
    }
  test.p_value = lab_stats_chi_square_tail (test.chi_square, test.df);

  if (test.rolls < enough)
    {
      test.verdict = LAB_VERDICT_TOO_FEW;
      test.rolls_needed = enough - test.rolls;
    }
  else if (test.p_value >= DOUBTFUL_BELOW)
    test.verdict = LAB_VERDICT_CONSISTENT;
  else if (test.p_value >= UNEVEN_BELOW)
    test.verdict = LAB_VERDICT_DOUBTFUL;
  else
    test.verdict = LAB_VERDICT_UNEVEN;
  return test;
}

gboolean
lab_fairness_stands_out (const LabFairness *test, guint64 count)
{
  return lab_stats_binomial_tail (count, test->rolls, 1.0 / test->sides)
         < DOUBTFUL_BELOW / test->sides;
}

double
lab_fairness_noticeable_share (const LabFairness *test)
{
  double fair = 1.0 / test->sides;

  /* One face that gains d, at the equal cost of the rest, shifts the statistic by
   * rolls × d² / (fair × (1 − fair)). */
  return fmin (1, fair
                      + sqrt (lab_stats_noticeable_shift (test->df) * fair * (1 - fair)
                              / (double) test->rolls));
}
