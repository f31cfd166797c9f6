/* Every figure and claim in the activities' answers. */

#include <math.h>

#include "report/lessons/files.h"
#include "support/experiments.h"

static void
test_answers (void)
{
  /* From the formula of each problem; the last three by listing and convolving in Python. */
  static const char *const answers[][2] = {
    { "two-coins", "50%" },
    { "spinner", "16.67%" },
    { "galileo", "12.5%" },
    { "pin", NULL },
    { "three-coins", "37.5%" },
    { "put-back", "36%" },
    { "kept-out", "30%" },
    { "monty-hall", "2/3" },
    { "medical-test", "10/109" },
    { "which-bag", "343/370" },
    { "de-mere", "49.14%" },
    { "hearts", "27.43%" },
    { "lottery", "1.77%" },
    { "roulette", "-0.270" },
    { "ruin", "30%" },
    { "birthdays", "50.73%" },
    { "streak", "45.84%" },
    { "hats", "36.79%" },
    { "walk", "24.61%" },
    { "six", "is 6," },
    { "donors", "21.6%" },
    { "collector", "14.7." },
    { "pattern", "is 10." },
    { "galton", "22.56%" },
    { "ten-dice", "20.50%" },
    { "tanks", "42.5," },
    { "suspicious", "2.07%" },
    { "tea", "1.43%" },
    { "small-samples", "21.25%" },
    { "large-samples", "1.52%" },
    { "shuffle", "1.98%" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autofree char *name = g_strconcat (answers[i][0], ".chancelab", NULL);
      g_autoptr (LabLesson) lesson = lab_lesson_open (
          g_test_get_filename (G_TEST_DIST, "..", "data", "activities", name, NULL), NULL, NULL,
          NULL);
      const LabStep *step = lab_lesson_get_step (lesson, 0);

      if (answers[i][1] == NULL)
        g_assert_true (lab_step_hides_bag (step));
      else
        assert_contains (step->answer, answers[i][1]);
    }
}

static double
find_chance (const char *keys, LabTail tail, gint64 value)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), 0);
  const LabDistribution *distribution = solved.findings.theory->distribution;

  return lab_distribution_get_chance_of (
             distribution, lab_distribution_find (distribution, tail, lab_value_whole (value)))
      .value;
}

static double
find_mean (const char *keys)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), 0);

  return mpq_get_d (solved.findings.theory->mean);
}

static void
test_claims (void)
{
  const char *hearts = "bag=h:13,o:39|keep-out=true|draws=5|record=count:h";
  const char *walk = "bag=1,-1|draws=10|record=total";
  const char *six = "bag=1..6|until=got:6|record=draws";

  assert_near (find_chance ("bag=1..6|draws=3|record=total", LAB_TAIL_EXACTLY, 9), 25 / 216.0,
               1e-12);
  g_assert_cmpfloat (find_chance (hearts, LAB_TAIL_EXACTLY, 1), >,
                     find_chance (hearts, LAB_TAIL_EXACTLY, 2));
  g_assert_cmpfloat (
      find_chance ("bag=m:6,o:43|keep-out=true|draws=6|record=count:m", LAB_TAIL_AT_MOST, 1), >,
      0.8);
  g_assert_cmpfloat (find_chance ("bag=1:18,-1:19|draws=10|record=total", LAB_TAIL_AT_LEAST, 1), >,
                     1 / 3.0);
  g_assert_cmpfloat_with_epsilon (
      find_chance ("bag=1..100|keep-out=true|draws=100|record=place", LAB_TAIL_EXACTLY, 0), 0.3679,
      1e-4);
  g_assert_cmpfloat (find_chance (walk, LAB_TAIL_EXACTLY, 0), >,
                     find_chance (walk, LAB_TAIL_EXACTLY, 2));
  g_assert_cmpfloat (find_chance (six, LAB_TAIL_EXACTLY, 1), >,
                     find_chance (six, LAB_TAIL_EXACTLY, 2));
  assert_near (find_mean ("bag=H,T|until=pattern:H,H,T|record=draws"), 8, 1e-12);
  g_assert_cmpfloat_with_epsilon (
      find_chance ("bag=six:1,other:5|draws=60|record=count:six", LAB_TAIL_EXACTLY, 10), 1 / 7.0,
      0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/activities/answers", test_answers);
  g_test_add_func ("/activities/claims", test_claims);
  return g_test_run ();
}
