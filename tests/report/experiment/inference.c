/* Tails, tests, two groups, intervals and quartiles. The expected values are SciPy's, or come from
 * listing all deals. */

#include <math.h>

#include "setup/experiment/groups.h"
#include "support/experiments.h"
#include "support/parts.h"

#define CLAIM "bag=y:0.3,n:0.7|draws=100|record=count:y|"

static LabReport *
report_on (const char *keys, guint64 n_trials)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), n_trials);

  return lab_experiment_report_new (&solved.findings);
}

static void
test_figures (void)
{
  static const struct
  {
    const char *keys;
    const char *row;
    double value;
  } cases[] = {
    { "object=measurement|normal=170:7|ask=at-least|target=180", "chance_probability",
      0.07656372551 },
    { "object=measurement|normal=170:7|cut=high:10%", "cut_high", 178.970861 },
    { "object=measurement|normal=170:7|draws=25|record=mean|ask=between|target=168,172",
      "chance_probability", 0.846872549 },
    { "object=measurement|normal=170:7|draws=30|record=highest|ask=at-least|target=190",
      "chance_probability", 0.06217285962 },
    { "object=measurement|uniform=0:10|ask=at-least|target=7", "chance_probability", 0.3 },
    { "object=measurement|uniform=0:10|draws=3|record=total|ask=at-most|target=12",
      "chance_probability", 0.284 },
    { "object=measurement|uniform=0:60|draws=2|record=range|ask=at-most|target=15",
      "chance_probability", 0.4375 },
    { "bag=y:0.3,n:0.7|draws=100|record=count:y|cut=high:5%", "cut_high", 39 },
    { "bag=y:0.3,n:0.7|draws=100|record=count:y|cut=high:5%", "chance_probability", 0.03397899827 },
    { "bag=y:0.4,n:0.6|draws=120|record=count:y|cut=both:5%", "cut_low", 37 },
    { "bag=y:0.4,n:0.6|draws=120|record=count:y|cut=both:5%", "cut_high", 60 },
    { "bag=4,5,5,6,7,9|draws=6|record=mean|cut=both:5%", "cut_low", 14.0 / 3 },
    { "object=groups|bag=6,7,8,9,9|versus=4,5,5,6,7|ask=at-least|target=2.4", "chance_probability",
      5.0 / 252 },
    { "object=groups|bag=1:10,0:5|versus=1:3,0:12|ask=at-least|target=7/15", "chance_probability",
      314.0 / 24795 },
    /* A tail that meets its level exactly is within it. */
    { "bag=1..20|cut=high:5%", "cut_high", 20 },
    { "bag=1..20|cut=both:20%", "cut_low", 2 },
    { CLAIM "cut=high:5%|test=true|observed=41", "p_value", 0.0124984071664 },
    { CLAIM "cut=low:5%|test=true|observed=41", "p_value", 0.992826437401 },
    { CLAIM "cut=both:5%|test=true|observed=20", "p_value", 0.0329257064837 },
    { CLAIM "cut=both:5%|test=true|observed=30", "p_value", 1 },
    /* 0.667 is typed for 2/3, which 2 or 3 of 3 reach. */
    { "bag=y,n|draws=3|record=share:y|cut=high:5%|test=true|observed=0.667", "p_value", 0.5 },
    { "bag=y,n|draws=3|record=share:y|cut=low:5%|test=true|observed=0.33", "p_value", 0.5 },
    /* 6/7 is 0.9 to one decimal, but not to two. */
    { "bag=0,1|draws=7|record=mean|cut=high:5%|test=true|observed=0.90", "p_value", 1.0 / 128 },
    { "bag=0,1|draws=7|record=mean|cut=high:5%|test=true|observed=9/10", "p_value", 1.0 / 128 },
    { "object=groups|bag=1:10,0:5|versus=1:3,0:12|cut=both:5%|test=true", "p_value",
      628.0 / 24795 },
    /* Groups of different sizes: of the 10 deals, 1 and 2 or 1 and 4 are this low. */
    { "object=groups|bag=1,4|versus=2,8,9", "chance_probability", 0.2 },
    { "object=groups|bag=1,4|versus=2,8,9", "observed", 2.5 - 19 / 3.0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabReport) report = report_on (cases[i].keys, 0);

      g_test_message ("%s", cases[i].keys);
      assert_near (summary_figure (report, cases[i].row), cases[i].value, 1e-8);
    }
}

static void
test_sentences (void)
{
  static const char *const cases[][3] = {
    { CLAIM "cut=high:5%|test=true", "chance", "Reject the claim at 39 or more." },
    { CLAIM "cut=high:5%|test=true", "errors", "with the probability 3.40% (type I error)" },
    { CLAIM "cut=high:5%|test=true|observed=39", "p-value",
      "The p-value is 3.40%: the probability of 39 or more, if the claim is true. At the level 5%, "
      "the claim is rejected." },
    { CLAIM "cut=high:5%|test=true|observed=38", "p-value",
      "the claim is not rejected. That does not show that it is true." },
    { "bag=1..6|cut=low:5%|test=true", "chance", "No result is rare enough" },
    { "object=measurement|uniform=0:1|cut=high:5%|test=true|observed=0.95", "p-value",
      "claim is rejected" },
    { "object=measurement|uniform=0:1|cut=low:10%|test=true|observed=0.1", "p-value",
      "claim is rejected" },
    { "object=measurement|normal=0:1|cut=high:5%|test=true|observed=50", "p-value",
      "claim is rejected" },
    { "object=measurement|normal=0:1|cut=high:5%|test=true|observed=5", "p-value",
      "is less than 0.01%:" },
    { "object=measurement|normal=170:7|cut=high:5%|test=true|observed=181.51", "p-value",
      "is 5.01%:" },
    { "object=measurement|normal=170:7|cut=high:5%|test=true|observed=181.513", "p-value",
      "is 5.001%:" },
    { "object=measurement|normal=170:7|cut=high:5%|test=true", "chance", "at ≈181.51 or more" },
    { CLAIM "cut=high:5%|test=true|observed=38.5", "p-value", "never gives exactly 38.5." },
    { "bag=0,1|draws=7|record=mean|cut=high:5%|test=true|observed=0.9", "p-value",
      "0.9 is taken as 6/7." },
    { CLAIM "cut=high:5%|test=true|observed=101", "p-value", "The p-value is 0:" },
    { "bag=1..6|until=got:6|record=draws|cut=high:0.0000001%", "limit", "does not reach" },
    { "object=groups|bag=1,4|versus=2,8,9", "chance",
      "a difference of ≈-3.83 or less with the probability 20%" },
    { "object=groups|bag=1,4|versus=2,8,9|cut=low:20%|test=true", "chance",
      "differ only by chance" },
    { "bag=1..6|cut=middle:60%", "chance", "The middle 60% or more lie from 2 to 5." },
    { "object=measurement|uniform=0:10|cut=middle:90%", "chance",
      "The middle 90% lie from 0.5 to 9.5." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabReport) report = report_on (cases[i][0], 0);

      assert_contains (sentence (report, cases[i][1]), cases[i][2]);
    }
}

static void
check_power (const char *claim, const char *truth, const char *expected)
{
  g_auto (Solved) other = solve_setup (make_setup (truth), 0);
  g_autoptr (LabSetup) setup = make_setup (claim);
  g_autofree char *text = NULL;
  g_auto (Solved) solved = { 0 };
  g_autoptr (LabReport) report = NULL;

  LAB_EXPERIMENT_SETUP (setup)->kept = lab_findings_keep (&other.findings);
  text = lab_setup_to_text (setup);
  solved = solve_setup (lab_setup_from_text (setup->kind, text), 0);
  report = lab_experiment_report_new (&solved.findings);
  assert_contains (sentence (report, "errors"), expected);
}

static void
test_power (void)
{
  check_power (CLAIM "cut=high:5%|test=true", "bag=y:0.4,n:0.6|draws=100|record=count:y",
               "38.22% (type II error). Its power is 61.78%.");
  check_power ("object=measurement|normal=170:7|draws=25|record=mean|cut=both:5%|test=true",
               "object=measurement|normal=173:7|draws=25|record=mean", "Its power is 57.26%.");
}

/* The median of normal draws has no law here. That of three is above 1.1015 one time in 20. */
static void
test_estimates (void)
{
  g_autoptr (LabReport) report = report_on (
      "object=measurement|normal=0:1|draws=3|record=median|cut=high:5%|test=true|observed=9",
      99999);

  g_assert_true (isnan (summary_figure (report, "cut_high")));
  g_assert_cmpfloat_with_epsilon (summary_figure (report, "estimated_cut_high"), 1.1015, 0.03);
  assert_near (summary_figure (report, "estimated_p_value"), 1e-5, 1e-9);
  assert_contains (sentence (report, "errors"), "estimated from the trials");
}

static void
test_intervals (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup ("bag=y:0.1,n:0.9|draws=20|record=count:y"), 150);
  g_autoptr (LabReport) offer = lab_experiment_report_new (&solved.findings);
  g_autoptr (LabReport) report = NULL;
  g_autoptr (LabReport) wider = NULL;
  g_autofree char *hits = NULL;
  guint n_held = 0;

  g_assert_null (lab_report_find_table (offer, "intervals"));
  solved.step->view.chart = "intervals";
  report = lab_experiment_report_new (&solved.findings);
  assert_contains (sentence (report, "cover-chance"),
                   "95% interval holds it with the probability 87.60%.");
  for (guint trial = 0; trial < 150; trial++)
    {
      double share = lab_value_to_double (lab_run_get_outcome (solved.findings.run, trial)) / 20;
      double margin = 1.959963985 * sqrt (share * (1 - share) / 20);

      n_held += fabs (share - 0.1) <= margin;
      if (trial < 50)
        continue;
      assert_near (figure_at (report, "intervals", trial - 50, "high_percent"), share + margin,
                   1e-8);
      assert_contains (row_text (report, "intervals", trial - 50),
                       fabs (share - 0.1) <= margin ? "Holds" : "Misses");
    }
  hits = g_strdup_printf ("%u of 150 intervals", n_held);
  assert_contains (sentence (report, "cover-hits"), hits);
  solved.step->view.level = 99;
  wider = lab_experiment_report_new (&solved.findings);
  assert_contains (sentence (wider, "cover-chance"), "87.80%");
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
test_quartiles (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=1..1000|record=total"), 10);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
  g_autoptr (LabReport) dice = report_on ("bag=1..6|draws=2|record=total", 0);
  g_autoptr (LabReport) heights = report_on ("object=measurement|normal=170:7", 200000);
  double values[10];

  for (guint trial = 0; trial < 10; trial++)
    values[trial] = lab_value_to_double (lab_run_get_outcome (solved.findings.run, trial));
  qsort (values, 10, sizeof *values, compare_doubles);
  g_assert_cmpfloat (figure_at (report, "quartiles", 0, "lowest"), ==, values[0]);
  g_assert_cmpfloat (figure_at (report, "quartiles", 0, "lower_quartile"), ==, values[2]);
  g_assert_cmpfloat (figure_at (report, "quartiles", 0, "median"), ==, (values[4] + values[5]) / 2);
  g_assert_cmpfloat (figure_at (report, "quartiles", 0, "upper_quartile"), ==, values[7]);
  g_assert_cmpfloat (figure_at (report, "quartiles", 0, "highest"), ==, values[9]);
  g_assert_cmpstr (row_text (report, "quartiles", 1), ==, "Theory|1|250.5|500.5|750.5|1000");
  g_assert_cmpstr (row_text (dice, "quartiles", 0), ==, "Theory|2|5|7|9|12");
  assert_near (figure_at (heights, "quartiles", 1, "upper_quartile"), 174.721428251, 1e-9);
  g_assert_cmpfloat_with_epsilon (figure_at (heights, "quartiles", 0, "upper_quartile"), 174.72,
                                  0.1);
  g_assert_true (isnan (figure_at (heights, "quartiles", 1, "highest")));
}

static void
test_typed_groups (void)
{
  static const char *const cases[][3] = {
    { "C", "6,7,8", "6|7|8" },          { "C", "6, 7.5, 8,", "6|7.5|8" },
    { "C", "6\t7  8", "6|7|8" },        { "C", "6,5; 7\t8", "6.5|7|8" },
    { "C", "6,7, 8", "6,7|8" },         { "C", "170,180, 190", "170,180|190" },
    { "de_DE", "6,5, 7,5", "6.5|7.5" }, { "de_DE", "6,5", "6.5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases) && use_locale (cases[i][0]); i++)
    {
      g_autoptr (LabContents) group = lab_group_read_typed (cases[i][1]);
      g_auto (GStrv) values = lab_group_list_values (group, 9);
      g_autofree char *text = g_strjoinv ("|", values);

      g_assert_cmpstr (text, ==, cases[i][2]);
    }
  use_locale ("C");
}

/* A short run has the very values of its log. */
static void
test_quartiles_of_readings (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("object=measurement|normal=170:7"), 5);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
  double lowest = INFINITY;

  for (guint trial = 0; trial < 5; trial++)
    lowest = fmin (lowest, lab_value_to_double (lab_run_get_outcome (solved.findings.run, trial)));
  assert_near (figure_at (report, "quartiles", 0, "lowest"), lowest, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inference/figures", test_figures);
  g_test_add_func ("/inference/sentences", test_sentences);
  g_test_add_func ("/inference/power", test_power);
  g_test_add_func ("/inference/estimates", test_estimates);
  g_test_add_func ("/inference/intervals", test_intervals);
  g_test_add_func ("/inference/quartiles", test_quartiles);
  g_test_add_func ("/inference/typed-groups", test_typed_groups);
  g_test_add_func ("/inference/quartiles-of-readings", test_quartiles_of_readings);
  return g_test_run ();
}
