#include "core/tally/tally-list.h"
#include "core/base/fairness.h"
#include "core/tally/published.h"
#include "support/support.h"

/* SciPy's results */
static void
test_published (void)
{
  static const double results[LAB_N_PUBLISHED][2] = { { 270.9568, 1.7436e-56 },
                                                      { 94.1890, 8.84495e-19 },
                                                      { 24.7315, 0.000156988 } };

  for (LabPublished experiment = 0; experiment < LAB_N_PUBLISHED; experiment++)
    {
      g_autoptr (LabBatch) batch = lab_published_dup_batch (experiment, "");
      LabFairness test = lab_fairness_test (batch->counts, batch->sides);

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
  g_assert_true (lab_tally_accepts (before, batch));
  g_assert_false (lab_tally_accepts (before, &(LabBatch){ .sides = 6 }));
  lab_tally_add_import (before, batch);
  tally = lab_tally_copy (before);
  lab_tally_set_name (tally, "Penny");
  g_assert_true (lab_tally_set_count (tally, 1, 11));
  g_assert_true (lab_tally_set_count (tally, 2, 29));
  g_assert_false (lab_tally_set_count (tally, 2, 19));
  g_assert_cmpmem (lab_tally_get_counts (tally), 16, ((guint64[]){ 11, 29 }), 16);
  order = lab_tally_get_order (tally, &n_rolls);
  g_assert_cmpmem (order, n_rolls * sizeof *order, ((guint16[]){ 1, 2, 2 }), 6);

  g_assert_true (lab_tally_has_same_imports (tally, before));
  lab_tally_remove_import (tally, 0);
  g_assert_false (lab_tally_has_same_imports (tally, before));
  g_assert_cmpmem (lab_tally_get_counts (tally), 16, ((guint64[]){ 1, 9 }), 16);
  g_assert_null (lab_tally_find_twin (tally, batch));
  g_assert_true (lab_tally_find_twin (before, batch) == batch);
  g_assert_cmpmem (lab_tally_get_counts (before), 16, ((guint64[]){ 13, 22 }), 16);
  g_assert_cmpstr (lab_tally_get_name (before), ==, "Coin");
}

static void
test_empty_die_takes_the_size (void)
{
  g_autoptr (LabBatch) batch = lab_batch_new ("a", 4, (guint64[]){ 1, 2, 3, 4 }, NULL);
  g_autoptr (LabTally) tally = lab_tally_new ("Coin", 2);

  lab_tally_add_import (tally, batch);
  g_assert_cmpuint (lab_tally_get_sides (tally), ==, 4);
  g_assert_cmpmem (lab_tally_get_counts (tally), 32, ((guint64[]){ 1, 2, 3, 4 }), 32);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/published", test_published);
  g_test_add_func ("/tally/edits", test_edits);
  g_test_add_func ("/tally/empty-die-takes-the-size", test_empty_die_takes_the_size);
  return g_test_run ();
}
