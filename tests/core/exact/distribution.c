#include "core/exact/distribution.h"

#include <math.h>

#include "support/support.h"

static LabWeighted
weigh (LabValue value, guint weight, const char *name)
{
  LabWeighted outcome = { value, .name = g_strdup (name) };

  mpz_init_set_ui (outcome.weight, weight);
  return outcome;
}

static void
test_fractions (void)
{
  LabWeighted outcomes[] = { weigh (lab_value_fraction (14, 4), 1, NULL),
                             weigh (lab_value_fraction (-1, 3), 3, NULL),
                             weigh (lab_value_fraction (7, 2), 1, NULL),
                             weigh (lab_value_whole (1), 1, NULL) };
  g_autoptr (LabDistribution) distribution = lab_distribution_new (outcomes, 4);
  LabSummary summary = lab_distribution_get_summary (distribution);
  g_autofree char *tail = lab_distribution_dup_fraction (
      distribution,
      lab_distribution_find (distribution, LAB_TAIL_AT_LEAST, lab_value_fraction (3, 2)));

  g_assert_cmpuint (lab_distribution_get_length (distribution), ==, 3);
  g_assert_cmpstr (tail, ==, "1/3");
  g_assert_true (lab_value_equal (summary.median, (LabValue){ -1, 3 }));
  assert_near (summary.mean, 7 / 6.0, 1e-14);
  assert_near (summary.standard_deviation, sqrt ((1 / 3.0 + 1 + 24.5) / 6 - 49 / 36.0), 1e-14);
}

static void
test_names (void)
{
  LabWeighted outcomes[] = { weigh (lab_value_named (1), 2, "blue"),
                             weigh (lab_value_named (0), 3, "red") };
  g_autoptr (LabDistribution) distribution = lab_distribution_new (outcomes, 2);

  g_assert_cmpstr (lab_distribution_get_name (distribution, 1), ==, "blue");
  assert_near (lab_distribution_get_chance (distribution, 1, LAB_TAIL_EXACTLY).value, 0.4, 1e-14);
}

static void
test_order (void)
{
  for (int i = 0; i < 5000; i++)
    {
      gint64 a = g_test_rand_int_range (-30, 30), b = g_test_rand_int_range (1, 12);
      gint64 c = g_test_rand_int_range (-30, 30), d = g_test_rand_int_range (1, 12);

      g_assert_cmpint (lab_value_compare (lab_value_fraction (a, b), lab_value_fraction (c, d)), ==,
                       (a * d > c * b) - (a * d < c * b));
    }
  g_assert_cmpint (lab_value_compare ((LabValue){ G_MAXINT64, G_MAXINT64 - 1 },
                                      (LabValue){ G_MAXINT64 - 1, G_MAXINT64 - 2 }),
                   <, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/distribution/fractions", test_fractions);
  g_test_add_func ("/distribution/names", test_names);
  g_test_add_func ("/distribution/order", test_order);
  return g_test_run ();
}
