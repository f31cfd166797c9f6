#include "report/model/diagrams.h"
#include "report/diagrams/outline.h"
#include "report/diagrams/tree.h"
#include "report/diagrams/two-way.h"
#include "support/experiments.h"
#include "support/parts.h"

#define MARBLES "bag=R:3,G:2|keep-out=true|draws=2"

static LabReport *
draw_tree (const Solved *solved, const LabOutline *outline, guint out_of)
{
  LabReport *report = lab_report_new ();

  lab_outline_store (outline, &solved->step->view);
  solved->step->view.out_of = out_of;
  lab_tree_report_add (report, &solved->findings);
  return report;
}

static guint
count_order (const Solved *solved, guint first, guint second)
{
  guint count = 0;

  for (guint64 i = 0; i < lab_run_get_length (solved->findings.run); i++)
    {
      g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (solved->findings.run, i);

      count += trial->draws[0] == first && trial->draws[1] == second;
    }
  return count;
}

static void
test_tree (void)
{
  g_auto (Solved) solved = solve_setup (make_setup (MARBLES), 200);
  g_autoptr (LabOutline) outline = lab_outline_new (solved.tree, &solved.step->view);
  g_autoptr (LabReport) report = NULL;
  g_autoptr (LabReport) expected = NULL;
  g_autofree char *hits =
      g_strdup_printf ("%u of 200 trials took a marked path.",
                       count_order (&solved, 0, 1) + count_order (&solved, 1, 0));
  g_autofree char *product = NULL;

  /* Marking red first and taking red, red out again leaves red, green. */
  lab_outline_mark (outline, 0);
  lab_outline_mark (outline, 1);
  lab_outline_mark (outline, 4);
  report = draw_tree (&solved, outline, 0);
  expected = draw_tree (&solved, outline, 1000);
  product = lab_table_dup_text (lab_report_find_table (report, "tree"), 2, LAB_TREE_PRODUCT);
  g_assert_cmpstr (column_text (report, "tree", "Branch"), ==, "3/5|2/4|2/4|2/5|3/4|1/4");
  g_assert_cmpstr (product, ==, "3/5 × 2/4 = 6/20");
  g_assert_cmpfloat (figure_at (report, "tree", 5, "count"), ==, count_order (&solved, 1, 1));
  g_assert_cmpstr (sentence (report, "tree-hits"), ==, hits);
  assert_contains (sentence (report, "tree-sum"), "6/20 + 6/20 = 3/5");
  g_assert_cmpstr (column_text (expected, "tree", "theory"), ==, "600|300|300|400|300|100");
  assert_contains (sentence (expected, "tree-sum"), "300 + 300 = 600");
}

/* However a tree is opened, its leaves stay few, and hold every trial and all the probability. */
static void
test_large_trees (void)
{
  static const char *const cases[] = {
    "bag=1..6|draws=2|record=total",     "bag=0..9|draws=3",
    "bag=1..365|draws=23|record=kinds",  "bag=1..100|draws=3|record=total",
    "bag=1..6|until=got:6|record=draws", "bag=1..20|then=*=a,b,c|draws=4|record=count:a"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i]), 500);
      g_autoptr (LabOutline) outline = lab_outline_new (solved.tree, &solved.step->view);

      g_assert_cmpuint (outline->n_leaves, <=, 12);
      for (int turn = 0; turn < 40; turn++)
        {
          g_autoptr (LabReport) report = draw_tree (&solved, outline, 0);
          double count = 0;
          double chance = 0;

          for (guint row = 0; row < outline->nodes->len; row++)
            {
              const LabOutlineNode *node = &g_array_index (outline->nodes, LabOutlineNode, row);
              double product = !node->is_open;

              for (guint step = 0; step < node->length; step++)
                product *= (double) node->weights[step] / (double) node->totals[step];
              chance += product;
              count += node->is_open ? 0 : figure_at (report, "tree", row, "count");
            }
          assert_near (chance, 1, 1e-9);
          g_assert_cmpfloat (count, ==, 500);
          g_assert_cmpuint (outline->n_leaves, <=, 64);
          if (turn == 20)
            lab_outline_spread (outline, TRUE);
          else
            lab_outline_fold (outline, g_test_rand_int_range (0, (int) outline->nodes->len));
        }
    }
}

static LabReport *
draw_table (const Solved *solved, LabCrossMarks marks)
{
  g_autoptr (GPtrArray) given = lab_theory_list_given (solved->findings.theory, NULL);
  g_autoptr (LabValues) values = lab_values_new (solved->findings.run, solved->findings.theory);
  g_autoptr (LabCrossing) crossing = lab_crossing_new (values, given);
  LabFindings findings = solved->findings;
  LabReport *report = lab_report_new ();

  findings.crossing = crossing;
  solved->step->view.marks = marks;
  solved->step->view.crosses_record = TRUE;
  lab_two_way_report_add (report, &findings);
  return report;
}

/* Two dice. A is a first die of 1 or 2, and B a total of 7 or of 4. */
static void
test_events (void)
{
  static const char *const chances[] = { [LAB_A_AND_B] = "4/36 = 1/9",
                                         "17/36",
                                         "12/36 = 1/3",
                                         "9/36 = 1/4",
                                         "24/36 = 2/3",
                                         "27/36 = 3/4",
                                         "4/9",
                                         "4/12 = 1/3" };
  g_auto (Solved) solved = solve_setup (make_setup ("bag=1..6|draws=2|record=total"), 300);
  g_autoptr (LabReport) sevens = draw_table (&solved, (LabCrossMarks){ 3, 1 << 5 });
  g_autoptr (LabReport) twelves = draw_table (&solved, (LabCrossMarks){ 3, 1 << 10 });

  for (LabCrossEvent event = 0; event < G_N_ELEMENTS (chances); event++)
    {
      g_autoptr (LabReport) report =
          draw_table (&solved, (LabCrossMarks){ 3, 1 << 5 | 1 << 2, event });

      assert_contains (sentence (report, "event-chance"), chances[event]);
      assert_contains (sentence (report, "independence"), "are not independent");
      g_assert_cmpstr (column_text (report, "venn", "theory"), ==, "19|8|5|4");
    }
  assert_contains (sentence (sevens, "independence"), "are independent");
  /* A first die of 1 or 2 makes a total of 12 less likely, as it makes one of 4 more so. */
  assert_contains (sentence (twelves, "independence"), "are not independent");
  g_assert_cmpfloat (figure_at (sevens, "venn", 3, "count"), ==,
                     count_order (&solved, 0, 5) + count_order (&solved, 1, 4));
  g_assert_cmpstr (
      row_text (sevens, "two-way", lab_report_find_chart (sevens, "two-way")->end_row - 1), ==,
      "All / All|36|300|");
}

static void
test_conditions (void)
{
  g_auto (Solved) solved = solve_setup (make_setup (MARBLES "|record=last"), 0);
  g_autoptr (LabReport) waiting = draw_table (&solved, (LabCrossMarks){ 1, 1, LAB_A_GIVEN_B });
  g_autoptr (LabReport) impossible = draw_table (&solved, (LabCrossMarks){ 1, 0, LAB_A_GIVEN_B });

  g_assert_cmpstr (sentence (waiting, "event-hits"), ==, "B has not happened in any trial.");
  assert_contains (sentence (waiting, "event-chance"), "= 1/2");
  assert_contains (sentence (impossible, "event-chance"), "B cannot happen");
}

/* Grouped lines and places still hold everything. */
static void
test_large_tables (void)
{
  static const char *const cases[] = { "bag=1..365|draws=23|record=kinds", "bag=1..6|draws=2",
                                       "bag=1..6|until=got:6|record=draws",
                                       "bag=1..40|draws=3|record=mean", "bag=H,T|until=got:H" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i]), 500);
      g_autoptr (LabReport) report = draw_table (&solved, (LabCrossMarks){ 0x1fff, 0x1fff });

      assert_contains (sentence (report, "event-hits"), "500 of 500");
      assert_contains (sentence (report, "event-chance"), "100%");
      g_assert_cmpuint (lab_report_find_chart (report, "two-way")->end_row, <, 225);
    }
}

static void
test_pairs (void)
{
  g_auto (Solved) dice = solve_setup (make_setup ("bag=1..6|draws=2|record=highest"), 300);
  g_auto (Solved) marbles = solve_setup (make_setup (MARBLES), 0);
  g_autoptr (LabReport) of_dice = lab_report_new ();
  g_autoptr (LabReport) of_marbles = lab_report_new ();
  const LabChart *chart;

  lab_two_way_report_add (of_dice, &dice.findings);
  chart = lab_report_find_chart (of_dice, "two-way");
  g_assert_cmpuint (chart->n_series, ==, 1);
  for (guint first = 0; first < 6; first++)
    for (guint second = 0; second < 6; second++)
      {
        guint row = 8 * (first + 1) + second;
        g_autofree char *figure = lab_chart_dup_text (chart, row, chart->series->column);

        g_assert_cmpint (figure[0] - '1', ==, MAX (first, second));
        g_assert_cmpfloat (figure_at (of_dice, "two-way", row, "count"), ==,
                           count_order (&dice, first, second));
      }

  /* Of 3 red and 2 green, kept out. With no trials, the theory stands in place of zeros. */
  lab_two_way_report_add (of_marbles, &marbles.findings);
  g_assert_cmpstr (column_text (of_marbles, "two-way", "theory"), ==, "||||3|3|6||3|1|4||6|4|10");
  g_assert_cmpint (lab_report_find_chart (of_marbles, "two-way")->series->ink, ==,
                   LAB_INK_EXPECTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagrams/tree", test_tree);
  g_test_add_func ("/diagrams/large-trees", test_large_trees);
  g_test_add_func ("/diagrams/events", test_events);
  g_test_add_func ("/diagrams/conditions", test_conditions);
  g_test_add_func ("/diagrams/large-tables", test_large_tables);
  g_test_add_func ("/diagrams/pairs", test_pairs);
  return g_test_run ();
}
