#include "core/warmups/division.h"
#include "core/warmups/draws.h"
#include "core/warmups/stars.h"

static void
test_division (void)
{
  static const gint64 values[] = {
    G_MININT64, G_MININT64 + 1, -1000003,  -17, -5, -1, 0, 1, 2, 5, 17, 20, 21,
    100,        4294967296,     G_MAXINT64
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (values); j++)
      {
        gint64 a = values[i];
        gint64 b = values[j];
        LabDivision division = lab_division_work_out (a, b);

        if (b == 0 || (a == G_MININT64 && b == -1))
          {
            g_assert_cmpint (division.fault, ==,
                             b == 0 ? LAB_DIVISION_BY_ZERO : LAB_DIVISION_OVERFLOW);
            continue;
          }
        g_assert_cmpint (division.quotient, ==, a / b);
        g_assert_cmpint (division.remainder, ==, a % b);
        g_assert_cmpint (division.uses_doubling, ==, a / b > 20 || a / b < -20);
        for (guint k = 0; k < division.n_steps; k++)
          g_assert_cmpuint (division.steps[k].before - division.steps[k].taken, ==,
                            division.steps[k].after);
      }
}

static void
test_draws (void)
{
  g_autoptr (LabDraws) draws = lab_draws_new (lab_random_make (1, LAB_USE_GAME, 0));
  const gint32 *numbers;
  guint seen = 0;
  guint n;

  g_assert_false (lab_draws_draw (draws, 2, 1));
  for (int i = 0; i < 100; i++)
    lab_draws_draw (draws, -2, 2);
  lab_draws_draw (draws, G_MININT32, G_MAXINT32);
  lab_draws_draw (draws, G_MAXINT32, G_MAXINT32);

  numbers = lab_draws_get_numbers (draws, &n);
  g_assert_cmpuint (n, ==, 102);
  for (int i = 0; i < 100; i++)
    seen |= 1U << (numbers[i] + 3);
  g_assert_cmphex (seen, ==, 0x3e);
  g_assert_cmpint (numbers[101], ==, G_MAXINT32);
}

/* Without its redraws, this bound would make multiples of three come half of the time. */
static void
test_no_bias (void)
{
  LabRandom random = lab_random_make (1, LAB_USE_GAME, 0);
  int multiples = 0;

  for (int i = 0; i < 9000; i++)
    multiples += lab_random_below (&random, 3U << 30) % 3 == 0;
  g_assert_cmpint (ABS (multiples - 3000), <, 180);
}

static void
test_stars (void)
{
  static const char *const three[] = { "***\n**\n*\n", "  *\n **\n***\n", "***\n **\n  *\n",
                                       " *\n***\n *\n" };
  g_autofree char *even = lab_stars_build (LAB_STARS_DIAMOND, 4);

  for (LabStarPattern pattern = 0; pattern < LAB_N_STAR_PATTERNS; pattern++)
    {
      g_autofree char *text = lab_stars_build (pattern, 3);
      g_autofree char *one = lab_stars_build (pattern, 1);

      g_assert_cmpstr (text, ==, three[pattern]);
      g_assert_cmpstr (one, ==, "*\n");
    }
  g_assert_cmpstr (even, ==, " *\n***\n***\n *\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/warmups/division", test_division);
  g_test_add_func ("/warmups/draws", test_draws);
  g_test_add_func ("/warmups/no-bias", test_no_bias);
  g_test_add_func ("/warmups/stars", test_stars);
  return g_test_run ();
}
