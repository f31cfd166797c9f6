/* The report on Odds, against chances that are small enough to count on paper. */

#include "report/odds/odds.h"

#include <math.h>

#include "core/odds/roll.h"
#include "support/parts.h"

/* The first expression is rolled so many times, with the seed 3. */
static LabReport *
ask (const char *first, const char *second, LabTail tail, gint64 target, guint64 n_rolls)
{
  LabSyntaxFault fault;
  g_autoptr (LabExpression) one = lab_expression_parse (first, &fault);
  g_autoptr (LabExpression) two = lab_expression_parse (second != NULL ? second : "0", &fault);
  g_autoptr (LabDistribution) a = lab_expression_count_odds (one, NULL);
  g_autoptr (LabDistribution) b = lab_expression_count_odds (two, NULL);
  g_autoptr (LabSource) source = lab_roll_source_new ((LabExpression *[]){ one, two }, 2);
  g_autoptr (LabRun) run = lab_run_new (source, 3);

  lab_run_extend (run, n_rolls, 1, NULL);
  return lab_odds_report_new (&(LabOdds){ second != NULL ? 2 : 1,
                                          { { one, a }, { two, b } },
                                          n_rolls > 0 ? run : NULL,
                                          { tail, TRUE, target } });
}

/* A d6 beats a d8 in 15 of 48 cases. */
static void
test_own_streams (void)
{
  g_autoptr (LabReport) alone = ask ("d6", NULL, LAB_TAIL_EXACTLY, 1, 1000);
  g_autoptr (LabReport) report = ask ("d6", "d8", LAB_TAIL_EXACTLY, 1, 1000);
  guint n_wins = 0;
  guint n_ones = 0;

  for (guint row = 0; row < 1000; row++)
    {
      g_assert_cmpfloat (figure_at (report, "log", row, "total"), ==,
                         figure_at (alone, "log", row, "total"));
      n_wins += figure_at (report, "log", row, "total") > figure_at (report, "log", row, "d8");
      n_ones += figure_at (report, "log", row, "d8") == 1;
    }
  assert_near (n_wins, 312.5, 0.15);
  assert_near (plotted (report, "odds", LAB_STYLE_BARS, 1, 0), n_ones / 1000.0, 1e-12);
}

static void
test_nearly_certain (void)
{
  g_autoptr (LabReport) report = ask ("3d6", NULL, LAB_TAIL_AT_LEAST, 4, 0);

  assert_contains (sentence (report, "answer"), "is 99.54% (215/216).");
}

static void
test_rounded (void)
{
  static const struct
  {
    gint64 target;
    const char *words;
  } cases[] = { { 10000, "100% (certain)" },
                { 10001, "more than 99.99%" },
                { 35001, "49.88% (about 1 in 2.00)" },
                { 60000, "less than 1 in 10²⁰" },
                { 60001, "0% (impossible)" } };
  LabOddsItem item = { lab_expression_parse ("10000d6", &(LabSyntaxFault){ 0 }) };

  g_assert_true (lab_odds_item_count (&item, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabReport) report = lab_odds_report_new (
          &(LabOdds){ 1, { item }, NULL, { LAB_TAIL_AT_LEAST, TRUE, cases[i].target } });

      assert_contains (sentence (report, "answer"), cases[i].words);
      assert_contains (lab_report_find_chart (report, NULL)->note, "rounded");
      assert_near (summary_figure (report, "standard_deviation"), sqrt (10000 * 35 / 12.0), 1e-12);
      g_assert_cmpfloat (summary_figure (report, "median"), ==, 35000);
    }
  lab_odds_item_clear (&item);
}

static void
test_table (void)
{
  g_autoptr (LabReport) report = ask ("2d3", NULL, LAB_TAIL_AT_LEAST, 5, 0);
  const LabChart *chart = lab_report_find_chart (report, "odds");

  g_assert_cmpstr (row_text (report, "distribution", 1), ==, "3|22.22%|88.89%|33.33%|2/9");
  g_assert_cmpstr (column_text (report, "summary", "value"), ==, "2|6|4.0000|1.1547|4");
  g_assert_cmpstr (sentence (report, "answer"), ==,
                   "The chance of at least 5 on 2d3 is 33.33% (1/3, or 1 in 3).");
  assert_contains (sentence (report, "figures"),
                   "from 2 to 6, with expected value 4.00, standard deviation "
                   "1.15 and median 4");
  assert_near (plotted (report, "odds", LAB_STYLE_MARKS, 0, 2), 6 / 9.0, 1e-12);
  g_assert_cmpuint (chart->first_marked, ==, 3);
  g_assert_cmpuint (chart->end_marked, ==, 4);
}

static void
test_rolled (void)
{
  LabSyntaxFault fault;
  g_autoptr (LabExpression) expression = lab_expression_parse ("2d3", &fault);

  for (LabTail tail = 0; tail < LAB_N_TAILS; tail++)
    {
      g_autoptr (LabReport) report = ask ("2d3", NULL, tail, 0, 200);
      double counts[LAB_N_TAILS] = { 0 };

      for (guint i = 0; i < 200; i++)
        {
          gint64 total = lab_roll_total (expression, 3, i);

          counts[LAB_TAIL_EXACTLY] += total == 3;
          counts[LAB_TAIL_AT_LEAST] += total >= 3;
          counts[LAB_TAIL_AT_MOST] += total <= 3;
        }
      g_assert_cmpfloat (figure_at (report, "distribution", 1, "count"), ==, counts[0]);
      assert_near (figure_at (report, "distribution", 1, "percent"), counts[0] / 200, 1e-12);
      assert_near (plotted (report, "odds", LAB_STYLE_BARS, 0, 1), counts[tail] / 200, 1e-12);
    }
}

static void
test_comparison (void)
{
  g_autoptr (LabReport) report = ask ("2d2", "d5", LAB_TAIL_AT_MOST, 3, 0);

  g_assert_cmpstr (column_text (report, "comparison", "value"), ==, "1|2|3|4|5");
  g_assert_cmpstr (row_text (report, "comparison", 2), ==, "3|75.00%|60.00%");
  assert_near (plotted (report, "odds", LAB_STYLE_RISING_STEPS, 0, 1), 0.25, 1e-12);
  assert_near (plotted (report, "odds", LAB_STYLE_RISING_STEPS, 1, 1), 0.4, 1e-12);
  assert_contains (sentence (report, "answer"), "at most 3 on d5 is 60.00% (3/5, or 1 in 1.67)");
}

static void
test_hidden (void)
{
  g_autoptr (LabReport) report = ask ("d1", NULL, LAB_TAIL_EXACTLY, 1, 10);

  lab_report_hide_theory (report);
  g_assert_null (sentence (report, "answer"));
  g_assert_null (sentence (report, "figures"));
  g_assert_cmpstr (row_text (report, "distribution", 0), ==, "1|10|100.00%");
  g_assert_cmpuint (lab_report_find_chart (report, "odds")->n_series, ==, 1);
}

static void
test_past_the_limit (void)
{
  g_autoptr (LabReport) waiting = ask ("10000d10000*0+7", NULL, LAB_TAIL_EXACTLY, 7, 0);
  g_autoptr (LabReport) rolled = ask ("10000d10000*0+7", NULL, LAB_TAIL_EXACTLY, 7, 5);
  g_autoptr (LabReport) compared = ask ("10000d10000*0+7", "d2", LAB_TAIL_AT_LEAST, 2, 5);

  assert_contains (lab_report_find_chart (waiting, "odds")->empty_text, "Each roll");
  g_assert_cmpstr (row_text (rolled, "distribution", 0), ==, "7|5|100.00%");
  g_assert_null (sentence (rolled, "answer"));
  g_assert_cmpstr (column_text (compared, "comparison", "d2"), ==, "100.00%|50.00%|0.00%");
  g_assert_cmpstr (column_text (compared, "comparison", "percent"), ==, "100.00%|100.00%|100.00%");
}

static void
test_exact_figures (void)
{
  g_autoptr (LabReport) coins = ask ("5d2", NULL, LAB_TAIL_EXACTLY, 0, 0);
  g_autoptr (LabReport) far = ask ("d6+10000000000000000", NULL, LAB_TAIL_EXACTLY, 0, 0);
  g_autoptr (LabReport) rare = ask ("20d2cs=1", NULL, LAB_TAIL_EXACTLY, 0, 0);
  g_autoptr (LabReport) die = ask ("d6", NULL, LAB_TAIL_EXACTLY, 0, 0);

  assert_contains (column_text (coins, "distribution", "probability"), "3.13%|15.63%|");
  assert_contains (column_text (far, "summary", "value"), "|10000000000000003.5000|");
  assert_contains (column_text (rare, "distribution", "probability"), "9.54e-5%|0.0019%|");
  assert_contains (sentence (die, "median"), "3 and 4. School takes their mean, 3.5.");
  g_assert_null (sentence (rare, "median"));
}

static void
test_each_is_simulated (void)
{
  g_autoptr (LabReport) report = ask ("d1", "3d1", LAB_TAIL_EXACTLY, 0, 4);

  g_assert_cmpstr (row_text (report, "comparison", 1), ==, "3|0.00%|100.00%|0.00%|100.00%");
  g_assert_cmpstr (row_text (report, "summaries", 1), ==, "3d1|3.00|3.00|0.00|3|3|3");
  g_assert_cmpstr (row_text (report, "log", 3), ==, "4|1|3");
}

static void
test_first_rolls (void)
{
  g_autoptr (LabReport) report = ask ("4d6kh3", NULL, LAB_TAIL_EXACTLY, 1, 1);
  const LabChart *chart = lab_report_find_chart (report, "odds");

  g_assert_cmpuint (chart->n_series, ==, 1);
  g_assert_cmpint (chart->series[0].ink, ==, LAB_INK_EXPECTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/table", test_table);
  g_test_add_func ("/odds/rolled", test_rolled);
  g_test_add_func ("/odds/comparison", test_comparison);
  g_test_add_func ("/odds/hidden", test_hidden);
  g_test_add_func ("/odds/past-the-limit", test_past_the_limit);
  g_test_add_func ("/odds/exact-figures", test_exact_figures);
  g_test_add_func ("/odds/each-is-simulated", test_each_is_simulated);
  g_test_add_func ("/odds/own-streams", test_own_streams);
  g_test_add_func ("/odds/nearly-certain", test_nearly_certain);
  g_test_add_func ("/odds/first-rolls", test_first_rolls);
  g_test_add_func ("/odds/rounded", test_rounded);
  return g_test_run ();
}
