#include "setup/experiment/experiment.h"
#include "support/experiments.h"
#include "support/window.h"
#include "ui/kit/scrolling.h"
#include "ui/views/table-view.h"

static void
start_activity (const char *id)
{
  g_autofree char *action = g_strdup_printf ("lesson.activity('%s')", id);

  activate (action);
}

#define assert_reads(text)                                                                         \
  assert_contains (                                                                                \
      lab_report_find_sentence (lab_page_get_report (the_page ()), "reading")->sentence, text)

static void
test_first_screen (void)
{
  assert_shown ("\nFlip\na coin\nand\nnote\nthe result\n");
  g_assert_null (find_button ("Tree"));
  g_signal_emit_by_name (
      find_controller (gtk_widget_get_parent (find_named ("Coin")), GTK_TYPE_GESTURE_CLICK),
      "released", 1, 1.0, 1.0);
  assert_shown ("\n1 trial\n");
  assert_shown ("\nTrial 1\n");
  press ("One More");
  assert_shown ("\n2 coins\n");
  g_assert_nonnull (find_button ("Tree"));
}

static void
test_building (void)
{
  submit ("How many", "20");
  assert_reads ("Record how many are “Heads”.");
  press ("+100");
  choose ("Question", "At least");
  click_chart ("Results", 15);
  wait_for ("The probability is 2.07%, about 1 in 48.");
  assert_shown (" of 100 trials had at least 15 “Heads”.");
  activate ("win.theory");
  assert_not_shown ("2.07%");
  activate ("win.theory");

  pick_object ("20 coins", "Die");
  assert_reads ("Roll the die 20 times. Record how many are “1”.");
  assert_shown ("\n0 trials\n");
  press ("More Options");
  choose ("Stop", "When all have come");
  choose ("Record", "how many tries it takes");
  assert_shown ("Stop when every kind has come.");
  wait_for ("the expected value 14.7.");
  for (int i = 0; i < 3; i++)
    activate ("page.undo");
  assert_reads ("Flip the coin 20 times. Record how many are “Heads”.");

  close_window ();
  open_window ("experiment");
  wait_for ("about 1 in 48.");
}

static void
test_change_during_play (void)
{
  activate ("page.add(uint64 10000)");
  wait_for ("Trial 10000");
  press ("Play");
  submit ("How many", "3");
  g_assert_nonnull (find_button ("Pause"));
  assert_not_shown ("Trial 100");
  wait_for ("Trial ");
}

static void
enter (const char *name, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (find_named (name)), text);
  g_signal_emit_by_name (find_named (name), "activate");
  settle ();
}

static void
test_editing (void)
{
  pick_object ("a coin", "Bag");
  choose ("Record", "the number of “Red”");
  press ("Edit");
  enter ("Name", "<b>%s,=1+1");
  assert_reads ("Record how many are “<b>%s,=1+1”.");
  enter ("Count or weight", "-3");
  assert_shown ("The weight “-3” is negative.");
  activate ("page.roll");
  assert_not_shown ("Trial 1");
  activate ("page.undo");
  assert_not_shown ("negative");

  submit ("How many", "6");
  choose ("Each draw is", "Kept out");
  assert_shown ("it holds 5.");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())),
                          "Score\n1\n2\n2\n3\n4\n9\n");
  press ("Paste Data");
  wait_for ("holds 6 values. The title “Score” was left out.");
  choose ("Record", "the total");
  activate ("page.roll");
  assert_shown ("Total: 21");
}

/* A number that was typed and not entered counts when a trial is run. */
static void
test_unentered_text (void)
{
  type_into ("How many", "4");
  activate ("page.add(uint64 1)");
  assert_reads ("Flip the coin 4 times. Record the results in order.");
  assert_shown ("\n1 trial\n");
}

static void
test_two_stages (void)
{
  pick_object ("a coin", "Die");
  press ("Add Object");
  pick_object ("a die", "Coin");
  choose ("The next object", "The first result only picks it");
  assert_reads ("Flip the coin once. Its result picks what is used next. Roll the die once.");
  choose ("Edit", "After “Tails”");
  enter ("Count or weight", "7");
  press ("Grid");
  /* The header of the 1s, and that of Tails. */
  click_chart ("Two-way table", 0);
  click_chart ("Two-way table", 15);
  choose ("Event", "A given B");
  wait_for ("7/9");
  assert_shown ("are not independent");
}

static void
test_activity (void)
{
  press ("Activities");
  press ("Two marbles");
  press ("Next");
  press ("Explore");
  click_chart ("Tree", 1);
  press ("+10");
  assert_shown (" of 10 trials took a marked path.");
  assert_not_shown ("30%");
  activate ("win.theory");
  wait_for ("6/20 = 3/10");

  click_chart ("Tree", 2);
  assert_shown ("6/20 + 6/20 = 3/5");
  assert_shown ("\n2 times from a bag\n");
  assert_shown ("\n10 trials\n");

  press ("Back to the Lesson");
  click_chart ("Tree", 2);
  g_assert_cmpstr (lab_page_get_step (the_page ())->view.tree_marks, ==, "1.2");
  press ("Show Answer");
  wait_for ("have the probability 30%.");
  wait_for ("6/20 = 3/10");
}

static void
test_mystery (void)
{
  start_activity ("pin");
  press ("+10");
  assert_not_shown ("62.0%");
  g_assert_null (find_button ("Explore"));
  g_assert_false (lab_workspace_can_travel (lab_page_get_workspace (the_page ()), -1));
  press ("Show Answer");
  wait_for ("62.0%");

  press ("Edit Lesson");
  assert_not_shown ("62.0%");
  g_assert_null (find_button ("Edit"));
  g_assert_null (find_button ("Tree"));
  press ("Reveal");
  wait_for ("62.0%");
  assert_shown ("\n10 trials\n");
  press ("End Mystery");
  g_assert_nonnull (find_button ("Edit"));

  activate ("experiment.hide::die");
  assert_reads ("Roll the die once.");
  g_assert_nonnull (find_button ("Reveal"));
  activate ("lesson.close");
  press ("Discard Changes");
}

/* Leaving a field rebuilds its table, which must not happen while GTK is moving the focus. */
static void
test_activity_under_guess (void)
{
  g_autoptr (GPtrArray) widgets = NULL;

  activate ("experiment.hide::die");
  press ("+100");
  widgets = list_widgets ();
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_ENTRY (widgets->pdata[i])
        && gtk_widget_get_ancestor (widgets->pdata[i], LAB_TYPE_TABLE_VIEW) != NULL)
      {
        gtk_widget_grab_focus (widgets->pdata[i]);
        gtk_editable_set_text (widgets->pdata[i], "41%");
        break;
      }
  activate ("lesson.activity('birthdays')");
  g_assert_null (lab_page_get_step (the_page ())->view.guesses);
  press ("Close Lesson");
  activate ("win.page::experiment");
  g_assert_cmpstr (lab_pairs_find (lab_page_get_step (the_page ())->view.guesses, "1"), ==, "41%");
}

static void
test_menu_out_of_view (void)
{
  GtkWidget *button = find_button ("a coin");
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT)));

  gtk_widget_set_size_request (find_named ("Coin"), -1, 2000);
  gtk_widget_grab_focus (button);
  settle ();
  g_assert_false (lab_window_open_menu_in_view (the_window (), GDK_KEY_space));
  gtk_adjustment_set_value (adjustment, 10000);
  settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), >, 100);
  g_assert_false (lab_window_open_menu_in_view (the_window (), GDK_KEY_a));
  g_assert_true (lab_window_open_menu_in_view (the_window (), GDK_KEY_space));
  while (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), <, 100);
  gtk_menu_button_popdown (GTK_MENU_BUTTON (gtk_widget_get_parent (button)));
  settle ();
}

static void
test_limit (void)
{
  pick_object ("a coin", "Range of numbers");
  submit ("How many", "50");
  assert_reads ("Record the total.");
  choose ("Record", "the results in order");
  press ("+10");
  wait_for ("would take too much work");
  assert_shown ("\n10 trials\n");
  show_table ("Every trial");
  submit ("Go to Number", "3");
  assert_shown ("\nTrial 3\n");
}

static void
test_resting_pointer (void)
{
  GtkWidget *tree;
  gpointer motion;
  gpointer keys;
  gboolean is_handled;

  submit ("How many", "2");
  press ("Tree");
  wait_for ("Click leaves");
  tree = find_named ("Tree");
  motion = find_controller (tree, GTK_TYPE_EVENT_CONTROLLER_MOTION);
  keys = find_controller (tree, GTK_TYPE_EVENT_CONTROLLER_KEY);
  g_signal_emit_by_name (motion, "motion", 2.0, 2.0);
  g_signal_emit_by_name (keys, "key-pressed", GDK_KEY_End, 0, 0, &is_handled);
  g_signal_emit_by_name (motion, "motion", 2.0, 2.0);
  g_signal_emit_by_name (keys, "key-pressed", GDK_KEY_Return, 0, 0, &is_handled);
  assert_shown ("1/4 (25%)");
}

static void
test_remove_on_second_page (void)
{
  g_settings_set_string (lab_page_get_settings (the_page ()), "experiment-setup",
                         "[experiment]\nbag=a,b,c,d,e,f,g,h");
  activate ("win.page::experiment");
  press ("Edit");
  press ("1–6 of 8: Next");
  press ("Remove This Kind");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "bag"), ==,
                   "a:1,b:1,c:1,d:1,e:1,f:1,h:1");
}

/* The field loses the focus while the new experiment takes the old one's place. */
static void
test_change_under_typing (void)
{
  g_settings_set_string (lab_page_get_settings (the_page ()), "experiment-setup",
                         "[experiment]\nbag=1..1000\nseed=42");
  activate ("win.page::experiment");
  press ("+10");
  press ("Long Run");
  gtk_widget_grab_focus (find_named ("Value"));
  gtk_editable_set_text (GTK_EDITABLE (find_named ("Value")), "7");
  activate ("experiment.hide::bag");
  assert_shown ("\n0 trials\n");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "target"), ==, "");
}

static void
test_renamed_color (void)
{
  const LabChart *chart;

  pick_object ("a coin", "Spinner");
  press ("Edit");
  enter ("Name", "Apple");
  pick_object ("a spinner", "Die");
  pick_object ("a die", "Spinner");
  enter ("Name", "Cherry");
  press ("+10");
  chart = lab_report_find_chart (lab_page_get_report (the_page ()), "results");
  g_assert_cmpfloat (lab_chart_get_value (chart, 0, chart->color_column), ==, 0xc01c28);
  activate ("page.undo");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "bag"), ==,
                   "Apple:3,Blue:2,Green:1");
}

static void
test_grid (void)
{
  pick_object ("a coin", "Die");
  submit ("How many", "2");
  assert_shown ("the total");
  press ("Grid");
  show_table (NULL);
  assert_shown ("\nAll\n6\n6\n6\n6\n6\n6\n36\n");
  press ("Details");
  g_assert_null (find_button ("Venn"));
  /* The second die shows 2 and the first 1. */
  click_chart ("Two-way table", 9);
  wait_for ("A and B: the probability is 1/36");
  choose ("Event", "Event B");
  assert_shown ("6/36");
  choose ("Columns", "Columns: Total");
  click_chart ("Two-way table", 1);
  wait_for ("2/36");
  press ("Venn");
  g_assert_nonnull (find_named ("Venn diagram"));
  press ("Grid");
  g_assert_nonnull (find_named ("Two-way table"));
}

static void
test_new_color (void)
{
  pick_object ("a coin", "Spinner");
  press ("Edit");
  enter ("Name", "Cherry");
  press ("Add a Kind");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "bag"), ==,
                   "Cherry:3,Blue:2,Green:1,Yellow:1");
}

static void
test_objects (void)
{
  pick_object ("a coin", "Die");
  press ("Add Object");
  press ("Add Object");
  wait_for ("Theory has the expected value 10.5.");
  choose ("Question", "Between");
  gtk_editable_set_text (GTK_EDITABLE (find_named ("Value")), "3");
  gtk_editable_set_text (GTK_EDITABLE (find_named ("To")), "4");
  g_signal_emit_by_name (find_named ("To"), "activate");
  wait_for ("The probability is 1/54");
  choose ("Question", "Odd");
  wait_for ("The probability is 1/2");
  activate ("page.undo");
  wait_for ("The probability is 1/54");
}

static void
test_probabilities (void)
{
  press ("Edit");
  enter ("Count or weight", "0.35");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "bag"), ==,
                   "Heads:0.35,Tails:0.65");
  pick_object ("a coin", "Spinner");
  enter ("Count or weight", "0.5");
  assert_shown ("add up to 3.5, which is 2.5 too much");
}

static GtkEditable *
find_cell (int row, int column)
{
  GtkGrid *grid = GTK_GRID (
      gtk_widget_get_prev_sibling (gtk_widget_get_prev_sibling (find_button ("Use This Table"))));

  return GTK_EDITABLE (gtk_grid_get_child_at (grid, column, row));
}

static void
test_typed_table (void)
{
  static const char *const cells[3][3] = { { NULL, "Tea", "Milk" },
                                           { "Girl", "10", "30" },
                                           { "Girl", "20", "20" } };

  press ("More Options");
  open_menu ("Type a Table");
  for (int i = 1; i < 9; i++)
    gtk_editable_set_text (find_cell (i / 3, i % 3), cells[i / 3][i % 3]);
  press ("Use This Table");
  assert_shown ("a name of its own");
  gtk_editable_set_text (find_cell (2, 0), "Boy");
  press ("Use This Table");
  wait_for ("Girl, given Tea: the probability is 10/30 = 1/3");
  press ("More Options");
  gtk_editable_set_text (find_cell (2, 1), "");
  open_menu ("Type a Table");
  g_assert_cmpstr (gtk_editable_get_text (find_cell (2, 1)), ==, "20");
}

static void
test_payoffs (void)
{
  GtkWidget *amount;

  pick_object ("a coin", "Die");
  press ("More Options");
  press ("Payoffs");
  submit ("Stake", "2");
  wait_for ("The expected gain is -2: the game is against the player.");
  amount = find_named ("Pays (Result: 1)");
  gtk_editable_set_text (GTK_EDITABLE (amount), "12");
  g_signal_emit_by_name (amount, "activate");
  wait_for ("The expected gain is 0: the game is fair.");
  press ("Keep for Comparison");
  g_assert_nonnull (LAB_EXPERIMENT_SETUP (lab_page_get_setup (the_page ()))->kept);
  press ("Payoffs");
  g_assert_cmpuint (lab_report_find_chart (lab_page_get_report (the_page ()), "results")->end_row,
                    ==, 13);
  press ("Payoffs");
  wait_for ("The expected gain is 0: the game is fair.");
  submit ("Stake", "7/3");
  wait_for ("The expected gain is -1/3 (-0.333)");
}

/* An amount that was being typed for a row that goes must not land in the next table. */
static void
test_row_goes_under_typing (void)
{
  press ("More Options");
  press ("Payoffs");
  pick_object ("a coin", "Die");
  open_menu ("a die");
  gtk_widget_grab_focus (find_named ("Pays (Result: 4)"));
  gtk_editable_set_text (GTK_EDITABLE (find_named ("Pays (Result: 4)")), "77");
  g_signal_emit_by_name (find_button ("Coin"), "clicked");
  settle ();
  assert_shown ("\na coin\n");
  g_assert_cmpstr (setup_key (lab_page_get_setup (the_page ()), "pay"), ==, "*=0;");

  gtk_widget_grab_focus (find_named ("Pays (Result: Heads)"));
  gtk_editable_set_text (GTK_EDITABLE (find_named ("Pays (Result: Heads)")), "12");
  gtk_widget_grab_focus (find_entry ("Stake"));
  wait_for ("The expected gain is 6:");
}

static void
test_events (void)
{
  pick_object ("a coin", "Cards");
  wait_for ("\nEvents\n");
  press ("Events");
  choose ("Event: A", "Hearts");
  choose ("Event: B", "King");
  assert_shown ("Hearts or King: the probability is 16/52 = 4/13");
  click_chart ("Events", 3);
  assert_shown ("The marked regions: the probability is 15/52");
  choose ("Event: A", "No event");
  assert_shown ("King: the probability is 4/52");
  activate ("page.undo");
  assert_shown ("15/52");
}

static void
test_edits_keep_work (void)
{
  GtkWidget *amount;

  pick_object ("a coin", "Spinner");
  press ("More Options");
  press ("Payoffs");
  for (int i = 0; i < 2; i++)
    {
      amount = find_named (i == 0 ? "Pays (Result: Blue)" : "Pays (Result: Red)");
      gtk_editable_set_text (GTK_EDITABLE (amount), "3");
      g_signal_emit_by_name (amount, "activate");
    }
  press ("Edit");
  press ("Remove This Kind");
  wait_for ("The expected gain is 2:");

  pick_object ("a spinner", "Die");
  press ("Payoffs");
  wait_for ("\nEvents\n");
  press ("Events");
  choose ("Event: A", "Odd");
  enter ("Count or weight", "5");
  wait_for ("Odd: the probability is 7/10");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/experiment/first-screen", "experiment", test_first_screen);
  window_test_add ("/experiment/building", "experiment", test_building);
  window_test_add ("/experiment/change-during-play", "experiment", test_change_during_play);
  window_test_add ("/experiment/editing", "experiment", test_editing);
  window_test_add ("/experiment/unentered-text", "experiment", test_unentered_text);
  window_test_add ("/experiment/two-stages", "experiment", test_two_stages);
  window_test_add ("/experiment/activity", "experiment", test_activity);
  window_test_add ("/experiment/mystery", "experiment", test_mystery);
  window_test_add ("/experiment/resting-pointer", "experiment", test_resting_pointer);
  window_test_add ("/experiment/activity-under-guess", "experiment", test_activity_under_guess);
  window_test_add ("/experiment/menu-out-of-view", "experiment", test_menu_out_of_view);
  window_test_add ("/experiment/limit", "experiment", test_limit);
  window_test_add ("/experiment/remove-on-second-page", "dice", test_remove_on_second_page);
  window_test_add ("/experiment/change-under-typing", "dice", test_change_under_typing);
  window_test_add ("/experiment/renamed-color", "experiment", test_renamed_color);
  window_test_add ("/experiment/grid", "experiment", test_grid);
  window_test_add ("/experiment/new-color", "experiment", test_new_color);
  window_test_add ("/experiment/objects", "experiment", test_objects);
  window_test_add ("/experiment/probabilities", "experiment", test_probabilities);
  window_test_add ("/experiment/typed-table", "experiment", test_typed_table);
  window_test_add ("/experiment/payoffs", "experiment", test_payoffs);
  window_test_add ("/experiment/row-goes-under-typing", "experiment", test_row_goes_under_typing);
  window_test_add ("/experiment/events", "experiment", test_events);
  window_test_add ("/experiment/edits-keep-work", "experiment", test_edits_keep_work);
  return window_test_run ();
}
