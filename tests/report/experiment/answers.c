/* What the report says of payoffs, of probabilities in other forms, and of wider questions. */

#include "report/diagrams/tree.h"
#include "report/model/diagrams.h"
#include "support/experiments.h"
#include "support/parts.h"

static void
assert_leaf (const char *keys, LabShareForm form, guint row, const char *expected)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), 0);
  g_autoptr (LabReport) report = lab_report_new ();
  g_autofree char *product = NULL;

  solved.step->view.form = form;
  lab_tree_report_add (report, &solved.findings);
  product = lab_table_dup_text (lab_report_find_table (report, "tree"), row, LAB_TREE_PRODUCT);
  g_assert_cmpstr (product, ==, expected);
}

static void
test_tree (void)
{
  const char *weather = "bag=s:0.7,r:0.3|next=s=s:0.8,r:0.2;r=s:0.4,r:0.6;|draws=2";
  const char *game = "bag=R:3,G:2|keep-out=true|draws=2|record=count:R|pay=2=5;*=0;|stake=2";

  assert_leaf (weather, LAB_SHARES_AS_TYPED, 2, "0.7 × 0.2 = 0.14");
  assert_leaf (weather, LAB_SHARES_AS_TYPED, 4, "0.3 × 0.4 = 0.12");
  assert_leaf (weather, LAB_SHARES_AS_PERCENTAGES, 1, "70% × 80% = 56%");
  assert_leaf (game, LAB_SHARES_AS_TYPED, 0, "3/5");
  assert_leaf (game, LAB_SHARES_AS_TYPED, 1, "3/5 × 2/4 = 6/20  → 3");
  assert_leaf (game, LAB_SHARES_AS_DECIMALS, 5, "0.4 × 0.25 = 0.1  → -2");
}

static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "bag=1..4|pay=4=8;*=0;|stake=2", "The expected gain is 0: the game is fair." },
    { "bag=1..4|pay=4=10;*=0;|stake=2", "The expected gain is 0.5: the game favors the player." },
    { "bag=1..4|pay=4=7;*=0;|stake=2",
      "The expected gain is -0.25: the game is against the player." },
    { "bag=H,T|draws=2|pay=H,T=4;*=-1;", "The expected gain is 0.25: the game favors the player." },
    { "bag=a:0.7,b:0.3|draws=2|target=a,b", "The probability is 0.21 (21%)." },
    { "bag=1..4|and=1..6;|record=total|ask=between|target=3,5", "The probability is 3/8 (37.5%)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 0);
      g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);

      g_assert_cmpstr (sentence (report, "chance"), ==, cases[i][1]);
    }
}

static void
test_payoffs (void)
{
  g_auto (Solved) solved = solve_setup (make_setup ("bag=a,b,c:0|pay=a=5;b=5;*=1;|stake=2"), 10);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);

  g_assert_cmpstr (sentence (report, "hits"), ==, "The mean gain of the trials is 3.");
  g_assert_cmpstr (column_text (report, "payoffs", "value"), ==, "a|b|Others");
  g_assert_cmpstr (column_text (report, "payoffs", "amount"), ==, "5|5|1");
}

static void
test_columns (void)
{
  static const char *const cases[][3] = {
    { "bag=1,2|and=1..4;|record=total", "Cumulative", "12.50%|37.50%|62.50%|87.50%|100.00%" },
    { "bag=1,2|and=1..4;|record=total", "Ways out of 8", "1|2|2|2|1" },
    { "bag=R:3,G:2|keep-out=true|draws=2|record=count:R", "Ways out of 20", "2|12|6" },
    { "bag=R:2,G:2|draws=2|record=count:R", "Ways out of 16", "4|8|4" },
    { "bag=R,G|and=R,G;|pass-on=true|record=count:R", "Ways out of 6", "2|2|2" },
    /* Neither probabilities nor a chain have equally likely ways. */
    { "bag=a:0.7,b:0.3|draws=2", NULL },
    { "bag=a,b|next=a=a,b;b=a,b:2;|draws=2", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 0);
      g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);
      const LabTable *table = lab_report_find_table (report, "distribution");

      if (cases[i][1] != NULL)
        g_assert_cmpstr (column_text (report, "distribution", cases[i][1]), ==, cases[i][2]);
      for (guint column = 0; cases[i][1] == NULL && column < lab_table_get_n_columns (table);
           column++)
        {
          const char *title = lab_table_get_column (table, column)->title;

          g_assert_false (
              title != NULL
              && (g_str_has_prefix (title, "Ways") || g_str_equal (title, "Cumulative")));
        }
    }
}

static void
test_clicks (void)
{
  static const struct
  {
    const char *keys;
    guint row;
    const char *ask;
    const char *target;
  } cases[] = {
    { "bag=1..9|record=total|ask=between", 3, "between", "4,4" },
    { "bag=1..9|record=total|ask=between|target=3,7", 0, "between", "1,7" },
    { "bag=1..9|record=total|ask=between|target=3,7", 3, "between", "4,7" },
    { "bag=1..9|record=total|ask=between|target=3,7", 5, "between", "3,6" },
    { "bag=1..9|record=total|ask=outside|target=3,7", 8, "outside", "3,9" },
    /* The bins are 1 to 2, 3 to 4 and so on, and the whole of the clicked one is asked about. */
    { "bag=1..100|ask=between|target=11,50", 3, "between", "7,50" },
    { "bag=1..100|ask=between|target=11,50", 30, "between", "11,62" },
    { "bag=1..100|ask=outside|target=10,51", 3, "outside", "8,51" },
    { "bag=1..9|record=total|ask=one-of", 1, "one-of", "2" },
    { "bag=1..9|record=total|ask=one-of|target=7,3", 4, "one-of", "7,3,5" },
    { "bag=1..9|record=total|ask=one-of|target=7,3", 2, "one-of", "7" },
    { "bag=1..9|record=total|ask=even", 2, "exactly", "3" },
    { "bag=a,b,c|target=a", 2, "one-of", "a,c" },
    { "bag=a,b,c|ask=one-of|target=a,c", 0, "exactly", "c" },
    { "bag=a,b|draws=2|target=a,b", 2, "one-of", "a\\,b,b\\,a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i].keys), 0);
      g_autoptr (LabSetup) setup = lab_setup_copy (solved.step->setup);

      lab_findings_ask_about (&solved.findings, cases[i].row, LAB_EXPERIMENT_SETUP (setup));
      g_assert_cmpstr (setup_key (setup, "target"), ==, cases[i].target);
      g_assert_cmpstr (setup_key (setup, "ask"), ==, cases[i].ask);
    }
}

static void
test_kept (void)
{
  g_auto (Solved) solved =
      solve_setup (make_setup ("bag=1..4|record=total|kept=Old;2=0.25;3=0.75;"), 100);
  g_autoptr (LabReport) report = lab_experiment_report_new (&solved.findings);

  for (guint row = 0; row < 4; row++)
    g_assert_cmpfloat (plotted (report, "results", LAB_STYLE_OUTLINE, 0, row), ==,
                       ((const double[]){ 0, 25, 75, 0 })[row]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/tree", test_tree);
  g_test_add_func ("/answers/sentences", test_sentences);
  g_test_add_func ("/answers/payoffs", test_payoffs);
  g_test_add_func ("/answers/columns", test_columns);
  g_test_add_func ("/answers/clicks", test_clicks);
  g_test_add_func ("/answers/kept", test_kept);
  return g_test_run ();
}
