#include "core/base/fairness.h"

#include <math.h>

#include "core/base/stats.h"

#define MIN_EXPECTED 5
#define DOUBTFUL_BELOW 0.05
#define UNEVEN_BELOW 0.001

static void
judge (LabFairness *test, const guint64 *counts, double first_chance)
{
  double p_value = test->p_value = lab_stats_chi_square_tail (test->chi_square, test->df);

  if (test->sides == 2)
    p_value = test->exact_p_value = lab_stats_binomial_test (counts[0], test->rolls, first_chance);
  test->verdict = test->rolls_needed > 0      ? LAB_VERDICT_TOO_FEW
                  : p_value >= DOUBTFUL_BELOW ? LAB_VERDICT_CONSISTENT
                  : p_value >= UNEVEN_BELOW   ? LAB_VERDICT_DOUBTFUL
                                              : LAB_VERDICT_UNEVEN;
}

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
  test.rolls_needed = enough - MIN (enough, test.rolls);
  judge (&test, counts, 0.5);
  return test;
}

typedef struct
{
  double count;
  double expected;
} Class;

/* The classes grow toward the likeliest outcome, which takes what is left over. Returns their
 * number. */
static guint
pool (const guint64 *counts, const double *chances, guint length, double rolls, Class *classes)
{
  guint peak = 0;
  guint n_classes = 1;
  guint neighbor = 0;

  for (guint i = 0; i < length; i++)
    peak = chances[i] > chances[peak] ? i : peak;
  classes[0] = (Class){ (double) counts[peak], rolls * chances[peak] };
  for (guint side = 0; side < 2; side++)
    {
      Class open = { 0, 0 };

      for (guint i = side == 0 ? 0 : length - 1; i != peak; i = side == 0 ? i + 1 : i - 1)
        {
          open = (Class){ open.count + (double) counts[i], open.expected + rolls * chances[i] };
          if (open.expected >= MIN_EXPECTED - 1e-9)
            {
              classes[neighbor = n_classes++] = open;
              open = (Class){ 0, 0 };
            }
        }
      classes[0] = (Class){ classes[0].count + open.count, classes[0].expected + open.expected };
    }
  if (neighbor > 0 && classes[0].expected < MIN_EXPECTED - 1e-9)
    classes[0] = (Class){ classes[0].count + classes[neighbor].count,
                          classes[0].expected + classes[--n_classes].expected };
  return n_classes;
}

LabFairness
lab_fairness_test_against (const guint64 *counts, const double *chances, guint length)
{
  g_autofree Class *classes = g_new (Class, length);
  LabFairness test = { .sides = length };
  guint n_classes = length;

  for (guint i = 0; i < length; i++)
    test.rolls += counts[i];
  if (length > 2)
    n_classes = pool (counts, chances, length, (double) test.rolls, classes);
  else
    for (guint i = 0; i < length; i++)
      classes[i] = (Class){ (double) counts[i], (double) test.rolls * chances[i] };
  for (guint i = 0; i < n_classes && test.rolls > 0; i++)
    test.chi_square += pow (classes[i].count - classes[i].expected, 2) / classes[i].expected;
  test.df = MAX (n_classes - 1, 1);
  test.is_pooled = n_classes < length;

  /* With one class, the least number of rolls that makes two is found bit by bit. */
  test.rolls_needed = length == 2 && test.rolls < 2UL * MIN_EXPECTED
                          ? 2UL * MIN_EXPECTED - test.rolls
                          : n_classes < 2;
  for (guint64 step = G_GUINT64_CONSTANT (1) << 50; n_classes < 2 && step > 0; step /= 2)
    if (pool (counts, chances, length, (double) (test.rolls + test.rolls_needed - 1 + step),
              classes)
        < 2)
      test.rolls_needed += step;
  judge (&test, counts, chances[0]);
  return test;
}

gboolean
lab_fairness_stands_out (const LabFairness *test, guint64 count, double chance)
{
  return lab_stats_binomial_tail (count, test->rolls, chance) < DOUBTFUL_BELOW / test->sides;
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
