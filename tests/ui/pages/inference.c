/* Measurements, tests, two groups and intervals, on their pages. */

#include "support/parts.h"
#include "support/window.h"

static void
test_measurement (void)
{
  pick_object ("a coin", "Measurement");
  submit ("Unit", "<b>cm");
  submit ("Standard deviation", "0");
  assert_shown ("The standard deviation must be above 0.");
  submit ("Standard deviation", "7");
  assert_shown ("the mean 170 <b>cm and the standard deviation 7 <b>cm.");
  press ("+1000");
  choose ("Question", "The highest");
  submit ("Level", "10");
  wait_for ("The highest 10% lie above ≈178.97");
  wait_for (" of 1000 trials gave at least ≈178.97");
  submit ("Unit", "mm");
  wait_for ("170 mm");
  wait_for (" of 1000 trials gave");
  submit ("Level", "0.5");
  wait_for ("The highest 50% lie above 170");
  submit ("Level", "100");
  assert_shown ("“100%” is no level.");

  choose ("Distribution", "Uniformly distributed");
  submit ("To", "-1");
  assert_shown ("The first end must be below the second.");
  activate ("page.undo");
  g_assert_null (find_button ("Add Object"));
  pick_object ("a measurement", "Die");
  assert_not_shown ("distributed");
  g_assert_nonnull (find_button ("Add Object"));
}

static void
test_claim (void)
{
  activate ("lesson.activity('claim')");
  press ("Next");
  press ("Show Answer");
  press ("Explore");
  wait_for ("38.22%");
  press ("More Options");
  press ("Keep for Comparison");
  press ("Edit");
  gtk_editable_set_text (GTK_EDITABLE (find_named ("Count or weight")), "30%");
  g_signal_emit_by_name (find_named ("Count or weight"), "activate");
  choose ("Question", "Test a claim");
  wait_for ("Reject the claim at 39 or more.");
  assert_shown ("38.22% (type II error)");
  submit ("Observed", "41");
  wait_for ("The p-value is 1.25%");
  choose ("Sides of the test", "Two-tailed");
  wait_for ("The p-value is 2.5");
}

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), text);
  press ("Paste Data");
}

static void
test_groups (void)
{
  g_autofree char *path = scratch_path ("groups.csv");

  pick_object ("a coin", "Two groups");
  wait_for ("a difference of 2.4 or more with the probability 1.98%");
  submit ("Group 2", "");
  assert_shown ("A group is empty.");
  submit ("Group 2", "1, 2 3");
  wait_for ("1.79%");

  paste ("Sun\tShade\n1\t2\n4\t8\n\t9\n");
  wait_for ("The sizes of the groups are now 2 and 3.");
  wait_for ("or less with the probability 20%");
  paste ("1\t2\t3\n");
  wait_for ("That is not two groups.");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry ("Shade"))), ==, "2; 8; 9");
  write_file (path, "a;1\nb;2\nb;3\nb;4\n");
  press ("Import…");
  choose_file ("", path);
  wait_for ("probability 25%");

  choose ("Two groups", "Numbers of successes");
  wait_for ("1.27%");
  submit ("a", "16");
  assert_shown ("from 0 to 15");
  g_assert_true (gtk_widget_has_css_class (find_entry ("a"), "error"));
  submit ("a", "3");
  wait_for ("0 or more with the probability 67.");
  choose ("Two groups", "Lists of values");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find_entry ("b"))), ==, "2; 3; 4");
}

static void
test_resampling (void)
{
  pick_object ("a coin", "Bag");
  press ("Edit");
  paste ("4\n5\n6\n6\n9\n");
  wait_for ("holds 5 values");
  press ("Resample");
  wait_for ("The middle 95% or more lie from 4.8 to 7.6.");
  press ("+100");
  press ("Intervals");
  wait_for (" of 100 intervals (");
  choose ("Level", "99%");
  wait_for ("The textbook’s 99% interval");
  press ("Results");
  show_table ("Quartiles and box plot");
  g_assert_nonnull (find_named ("Quartiles and box plot"));
}

/* The tree's paths are counted only while it is shown, and from the same trials. */
static void
test_recount (void)
{
  g_autofree char *counts = NULL;

  submit ("How many", "3");
  activate ("page.add(uint64 200000)");
  wait_for ("Trial 200000");
  counts = g_strdup (column_text (lab_page_get_report (the_page ()), "results", "count"));
  g_assert_null (sentence (lab_page_get_report (the_page ()), "tree-hint"));
  press ("Tree");
  wait_for ("Trial 200000");
  g_assert_cmpint (lab_report_find_chart (lab_page_get_report (the_page ()), "tree")->kind, ==,
                   LAB_CHART_TREE);
  g_assert_cmpstr (column_text (lab_page_get_report (the_page ()), "results", "count"), ==, counts);
  g_assert_cmpuint (lab_page_get_step (the_page ())->n_done, ==, 200000);

  /* Stopping that forgets none. */
  press ("Results");
  activate ("page.add(uint64 29800000)");
  wait_for ("Trial 30000000");
  press ("Tree");
  activate ("page.cancel");
  press ("Results");
  wait_for ("Trial 30000000");
}

/* Wolf’s red die showed 1 in 3,407 of 20,000 rolls. */
static void
test_margins (void)
{
  activate ("page.example(1)");
  wait_for ("20000 rolls");
  press ("Margins");
  assert_shown ("“1” has the share 17.0% ± 0.5%.");
  choose ("Level", "99%");
  assert_shown ("± 0.7%. Its 99% interval");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/inference/measurement", "experiment", test_measurement);
  window_test_add ("/inference/claim", "experiment", test_claim);
  window_test_add ("/inference/groups", "experiment", test_groups);
  window_test_add ("/inference/resampling", "experiment", test_resampling);
  window_test_add ("/inference/recount", "experiment", test_recount);
  window_test_add ("/inference/margins", "fair", test_margins);
  return window_test_run ();
}
