/* Every figure and claim in the activities, and how each step is told. */

#include <math.h>

#include "report/lessons/step.h"
#include "report/lessons/story.h"
#include "setup/throws.h"
#include "support/lessons.h"
#include "support/parts.h"

static double
choose (int n, int k)
{
  double ways = 1;

  for (int i = 1; i <= k; i++)
    ways = ways * (n - k + i) / i;
  return ways;
}

static double
binomial (int n, double p, int fewest, int most)
{
  double sum = 0;

  for (int k = fewest; k <= most; k++)
    sum += choose (n, k) * pow (p, k) * pow (1 - p, n - k);
  return sum;
}

/* So many of the marked ones among some that are drawn and kept out. */
static double
hypergeometric (int all, int marked, int drawn, int k)
{
  return choose (marked, k) * choose (all - marked, drawn - k) / choose (all, drawn);
}

/* That so many draws, with these weights for 1 to 10, add up to at least so much. */
static double
reach (const int *weights, int n_draws, int least)
{
  double ways[401] = { 1 };
  double all = 0;
  double enough = 0;

  for (int draw = 0; draw < n_draws; draw++)
    for (int total = 400; total >= 0; total--)
      {
        ways[total] = 0;
        for (int value = 1; value <= MIN (total, 10); value++)
          ways[total] += ways[total - value] * weights[value - 1];
      }
  for (int total = 0; total <= 400; total++)
    {
      all += ways[total];
      enough += total >= least ? ways[total] : 0;
    }
  return enough / all;
}

static double
share_birthday (void)
{
  double none = 1;

  for (int i = 0; i < 23; i++)
    none *= (365.0 - i) / 365;
  return 1 - none;
}

static double
fill_album (void)
{
  double sum = 0;

  for (int missing = 1; missing <= 20; missing++)
    sum += 20.0 / missing;
  return sum;
}

static double
derange (int n)
{
  double sum = 0;

  for (int k = 0; k <= n; k++)
    sum += pow (-1, k) / tgamma (k + 1);
  return sum;
}

/* Without one, the flips are streaks of 1 to 4 that add up to 20. */
static double
have_streak_of_five (void)
{
  double ways[21] = { 1 };

  for (int n = 1; n <= 20; n++)
    for (int last = 1; last <= MIN (n, 4); last++)
      ways[n] += ways[n - last];
  return 1 - 2 * ways[20] / pow (2, 20);
}

static double
deal_39 (void)
{
  static const int scores[] = { 6, 7, 8, 9, 9, 4, 5, 5, 6, 7 };
  int ways = 0;

  for (guint set = 0; set < 1024; set++)
    {
      int total = 0;

      for (guint i = 0; i < 10; i++)
        total += (set >> i & 1) != 0 ? scores[i] : 0;
      ways += __builtin_popcount (set) == 5 && total >= 39;
    }
  return ways / choose (10, 5);
}

static const int die[10] = { 1, 1, 1, 1, 1, 1 };
static const int plants[10] = { 0, 0, 0, 1, 1, 2, 0, 0, 1 };
static const int skewed[10] = { 10, 5, 3, 0, 1, 0, 0, 0, 0, 1 };

typedef struct
{
  const char *id;
  guint number;
  double expected; /* What the step comes down to in theory, or NAN */
  const char *said;
} Figure;

static const Figure *figures;

static void
check_figure (const char *id, guint number, LabStep *step)
{
  const Figure *figure = figures;
  g_autoptr (LabSource) source = NULL;
  g_autoptr (LabRun) run = NULL;
  gpointer solution;
  LabGist gist;

  while (figure->id != NULL && (!g_str_equal (figure->id, id) || figure->number != number))
    figure++;
  g_assert_nonnull (figure->id);
  assert_contains (step->answer, figure->said);
  g_assert_null (strstr (step->answer, "%s"));

  lab_story_answer (step);
  source = lab_step_dup_source (step);
  run = source != NULL ? lab_run_new (source, 1) : NULL;
  solution = lab_step_solve (step, source, NULL);
  gist = lab_evidence_find_gist (&(LabEvidence){ step, run, solution });
  lab_step_free_solution (step, solution);
  if (isnan (figure->expected))
    g_assert_true (isnan (gist.expected));
  else
    assert_near (gist.expected, figure->expected, 1e-9);
}

static void
test_answers (void)
{
  const Figure all[] = {
    { "best-total", 1, 6 / 36.0, "7 is the best bet" },
    { "best-total", 2, 6 / 36.0, "Six of the 36" },
    { "birthdays", 1, share_birthday (), "50.73%. There are 253 pairs" },
    { "bootstrap", 1, reach (plants, 5, 24) - reach (plants, 5, 39), "4.8 to 7.6" },
    { "claim", 1, binomial (100, 0.3, 39, 100),
      "From 39 on. If the claim is true, you find at least so many about 1 time in 29" },
    { "claim", 2, binomial (100, 0.4, 0, 38), "38.22%" },
    { "collector", 1, fill_album (), "is 71.95. The last sticker alone takes 20 " },
    { "de-mere", 1, 1 - pow (5 / 6.0, 4), "Yes, just. You win with the probability 51.77%" },
    { "de-mere", 2, 1 - pow (35 / 36.0, 24), "49.14%" },
    { "die-spinner", 1, (1 + 2 + 3 + 4) / 24.0, "10 make 7 or more, which is 41.67%" },
    { "donors", 1, pow (0.6, 3), "21.6%" },
    { "either", 1, (10 + 6 - 3) / 20.0, "13 of 20, which is 65%" },
    { "fair-game", 1, 5 / 6.0 - 1, "is -0.167 a game. It would be fair if a six paid 6." },
    { "galileo", 1, (25 + 27) / 216.0, "25 make 9 and 27 make 10" },
    { "galton", 1, binomial (12, 0.5, 6, 6), "22.56%" },
    { "hearts", 1, hypergeometric (52, 13, 5, 2), "27.43%" },
    { "heights", 1, erfc (10 / 7.0 / sqrt (2)) / 2, "7.66%" },
    { "heights", 2, erf (2 / 1.4 / sqrt (2)), "84.69%" },
    { "intervals", 1, binomial (200, 0.5, 87, 113), "94.40%" },
    { "intervals", 2, binomial (20, 0.1, 1, 6), "87.60%" },
    { "lottery", 1, hypergeometric (49, 6, 6, 3), "1.77%" },
    { "marbles", 1, 0.6 * 0.6, "36%" },
    { "marbles", 2, 0.6 * 0.5,
      "Less. After a red there are only 2 reds among 4, so two reds have the probability 30%" },
    { "medical-test", 1, 0.01 * 0.9 / (0.01 * 0.9 + 0.99 * 0.09), "10/109" },
    { "monty-hall", 1, 2 / 3.0, "66.67%" },
    { "own-die", 1, NAN, "1 of 2500" },
    { "own-die", 2, 1 / 6.0, "5 on average. From 3 to 7 sixes come in about four tries out of" },
    { "own-number", 1, derange (10), "36.79%" },
    /* Conway's sums over the pattern's overlaps with itself */
    { "pattern", 1, 8, "is 8." },
    { "pattern", 2, 8 + 2, "More: the expected value is 10." },
    { "pin", 1, 0.62, "" },
    { "roulette", 1, 10 * (18 - 19) / 37.0, "-0.270" },
    { "ruin", 1, 3 / 10.0, "30%" },
    { "samples", 1, reach (skewed, 2, 6), "21.25%" },
    { "samples", 2, reach (skewed, 40, 120), "Less: the probability is 1.52%" },
    { "shuffle", 1, deal_39 (), "1.98%" },
    { "six", 1, 6, "is 6, but the most likely number is 1." },
    { "sixes", 1, 1 / 6.0, "is 10, but exactly 10 sixes come in only about one run in seven" },
    { "sixes", 2, 1 / 6.0, "1/6" },
    { "spinner", 1, 1 / 2.0 / 3, "16.67%" },
    { "streak", 1, have_streak_of_five (), "45.84%" },
    { "suspicious", 1, binomial (20, 0.5, 15, 20), "2.07%" },
    { "ten-dice", 1, reach (die, 10, 40), "20.50%" },
    { "three-coins", 1, 3 / 8.0, "37.5%" },
    { "two-coins", 1, 2 / 4.0, "50%" },
    { "walk", 1, binomial (10, 0.5, 5, 5), "24.61%" },
    { "weather", 1, 0.8 * 0.2 + 0.2 * 0.6, "28%" },
    { "which-bag", 1, pow (0.7, 3) / (pow (0.7, 3) + pow (0.3, 3)), "343/370" },
    { NULL },
  };

  figures = all;
  g_assert_cmpuint (visit_activities (check_figure), ==, G_N_ELEMENTS (all) - 1);
  figures = NULL;
}

/* That a total comes more often than every other in 100 rolls, from the multinomial's terms. */
static double
win_race (int winner)
{
  double sum = 0;

  for (int lead = 1; lead <= 100; lead++)
    {
      double terms[101] = { 1 };

      for (int total = 2; total <= 12; total++)
        for (int n = 100; n > 0 && total != winner; n--)
          {
            double factor = 1;

            for (int k = 1; k <= MIN (n, lead - 1); k++)
              {
                factor *= (6 - abs (total - 7)) / 36.0 / k;
                terms[n] += terms[n - k] * factor;
              }
          }
      sum += terms[100 - lead] * pow ((6 - abs (winner - 7)) / 36.0, lead) / tgamma (lead + 1);
    }
  return sum * tgamma (101);
}

/* What the answers say in words. */
static void
test_claims (void)
{
  g_assert_cmpfloat (win_race (7), <, 0.5);
  g_assert_cmpfloat (win_race (7), >, win_race (6));
  assert_near (choose (23, 2), 253, 1e-12);
  assert_near (reach (die, 3, 9) - reach (die, 3, 10), 25 / 216.0, 1e-12);
  assert_near (reach (die, 3, 10) - reach (die, 3, 11), 27 / 216.0, 1e-12);
  g_assert_cmpfloat (hypergeometric (52, 13, 5, 1), >, hypergeometric (52, 13, 5, 2));
  g_assert_cmpfloat (hypergeometric (49, 6, 6, 0) + hypergeometric (49, 6, 6, 1), >, 0.8);
  assert_near (pow (6, 30) * pow (120, 6) / tgamma (31), 2500, 0.01);
  assert_near (binomial (30, 1 / 6.0, 3, 7), 4 / 5.0, 0.03);
  assert_near (derange (100), derange (10), 1e-6);
  g_assert_cmpfloat (binomial (10, 18 / 37.0, 6, 10), >, 1 / 3.0);
  assert_near (binomial (60, 1 / 6.0, 10, 10), 1 / 7.0, 0.05);
  g_assert_cmpfloat (binomial (10, 0.5, 5, 5), >, binomial (10, 0.5, 6, 6));
}

static LabReport *
tell (const LabStep *step)
{
  g_auto (LabRequest) request = { 1 };

  return lab_step_report_new (step, &request);
}

/* The marks of a tree must be paths that add up to the answer's figure. */
static void
check_paths (const char *id, guint number, const LabReport *report)
{
  static const char *const workings[][2] = { { "marbles", "9/25" },
                                             { "marbles", "6/20 = 3/10" },
                                             { "spinner", "1/6" },
                                             { "three-coins", "1/8 + 1/8 + 1/8 = 3/8" },
                                             { "weather", "0.16 + 0.12 = 0.28" } };
  gsize row = 0;

  while (row < G_N_ELEMENTS (workings) - 1 && !g_str_equal (workings[row][0], id))
    row++;
  row += number - 1;
  g_assert_cmpuint (row, <, G_N_ELEMENTS (workings));
  g_assert_cmpstr (workings[row][0], ==, id);
  assert_contains (sentence (report, "in-theory"), workings[row][1]);
}

static void
check_story (const char *id, guint number, LabStep *step)
{
  g_autoptr (LabReport) before = NULL;
  g_autoptr (LabReport) after = NULL;
  const LabChart *chart;

  if (g_str_equal (step->setup->kind->id, "text"))
    return;
  g_assert_true (step->hides_expected || lab_step_hides_bag (step));
  step->setup->seed = 1;
  step->n_done = 200;
  if (step->setup->kind == &lab_throws_setup_kind)
    LAB_THROWS_SETUP (step->setup)->counts[0] = 1;
  before = tell (step);
  lab_story_answer (step);
  after = tell (step);
  chart = lab_step_find_chart (step, after);
  g_assert_cmpstr (chart->id, ==, step->story.bars != NULL ? "story" : step->view.chart);
  g_assert_null (strpbrk (sentence (after, "outcome"), "[]{}"));
  if (step->story.marks == NULL)
    return;
  if (chart->kind == LAB_CHART_BARS)
    {
      g_assert_cmpuint (lab_step_find_chart (step, before)->shades->len, ==, 0);
      g_assert_cmpuint (chart->shades->len, ==, g_strv_length (step->story.marks));
      for (guint i = 0; i < chart->shades->len; i++)
        {
          g_autofree char *name = lab_table_dup_text (
              chart->table,
              chart->first_row + (guint64) g_array_index (chart->shades, LabCut, i).from, 0);

          g_assert_cmpstr (name, ==, step->story.marks[i]);
        }
    }
  else if (chart->kind == LAB_CHART_TREE)
    check_paths (id, number, after);
  else
    assert_contains (sentence (after, "in-theory"), "6 of 36");
}

static void
test_stories (void)
{
  visit_activities (check_story);
}

/* The seed 42 rolls two ones in its first eight, and starts with 6, 6, 4. */
static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "page=dice|seed=42|done=3|sentence=[count] of [trials], [percent]; [4] [7] [mean] [",
      "2 of 3, 66.7%; 1 [7] [mean] [" },
    { "page=fair|counts=1;0;0;0;0;3;|sentence=[count] of [trials] ([percent]), [1]",
      "3 of 4 (75.0%), 1" },
    { "page=experiment|bag=4|draws=2|record=total|done=5|sentence=[mean] in [trials]", "8 in 5" },
    { "page=dice|sentence=[count]", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lines = g_strconcat ("[Step 1]|", cases[i][0], NULL);
      g_autoptr (LabLesson) lesson = make_lesson (lines);
      g_autoptr (LabReport) report = tell (lab_lesson_get_step (lesson, 0));

      g_assert_cmpstr (sentence (report, "outcome"), ==, cases[i][1]);
    }
}

static void
test_two_bars (void)
{
  g_autoptr (LabLesson) lesson = make_lesson ("[Step 1]|page=dice|seed=42|done=3|bars=No;Six;");
  g_autoptr (LabReport) report = tell (lab_lesson_get_step (lesson, 0));

  g_assert_cmpstr (column_text (report, "story", "value"), ==, "No|Six");
  g_assert_cmpstr (column_text (report, "story", "count"), ==, "1|2");
  assert_near (figure_at (report, "story", 0, "probability"), 5 / 6.0, 1e-12);
  assert_near (figure_at (report, "story", 1, "probability"), 1 / 6.0, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/activities/answers", test_answers);
  g_test_add_func ("/activities/claims", test_claims);
  g_test_add_func ("/activities/stories", test_stories);
  g_test_add_func ("/activities/sentences", test_sentences);
  g_test_add_func ("/activities/two-bars", test_two_bars);
  return g_test_run ();
}
