/* Even and odd among endless values, and the theory past the limit on exact work. The expected
 * values come from closed sums in Python's whole numbers and fractions. */

#include <math.h>

#include "core/exact/big.h"
#include "support/experiments.h"
#include "support/parts.h"

#define POLL "bag=y:0.520001,n:0.479999|draws=2000|record=count:y"

static void
test_parity (void)
{
  static const char *const cases[][2] = {
    { "bag=1..6|until=got:6|record=draws|ask=even", "5/11" },
    { "bag=1..6|until=got:6|record=draws|ask=odd", "6/11" },
    { "bag=H,T|until=got:H:2|record=draws|ask=even", "5/9" },
    { "bag=H,T|until=got:H|record=count:T|ask=even", "2/3" },
    { "bag=1..3|until=got:3|record=total|ask=odd", "2/3" },
    /* A total that is not whole is neither. */
    { "bag=0.5,2|until=got:2|record=total|ask=even", "8/15" },
    { "bag=0.5,2|until=got:2|record=total|ask=odd", "2/15" },
    { "bag=a|next=a=a:3,b:1;|until=got:b|record=draws|ask=even", "4/7" },
    { "bag=x,y|then=x=H,T;y=H,T:2;|until=got:H|record=draws|ask=even", "11/30" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 0);
      g_autofree char *text = NULL;
      mpq_t chance;

      mpq_init (chance);
      g_assert_cmpint (
          lab_theory_find_chance (solved.findings.theory, solved.findings.question, chance), ==,
          LAB_KNOWN_EXACTLY);
      text = lab_big_dup_text (chance);
      g_assert_cmpstr (text, ==, cases[i][1]);
      mpq_clear (chance);
    }
}

/* NAN if it is not known. Otherwise it must be rounded, and neither 0 nor 1. */
static double
ask (const Solved *solved, const char *keys)
{
  g_autoptr (LabSetup) setup = make_setup (keys);
  g_autoptr (LabQuestion) question = lab_experiment_setup_dup_question (
      LAB_EXPERIMENT_SETUP (setup), solved->experiment, &(LabFlaw){ 0 });
  LabKnown known;
  double value;
  mpq_t chance;

  mpq_init (chance);
  known = lab_theory_find_chance (solved->findings.theory, question, chance);
  value = mpq_get_d (chance);
  mpq_clear (chance);
  if (known == LAB_KNOWN_NOT)
    return NAN;
  g_assert_cmpint (known, ==, LAB_KNOWN_ROUNDED);
  g_assert_true (value > 0 && value < 1);
  return value;
}

static void
assert_rounded (const char *keys, double expected)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), 0);
  double chance = ask (&solved, keys);

  assert_near (chance, expected, 1e-9);
}

/* The tails before the first head are the most, unless there are none. */
static void
test_rounded_parity (void)
{
  assert_rounded ("bag=H,T|until=got:H|record=most|ask=even", 1 / 6.0);
  assert_rounded ("bag=H,T|until=got:H|record=most|ask=odd", 5 / 6.0);
}

static void
test_poll (void)
{
  g_auto (Solved) solved = solve_setup (make_setup (POLL), 0);
  const LabTheory *theory = solved.findings.theory;

  assert_near (ask (&solved, "ask=at-most|target=1000"), 0.03857050116265715, 1e-9);
  assert_near (ask (&solved, "ask=between|target=1020,1060"), 0.6411278005526913, 1e-9);
  assert_near (ask (&solved, "ask=at-most|target=860"), 4.627415246394479e-16, 1e-9);
  assert_near (ask (&solved, "ask=at-least|target=1"), 1, 1e-9);
  assert_near (mpq_get_d (theory->mean), 1040.002, 1e-9);
  assert_near (theory->deviation, sqrt (2000 * 0.520001 * 0.479999), 1e-8);
  g_assert_null (lab_theory_list_given (theory, NULL));
}

static void
test_rare (void)
{
  g_auto (Solved) solved = solve_setup (make_setup (POLL "|target=0"), 0);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);

  /* The first is 3.4e-27, which has rows, and the second has none. */
  g_assert_true (isnan (ask (&solved, "ask=at-most|target=800")));
  g_assert_true (isnan (ask (&solved, "target=0")));
  g_assert_null (sentence (report, "chance"));
  assert_contains (sentence (report, "limit"), "rarer than 1 in");
}

static void
test_longest_run (void)
{
  assert_rounded ("bag=H,T|draws=750|record=streak|ask=at-least|target=10", 0.5187574565203331);
}

static void
test_birthdays (void)
{
  assert_rounded ("bag=1..365|draws=88|record=most|ask=at-least|target=3", 0.5110651106247305);
}

static void
test_kept_out (void)
{
  assert_rounded ("bag=1..1000:5|keep-out=true|draws=200|record=most|ask=at-least|target=3",
                  0.4521138950167635);
}

/* Payoffs keep the rounding of what they pay for. */
static void
test_payoffs (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup ("bag=1..365|draws=88|record=most|pay=1=0;2=0;*=2;|stake=1"), 0);

  assert_near (ask (&solved, "target=1"), 0.5110651106247305, 1e-9);
  g_assert_true (solved.findings.theory->is_mean_rounded);
  assert_near (mpq_get_d (solved.findings.theory->mean), 2 * 0.5110651106247305 - 1, 1e-7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decimals/parity", test_parity);
  g_test_add_func ("/decimals/rounded-parity", test_rounded_parity);
  g_test_add_func ("/decimals/poll", test_poll);
  g_test_add_func ("/decimals/rare", test_rare);
  g_test_add_func ("/decimals/longest-run", test_longest_run);
  g_test_add_func ("/decimals/birthdays", test_birthdays);
  g_test_add_func ("/decimals/kept-out", test_kept_out);
  g_test_add_func ("/decimals/payoffs", test_payoffs);
  return g_test_run ();
}
