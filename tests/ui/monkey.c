/* Fires random actions at the real window. Any warning is fatal, and so is a widget that outlives
 * it. LAB_MONKEY_ACTIONS sets how many. The seed fixes the choices; the games' own seeds stay
 * secret. */

#include "setup/experiment/experiment.h"
#include "support/window.h"
#include "ui/kit/choice.h"
#include "ui/kit/flow.h"
#include "ui/shell/pages.h"
#include "ui/views/chart-card.h"

static const char *const texts[] = { "",
                                     "0",
                                     "1",
                                     "2",
                                     "3",
                                     "6",
                                     "7",
                                     "10",
                                     "20",
                                     "50",
                                     "100",
                                     "1000",
                                     "-1",
                                     "1e6",
                                     "1e10",
                                     "1e12",
                                     "2.5",
                                     "1,000",
                                     "٣",
                                     "<b>%s%n",
                                     "=1+1",
                                     "3 4 ",
                                     "9223372036854775807",
                                     "-9223372036854775808",
                                     "4d6kh3",
                                     "d6!",
                                     "d20+5>=15",
                                     "100d20kh50",
                                     "d1000*d6",
                                     "10000d10000",
                                     "d6/0",
                                     "4dF",
                                     "max(d8,",
                                     "0d6",
                                     "n:=-2..3;n*d6",
                                     "p:=4d6;matches(p)+p kh1",
                                     "2d{a:=d20;if(a>9,d8,0)}",
                                     "draw(3,{1..9})",
                                     "1\n2\n3\n6\n6\n5",
                                     "a,b\n1,2\n4,1\n2,2",
                                     "Face,Count\n1,500\n2,3" };

static const char *const actions[] = { "page.cancel",
                                       "page.clear",
                                       "page.roll",
                                       "page.undo",
                                       "page.redo",
                                       "page.play",
                                       "page.new",
                                       "page.paste",
                                       "page.move(2)",
                                       "page.example(1)",
                                       "win.go-to-roll",
                                       "win.theory",

                                       "app.color-scheme::dark",
                                       "app.color-scheme::light",
                                       "lesson.answer",
                                       "export.copy-table",
                                       "export.copy-chart",
                                       "page.shares",
                                       "lesson.new",
                                       "lesson.close",
                                       "lesson.activity('best-total')",
                                       "experiment.hide::this",
                                       "experiment.hide::bag",
                                       "lesson.activity('monty-hall')",
                                       "lesson.activity('birthdays')",
                                       "lesson.activity('own-die')",
                                       "lesson.activity('pin')",
                                       "lesson.activity('marbles')",
                                       "lesson.edit",
                                       "lesson.explore",
                                       "lesson.next" };

#define PICK(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])

/* These would close the window, or wait for a person. */
static gboolean
is_left_alone (GtkWidget *widget)
{
  static const char *const actions_left[] = { "page.import",  "lesson.open", "lesson.save",
                                              "lesson.print", "win.present", NULL };
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  return gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) != NULL
         || gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON) != NULL
         || (action != NULL && g_strv_contains (actions_left, action));
}

static void
drop_lesson (void)
{
  if (try_activate ("lesson.close") && (settle (), find_button ("Discard Changes") != NULL))
    press ("Discard Changes");
}

static gboolean
is_chart (GtkWidget *widget)
{
  return g_str_equal (gtk_widget_get_css_name (widget), "chart");
}

static void
click_a_row (GtkWidget *view)
{
  g_autofree char *id = NULL;
  const LabChart *chart;

  g_object_get (gtk_widget_get_ancestor (view, LAB_TYPE_CHART_CARD), "chart", &id, NULL);
  chart = lab_report_find_chart (lab_page_get_report (the_page ()), id);
  if (chart != NULL && chart->empty_text == NULL && chart->end_row > 0)
    g_signal_emit_by_name (view, "row-activated",
                           (guint64) g_test_rand_int_range (0, (int) MIN (chart->end_row, 1000)),
                           g_test_rand_int_range (0, 2));
}

static void
poke_widget (gboolean wants_entry)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();
  g_autoptr (GtkWidget) widget = NULL;
  int n_seen = 0;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *other = g_ptr_array_index (widgets, i);
      gboolean fits = wants_entry ? GTK_IS_ENTRY (other) || GTK_IS_TEXT_VIEW (other)
                                  : GTK_IS_BUTTON (other) || GTK_IS_RANGE (other)
                                        || LAB_IS_CHOICE (other) || is_chart (other);

      if (fits && gtk_widget_is_sensitive (other) && !is_left_alone (other)
          && g_test_rand_int_range (0, ++n_seen) == 0)
        g_set_object (&widget, other);
    }

  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (LAB_IS_CHOICE (widget))
    gtk_widget_activate_action (widget, "choice.pick", "i", g_test_rand_int_range (0, 14));
  else if (widget != NULL && is_chart (widget))
    click_a_row (widget);

  else if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), PICK (texts), -1);
  else if (GTK_IS_RANGE (widget))
    gtk_range_set_value (
        GTK_RANGE (widget),
        g_test_rand_double ()
            * gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (widget))));
  else if (widget != NULL)
    {
      gtk_widget_grab_focus (widget);
      gtk_editable_set_text (GTK_EDITABLE (widget), PICK (texts));
      if (g_test_rand_bit () && gtk_widget_get_mapped (widget))
        g_signal_emit_by_name (widget, "activate");
    }
}

/* The object's popover stays shut, so this stands in for its buttons. */
static void
change_object (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (g_str_equal (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "LabObjectPicker"))
      {
        gboolean is_count = g_test_rand_bit ();

        g_signal_emit_by_name (widgets->pdata[i], is_count ? "counted" : "picked",
                               g_test_rand_int_range (is_count, LAB_N_OBJECTS));
        return;
      }
}

static const char *
get_hand_in (void)
{
  return g_test_get_filename (G_TEST_DIST, "fixtures", "version-2", "hand-in.chancelab", NULL);
}

/* A hand-in is a handout too. Nothing is saved over it, since no file dialog is answered. */
static void
take_hand_in (gboolean collects)
{
  g_autofree char *path = g_canonicalize_filename (get_hand_in (), NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  if (collects)
    activate ("win.page::collect");
  else
    drop_lesson ();
  gtk_widget_activate_action (GTK_WIDGET (the_page ()),
                              collects ? "page.collect" : "lesson.open-file", "s", uri);
  settle ();
}

static void
act (void)
{
  int choice = g_test_rand_int_range (0, 1000);

  if (choice < 3)
    {
      GSettings *settings = lab_page_get_settings (the_page ());

      drop_lesson ();
      close_window ();
      g_settings_set_int (settings, "window-width", g_test_rand_int_range (360, 1280));
      g_settings_set_int (settings, "window-height", g_test_rand_int_range (400, 800));
      open_window (NULL);
    }
  else if (choice < 9)
    take_hand_in (choice < 6);
  else if (choice < 30)
    change_object ();
  else if (choice < 50)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), PICK (texts));
  else if (choice < 90)
    {
      g_auto (GStrv) ids = lab_pages_dup_ids ();
      g_autofree char *action = g_strconcat (
          "win.page::", ids[g_test_rand_int_range (0, (int) g_strv_length (ids))], NULL);

      try_activate (action);
    }
  else if (choice < 105)
    activate (g_test_rand_bit () ? "win.zoom-in" : "win.zoom-reset");
  else if (choice < 220)
    try_activate (PICK (actions));
  else
    poke_widget (choice < 550);
}

static gboolean
is_box (GtkWidget *widget, GtkOrientation orientation)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (widget);

  return GTK_IS_BOX_LAYOUT (layout)
         && gtk_orientable_get_orientation (GTK_ORIENTABLE (layout)) == orientation;
}

/* The rule of flow.h. Breaking it freezes the window too seldom for a test to see. */
static void
check_flows (GtkWidget *widget, gboolean is_in_row, gboolean is_in_column_in_row)
{
  if (LAB_IS_FLOW (widget) && is_in_column_in_row)
    g_error ("A flow in a %s is in a column in a row",
             G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
  if (LAB_IS_FLOW (widget) || GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_NATIVE (widget))
    is_in_row = is_in_column_in_row = FALSE;
  is_in_column_in_row |= is_in_row && is_box (widget, GTK_ORIENTATION_VERTICAL);
  is_in_row |= is_box (widget, GTK_ORIENTATION_HORIZONTAL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_flows (child, is_in_row, is_in_column_in_row);
}

static void
act_often (guint64 n_actions)
{
  for (guint64 i = 1; i <= n_actions; i++)
    {
      GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (the_window ()));

      /* GTK 4.8 leaks its task when a clipboard without text is read. */
      if (!gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
        gdk_clipboard_set_text (clipboard, "");
      act ();
      /* Bursts of actions between frames are what a stalled desktop delivers. */
      if (g_test_rand_int_range (0, 25) == 0)
        for (int turns = 0; turns < 4; turns++)
          g_main_context_iteration (NULL, FALSE);
      if (i % 5000 == 0)
        g_test_message ("%" G_GUINT64_FORMAT " actions", i);
    }
  check_flows (GTK_WIDGET (the_window ()), FALSE, FALSE);
}

static void
test_actions (void)
{
  const char *wanted = g_getenv ("LAB_MONKEY_ACTIONS");
  guint64 n_actions = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 1500;

  act_often (n_actions);
  drop_lesson ();
  activate ("win.page::warmups");
  submit ("Dividend", "9");
  submit ("Divisor", "2");
  assert_shown ("9 divided by 2 is 4, remainder 1.");
}

/* Chance alone might not lead to these, or not stay for long. */
static void
test_class (void)
{
  for (int round = 0; round < 9; round++)
    {
      drop_lesson ();
      if (round % 3 == 0)
        activate (round == 0 ? "lesson.activity('monty-hall')" : "lesson.activity('marbles')");
      else
        take_hand_in (round % 3 == 2);
      /* An activity opens at once, in whatever state an earlier round left its draft. */
      if (round % 3 != 0)
        wait_for (round % 3 == 1 ? "Hand In…" : "1 hand-in");
      for (int i = 0; i < round / 3 + 1; i++)
        try_activate ("lesson.next");
      settle ();
      act_often (40);
    }
  drop_lesson ();
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/monkey/actions", "dice", test_actions);
  window_test_add ("/monkey/class", "dice", test_class);
  return window_test_run ();
}
