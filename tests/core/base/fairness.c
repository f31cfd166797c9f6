/* Exact p-values come from listing all counts in whole numbers, with Python. */

#include "core/base/fairness.h"

#include <math.h>

#include "core/base/multinomial.h"
#include "core/base/stats.h"
#include "core/tally/tally.h"
#include "support/support.h"

static const double levels[] = { 0.05, 0.001, 0 };
static const double two_dice[] = { 1 / 36., 2 / 36., 3 / 36., 4 / 36., 5 / 36., 6 / 36.,
                                   5 / 36., 4 / 36., 3 / 36., 2 / 36., 1 / 36. };

static LabFairness
judge (const guint64 *counts, guint length, const double *chances)
{
  return lab_fairness_judge ((LabSample){ counts, length, chances }, NULL);
}

static void
test_exact (void)
{
  static const struct
  {
    gsize length;
    guint64 counts[6];
    double weights[6];
    double p_value;
    LabVerdict verdict;
  } cases[] = {
    { 5,
      { 48, 32, 9, 8, 3 },
      { 0.48, 0.4, 0.04, 0.04, 0.04 },
      0.023374096203164375,
      LAB_VERDICT_DOUBTFUL },
    { 3, { 60, 0, 0 }, { 0.01, 0.49, 0.5 }, 1e-120, LAB_VERDICT_UNEVEN },
    { 2, { 60, 0 }, { 0.01, 0.99 }, 1e-120, LAB_VERDICT_UNEVEN },
    { 5,
      { 5, 10, 20, 5, 0 },
      { 0.05, 0.2, 0.5, 0.2, 0.05 },
      0.10331709744348395,
      LAB_VERDICT_CONSISTENT },
    { 6, { 9, 1, 0, 2, 0, 0 }, { 0 }, 5.095410697048214e-05, LAB_VERDICT_UNEVEN },
    { 6, { 3, 1, 2, 2, 3, 1 }, { 0 }, 0.9277959962277091, LAB_VERDICT_TOO_FEW },
    { 2, { 9, 0 }, { 0 }, 1 / 256., LAB_VERDICT_DOUBTFUL },
    { 2, { 0, 0 }, { 0 }, 1, LAB_VERDICT_TOO_FEW },
    { 3, { 0, 0, 0 }, { 0 }, 1, LAB_VERDICT_TOO_FEW },
    /* The curve gives 0.0468 for this chi-square. */
    { 3, { 3, 3, 10 }, { 0 }, 0.06148977061458409, LAB_VERDICT_CONSISTENT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LabFairness test = judge (cases[i].counts, cases[i].length,
                                cases[i].weights[0] > 0 ? cases[i].weights : NULL);

      assert_near (test.verdict_p_value, cases[i].p_value, 1e-9);
      g_assert_cmpint (test.verdict, ==, cases[i].verdict);
      g_assert_cmpuint (test.n_samples, ==, 0);
    }
}

static void
test_levels (void)
{
  /* The exact p is 0.057, 0.035, 0.0018 and 0.00087. */
  static const guint64 heads[] = { 60, 61, 66, 67 };
  static const LabVerdict verdicts[] = { LAB_VERDICT_CONSISTENT, LAB_VERDICT_DOUBTFUL,
                                         LAB_VERDICT_DOUBTFUL, LAB_VERDICT_UNEVEN };

  for (gsize i = 0; i < G_N_ELEMENTS (heads); i++)
    g_assert_cmpint (judge ((guint64[]){ heads[i], 100 - heads[i] }, 2, NULL).verdict, ==,
                     verdicts[i]);
  g_assert_cmpuint (judge ((guint64[]){ 1, 2, 0 }, 3, NULL).rolls_needed, ==, 12);
  assert_near (judge ((guint64[]){ 1, 2, 1 }, 3, NULL).mean, 2, 1e-12);
  g_assert_cmpint (judge ((guint64[]){ 30, 20, 10 }, 3, NULL).method, ==, LAB_METHOD_CHI_SQUARE);
}

/* Pooling would put the rare totals with their neighbours, and see nothing. */
static void
test_extremes (void)
{
  LabFairness test = judge ((guint64[]){ 9, 0, 0, 0, 6, 6, 6, 0, 0, 0, 9 }, 11, two_dice);

  g_assert_cmpfloat (test.p_value, >, 0.05);
  g_assert_cmpint (test.verdict, ==, LAB_VERDICT_UNEVEN);
}

/* Each size draws its counts in another way. */
static void
test_estimates (void)
{
  static const guint64 counts[][3] = { { 3, 14, 3 }, { 6, 230, 164 }, { 6, 20190, 19804 } };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (counts); i++)
    {
      const guint64 *some = counts[i / 2];
      double rare = 3.0 / (double) (some[0] + some[1] + some[2]);
      LabMultinomial test = { some, (double[]){ rare, (1 - rare) / 2, (1 - rare) / 2 }, 3, i % 2 };
      double exact = lab_multinomial_add_up (&test);
      guint64 n_samples;
      double estimate = lab_multinomial_estimate (&test, levels, FALSE, &n_samples, NULL);

      g_assert_cmpfloat_with_epsilon (
          estimate, exact, 4 * sqrt (exact / (double) n_samples) + 1.0 / (double) n_samples);
    }
}

static LabFairness
judge_names (const char *const *names, const double *chances, const guint64 *counts,
             const guint *order)
{
  const char *new_names[6] = { NULL };
  double new_chances[5];
  guint64 new_counts[5];
  g_autoptr (LabModel) model = NULL;
  g_autoptr (LabTally) tally = NULL;

  for (guint i = 0; i < 5; i++)
    {
      new_names[i] = names[order[i]];
      new_chances[i] = chances[order[i]];
      new_counts[i] = counts[order[i]];
    }
  model = lab_model_new (LAB_MODEL_BAG, "", new_names, new_chances);
  tally = lab_tally_new_against ("", model, 0);
  return lab_tally_judge (tally, new_counts, FALSE, NULL);
}

static void
test_order (void)
{
  static const guint orders[][5] = {
    { 0, 1, 2, 3, 4 }, { 2, 0, 3, 1, 4 }, { 4, 3, 1, 2, 0 }, { 3, 1, 0, 4, 2 }
  };
  static const double chances[] = { 0.48, 0.4, 0.04, 0.04, 0.04 };
  static const guint64 counts[] = { 48, 32, 9, 8, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      LabFairness names =
          judge_names ((const char *[]){ "a", "b", "c", "d", "e" }, chances, counts, orders[i]);
      LabFairness numbers =
          judge_names ((const char *[]){ "3", "2", "1", "4", "5" }, chances, counts, orders[i]);

      /* The three rare names make one class. 1 joins 2, and 4 joins 5. */
      assert_near (names.chi_square, 64 / 40. + 64 / 12., 1e-12);
      assert_near (numbers.chi_square, 9 / 44. + 9 / 8., 1e-12);
      g_assert_cmpuint (names.df, ==, 2);
      assert_near (names.verdict_p_value, 0.023374096203164375, 1e-9);
    }
}

static double
find_rate_of_doubt (const double *truth, const double *chances, guint length, guint n_rolls,
                    guint n_runs)
{
  guint n_doubted = 0;

  for (guint run = 0; run < n_runs; run++)
    {
      guint64 counts[11] = { 0 };

      for (guint i = 0; i < n_rolls; i++)
        {
          double rest = g_test_rand_double ();
          guint outcome = 0;

          while (outcome + 1 < length && (rest -= truth[outcome]) >= 0)
            outcome++;
          counts[outcome]++;
        }
      n_doubted += judge (counts, length, chances).verdict >= LAB_VERDICT_DOUBTFUL;
    }
  return (double) n_doubted / n_runs;
}

/* LAB_FAIR_RUNS sets the runs of each. */
static void
test_false_alarms (void)
{
  static const double rare[] = { 0.01, 0.04, 0.15, 0.8 };
  static const double d3[] = { 1 / 3., 1 / 3., 1 / 3. };
  static const double d6[] = { 1 / 6., 1 / 6., 1 / 6., 1 / 6., 1 / 6., 1 / 6. };
  static const struct
  {
    const double *chances;
    guint length;
    guint n_rolls;
  } cases[] = { { rare, 4, 5 }, { rare, 4, 40 }, { rare, 4, 300 },    { d3, 3, 16 },
                { d6, 6, 7 },   { d6, 6, 30 },   { two_dice, 11, 10 } };
  const char *wanted = g_getenv ("LAB_FAIR_RUNS");
  guint n_runs = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 1500;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double rate = find_rate_of_doubt (cases[i].chances, cases[i].chances, cases[i].length,
                                        cases[i].n_rolls, n_runs);

      g_test_message ("%u outcomes, %u rolls: %.4f", cases[i].length, cases[i].n_rolls, rate);
      g_assert_cmpfloat (rate, <=, 0.05 + 3 * sqrt (0.05 * 0.95 / n_runs));
      g_assert_cmpfloat (rate, >, 0.01);
    }
}

static void
test_power (void)
{
  static const guint cases[][2] = { { 6, 60 }, { 2, 50 }, { 4, 500 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint sides = cases[i][0];
      double truth[6] = { lab_fairness_noticeable_share (
          &(LabFairness){ sides, cases[i][1], .df = sides - 1 }) };

      for (guint face = 1; face < sides; face++)
        truth[face] = (1 - truth[0]) / (sides - 1);
      g_assert_cmpfloat_with_epsilon (find_rate_of_doubt (truth, NULL, sides, cases[i][1], 1500),
                                      0.8, 0.035);
    }
  /* For so many rolls the non-central chi-square holds, whose shift is 12.82761 by SciPy. */
  assert_near (lab_fairness_noticeable_share (&(LabFairness){ 6, 1e10, .df = 5 }) - 1 / 6.,
               sqrt (12.82761 * 5 / 36 / 1e10), 1e-3);
}

static void
test_stands_out (void)
{
  LabFairness test = { .sides = 6, .rolls = 600 };

  /* Alone, 122 would stand out at p = 0.021; among six faces it takes 0.0083. */
  g_assert_false (lab_fairness_stands_out (&test, 122, 1 / 6.));
  g_assert_true (lab_fairness_stands_out (&test, 127, 1 / 6.));
  g_assert_true (lab_fairness_stands_out (&test, 74, 1 / 6.));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fairness/exact", test_exact);
  g_test_add_func ("/fairness/levels", test_levels);
  g_test_add_func ("/fairness/extremes", test_extremes);
  g_test_add_func ("/fairness/estimates", test_estimates);
  g_test_add_func ("/fairness/order", test_order);
  g_test_add_func ("/fairness/false-alarms", test_false_alarms);
  g_test_add_func ("/fairness/power", test_power);
  g_test_add_func ("/fairness/stands-out", test_stands_out);
  return g_test_run ();
}
