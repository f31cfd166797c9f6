#include "core/base/fairness.h"
#include "core/tally/published.h"
#include "core/tally/tally-list.h"
#include "support/support.h"

/* SciPy's results */
static LabFairness
judge (const guint64 *counts, const double *chances, guint length)
{
  return lab_fairness_judge ((LabSample){ counts, length, chances }, NULL);
}

static void
test_published (void)
{
  static const double results[LAB_N_PUBLISHED][2] = { { 270.9568, 1.7436e-56 },
                                                      { 94.1890, 8.84495e-19 },
                                                      { 24.7315, 0.000156988 } };

  for (LabPublished experiment = 0; experiment < LAB_N_PUBLISHED; experiment++)
    {
      g_autoptr (LabBatch) batch = lab_published_dup_batch (experiment, "");
      LabFairness test = judge (batch->counts, NULL, batch->sides);

      assert_near (test.chi_square, results[experiment][0], 1e-5);
      assert_near (test.p_value, results[experiment][1], 1e-5);
      g_assert_cmpuint (test.rolls, ==, lab_batch_count_rolls (batch));
    }
}

static void
test_edits (void)
{
  g_autoptr (LabBatch) batch = lab_batch_new ("a", 2, (guint64[]){ 10, 20 }, NULL);
  g_autoptr (LabTally) before = lab_tally_new ("Coin", 2);
  g_autoptr (LabTally) tally = NULL;
  const guint16 *order;
  guint n_rolls;

  for (const char *face = "12112"; *face != '\0'; face++)
    lab_tally_add_roll (before, *face - '0');
  lab_tally_add_import (before, batch);
  tally = lab_tally_copy (before);
  lab_tally_set_name (tally, "Penny");
  g_assert_true (lab_tally_set_count (tally, 1, 11));
  g_assert_true (lab_tally_set_count (tally, 2, 29));
  g_assert_false (lab_tally_set_count (tally, 2, 19));
  g_assert_cmpmem (lab_tally_get_counts (tally), 16, ((guint64[]){ 11, 29 }), 16);
  order = lab_tally_get_order (tally, &n_rolls);
  g_assert_cmpmem (order, n_rolls * sizeof *order, ((guint16[]){ 1, 2, 2 }), 6);

  lab_tally_remove_import (tally, 0);

  g_assert_cmpmem (lab_tally_get_counts (tally), 16, ((guint64[]){ 1, 9 }), 16);
  g_assert_null (lab_tally_find_twin (tally, batch));
  g_assert_true (lab_tally_find_twin (before, batch) == batch);
  g_assert_cmpmem (lab_tally_get_counts (before), 16, ((guint64[]){ 13, 22 }), 16);
  g_assert_cmpstr (lab_tally_get_name (before), ==, "Coin");
}

static void
test_joining (void)
{
  g_autoptr (LabBatch) batch = lab_batch_new ("a", 2, (guint64[]){ 1, 2 }, NULL);
  g_autoptr (LabModel) colors =
      lab_model_new (LAB_MODEL_BAG, "", (const char *[]){ "Red", "Green", "Blue", NULL }, NULL);
  g_autoptr (LabModel) seen =
      lab_model_new (LAB_MODEL_EQUAL, "", (const char *[]){ "blue", "R", NULL }, NULL);
  g_autoptr (LabTally) spinner = lab_tally_new_against ("", colors, 0);
  g_autoptr (LabTally) read = lab_tally_new_against ("", seen, 0);
  g_autoptr (LabTally) die = lab_tally_new ("", 6);
  g_autoptr (LabTally) joined = NULL;
  g_autoptr (LabTally) taken = NULL;

  lab_tally_add_import (read, batch);
  lab_tally_add_roll (read, 1);
  joined = lab_tally_dup_joined (spinner, read);
  g_assert_cmpmem (lab_tally_get_counts (joined), 24, ((guint64[]){ 2, 0, 2 }), 24);
  g_assert_cmpuint (*lab_tally_get_order (joined, &(guint){ 0 }), ==, 3);
  /* An empty die takes any outcomes, and one with a roll does not. */
  taken = lab_tally_dup_joined (die, read);
  g_assert_true (lab_tally_get_model (taken) == seen);
  lab_tally_add_roll (die, 1);
  g_assert_null (lab_tally_dup_joined (die, read));
  g_assert_cmpuint (lab_tally_pour (spinner, die), ==, 1);
}

/* The same outcomes, listed the other way round. The results are T, T and H. */
static void
test_pouring_by_name (void)
{
  g_autoptr (GBytes) order = g_bytes_new_static ("\1\0\1\0\2\0", 6);
  g_autoptr (LabBatch) batch = lab_batch_new ("a", 2, (guint64[]){ 2, 1 }, order);
  g_autoptr (LabModel) heads_first =
      lab_model_new (LAB_MODEL_EQUAL, "", (const char *[]){ "H", "T", NULL }, NULL);
  g_autoptr (LabModel) tails_first =
      lab_model_new (LAB_MODEL_EQUAL, "", (const char *[]){ "T", "H", NULL }, NULL);
  g_autoptr (LabTally) coin = lab_tally_new_against ("", heads_first, 0);
  g_autoptr (LabTally) read = lab_tally_new_against ("", tails_first, 0);
  const LabBatch *poured;

  lab_tally_add_import (read, batch);
  g_assert_cmpuint (lab_tally_pour (coin, read), ==, 0);
  poured = g_ptr_array_index (lab_tally_get_imports (coin), 0);
  g_assert_cmpmem (lab_tally_get_counts (coin), 16, ((guint64[]){ 1, 2 }), 16);
  g_assert_cmpmem (g_bytes_get_data (poured->order, NULL), g_bytes_get_size (poured->order),
                   "\2\0\2\0\1\0", 6);
}

static void
test_twins (void)
{
  g_autoptr (GBytes) up = g_bytes_new_static ("\1\0\2\0", 4);
  g_autoptr (GBytes) down = g_bytes_new_static ("\2\0\1\0", 4);
  guint64 counts[] = { 1, 1 };

  g_assert_false (
      lab_batch_is_twin (&(LabBatch){ NULL, 2, counts, up }, &(LabBatch){ NULL, 2, counts, down }));
  g_assert_true (
      lab_batch_is_twin (&(LabBatch){ NULL, 2, counts, up }, &(LabBatch){ NULL, 2, counts, NULL }));
}

/* 120 totals of two dice. 2 joins 3 and 12 joins 11, which leaves nine classes. */
static void
test_pooling (void)
{
  static const guint64 counts[] = { 3, 3, 9, 11, 16, 21, 11, 20, 16, 8, 2 };
  double chances[11];
  LabFairness test;

  for (int i = 0; i < 11; i++)
    chances[i] = (6 - ABS (i - 5)) / 36.0;
  test = judge (counts, chances, 11);
  g_assert_cmpuint (test.df, ==, 8);
  assert_near (test.chi_square,
               1.6 + 0.1 + 49 / 120.0 + 2 / 75.0 + 0.05 + 289 / 150.0 + 10 / 3.0 + 3.6, 1e-12);
  test = judge ((guint64[11]){ 1 }, chances, 11);
  g_assert_cmpuint (test.rolls_needed, ==, 11);
}

static void
test_two_outcomes (void)
{
  LabFairness fair = judge ((guint64[]){ 60, 40 }, NULL, 2);

  assert_near (fair.verdict_p_value, 0.056887933641, 1e-9);
  assert_near (fair.p_value, 0.0455002639, 1e-8);
  g_assert_cmpint (fair.verdict, ==, LAB_VERDICT_CONSISTENT);
  /* The sums of all terms that are no larger, in exact fractions. */
  assert_near (judge ((guint64[]){ 8, 12 }, (double[]){ 1 / 6.0, 5 / 6.0 }, 2).verdict_p_value,
               0.0112532846429, 1e-9);
  assert_near (judge ((guint64[]){ 0, 20 }, (double[]){ 1 / 6.0, 5 / 6.0 }, 2).verdict_p_value,
               0.0632193963433, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/published", test_published);
  g_test_add_func ("/tally/edits", test_edits);
  g_test_add_func ("/tally/joining", test_joining);
  g_test_add_func ("/tally/pouring-by-name", test_pouring_by_name);
  g_test_add_func ("/tally/twins", test_twins);
  g_test_add_func ("/tally/pooling", test_pooling);
  g_test_add_func ("/tally/two-outcomes", test_two_outcomes);
  return g_test_run ();
}
