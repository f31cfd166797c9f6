/* Measurements: their laws, their stream, and the one against the other. */

#include <math.h>

#include "core/engine/readings-private.h"
#include "support/experiments.h"
#include "support/parts.h"

#define NORMAL "object=measurement|normal=0:1|"
#define UNIFORM "object=measurement|uniform=0:1|"

static double
find_chance (const Solved *solved)
{
  double value;
  mpq_t chance;

  mpq_init (chance);
  g_assert_cmpint (
      lab_theory_find_chance (solved->findings.theory, solved->findings.question, chance), !=,
      LAB_KNOWN_NOT);
  value = mpq_get_d (chance);
  mpq_clear (chance);
  return value;
}

/* From mpmath at 400 digits, and for uniform sums from their formula in fractions. */
static void
test_far_tails (void)
{
  static const struct
  {
    const char *keys;
    double chance;
  } cases[] = {
    { NORMAL "ask=at-least|target=30", 4.906713927148e-198 },
    { NORMAL "ask=at-most|target=-9", 1.128588405954e-19 },
    { NORMAL "ask=between|target=8,8.5", 6.12616522605e-16 },
    { NORMAL "ask=between|target=-0.000001,0.000001", 7.978845608027e-7 },
    { NORMAL "ask=outside|target=-7,6", 9.878674575816e-10 },
    { NORMAL "draws=16|record=total|ask=at-least|target=48", 1.776482112078e-33 },
    { NORMAL "draws=1000|record=highest|ask=at-least|target=12", 1.776482112078e-30 },
    { NORMAL "draws=50|record=highest|ask=at-most|target=-1", 1.05371442491e-40 },
    { NORMAL "draws=7|record=lowest|ask=at-most|target=-10", 5.333897116912e-23 },
    { UNIFORM "draws=12|record=total|ask=at-most|target=0.5", 5.096864498991e-13 },
    { UNIFORM "draws=100|record=total|ask=at-least|target=80", 7.145422364687e-29 },
    { UNIFORM "draws=1000|record=mean|ask=at-most|target=0.4", 1.53028449191e-28 },
    { UNIFORM "draws=300|record=mean|ask=between|target=0.49,0.52", 0.6105285204722 },
    { UNIFORM "draws=40|record=lowest|ask=at-least|target=0.9", 1.0e-40 },
    { UNIFORM "draws=5|record=range|ask=at-least|target=0.99999", 9.9998000015e-10 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i].keys), 0);

      assert_near (find_chance (&solved), cases[i].chance, 1e-9);
    }
}

/* From the program in docs/methods.md, with Python's logarithm, sine and cosine. */
static void
test_stream (void)
{
  static const struct
  {
    guint64 trial;
    double normal[3];
    double uniform[3];
  } cases[] = {
    { 0,
      { 0.191858740, 1.059331059, -0.026847586 },
      { 0.560180606786, 0.942967979703, 0.772982280236 } },
    { 5,
      { 1.070099412, -1.179725907, -1.928090851 },
      { 0.281272034626, 0.234501938801, 0.155834353063 } },
    { 999999999999,
      { 1.881335064, -0.609987830, 0.535428460 },
      { 0.141457863618, 0.400198007468, 0.115469431970 } },
  };
  g_autoptr (LabExperiment) normal = make_experiment (NORMAL "draws=3|record=median");
  g_autoptr (LabExperiment) uniform = make_experiment (UNIFORM "draws=3|record=total");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabTrial) normals = lab_readings_dup_trial (normal, 1, cases[i].trial);
      g_autoptr (LabTrial) uniforms = lab_readings_dup_trial (uniform, 1, cases[i].trial);
      const double *z = cases[i].normal;
      const double *u = cases[i].uniform;

      for (guint draw = 0; draw < 3; draw++)
        {
          g_assert_cmpfloat_with_epsilon (normals->readings[draw], z[draw], 1e-8);
          g_assert_cmpfloat_with_epsilon (uniforms->readings[draw], u[draw], 1e-12);
        }
      g_assert_cmpfloat_with_epsilon (lab_value_to_double (normals->value),
                                      fmax (fmin (z[0], z[1]), fmin (fmax (z[0], z[1]), z[2])),
                                      3e-8);
      g_assert_cmpfloat_with_epsilon (lab_value_to_double (uniforms->value), u[0] + u[1] + u[2],
                                      3e-8);
    }
}

/* This pins the output of version 2.0 to the last bit, which a change to the series would move. */
static void
test_pinned_stream (void)
{
  g_autoptr (LabExperiment) normal = make_experiment (NORMAL "draws=100|record=mean");
  guint64 hash = 0;

  for (guint64 index = 0; index < 1000; index++)
    {
      g_autoptr (LabTrial) trial = lab_readings_dup_trial (normal, 1, index);

      for (guint draw = 0; draw < 100; draw++)
        hash = 31 * hash + (guint64) (gint64) ldexp (trial->readings[draw], 27);
    }
  g_assert_cmphex (hash, ==, 0xb174387ce13f5380);
}

static const char *const measures[] = { "total", "mean",   "highest", "lowest",
                                        "range", "median", "product" };

/* The bound lies inside a cell, and the count starts and ends inside a block of words. */
static void
test_counting (void)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (measures); i++)
    {
      g_autofree char *keys = g_strdup_printf ("%sdraws=%d|record=%s|ask=at-least|target=0.412345",
                                               i % 2 == 0 ? NORMAL : UNIFORM,
                                               g_test_rand_int_range (2, 5), measures[i / 2]);
      g_auto (Solved) solved = solve_setup (make_setup (keys), 0);
      LabEdges edges = { 0 };
      guint64 hits = 0;
      double sum = 0;

      lab_edges_add (&edges, solved.experiment, solved.findings.question);
      for (guint64 trial = 3; trial < 3001; trial++)
        {
          double value = lab_value_to_double (lab_run_get_outcome (solved.findings.run, trial));

          hits += value >= 0.412345;
          sum += value;
        }
      for (LabPath path = LAB_PATH_PORTABLE; path <= lab_path_find_best (); path++)
        {
          LabCounts *counts = lab_counts_new ();
          g_autoptr (LabHistogram) histogram = NULL;

          lab_readings_count (path, solved.experiment, &edges, 1, 3, 3001, counts);
          histogram = lab_counts_end (counts);
          g_assert_cmpuint (lab_question_count (solved.findings.question, histogram), ==, hits);
          assert_near (lab_histogram_find_moments (histogram).mean, sum / 2998, 1e-9);
        }
    }
}

static void
test_threads (void)
{
  g_auto (Solved) solved = solve_setup (make_setup (NORMAL "draws=5|record=mean"), 300000);
  g_autoptr (LabRun) run = lab_run_new (lab_run_get_source (solved.findings.run), 1);
  const LabHistogram *one = lab_run_get_histogram (solved.findings.run);
  const LabHistogram *many;

  lab_run_extend (run, 777, 1, NULL);
  lab_run_extend (run, 300000, 3, NULL);
  many = lab_run_get_histogram (run);
  g_assert_cmpmem (one->below, one->length * sizeof (guint64), many->below,
                   many->length * sizeof (guint64));
  g_assert_cmpfloat (lab_histogram_find_moments (one).mean, ==,
                     lab_histogram_find_moments (many).mean);
}

/* Each tail must hold its share of the trials, to within 4.5 standard deviations. */
static void
test_trials_meet_laws (void)
{
  static const char *const cuts[] = { "low:0.1%", "low:30%", "middle:50%", "high:2%" };
  static const double shares[] = { 0.001, 0.3, 0.5, 0.02 };
  const double length = 100000;

  for (gsize i = 0; i < 9 * G_N_ELEMENTS (cuts); i++)
    {
      gsize law = i / G_N_ELEMENTS (cuts);
      double share = shares[i % G_N_ELEMENTS (cuts)];
      g_autofree char *keys = g_strdup_printf (
          "object=measurement|%s|draws=%d|record=%s|cut=%s",
          law < 4 ? "normal=-3:0.25" : "uniform=10:70", g_test_rand_int_range (2, 9),
          measures[law < 4 ? law : law - 4], cuts[i % G_N_ELEMENTS (cuts)]);
      g_auto (Solved) solved = solve_setup (make_setup (keys), (guint64) length);
      g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
      const LabTheory *theory = solved.findings.theory;

      g_assert_cmpfloat_with_epsilon (summary_figure (report, "chance_count"), share * length,
                                      4.5 * sqrt (length * share * (1 - share)));
      g_assert_cmpfloat_with_epsilon (summary_figure (report, "mean"), mpq_get_d (theory->mean),
                                      4.5 * theory->deviation / sqrt (length));
      assert_near (
          lab_histogram_find_moments (lab_run_get_histogram (solved.findings.run)).deviation,
          theory->deviation, 0.02);
    }
}

static void
test_no_law (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup (NORMAL "draws=5|record=median|ask=at-least|target=0"), 100);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);

  assert_contains (sentence (report, "limit"), "There is no exact method");
  g_assert_null (sentence (report, "chance"));
  assert_contains (sentence (report, "hits"), " of 100 trials gave at least 0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/measurements/far-tails", test_far_tails);
  g_test_add_func ("/measurements/stream", test_stream);
  g_test_add_func ("/measurements/pinned-stream", test_pinned_stream);
  g_test_add_func ("/measurements/counting", test_counting);
  g_test_add_func ("/measurements/threads", test_threads);
  g_test_add_func ("/measurements/trials-meet-laws", test_trials_meet_laws);
  g_test_add_func ("/measurements/no-law", test_no_law);
  return g_test_run ();
}
