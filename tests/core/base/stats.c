/* The expected values come from SciPy 1.10. */

#include "core/base/stats.h"

#include <math.h>

#include "support/support.h"

static void
test_chi_square (void)
{
  static const double cases[][3] = {
    { 0, 5, 1 },
    { 0.001, 1, 0.9747728794 },
    { 3.841458820694124, 1, 0.05 },
    { 2, 2, 0.3678794412 },
    { 4.4181, 5, 0.4909155819 },
    { 11.070497693516351, 5, 0.05 },
    { 58.3609, 19, 7.009529924e-06 },
    { 270.9568, 5, 1.743600035e-56 },
    { 1200, 5, 2.937560481e-257 },
    { 80, 99, 0.9191878736 },
    { 150, 99, 0.0007204453957 },
    { 900, 999, 0.9886211871 },
    { 999, 999, 0.494049878 },
    { 1300, 999, 3.398217497e-10 },
    { 2500, 999, 1.33002306e-129 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_near (lab_stats_chi_square_tail (cases[i][0], cases[i][1]), cases[i][2], 1e-9);
}

static void
test_binomial (void)
{
  /* Trials, sides, and the 2.5% and 97.5% points */
  static const guint64 bands[][4] = { { 1, 6, 0, 1 },
                                      { 10, 6, 0, 4 },
                                      { 100, 2, 40, 60 },
                                      { 2000, 1000, 0, 5 },
                                      { 5, 1000, 0, 0 },
                                      { 60000, 6, 9821, 10179 },
                                      { 10000000, 6, 1664357, 1668977 },
                                      { 72001, 6, 11804, 12196 },
                                      { 40004, 2, 19806, 20198 },
                                      { 1000000000, 1000, 998041, 1001959 } };
  /* Count, trials, sides, tail */
  static const double tails[][4] = { { 40, 120, 6, 1.28392598e-05 },
                                     { 0, 120, 6, 6.29912853e-10 },
                                     { 15, 5000, 1000, 0.000448274869 },
                                     { 53285, 315672, 6, 0.00134207256 } };

  for (gsize i = 0; i < G_N_ELEMENTS (bands); i++)
    {
      LabInterval band = lab_stats_binomial_band (bands[i][0], 1.0 / (double) bands[i][1]);
      double slack = bands[i][0] > 40000;
      double below = (double) bands[i][2] - round (band.low * (double) bands[i][0]);
      double above = round (band.high * (double) bands[i][0]) - (double) bands[i][3];

      /* A band may be a count too wide, and never too narrow. */
      g_assert_true (below >= 0 && below <= slack && above >= 0 && above <= slack);
      assert_near (band.low * (double) bands[i][0], round (band.low * (double) bands[i][0]), 1e-12);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (tails); i++)
    assert_near (
        lab_stats_binomial_tail ((guint64) tails[i][0], (guint64) tails[i][1], 1 / tails[i][2]),
        tails[i][3], tails[i][1] > 1e5 ? 0.03 : 1e-6);
}

static void
test_wilson (void)
{
  assert_near (lab_stats_wilson (23, 120, LAB_STATS_Z_95).low, 0.1312502592, 1e-8);
  assert_near (lab_stats_wilson (23, 120, LAB_STATS_Z_95).high, 0.2712115600, 1e-8);
  g_assert_cmpfloat (lab_stats_wilson (0, 120, LAB_STATS_Z_95).low, ==, 0);
  g_assert_cmpfloat (lab_stats_wilson (0, 0, LAB_STATS_Z_95).high, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stats/chi-square", test_chi_square);
  g_test_add_func ("/stats/binomial", test_binomial);
  g_test_add_func ("/stats/wilson", test_wilson);
  return g_test_run ();
}
