#include <math.h>

#include "report/experiment/objects.h"
#include "report/model/text.h"
#include "support/experiments.h"
#include "support/parts.h"

static guint64
count_between (const Solved *solved, double low, double high)
{
  guint64 count = 0;

  for (guint64 trial = 0; trial < lab_run_get_length (solved->findings.run); trial++)
    {
      double value = lab_value_to_double (lab_run_get_outcome (solved->findings.run, trial));

      count += value >= low && value <= high;
    }
  return count;
}

static void
test_question (void)
{
  g_auto (Solved) solved = solve_setup (
      make_setup ("object=coin|bag=H,T|draws=20|record=count:H|ask=at-least|target=15"), 100);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
  g_autofree char *hits = g_strdup_printf ("%u of 100 trials had at least 15 “H”.",
                                           (guint) count_between (&solved, 15, 20));
  const LabChart *chart = lab_report_find_chart (report, "results");

  g_assert_cmpstr (sentence (report, "reading"), ==,
                   "Flip the coin 20 times. Record how many are “H”.");
  g_assert_cmpstr (sentence (report, "hits"), ==, hits);
  g_assert_cmpstr (sentence (report, "chance"), ==, "The probability is 2.07%, about 1 in 48.");
  g_assert_cmpstr (sentence (report, "exact-mean"), ==,
                   "Theory has the expected value 10 and the standard deviation 2.24.");
  /* The shade includes its edge. */
  g_assert_cmpfloat (chart->cut.from, ==, 15);
  g_assert_cmpfloat (chart->cut.to, ==, 21);
  g_assert_cmpfloat (plotted (report, "results", LAB_STYLE_DOTS, 0, 10), ==,
                     (double) count_between (&solved, 10, 10));
  assert_near (plotted (report, "results", LAB_STYLE_MARKS, 0, 10), 100 * 184756 / 1048576.0, 1e-9);
  assert_near (plotted (report, "trend", LAB_STYLE_LEVEL, 0, 0), 5425 / 262144.0, 1e-9);
  g_assert_true (lab_value_equal (
      lab_run_get_outcome (solved.findings.run, lab_findings_find_dot (&solved.findings, 9, 3) - 1),
      lab_value_whole (9)));

  lab_report_hide_theory (report);
  g_assert_null (sentence (report, "chance"));
  g_assert_null (sentence (report, "exact-mean"));
  g_assert_cmpuint (chart->n_series, ==, 1);
}

static void
test_no_hit (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup ("bag=1..6|draws=10|record=total|target=60"), 1000);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);

  g_assert_cmpstr (sentence (report, "hits"), ==, "0 of 1000 trials gave exactly 60.");
  assert_contains (sentence (report, "chance"), "about 1 in 60466176.");
}

/* The bins are equally wide, hold every trial once, and leave out only thin tails of the theory. */
static void
test_bins (void)
{
  static const char *const cases[] = {
    "bag=1..100|draws=5|record=total",      "bag=1..6|draws=40|record=mean",
    "bag=-7,3|draws=150|record=total",      "bag=1..6|until=got:6|record=mean",
    "bag=1..365|until=repeat|record=draws", "bag=0.001,0.004,0.25|draws=9|record=total"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i]), 2000);
      g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
      const LabChart *chart = lab_report_find_chart (report, "results");
      double width = lab_chart_get_value (chart, 1, chart->tick_column)
                     - lab_chart_get_value (chart, 0, chart->tick_column);
      double count = 0;
      double chance = 0;

      g_assert_cmpuint (chart->end_row, <=, 65);
      for (guint64 row = 0; row < chart->end_row; row++)
        {
          double start = lab_chart_get_value (chart, row, chart->tick_column);

          assert_near (start - lab_chart_get_value (chart, 0, chart->tick_column),
                       (double) row * width, 1e-9);
          g_assert_cmpfloat (figure_at (report, "results", row, "count"), ==,
                             (double) count_between (&solved, start - 1e-9, start + width - 1e-9));
          count += figure_at (report, "results", row, "count");
          chance += figure_at (report, "results", row, "probability");
        }
      g_assert_cmpfloat (count, ==, 2000);
      if (solved.findings.theory->distribution != NULL)
        g_assert_cmpfloat_with_epsilon (chance, 1, 1e-4);
      else
        g_assert_nonnull (sentence (report, "limit"));
    }
}

static void
test_asking (void)
{
  g_auto (Solved) grouped = solve_setup (make_setup ("bag=1..100|ask=at-most"), 0);
  g_auto (Solved) named = solve_setup (make_setup ("bag=a\\\\,b,c|draws=2"), 0);
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (grouped.step->setup);

  /* The bins are 1 to 2, 3 to 4 and so on. */
  lab_findings_ask_about (&grouped.findings, 3, setup);
  g_assert_cmpstr (setup_key (&setup->setup, "target"), ==, "8");
  setup->ask = LAB_ASK_AT_LEAST;
  lab_findings_ask_about (&grouped.findings, 3, setup);
  g_assert_cmpstr (setup_key (&setup->setup, "target"), ==, "7");
  lab_findings_ask_about (&named.findings, 1, LAB_EXPERIMENT_SETUP (named.step->setup));
  g_assert_cmpstr (setup_key (named.step->setup, "target"), ==, "a\\,b,c");
}

static void
test_curve_and_shares (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=1..6|draws=2|record=total"), 5000);
  g_autoptr (LabReport) report = NULL;
  double mean = 0;

  solved.step->view.shows_curve = solved.step->view.shows_shares = TRUE;
  report = lab_experiment_report_new (&solved.findings);
  assert_near (plotted (report, "results", LAB_STYLE_CURVE, 0, 5), 1 / sqrt (2 * G_PI * 35 / 6),
               1e-9);
  assert_near (plotted (report, "results", LAB_STYLE_MARKS, 0, 5), 1 / 6.0, 1e-9);
  assert_near (plotted (report, "results", LAB_STYLE_BARS, 0, 5),
               (double) count_between (&solved, 7, 7) / 5000, 1e-9);
  for (int total = 2; total <= 12; total++)
    mean += total * (double) count_between (&solved, total, total) / 5000;
  assert_near (summary_figure (report, "mean"), mean, 1e-9);
  assert_near (plotted (report, "trend", LAB_STYLE_LINE, 0,
                        lab_report_find_chart (report, "trend")->end_row - 1),
               mean, 1e-9);
}

/* Every cell of every table, shown or not, and every sentence. */
static char *
dup_everything (const LabReport *report)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lab_report_get_n_parts (report); i++)
    {
      const LabPart *part = lab_report_get_part (report, i);

      g_string_append (text, part->sentence != NULL ? part->sentence : "");
      for (guint64 row = 0; part->table != NULL && row < lab_table_get_n_rows (part->table); row++)
        for (guint column = 0; column < lab_table_get_n_columns (part->table); column++)
          {
            g_autofree char *cell = lab_table_dup_text (part->table, row, column);

            g_string_append_printf (text, "|%s", cell);
          }
    }
  return g_string_free (text, FALSE);
}

static void
test_mystery (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup ("bag=zinc:7131,rare:1,iron:2868|mystery=hidden"), 20);
  g_autoptr (LabReport) hidden = lab_experiment_report_new (&solved.findings);
  g_autoptr (LabReport) revealed = NULL;
  g_autofree char *text = dup_everything (hidden);
  double share = figure_at (hidden, "results", 0, "count") / 20;

  g_assert_null (strstr (text, "rare"));
  g_assert_null (strstr (text, "71.3"));
  g_assert_cmpstr (column_text (hidden, "results", "kind"), ==, "iron|zinc");
  assert_near (figure_at (hidden, "results", 0, "low_percent"),
               (share + 3.8415 / 40 - 1.96 * sqrt (share * (1 - share) / 20 + 3.8415 / 1600))
                   / (1 + 3.8415 / 20),
               1e-3);

  lab_step_view_set_guess (&solved.step->view, "iron", "7");
  lab_step_view_set_guess (&solved.step->view, "zinc", "3");
  lab_step_view_set_guess (&solved.step->view, "iron", "1");
  LAB_EXPERIMENT_SETUP (solved.step->setup)->mystery = LAB_MYSTERY_REVEALED;
  revealed = lab_experiment_report_new (&solved.findings);
  g_assert_cmpstr (column_text (revealed, "results", "true_percent"), ==, "28.7%|0.010%|71.3%");
  assert_near (plotted (revealed, "results", LAB_STYLE_POINTS, 0, 2), 0.75, 1e-9);
}

static void
test_made_up (void)
{
  g_autoptr (GHashTable) bags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint64 seed = 0; seed < 100; seed++)
    {
      LabObject object = seed % 2 == 0 ? LAB_OBJECT_BAG : LAB_OBJECT_DIE;
      g_autoptr (LabContents) bag =
          lab_object_make_up (object, lab_random_make (seed, LAB_USE_EXPERIMENT, 0));
      g_autofree char *keys = g_strconcat ("bag=", bag->text, NULL);
      g_autoptr (LabExperiment) experiment = make_experiment (keys);

      g_assert_cmpuint (experiment->last->bags->total, >=, object == LAB_OBJECT_BAG ? 10 : 7);
      g_assert_cmpuint (experiment->last->bags->total, <=, 10);
      g_hash_table_add (bags, g_strdup (bag->text));
    }
  g_assert_cmpuint (g_hash_table_size (bags), >, 40);
}

/* The values of the first are 0.2 apart, and a bar of the second holds several. */
static void
test_curve_has_area_one (void)
{
  static const char *const setups[] = { "bag=1..6|draws=5|record=mean",
                                        "bag=1..100|draws=12|record=total" };

  for (gsize i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (setups[i]), 5000);
      g_autoptr (LabReport) report = NULL;
      const LabChart *chart;
      double area = 0;

      solved.step->view.shows_curve = solved.step->view.shows_shares = TRUE;
      report = lab_experiment_report_new (&solved.findings);
      chart = lab_report_find_chart (report, "results");
      for (guint64 row = chart->first_row; row < chart->end_row; row++)
        area += fmax (plotted (report, "results", LAB_STYLE_CURVE, 0, row), 0);
      assert_near (area, 1, 0.02);
    }
}

/* Of 100 flips, 40 to 60 heads have 96.5%, and 41 to 59 only 94.3%. */
static void
test_band (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=H,T|target=H"), 100);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
  guint64 last = lab_report_find_chart (report, "trend")->end_row - 1;

  assert_near (figure_at (report, "trend", last, "low_percent"), 0.4, 1e-9);
  assert_near (figure_at (report, "trend", last, "high_percent"), 0.6, 1e-9);
}

static void
test_trend_follows_question (void)
{
  static const struct
  {
    const char *keys;
    const char *title;
    double level;
  } cases[] = {
    { "bag=1..6|target=2", "Relative frequency of “2”", 1 / 6.0 },
    { "bag=1..6|target=2|ask=at-least", "Relative frequency of at least 2", 5 / 6.0 },
    { "bag=1..6|target=2|ask=at-most", "Relative frequency of at most 2", 2 / 6.0 },
    { "bag=1..6", "Mean of the trials", 3.5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i].keys), 10);
      g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
      const LabTable *table = lab_report_find_table (report, "trend");

      g_assert_cmpstr (lab_table_get_column (table, 2)->title, ==, cases[i].title);
      assert_near (plotted (report, "trend", LAB_STYLE_LEVEL, 0, 0), cases[i].level, 1e-9);
    }
}

static void
test_mean_is_asked (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=1..6|draws=2|record=total"), 0);
  g_auto (Solved) asked = solve_setup (make_setup ("bag=1..6|draws=2|record=total|target=9"), 0);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
  g_autoptr (LabReport) answer = lab_experiment_report_new (&asked.findings);
  g_autoptr (LabReport) hidden = NULL;
  const LabChart *chart = lab_report_find_chart (answer, "results");

  g_assert_cmpstr (sentence (report, "chance"), ==, "Theory has the expected value 7.");
  /* The middle of the sixth bar */
  assert_near (lab_report_find_chart (report, "results")->means[0].place, 5.5, 1e-9);
  g_assert_cmpuint (chart->n_means, ==, 0);
  g_assert_true (chart->cut.from == 7 && chart->cut.to == 8);

  solved.step->hides_expected = TRUE;
  hidden = lab_experiment_report_new (&solved.findings);
  g_assert_cmpuint (lab_report_find_chart (hidden, "results")->n_means, ==, 0);
}

static void
test_bars_of_kinds (void)
{
  g_auto (Solved) bag = solve_setup (make_setup ("object=bag|bag=Green:2,Red:3"), 500);
  g_auto (Solved) coins = solve_setup (make_setup ("object=coin|bag=Heads,Tails|draws=4"), 0);
  g_autoptr (LabReport) of_bag = lab_experiment_report_new (&bag.findings);
  g_autoptr (LabReport) of_coins = lab_experiment_report_new (&coins.findings);
  const LabChart *colored = lab_report_find_chart (of_bag, "results");
  const LabChart *orders = lab_report_find_chart (of_coins, "results");
  g_autofree char *name = lab_chart_dup_text (orders, 5, orders->short_column);

  g_assert_cmpfloat (lab_chart_get_value (colored, 1, colored->color_column), ==, 0xc01c28);
  g_assert_cmpstr (name, ==, "HTHT");
  g_assert_cmpuint (orders->color_column, ==, 0);
}

static void
test_alike_names (void)
{
  g_auto (Solved) bag =
      solve_setup (make_setup ("object=bag|bag=Team A,Team B,Strawberry,Straw|draws=2"), 0);
  g_autoptr (LabReport) report = lab_experiment_report_new (&bag.findings);
  const LabChart *chart = lab_report_find_chart (report, "results");
  g_autofree char *teams = lab_chart_dup_text (chart, 1, chart->short_column);
  g_autofree char *others = lab_chart_dup_text (chart, 11, chart->short_column);

  g_assert_cmpstr (teams, ==, "TA TB");
  g_assert_cmpstr (others, ==, "S3 S4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/experiment-report/question", test_question);
  g_test_add_func ("/experiment-report/no-hit", test_no_hit);
  g_test_add_func ("/experiment-report/bins", test_bins);
  g_test_add_func ("/experiment-report/asking", test_asking);
  g_test_add_func ("/experiment-report/curve-and-shares", test_curve_and_shares);
  g_test_add_func ("/experiment-report/mystery", test_mystery);
  g_test_add_func ("/experiment-report/made-up", test_made_up);
  g_test_add_func ("/experiment-report/curve-has-area-one", test_curve_has_area_one);
  g_test_add_func ("/experiment-report/band", test_band);
  g_test_add_func ("/experiment-report/trend-follows-question", test_trend_follows_question);
  g_test_add_func ("/experiment-report/mean-is-asked", test_mean_is_asked);
  g_test_add_func ("/experiment-report/bars-of-kinds", test_bars_of_kinds);
  g_test_add_func ("/experiment-report/alike-names", test_alike_names);
  return g_test_run ();
}
