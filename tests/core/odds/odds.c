#include <gmp.h>
#include <math.h>

#include "core/base/stats.h"
#include "core/odds/roll.h"
#include "core/trials/run.h"
#include "support/support.h"

static LabDistribution *
count (const char *text)
{
  LabSyntaxFault fault;
  g_autoptr (LabExpression) expression = lab_expression_parse (text, &fault);

  g_test_message ("%s", text);
  g_assert_cmpint (fault.code, ==, LAB_SYNTAX_OK);

  return lab_expression_count_odds (expression, NULL);
}

static void
assert_sums_to_one (const LabDistribution *distribution)
{
  mpq_t sum, term;

  mpq_inits (sum, term, NULL);
  for (gsize row = 0; row < lab_distribution_get_length (distribution); row++)
    {
      g_autofree char *fraction =
          lab_distribution_dup_fraction (distribution, (LabRows){ row, row + 1 });

      mpq_set_str (term, fraction, 10);
      mpq_add (sum, sum, term);
    }
  g_assert_cmpint (mpq_cmp_ui (sum, 1, 1), ==, 0);
  mpq_clears (sum, term, NULL);
}

/* Computed with icepool 2.1.3, and the listed faces by counting the 36 pairs. */
static void
test_reference (void)
{
  static const struct
  {
    const char *text;
    int min, max;
    double mean;
    int value;
    const char *chance;
  } cases[] = {
    { "d6", 1, 6, 3.5, 3, "1/6" },
    { "2d6", 2, 12, 7, 7, "1/6" },
    { "3d6 + 2", 5, 20, 12.5, 12, "1/8" },
    { "3d6+10", 13, 28, 20.5, 28, "1/216" },
    { "1D20+4", 5, 24, 14.5, 5, "1/20" },
    { "1d20−2", -1, 18, 8.5, -1, "1/20" },
    { "3W6", 3, 18, 10.5, 10, "1/8" },
    { "2к6", 2, 12, 7, 2, "1/36" },
    { "0d6+2", 2, 2, 2, 2, "1" },
    { "d%", 1, 100, 50.5, 100, "1/100" },
    { "4dF", -4, 4, 0, 0, "19/81" },
    { "2d6+1d4", 3, 16, 9.5, 9, "5/36" },
    { "d6-d6", -5, 5, 0, 0, "1/6" },
    { "d6*d6", 1, 36, 12.25, 12, "1/9" },
    { "2*d6", 2, 12, 7, 12, "1/6" },
    { "4d20/4", 1, 20, 10.125, 13, "2757/32000" },
    { "(d6-4)/2", -2, 1, -0.5, -1, "1/3" },
    { "4d6kh3", 3, 18, 12.2445987654, 18, "7/432" },
    { "4d6dl1", 3, 18, 12.2445987654, 12, "167/1296" },
    { "4d6k3", 3, 18, 12.2445987654, 3, "1/1296" },
    { "2d20kh", 1, 20, 13.825, 20, "39/400" },
    { "2d20kl1+5", 6, 25, 12.175, 6, "39/400" },
    { "1d6kh2", 1, 6, 3.5, 6, "1/6" },
    { "d6r1", 2, 6, 4, 2, "1/5" },
    { "2d6ro<=2", 2, 12, 8.33333333333, 12, "4/81" },
    { "2d6ro<2", 2, 12, 7.83333333333, 2, "1/1296" },
    { "d6!", 1, 126, 4.2, 7, "1/36" },
    { "3d6!", 3, 378, 12.6, 19, "11/432" },
    { "2d6!!kh1", 1, 126, 5.8, 8, "7/144" },
    { "5d10cs>=6", 0, 5, 2.5, 3, "5/16" },
    { "3d10!cs>=8", 0, 63, 1, 4, "21789/2000000" },
    { "max(d8!,d6!)", 1, 168, 6.47864776031, 4, "7/48" },
    { "3d6<=12", 0, 1, 0.740740740741, 1, "20/27" },
    { "d20+5>d20+3", 0, 1, 0.5725, 1, "229/400" },
    { "2d{2,3,3,4,4,5}", 4, 10, 7, 7, "5/18" },
    { "10d6", 10, 60, 35, 60, "1/60466176" },
    { "25d6", 25, 150, 87.5, 88, "329399435510805475/7107572007482425344" },
    { "20d20kh10", 10, 200, 152.535714286, 150,
      "1353230262067343171347649/52428800000000000000000000" },

  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabDistribution) distribution = count (cases[i].text);
      g_autofree char *chance = lab_distribution_dup_fraction (
          distribution,
          lab_distribution_find (distribution, LAB_TAIL_EXACTLY, lab_value_whole (cases[i].value)));
      LabSummary summary = lab_distribution_get_summary (distribution);

      g_assert_cmpint (summary.min.number, ==, cases[i].min);
      g_assert_cmpint (summary.max.number, ==, cases[i].max);
      assert_near (summary.mean, cases[i].mean, 1e-10);
      g_assert_cmpstr (chance, ==, cases[i].chance);
      assert_sums_to_one (distribution);
    }
}

/* Brute force, which shares nothing with the core: a list of chances by value, made by going
 * through every outcome. */

enum
{
  REACH = 700
};

typedef struct
{
  double chances[2 * REACH + 1];
} Brute;

typedef struct
{
  int count, low, high;
  int reroll_below; /* -9 for none */
  gboolean once;
  int explode_from; /* 99 for none */
  gboolean compounds;
  int keep;         /* The highest so many; if negative, the lowest; 0 for all */
  int success_from; /* -99 for none */
} Term;

static double
chance_of_face (const Term *term, int face)
{
  double each = 1.0 / (term->high - term->low + 1);
  double again = MAX (term->reroll_below - term->low, 0) * each;
  double stands = face >= term->reroll_below ? each : 0;

  return term->once ? stands + again * each : stands / (1 - again);
}

static void
list_die (const Term *term, int depth, int sum, double chance, Brute *die)
{
  for (int face = term->low; face <= term->high; face++)
    {
      gboolean counts_faces = term->success_from != -99 && !term->compounds && term->keep == 0;
      int next = sum + (counts_faces ? face >= term->success_from : face);

      if (face >= term->explode_from && depth < 20)
        list_die (term, depth + 1, next, chance * chance_of_face (term, face), die);
      else
        die->chances[REACH + next] += chance * chance_of_face (term, face);
    }
}

static int
compare_ints (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static void
list_pool (const Term *term, const Brute *die, int *values, int n, double chance, Brute *pool)
{
  gboolean counts_dice = term->success_from != -99 && (term->compounds || term->keep != 0);
  int sorted[5];
  int total = 0;

  if (n < MIN (term->count, 4))
    {
      for (values[n] = -30; values[n] < 130; values[n]++)
        if (die->chances[REACH + values[n]] > 0)
          list_pool (term, die, values, n + 1, chance * die->chances[REACH + values[n]], pool);
      return;
    }
  memcpy (sorted, values, sizeof sorted);
  qsort (sorted, n, sizeof (int), compare_ints);
  for (int i = 0; i < n; i++)
    if (term->keep == 0 || (term->keep > 0 ? i >= n - term->keep : i < -term->keep))
      total += counts_dice ? sorted[i] >= term->success_from : sorted[i];
  pool->chances[REACH + total] += chance;
}

static gboolean
one_in (int n)
{
  return g_test_rand_int_range (0, n) == 0;
}

static void
make_term (GString *text, gboolean may_explode, Brute *pool)
{
  gboolean is_fudge = one_in (6);
  Term term = {
    0, is_fudge ? -1 : 1, is_fudge ? 1 : g_test_rand_int_range (3, 6), -9, FALSE, 99, FALSE, 0, -99
  };
  gboolean explodes = may_explode && one_in (2);
  Brute die = { 0 };

  term.count = g_test_rand_int_range (1, explodes ? 3 : 5);
  g_string_append_printf (text, is_fudge ? "%ddF" : "%dd%d", term.count, term.high);
  if (one_in (2))
    {
      term.keep = g_test_rand_int_range (1, 4) * (one_in (2) ? 1 : -1);
      if (ABS (term.keep) < term.count && one_in (2))
        g_string_append_printf (text, term.keep > 0 ? "dl%d" : "dh%d",
                                term.count - ABS (term.keep));
      else
        g_string_append_printf (text, term.keep > 0 ? "kh%d" : "kl%d", ABS (term.keep));
    }
  if (one_in (3))
    {
      term.reroll_below = term.low + 1;
      term.once = one_in (2);
      g_string_append_printf (text, term.once ? "ro<%d" : "r<%d", term.reroll_below);
    }
  if (explodes)
    {
      term.explode_from = term.high;
      term.compounds = term.keep != 0 || one_in (2);
      g_string_append (text, term.compounds ? "!!" : "!");
    }
  if (one_in (4))
    {
      term.success_from = g_test_rand_int_range (0, 7);
      g_string_append_printf (text, "cs>=%d", term.success_from);
    }
  list_die (&term, 0, 0, 1, &die);
  list_pool (&term, &die, (int[5]){ 0 }, 0, 1, pool);
}

static int
apply (int operation, int a, int b)
{
  int results[] = { a + b,      a - b,
                    a * b,      (int) floor (a / (2.0 * b - 3)),
                    a < b,      a == b,
                    a >= b,     MAX (a, b),
                    MIN (a, b), -a + 50 * (b > 1) };

  return results[operation];
}

static void
test_brute_force (void)
{
  static const char *const forms[] = { "%s + %s",          "%s - %s",     "%s * %s",
                                       "%s / (2*%s-3)",    "%s < %s",     "%s = %s",
                                       "%s >= %s",         "max(%s, %s)", "min(%s, %s)",
                                       "-%s + 50*(%s > 1)" };

  for (int i = 0; i < 400; i++)
    {
      int operation = i % (int) G_N_ELEMENTS (forms);
      g_autoptr (GString) left = g_string_new (NULL);
      g_autoptr (GString) right = g_string_new (NULL);
      g_autoptr (LabDistribution) distribution = NULL;
      g_autofree char *text = NULL;
      Brute a = { 0 }, b = { 0 }, expected = { 0 };

      make_term (left, operation != 2, &a);
      make_term (right, FALSE, &b);
      for (int x = -REACH; x <= REACH; x++)
        for (int y = -30; y <= 30; y++)
          if (a.chances[REACH + x] > 0 && b.chances[REACH + y] > 0)
            expected.chances[REACH + apply (operation, x, y)] +=
                a.chances[REACH + x] * b.chances[REACH + y];

      text = g_strdup_printf (forms[operation], left->str, right->str);
      distribution = count (text);
      for (int value = -REACH; value <= REACH; value++)
        assert_near (lab_distribution_get_chance_of (
                         distribution, lab_distribution_find (distribution, LAB_TAIL_EXACTLY,
                                                              lab_value_whole (value)))
                         .value,
                     expected.chances[REACH + value], 1e-9);
    }
}

static void
test_roller (void)
{
  static const char *const texts[] = { "3d6",
                                       "4dF",
                                       "d%",
                                       "d6r3",
                                       "d20r<19",
                                       "d20r>2",
                                       "2d6ro<=2",
                                       "2d4!",
                                       "2d6!>=5",
                                       "2d4!<2",
                                       "d4r1!",
                                       "3d4!!kl2",
                                       "4d6kh3",
                                       "4d6dh1",
                                       "3d4!cs>=3",
                                       "3d4!!cs>5",
                                       "5d6kh2cs=5",
                                       "d6*d4-d8/d3",
                                       "-max(d8,d6,3)",
                                       "(d20+5>=15)*(d8+3)",
                                       "2d{0:4,1:3,5}ro<1",
                                       "d{1:99,2,7:3}r1",
                                       "3d{-2,1..3:2}!!kh2" };
  const guint64 n_rolls = 20000;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LabDistribution) distribution = count (texts[i]);
      LabSyntaxFault fault;
      g_autoptr (LabExpression) expression = lab_expression_parse (texts[i], &fault);
      g_autoptr (LabSource) source = lab_roll_source_new (&expression, 1);
      g_autoptr (LabRun) run = lab_run_new (source, i);

      lab_run_extend (run, n_rolls, 2, NULL);
      for (gsize row = 0; row + 1 < lab_distribution_get_length (distribution); row++)
        {
          double share =
              (double) lab_histogram_count (lab_run_get_histogram (run), LAB_TAIL_AT_MOST,
                                            lab_distribution_get_value (distribution, row))
              / (double) n_rolls;

          /* Kolmogorov and Smirnov's limit at 0.1% */
          g_assert_cmpfloat_with_epsilon (
              share, lab_distribution_get_chance (distribution, row, LAB_TAIL_AT_MOST).value,
              1.95 / sqrt ((double) n_rolls));
        }
    }
}

static void
test_listed_dice (void)
{
  LabSyntaxFault fault;
  g_autoptr (LabExpression) sum = lab_expression_parse ("4d4r1!!kh2 + 3d6!", &fault);
  g_autoptr (LabExpression) successes = lab_expression_parse ("4d4!!kh3cs>3 + 3d6!cs>4", &fault);
  g_autoptr (LabExpression) huge = lab_expression_parse ("10000d1+10000d1+7d1", &fault);
  g_autoptr (LabRoll) long_roll = lab_roll_new (huge, 1, 0);

  for (guint64 i = 0; i < 400; i++)
    {
      g_autoptr (LabRoll) roll = lab_roll_new (i % 2 ? sum : successes, 5, i);
      gint64 total = 0;

      for (guint j = 0; j < roll->working.dice->len; j++)
        {
          LabRolledDie die = g_array_index (roll->working.dice, LabRolledDie, j);

          g_assert_cmpint ((die.fate & LAB_FATE_EXPLODED) != 0, ==,
                           die.face == die.term->term.faces.span.last);
          total += i % 2 ? (die.fate & (LAB_FATE_REROLLED | LAB_FATE_DROPPED) ? 0 : die.face)
                         : (die.fate & LAB_FATE_SUCCESS) != 0;
        }
      g_assert_cmpint (roll->total, ==, total);
      g_assert_cmpint (lab_roll_total (roll->expression, 5, i), ==, total);
    }
  g_assert_cmpint (long_roll->total, ==, 20007);
  g_assert_cmpuint (long_roll->working.n_unlisted, ==, 7);
}

/* These are released, and must never change. They come from a program that was written from
 * docs/methods.md alone. */
static void
test_released_rolls (void)
{
  static const gint64 totals[] = { 10098, 18099, 12096, 31098, 13096, 12099, 24097, 27097 };
  LabSyntaxFault fault;
  g_autoptr (LabExpression) expression = lab_expression_parse ("3d6!*1000+d100r<96", &fault);

  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++)
    g_assert_cmpint (lab_roll_total (expression, 42, i), ==, totals[i]);
}

static void
test_large (void)
{
  g_autoptr (LabDistribution) many = count ("1000d6");
  g_autoptr (LabDistribution) kept = count ("100d20kh50");
  g_autoptr (LabDistribution) exploding = count ("5d100!!kh2");
  g_autoptr (LabDistribution) packed = count ("60d6ro1+40d6ro1");
  g_autoptr (LabDistribution) edge = count ("9223372036854775801+d6");
  LabChance lowest = lab_distribution_get_chance (many, 0, LAB_TAIL_EXACTLY);
  LabRows body = lab_distribution_find_body (many);

  assert_near (log10 (lowest.value) + lowest.exponent, -1000 * log10 (6), 1e-13);
  assert_near (lab_distribution_get_summary (many).standard_deviation, sqrt (35000.0 / 12), 1e-12);
  g_assert_cmpint (lab_distribution_get_summary (many).median.number, ==, 3500);
  g_assert_cmpfloat (lab_distribution_get_chance (many, 1, LAB_TAIL_AT_LEAST).value, <, 1);
  g_assert_cmpint (ABS ((int) (body.end - body.first) - 421), <,
                   5); /* 3.89 standard deviations each way */
  assert_near (lab_distribution_get_chance (kept, 0, LAB_TAIL_EXACTLY).value, pow (20, -100),
               1e-12);
  assert_near (lab_distribution_get_chance (exploding, 0, LAB_TAIL_EXACTLY).value, 1e-10, 1e-12);
  assert_near (lab_distribution_get_summary (packed).mean, 100 * (3.5 + 20) / 6, 1e-12);
  g_assert_cmpint (lab_distribution_get_summary (edge).median.number, ==, G_MAXINT64 - 3);
}

static gboolean
stop_soon (double fraction, gpointer calls)
{
  return --*(int *) calls > 0;
}

static void
test_limit_and_cancel (void)
{
  static const char *const too_large[] = { "10000d10000", "10000d6dl1", "1000d6*1000d6",
                                           "d10000*d10000", "500d100!" };
  LabSyntaxFault fault;
  g_autoptr (LabExpression) slow = lab_expression_parse ("4d6!!kh2+9d6ro1*d4", &fault);

  for (gsize i = 0; i < G_N_ELEMENTS (too_large); i++)
    {
      g_autoptr (LabExpression) expression = lab_expression_parse (too_large[i], &fault);

      g_assert_null (lab_expression_count_odds (expression, NULL));
    }
  for (int limit = 1; limit < 270; limit += 3)
    {
      int calls = limit;

      g_assert_null (lab_expression_count_odds (slow, &(LabProgress){ stop_soon, &calls }));
      g_assert_cmpint (calls, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/reference", test_reference);
  g_test_add_func ("/odds/brute-force", test_brute_force);
  g_test_add_func ("/odds/roller", test_roller);
  g_test_add_func ("/odds/listed-dice", test_listed_dice);
  g_test_add_func ("/odds/released-rolls", test_released_rolls);
  g_test_add_func ("/odds/large", test_large);
  g_test_add_func ("/odds/limit-and-cancel", test_limit_and_cancel);
  return g_test_run ();
}
