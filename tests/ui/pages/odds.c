#include "support/parts.h"
#include "support/window.h"

static void
type_expression (guint index, const char *text)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_has_css_class (g_ptr_array_index (widgets, i), "expression") && index-- == 0)
      {
        gtk_text_buffer_set_text (gtk_text_view_get_buffer (g_ptr_array_index (widgets, i)), text,
                                  -1);
        break;
      }
  settle ();
}

static void
test_odds (void)
{
  type_expression (0, "4d6kh3");
  wait_for ("4d6kh3 gives 3 to 18, and 12.24 on average.");
  press ("Details");
  wait_for ("4d6kh3 ranges from 3 to 18, with expected value 12.24, standard deviation 2.85 and "
            "median 12.");
  press ("Details");
  type_into ("Target", "18");
  assert_shown ("The chance of exactly 18 on 4d6kh3 is 1.62% (7/432, or 1 in 61.7).");
  click_chart ("Chance of each total on 4d6kh3", 0);
  assert_shown ("exactly 3 on 4d6kh3 is 0.08% (1/1296");
  type_into ("Target", "18");
  press ("At most");
  assert_shown ("100% (certain)");

  type_expression (0, "4d6kh3+");
  assert_shown ("At character 8");
  assert_shown ("Out of date");
  assert_shown ("100% (certain)");
  open_menu ("Examples");
  press ("12 or more");
  wait_for ("The chance that 3d6>=12 is true is 37.50% (3/8, or 1 in 2.67).");
  assert_not_shown ("Out of date");
}

static void
test_roll (void)
{
  type_expression (0, "3d1dl1+40");
  submit ("Rolls to show at a time", "2");
  wait_for ("\ndropped\n→ 2\n2 + 40\n= 42\n");
  assert_shown ("\n2 rolls\n");
  show_table ("Your rolls");
  wait_for ("\n2\n42\n3d1dl1+40\n3d1dl1: 1, 1, 1 (dropped) → 2; 2 + 40 = 42\n");
  type_expression (0, "10000d10000*0>1");
  assert_not_shown ("\ndropped\n");
  wait_for ("You can still roll it.");
  press ("Roll");
  wait_for ("\n→ no\n");
}

static void
test_range (void)
{
  type_expression (0, "n:=1..3;\n(n)d6cs=6>=1");
  show_table (NULL);
  wait_for ("\n2\n30.56%\n");
  g_assert_null (find_button ("+10"));
  activate ("page.roll");
  assert_shown ("A range cannot be rolled.");
  type_expression (0, "n:=1..3; (n)d6");
  type_into ("Target", "6");
  wait_for ("\n2\n13.89%\n");
  type_expression (0, "max(3d6)");
  assert_shown ("write 3d6kh1");
}

static void
test_simulate (void)
{
  wait_for ("2d6 gives");
  show_table (NULL);
  type_into ("Seed", "7");
  submit ("Number of rolls", "500");
  wait_for ("500 rolls were made, with the seed 7.");
  press ("+10");
  assert_shown ("510 rolls were made");
  press ("Play");
  wait_for ("512 rolls were made");
  type_expression (0, "150d6!");
  g_assert_null (find_button ("Pause"));
  press ("+10");
  wait_for ("10 rolls were made, with the seed 7.");
  submit ("Number of rolls", "1e11");
  press ("Pause");
  g_assert_null (find_button ("Pause"));
}

static void
test_compare (void)
{
  type_expression (0, "d20");
  for (int i = 0; i < 3; i++)
    press ("Compare");
  g_assert_false (gtk_widget_is_sensitive (find_button ("Compare")));
  type_expression (1, "2d20kh1");
  type_into ("Target", "20");
  wait_for ("on d20 is 5.00% (1/20, or 1 in 20).\nThe chance of exactly 20 on 2d20kh1 is 9.75%");
  press ("+100");
  show_table (NULL);
  assert_shown ("2d20kh1,\nrolled");
  show_table ("Expected value");
  assert_shown ("\n2d20kh1\n13.83\n");
  press ("Remove from the Comparison");
  assert_not_shown ("2d20kh1");
}

static void
test_saved (void)
{
  type_expression (0, "d8+3");

  submit ("Name", "<b>Long_sword");
  type_expression (0, "d12");
  close_window ();
  open_window ("odds");
  wait_for ("d12 gives");
  press ("Remove “<b>Long_sword”");
  press ("Undo");
  press ("<b>Long_sword");
  wait_for ("d8+3 gives");
}

static void
test_remembered (void)
{
  type_expression (0, "d20");
  press ("Compare");
  type_expression (1, "3d6");
  press ("At least");
  type_into ("Target", "18");
  close_window ();
  open_window ("odds");
  wait_for ("at least 18 on d20 is 15.00% (3/20, or 1 in 6.67).\nThe chance of at least 18 on 3d6");
}

static void
test_released_settings (void)
{
  GSettings *settings = lab_page_get_settings (the_page ());

  g_settings_set_strv (settings, "recent-expressions", (const char *[]){ "d8+1", NULL });
  activate ("win.page::odds");
  wait_for ("d8+1 gives");
}

static double
roll_once (void)
{
  guint64 n_rolls =
      lab_table_get_n_rows (lab_report_find_table (lab_page_get_report (the_page ()), "history"));
  const LabReport *report;

  press ("Roll");
  wait_for ("\n= ");
  report = lab_page_get_report (the_page ());
  g_assert_cmpfloat (
      figure_at (report, "history", n_rolls, "total"), ==,
      figure_at (report, "log", lab_page_get_step (the_page ())->n_done - 1, "total"));
  return figure_at (report, "log", 0, "total");
}

/* A player who comes back to an expression must not get its old rolls. */
static void
test_roll_joins_run (void)
{
  static const char large[] = "10000*d10000+d10000";
  double first;

  type_expression (0, large);
  wait_for ("too much work");
  press ("+10");
  first = roll_once ();
  type_expression (0, "d4");
  type_expression (0, large);
  wait_for ("too much work");
  g_assert_cmpfloat (roll_once (), !=, first);
}

static void
test_latest_of_many (void)
{
  type_expression (0, "d1+41");
  press ("+10");
  wait_for ("= 42");
  assert_not_shown ("Click to roll the dice.");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/odds/odds", "odds", test_odds);
  window_test_add ("/odds/roll", "odds", test_roll);
  window_test_add ("/odds/range", "odds", test_range);
  window_test_add ("/odds/simulate", "odds", test_simulate);
  window_test_add ("/odds/compare", "odds", test_compare);
  window_test_add ("/odds/saved", "odds", test_saved);
  window_test_add ("/odds/remembered", "odds", test_remembered);
  window_test_add ("/odds/released-settings", "dice", test_released_settings);
  window_test_add ("/odds/roll-joins-run", "odds", test_roll_joins_run);
  window_test_add ("/odds/latest-of-many", "odds", test_latest_of_many);
  return window_test_run ();
}
