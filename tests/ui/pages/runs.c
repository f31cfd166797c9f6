#include "support/window.h"

static void
test_roll (void)
{
  assert_shown ("\n0 rolls\n");
  submit ("Seed", "42");
  press ("Roll");
  assert_shown ("\n1 roll\n");
  activate ("win.go-to-roll");
  assert_shown ("\n1\nDie one: 6\n");
  submit ("Number of rolls", "2");
  assert_shown ("\n3\nDie one: 4\n");
  press ("Test");
  wait_for ("It takes 27 more rolls");
  activate ("page.add(uint64 1000000)");
  wait_for ("\n1000003 rolls\n");
  press ("Test");
  wait_for ("for a fair die");
  press ("Results");
  click_chart ("How often each face came up", 3);
  press ("Long Run");
  g_assert_nonnull (find_named ("Relative frequency of 4 as the rolls add up"));
  show_table ("Every roll");
  submit ("Go to Number", "2");
  assert_shown ("\n2\nDie one: 6\n");
  submit ("Go to Number", "1e7");
  assert_shown ("from 1 to 1000003");
}

static void
test_seeds (void)
{
  GtkEditable *seed = GTK_EDITABLE (find_entry ("Seed"));
  g_autofree char *first = g_strdup (gtk_editable_get_text (seed));

  press ("Clear");
  g_assert_cmpstr (gtk_editable_get_text (seed), !=, first);
  type_into ("Seed", "0");
  press ("+10");
  press ("Clear");
  assert_shown ("\n0 rolls\n");
  g_assert_cmpstr (gtk_editable_get_text (seed), ==, "0");
  press ("New Seed");
  g_assert_cmpstr (gtk_editable_get_text (seed), !=, "0");
}

static void
test_bad_input (void)
{
  press ("+10");
  submit ("Number of rolls", "<b>");
  assert_shown ("“<b>” cannot be read as a number");
  g_signal_emit_by_name (gtk_widget_get_ancestor (find_entry ("Seed"), GTK_TYPE_POPOVER), "closed");
  assert_not_shown ("<b>");
  submit ("Sides", "1");
  assert_shown ("from 2 to 1000.");
  press ("Roll");
  assert_shown ("\n10 rolls\n");
  submit ("Sides", "20");
  assert_shown ("\n0 rolls\n");
  show_table (NULL);
  assert_shown ("\n1/20\n");
  assert_not_shown ("Enter a whole number");
}

static void
test_long_run (void)
{
  submit ("Number of rolls", "1e12");
  press ("Roll");
  assert_shown ("A run holds at most");
  while (strstr (shown_text (), "\n0 rolls\n") != NULL)
    settle ();
  press ("Pause");
  g_assert_null (find_button ("Pause"));
  assert_not_shown ("\n0 rolls\n");

  press ("Clear");
  submit ("Number of rolls", "3e8");
  press ("+10");
  wait_for ("\n300000010 rolls\n");

  /* The window is closed in mid-run. */
  submit ("Number of rolls", "1e11");
}

static void
test_play (void)
{
  submit ("Seed", "42");
  show_table ("Every roll");
  press ("Play");
  wait_for ("\n3\nDie one: 4\n");
  press ("Pause");
  g_assert_nonnull (find_button ("Play"));
}

static void
test_pair (void)
{
  submit ("Sides", "2");
  submit ("Seed", "1");
  submit ("Number of rolls", "8");
  assert_shown ("\nDoubles\n62.5%\n5\n");
  assert_shown ("Probability: 50.0% (1/2)");
  show_table ("Every roll");
  assert_shown ("– Doubles rolled");
  activate ("win.theory");
  assert_not_shown ("Probability:");
  activate ("win.theory");
  press ("All pairs");
  show_table (NULL);
  assert_shown ("\nDie one\nDie two\nFrequency\n");
}

static void
test_export (void)
{
  g_autofree char *text = NULL;

  activate ("export.copy-chart");
  assert_shown ("There is no chart yet.");
  activate ("export.copy-table");
  wait_for ("The table was copied.");
  text = dup_clipboard ();
  assert_contains (text,
                   "Face\tFrequency\tRelative frequency\tProbability\tFraction\tExpected\n1\t0\t");

  submit ("Number of rolls", "1e8");
  wait_for ("\n100000000 rolls\n");
  show_table ("Every roll");
  activate ("export.save::csv");
  assert_shown ("This file will take about 1.1");
}

static void
test_remembered (void)
{
  submit ("Sides", "20");
  submit ("Seed", "42");
  press ("Long Run");
  submit ("Face", "13");
  submit ("Number of rolls", "77");
  press ("Pair");
  submit ("Sides", "4");
  close_window ();
  open_window (NULL);
  assert_shown ("Probability: 25.0% (1/4)");
  press ("Dice");
  g_signal_emit_by_name (find_entry ("Number of rolls"), "activate");
  settle ();
  assert_shown ("\n77 rolls\n");
  press ("Long Run");
  g_assert_nonnull (find_named ("Relative frequency of 13 as the rolls add up"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry ("Seed"))), ==, "42");
}

/* The first roll of the seed 42 is 2 and 4. */
static void
test_pair_cards (void)
{
  submit ("Seed", "42");
  press ("Roll");
  g_assert_nonnull (find_named ("A d6 showing 2"));
  g_assert_nonnull (find_named ("A d6 showing 4"));
  assert_shown ("\nTotal: 6\n");
  submit ("Sides", "2");
  submit ("Seed", "1");
  submit ("Number of rolls", "8");
  assert_shown ("Probability: 25.0% (1/4)\nConsecutive: 0 (0.0%)\nLongest run: 1\n");
}

static void
test_hidden (void)
{
  assert_shown ("Click the die to roll it.");
  assert_not_shown ("differences");
  press ("+100");
  press ("Details");
  press ("Test");
  wait_for ("χ²");
  activate ("win.theory");
  assert_not_shown ("χ²");
  assert_not_shown ("fair die");
  assert_not_shown ("16.7");
}

static void
test_verdict_on_request (void)
{
  g_assert_false (gtk_widget_get_sensitive (find_button ("Test")));
  press ("+100");
  wait_for ("\n100 rolls\n");
  assert_not_shown ("Differences this large");
  press ("Test");
  wait_for ("Differences this large");
  press ("+10");
  wait_for ("\n110 rolls\n");
  assert_not_shown ("Differences this large");
}

static void
test_shares (void)
{
  press ("+100");
  g_assert_true (lab_report_find_chart (lab_page_get_report (the_page ()), "faces")->plots_counts);
  press ("%");
  g_assert_false (lab_report_find_chart (lab_page_get_report (the_page ()), "faces")->plots_counts);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/runs/roll", "dice", test_roll);
  window_test_add ("/runs/seeds", "dice", test_seeds);
  window_test_add ("/runs/bad-input", "dice", test_bad_input);
  window_test_add ("/runs/long-run", "dice", test_long_run);
  window_test_add ("/runs/play", "dice", test_play);
  window_test_add ("/runs/pair", "pair", test_pair);
  window_test_add ("/runs/export", "dice", test_export);
  window_test_add ("/runs/remembered", "dice", test_remembered);
  window_test_add ("/runs/pair-cards", "pair", test_pair_cards);
  window_test_add ("/runs/hidden", "dice", test_hidden);
  window_test_add ("/runs/verdict-on-request", "dice", test_verdict_on_request);
  window_test_add ("/runs/shares", "dice", test_shares);
  return window_test_run ();
}
