/* The reports on Dice and Pair, against a plain recount of their own logs. */

#include "report/run/run.h"

#include <math.h>

#include "setup/dice.h"
#include "support/parts.h"

static LabReport *
roll (guint n_dice, guint sides, guint64 seed, guint64 length, guint face)
{
  g_autoptr (LabRun) run = start_dice (n_dice, sides, seed, lab_path_find_best ());

  lab_run_extend (run, length, 1, NULL);
  return report_on_dice (run, face, TRUE);
}

static void
test_faces (void)
{
  g_autoptr (LabReport) report = roll (1, 3, 5, 90, 3);
  double counts[3] = { 0 };
  double chi_square = 0;

  for (guint i = 0; i < 90; i++)
    counts[(int) figure_at (report, "log", i, "die") - 1]++;
  for (guint i = 0; i < 3; i++)
    {
      g_assert_cmpfloat (figure_at (report, "faces", i, "face"), ==, i + 1);
      g_assert_cmpfloat (figure_at (report, "faces", i, "count"), ==, counts[i]);
      g_assert_cmpfloat (figure_at (report, "faces", i, "Expected"), ==, 30);
      assert_near (plotted (report, "faces", LAB_STYLE_BARS, 0, i), counts[i] / 90, 1e-12);
      assert_near (plotted (report, "faces", LAB_STYLE_MARKS, 0, i), 1 / 3.0, 1e-12);
      chi_square += pow (counts[i] - 30, 2) / 30;
    }
  g_assert_cmpstr (column_text (report, "faces", "Fraction"), ==, "1/3|1/3|1/3");
  g_assert_cmpstr (sentence (report, "heading"), ==, "90 rolls of a d3, with the seed 5.");
  assert_near (summary_figure (report, "mean"), (counts[0] + 2 * counts[1] + 3 * counts[2]) / 90,
               1e-12);
  assert_near (summary_figure (report, "chi_square"), chi_square, 1e-12);
  g_assert_cmpfloat (summary_figure (report, "df"), ==, 2);
  /* The tail for two degrees of freedom has this closed form. */
  assert_near (summary_figure (report, "p_value"), exp (-chi_square / 2), 1e-9);
}

static void
test_verdicts (void)
{
  guint n_unusual = 0;

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (LabReport) report = roll (1, 6, seed, 60, 6);
      /* The 5% point for five degrees of freedom */
      gboolean is_unusual = summary_figure (report, "chi_square") > 11.0705;

      assert_contains (sentence (report, "verdict"), summary_figure (report, "chi_square") > 20.515
                                                         ? "rare"
                                                     : is_unusual ? "unusual"
                                                                  : "are usual");
      n_unusual += is_unusual;
    }
  g_assert_cmpuint (n_unusual, >, 0);
}

/* The lowest count whose at-most chance reaches the level. */
static double
find_quantile (int n, double chance, double level)
{
  double term = pow (1 - chance, n);
  double sum = term;
  int k = 0;

  for (; sum < level; k++)
    sum += term *= (double) (n - k) / (k + 1) * chance / (1 - chance);
  return k;
}

static void
test_trend (void)
{
  g_autoptr (LabReport) report = roll (1, 6, 9, 300, 2);
  const LabChart *chart = lab_report_find_chart (report, "trend");
  const LabSeries *band = find_series (chart, LAB_STYLE_BAND, 0);
  double count = 0;
  int length = 0;

  for (guint64 row = 0; row < chart->end_row; row++)
    {
      while (length < figure_at (report, "trend", row, "rolls"))
        count += figure_at (report, "log", length++, "die") == 2;
      assert_near (plotted (report, "trend", LAB_STYLE_LINE, 0, row), count / length, 1e-12);
      assert_near (plotted (report, "trend", LAB_STYLE_LEVEL, 0, row), 1 / 6.0, 1e-12);
      assert_near (lab_chart_get_value (chart, row, band->low_column),
                   find_quantile (length, 1 / 6.0, 0.025) / length, 1e-12);
      assert_near (lab_chart_get_value (chart, row, band->high_column),
                   find_quantile (length, 1 / 6.0, 0.975) / length, 1e-12);
    }
  g_assert_cmpint (length, ==, 300);
}

static void
test_events (void)
{
  static const double ways[] = { 4, 1, 1, 2 };
  g_autoptr (LabReport) report = roll (2, 4, 11, 2000, 0);

  for (guint event = 0; event < 4; event++)
    {
      double count = 0, consecutive = 0, current = 0, longest = 0;

      for (guint i = 0; i < 2000; i++)
        {
          double a = figure_at (report, "log", i, "die1");
          double b = figure_at (report, "log", i, "die2");
          gboolean happened[] = { a == b, a + b == 8, a + b == 2, a + b == 7 };

          current = happened[event] ? current + 1 : 0;
          count += current > 0;
          consecutive += current > 1;
          longest = fmax (longest, current);
        }
      g_assert_cmpfloat (figure_at (report, "events", event, "count"), ==, count);
      g_assert_cmpfloat (figure_at (report, "events", event, "consecutive"), ==, consecutive);
      g_assert_cmpfloat (figure_at (report, "events", event, "longest_run"), ==, longest);
      assert_near (figure_at (report, "events", event, "percent"), count / 2000, 1e-12);
      assert_near (figure_at (report, "events", event, "consecutive_percent"), consecutive / 2000,
                   1e-12);
      assert_near (figure_at (report, "events", event, "expected_percent"), ways[event] / 16,
                   1e-12);
    }
  g_assert_cmpstr (column_text (report, "events", "Fraction"), ==, "1/4|1/16|1/16|1/8");
}

static void
test_pair_charts (void)
{
  g_autoptr (LabReport) report = roll (2, 3, 2, 500, 0);
  double pairs[3][3] = { 0 };
  double sums[7] = { 0 };

  for (guint i = 0; i < 500; i++)
    {
      int a = (int) figure_at (report, "log", i, "die1");
      int b = (int) figure_at (report, "log", i, "die2");

      pairs[a - 1][b - 1]++;
      sums[a + b]++;
    }
  for (int sum = 2; sum <= 6; sum++)
    {
      g_assert_cmpfloat (figure_at (report, "sums", sum - 2, "sum"), ==, sum);
      assert_near (plotted (report, "sums", LAB_STYLE_BARS, 0, sum - 2), sums[sum] / 500, 1e-12);
      assert_near (plotted (report, "sums", LAB_STYLE_MARKS, 0, sum - 2), (3 - abs (sum - 4)) / 9.0,
                   1e-12);
    }
  for (int i = 0; i < 9; i++)
    g_assert_cmpfloat (figure_at (report, "pairs", i, "count"), ==,
                       pairs[(int) figure_at (report, "pairs", i, "die1") - 1]
                            [(int) figure_at (report, "pairs", i, "die2") - 1]);
  for (int i = 0; i < 3; i++)
    {
      assert_near (plotted (report, "doubles", LAB_STYLE_BARS, 0, i), pairs[i][i] / 500, 1e-12);
      assert_near (plotted (report, "doubles", LAB_STYLE_MARKS, 0, i), 1 / 9.0, 1e-12);
    }
  g_assert_cmpstr (lab_report_find_chart (report, "pairs")->y_title, ==, "Die one");
}

/* The pairs of two d4 that a choice lights, and the sentence on them, which is theory. */
static void
test_lit_pairs (void)
{
  static const struct
  {
    LabPairChoice choice;
    const char *pairs;
    const char *ways;
  } cases[] = {
    { { .event = LAB_EVENT_DOUBLES }, "11 22 33 44 ", "4/16 = 1/4" },
    { { .event = LAB_EVENT_BOXCARS }, "44 ", "1/16" },
    { { .event = LAB_EVENT_SNAKE_EYES }, "11 ", "1/16" },
    { { .event = LAB_EVENT_SEVENS }, "34 43 ", "2/16 = 1/8" },
    { { .total = 4 }, "13 22 31 ", "3/16" },
  };
  g_autoptr (LabRun) run = start_dice (2, 4, 1, lab_path_find_best ());
  g_autoptr (LabStep) step = lab_step_new (lab_setup_new (&lab_pair_setup_kind));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) pairs = g_string_new (NULL);
      g_autoptr (LabReport) report = NULL;

      step->view.lit = cases[i].choice;
      report = lab_pair_report_new (step, run);
      for (guint row = 0; row < 16; row++)
        if (plotted (report, "pairs", LAB_STYLE_BARS, 1, row) > 0)
          g_string_append_printf (pairs, "%u%u ", row / 4 + 1, row % 4 + 1);
      g_assert_cmpstr (pairs->str, ==, cases[i].pairs);
      assert_contains (sentence (report, "ways"), cases[i].ways);
      lab_report_hide_theory (report);
      g_assert_null (sentence (report, "ways"));
    }
}

static void
test_frequencies (void)
{
  g_autoptr (LabRun) run = start_dice (2, 6, 3, lab_path_find_best ());
  g_autoptr (LabReport) report = NULL;
  const LabChart *chart;

  lab_run_extend (run, 72, 1, NULL);
  report = report_on_dice (run, 0, FALSE);
  chart = lab_report_find_chart (report, "sums");
  g_assert_true (chart->plots_counts);
  g_assert_cmpuint (chart->series[0].label_column, ==, chart->series[0].column);
  g_assert_cmpfloat (plotted (report, "sums", LAB_STYLE_BARS, 0, 5), ==,
                     figure_at (report, "sums", 5, "count"));
  g_assert_cmpfloat (plotted (report, "sums", LAB_STYLE_MARKS, 0, 5), ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/faces", test_faces);
  g_test_add_func ("/run/verdicts", test_verdicts);
  g_test_add_func ("/run/trend", test_trend);
  g_test_add_func ("/run/events", test_events);
  g_test_add_func ("/run/pair-charts", test_pair_charts);
  g_test_add_func ("/run/lit-pairs", test_lit_pairs);
  g_test_add_func ("/run/frequencies", test_frequencies);
  return g_test_run ();
}
