/* Named events and their Venn diagram. */

#include "report/diagrams/sets.h"
#include "report/diagrams/named-event.h"
#include "report/model/diagrams.h"
#include "support/experiments.h"
#include "support/parts.h"

#define SUIT(s)                                                                                    \
  "A" s ",2" s ",3" s ",4" s ",5" s ",6" s ",7" s ",8" s ",9" s ",10" s ",J" s ",Q" s ",K" s
#define DECK "object=deck|bag=" SUIT ("♥") "," SUIT ("♣") "," SUIT ("♦") "," SUIT ("♠")
#define NUMBERS "bag=-4,-3,0,1,1.5,2,3,4,6,9|record=total"

/* Takes the events with | between them. */
static LabReport *
draw (const Solved *solved, const char *events, LabJoin join)
{
  LabReport *report = lab_report_new ();

  g_strfreev (solved->step->view.events);
  solved->step->view.events = g_strsplit (events, "|", -1);
  solved->step->view.join = join;
  lab_sets_report_add (report, &solved->findings);
  return report;
}

static void
assert_members (const char *keys, const char *event, const char *expected)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), 0);
  g_autoptr (LabReport) report = draw (&solved, event, LAB_JOIN_ANY);
  g_autofree char *members =
      lab_table_dup_text (lab_report_find_table (report, "events"), 1, LAB_DIAGRAM_LABEL);

  g_assert_cmpstr (members, ==, expected);
}

static void
test_sorts (void)
{
  static const char *const cases[][3] = {
    { NUMBERS, "even", "{-4, 0, 2, 4, 6}" },
    { NUMBERS, "odd", "{-3, 1, 3, 9}" },
    { NUMBERS, "prime", "{2, 3}" },
    { NUMBERS, "square", "{0, 1, 4, 9}" },
    { NUMBERS, "multiple:3", "{-3, 0, 3, 6, 9}" },
    { NUMBERS, "multiple:1.5", "{-3, 0, 1.5, 3, 6, 9}" },
    { NUMBERS, "multiple:0", "{0}" },
    { NUMBERS, "factor:12", "{1, 2, 3, 4, 6}" },
    { NUMBERS, "at-least:4", "{4, 6, 9}" },
    { NUMBERS, "at-most:0", "{-4, -3, 0}" },
    { NUMBERS, "between:1:3", "{1, 1.5, 2, 3}" },
    { NUMBERS, "between:3:1", "{1, 1.5, 2, 3}" },
    { NUMBERS, "one-of:9:3/2", "{1.5, 9}" },
    { "bag=Red,Green,Blue", "one-of:blue:RED", "{Red, Blue}" },
    { DECK, "hearts", "{A♥, 2♥, 3♥, 4♥, 5♥, 6♥, 7♥, 8♥, 9♥, 10♥, J♥, Q♥, K♥}" },
    { "bag=2♥,3♣,4♦,5♠", "clubs", "{3♣}" },
    { "bag=2♥,3♣,4♦,5♠", "diamonds", "{4♦}" },
    { "bag=2♥,3♣,4♦,5♠", "spades", "{5♠}" },
    { "bag=2♥,3♣,4♦,5♠", "red", "{2♥, 4♦}" },
    { "bag=2♥,3♣,4♦,5♠", "black", "{3♣, 5♠}" },
    { DECK, "ace", "{A♥, A♣, A♦, A♠}" },
    { DECK, "king", "{K♥, K♣, K♦, K♠}" },
    { DECK, "queen", "{Q♥, Q♣, Q♦, Q♠}" },
    { DECK, "jack", "{J♥, J♣, J♦, J♠}" },
    { "bag=" SUIT ("♠"), "picture", "{J♠, Q♠, K♠}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_members (cases[i][0], cases[i][1], cases[i][2]);
}

/* Each sort is read back from its text, and is whole just where it fits. */
static void
test_texts (void)
{
  g_autoptr (LabExperiment) die = make_experiment ("bag=1..6|record=total");
  guint n_fitting = 0;

  for (LabEventSort sort = 0; sort < lab_event_sorts_count (); sort++)
    {
      g_autofree char *text = lab_named_event_dup_text (sort, (char *[]){ "2", "5", NULL });
      g_auto (LabNamedEvent) event = lab_named_event_read (text, die);

      g_assert_cmpuint (event.sort, ==, sort);
      g_assert_cmpuint (g_strv_length (event.terms), ==,
                        MIN (lab_event_sort_count_terms (sort), 2));
      g_assert_cmpint (event.is_whole, ==, lab_event_sort_fits (sort, die));
      n_fitting += event.is_whole;
    }
  g_assert_cmpuint (n_fitting, ==, 10);
}

static void
test_cards (void)
{
  static const char *const chances[] = {
    [LAB_JOIN_ANY] = "Hearts or King: the probability is 16/52 = 4/13",
    [LAB_JOIN_ALL] = "Hearts and King: the probability is 1/52",
    [LAB_JOIN_NONE] = "None of them: the probability is 36/52 = 9/13",
    [LAB_JOIN_A_GIVEN_B] = "Hearts, given King: the probability is 1/4",
    [LAB_JOIN_B_GIVEN_A] = "King, given Hearts: the probability is 1/13",
  };
  g_auto (Solved) solved = solve_setup (make_setup (DECK), 500);
  guint counts[4] = { 0 };

  for (guint64 i = 0; i < 500; i++)
    {
      g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (solved.findings.run, i);

      counts[(trial->draws[0] < 13) + 2 * (trial->draws[0] % 13 == 12)]++;
    }
  for (LabJoin join = 0; join < LAB_JOIN_REGIONS; join++)
    {
      const guint parts[] = { 500 - counts[0], counts[3], counts[0], counts[3], counts[3] };
      const guint wholes[] = { 500, 500, 500, counts[2] + counts[3], counts[1] + counts[3] };
      g_autoptr (LabReport) report = draw (&solved, "hearts|king", join);
      g_autofree char *hits = g_strdup_printf (": %u of %u trials", parts[join], wholes[join]);

      assert_contains (sentence (report, "named-chance"), chances[join]);
      assert_contains (sentence (report, "named-hits"), hits);
      assert_contains (sentence (report, "named-independence"), "are independent");
      for (guint region = 0; region < 4; region++)
        g_assert_cmpfloat (figure_at (report, "events", region, "count"), ==, counts[region]);
    }
}

static void
test_condition (void)
{
  g_auto (Solved) solved = solve_setup (make_setup (DECK), 0);
  g_autoptr (LabReport) report = draw (&solved, "hearts|king", LAB_JOIN_A_GIVEN_B);
  const int flags[] = { 0, 0, LAB_DIAGRAM_GIVEN, LAB_DIAGRAM_GIVEN | LAB_DIAGRAM_MARKED };

  for (guint region = 0; region < 4; region++)
    g_assert_cmpfloat (
        lab_chart_get_value (lab_report_find_chart (report, "events"), region, LAB_DIAGRAM_FLAGS),
        ==, flags[region]);
}

static void
test_regions (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=1..6|draws=2|record=total"), 0);
  g_autoptr (LabReport) two = draw (&solved, "even|prime", LAB_JOIN_ALL);
  g_autoptr (LabReport) three = draw (&solved, "even|multiple:3|at-least:8", LAB_JOIN_ANY);
  LabStepView *view = &solved.step->view;

  assert_contains (sentence (two, "named-independence"), "not independent: P(A and B) = 1/36");
  /* The totals are 5 and 7; 2 and 4; 3; 6; 11; 8 and 10; 9; and 12. */
  g_assert_cmpstr (column_text (three, "events", "theory"), ==, "10|4|2|5|2|8|4|1");
  assert_contains (sentence (three, "named-chance"), "13/18");
  g_assert_null (sentence (three, "named-independence"));

  for (guint region = 1; region < 7; region++)
    {
      lab_sets_toggle_region (view, region);
      g_assert_cmpint (view->join, ==, region < 6 ? LAB_JOIN_REGIONS : LAB_JOIN_ALL);
    }
  lab_sets_toggle_region (view, 0);
  g_assert_cmpuint (view->joined_regions, ==, 0x81);
  lab_sets_toggle_region (view, 7);
  g_assert_cmpint (view->join, ==, LAB_JOIN_NONE);
}

static void
test_obstacles (void)
{
  static const char *const cases[][3] = {
    { "bag=1..6", "", "Pick event A" },
    { "bag=1..6|record=total", "even|multiple", "event B needs" },
    { "bag=1..6|record=total", "at-least:x", "event A needs" },
    { "bag=1..6|record=total", "one-of:2:7", "“7” is no outcome" },
    { "bag=a,b,c", "even", "event A needs" },
    { DECK "|draws=2", "king", "event A needs" },
    { "bag=1..6|until=got:6|record=draws", "even", "too many outcomes" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 0);
      g_autoptr (LabReport) report = draw (&solved, cases[i][1], LAB_JOIN_ANY);

      assert_contains (lab_report_find_chart (report, "events")->empty_text, cases[i][2]);
      g_assert_null (sentence (report, "named-chance"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sets/sorts", test_sorts);
  g_test_add_func ("/sets/texts", test_texts);
  g_test_add_func ("/sets/cards", test_cards);
  g_test_add_func ("/sets/condition", test_condition);
  g_test_add_func ("/sets/regions", test_regions);
  g_test_add_func ("/sets/obstacles", test_obstacles);
  return g_test_run ();
}
