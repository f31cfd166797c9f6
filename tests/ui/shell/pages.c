/* What must hold on every page. */

#include <glib/gi18n.h>

#include "chart/palette.h"
#include "report/model/format.h"
#include "support/window.h"
#include "ui/kit/widgets.h"
#include "ui/shell/pages.h"
#include "ui/views/chart-card.h"

static gboolean
is_named (GtkWidget *widget)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
         || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                              GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
test_names (void)
{
  for (guint index = 0; lab_pages[index] != NULL; index++)
    {
      const LabPageInfo *page = lab_pages[index];
      g_autoptr (GPtrArray) widgets = NULL;
      guint n_checked = 0;

      fill_page (page->id);
      widgets = list_widgets ();
      for (guint i = 0; i < widgets->len; i++)
        {
          GtkWidget *widget = g_ptr_array_index (widgets, i);
          GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
          gboolean is_control = GTK_IS_BUTTON (widget) || GTK_IS_ENTRY (widget)
                                || GTK_IS_PROGRESS_BAR (widget)
                                || (gtk_widget_get_focusable (widget) && !GTK_IS_TEXT (widget));
          gboolean is_content = role == GTK_ACCESSIBLE_ROLE_LIST_ITEM
                                || (role == GTK_ACCESSIBLE_ROLE_IMG && !GTK_IS_IMAGE (widget));

          if ((is_control || is_content) && ++n_checked && !is_named (widget))
            g_error ("A %s in a %s on the page %s has no name", G_OBJECT_TYPE_NAME (widget),
                     G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)), page->id);
        }
      g_assert_cmpuint (n_checked, >, 15);
    }
}

/* Tab must come round again, and pass every control that takes the focus. */
static void
test_tab_order (void)
{
  for (guint index = 0; lab_pages[index] != NULL; index++)
    {
      const LabPageInfo *page = lab_pages[index];
      g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
      g_autoptr (GPtrArray) widgets = NULL;

      fill_page (page->id);
      for (int i = 0; i < 200; i++)
        {
          g_signal_emit_by_name (the_window (), "move-focus", GTK_DIR_TAB_FORWARD);

          g_hash_table_add (reached, gtk_window_get_focus (the_window ()));
        }
      widgets = list_widgets ();
      for (guint i = 0; i < widgets->len; i++)
        {
          GtkWidget *widget = g_ptr_array_index (widgets, i);

          if (gtk_widget_get_focusable (widget) && gtk_widget_is_sensitive (widget)
              && gtk_widget_get_can_focus (widget) && !GTK_IS_SCROLLED_WINDOW (widget)
              && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL
              && !g_hash_table_contains (reached, widget))
            g_error ("Tab does not reach a %s in a %s on the page %s", G_OBJECT_TYPE_NAME (widget),
                     G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)), page->id);
        }
    }
}

/* The whole page is presented, with all that it can do. */
static void
test_present (void)
{
  press ("Present");
  g_assert_null (find_button ("Warm-ups"));
  activate ("page.add(uint64 7)");
  show_table (NULL);
  assert_shown ("\n1.2\n");
  activate ("win.theory");
  assert_not_shown ("\n1.2\n");
  activate ("win.page::rps");
  press ("Paper");
  assert_shown ("I chose");
  press ("Present");
  g_assert_nonnull (find_button ("Warm-ups"));
}

static void
set_zoomed (gboolean is_on)
{
  activate (is_on ? "win.zoom-in" : "win.zoom-reset");
}

static void
set_presented (gboolean is_on)
{
  g_action_group_change_action_state (G_ACTION_GROUP (the_window ()), "present",
                                      g_variant_new_boolean (is_on));
  settle ();
}

static void
set_large_font (gboolean is_on)
{
  g_object_set (gtk_settings_get_default (), "gtk-font-name", is_on ? "Sans 12.5" : "Sans 10",
                NULL);
  settle ();
}

static void
assert_text_grows (void (*set_larger) (gboolean is_on), double factor)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();
  g_autofree double *sizes = g_new (double, widgets->len);
  guint n_checked = 0;

  g_ptr_array_set_free_func (widgets, g_object_unref);
  for (guint i = 0; i < widgets->len; i++)
    sizes[i] = lab_widget_get_em (g_object_ref (widgets->pdata[i]));
  set_larger (TRUE);
  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (!gtk_widget_get_mapped (widget)
          || !gtk_widget_is_ancestor (widget, GTK_WIDGET (the_page ())))
        continue;
      n_checked++;
      if (!G_APPROX_VALUE (lab_widget_get_em (widget) / sizes[i], factor, 0.02))
        g_error ("The text of a %s on %s does not grow %g times", G_OBJECT_TYPE_NAME (widget),
                 gtk_window_get_title (the_window ()), factor);
    }
  g_assert_cmpuint (n_checked, >, 10);
  set_larger (FALSE);
}

static void
assert_text_follows (void)
{
  assert_text_grows (set_zoomed, 1.25);
  assert_text_grows (set_presented, 1.3);
  assert_text_grows (set_large_font, 1.25);
}

/* A theme gives some classes, such as "body" and "caption", a size in points. */
static void
test_text_size (void)
{
  set_large_font (FALSE);
  for (guint index = 0; lab_pages[index] != NULL; index++)
    {
      fill_page (lab_pages[index]->id);
      assert_text_follows ();
    }
  activate ("win.page::activities");
  press ("Two coins");
  wait_for ("Show Answer");
  assert_text_follows ();
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-font-name");
}

static void
test_menu_size (void)
{
  GtkWidget *button = gtk_widget_get_ancestor (find_entry ("Seed"), GTK_TYPE_MENU_BUTTON);
  double size = lab_widget_get_em (button);

  set_zoomed (TRUE);
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  g_assert_cmpfloat_with_epsilon (lab_widget_get_em (find_entry ("Seed")), 1.25 * size, 0.1);
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
}

static void
test_appearance (void)
{
  GSettings *settings = lab_page_get_settings (the_page ());
  double size = lab_widget_get_em (find_button ("Clear"));

  for (int i = 0; i < 6; i++)
    activate ("win.zoom-in");
  g_assert_cmpint (g_settings_get_int (settings, "zoom"), ==, 200);
  g_assert_cmpfloat_with_epsilon (lab_widget_get_em (find_button ("Clear")), 2 * size, 0.1);
  set_presented (TRUE);
  g_assert_cmpfloat_with_epsilon (lab_widget_get_em (find_button ("Clear")), 2 * size, 0.1);
  set_presented (FALSE);
  activate ("win.zoom-reset");
  g_assert_cmpint (g_settings_get_int (settings, "zoom"), ==, 100);

  activate ("app.color-scheme::dark");
  g_assert_true (lab_widget_get_palette (GTK_WIDGET (the_window ()))
                 == lab_palette_get (TRUE, FALSE));
}

static LabColor
find_color (const char *sheet, const char *name)
{
  g_autofree char *definition = g_strdup_printf ("lab_%s #", name);

  return g_ascii_strtoull (strstr (sheet, definition) + strlen (definition), NULL, 16);
}

static void
test_contrast (void)
{
  static const char *const sheets[] = { "light", "dark", "light-contrast", "dark-contrast" };
  static const char *const inks[] = { "text", "faint", "blue", "orange", "purple", "green", "red" };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autofree char *path = g_strdup_printf ("/org/chancelab/ChanceLab/style/%s.css", sheets[i]);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
      const char *sheet = g_bytes_get_data (bytes, NULL);
      LabColor paper = find_color (sheet, "paper");

      g_assert_cmphex (paper, ==, lab_palette_get (i & 1, i & 2)->paper);
      g_assert_cmpfloat (
          lab_color_contrast (find_color (sheet, "faint"), find_color (sheet, "side")), >=, 4.5);
      /* A callout's tint is the lowest contrast that an ink meets. */
      for (gsize j = 0; j < G_N_ELEMENTS (inks); j++)
        g_assert_cmpfloat (
            lab_color_contrast (find_color (sheet, inks[j]),
                                lab_color_mix (paper, find_color (sheet, inks[j]), 0.1)),
            >=, 4.5);
    }
}

static void
test_narrow_header (void)
{
  GSettings *settings = lab_page_get_settings (the_page ());
  int width;

  close_window ();
  g_settings_set_int (settings, "window-width", 360);
  open_window ("rps");
  gtk_header_bar_set_decoration_layout (
      GTK_HEADER_BAR (gtk_widget_get_first_child (gtk_window_get_titlebar (the_window ()))),
      ":minimize,maximize,close");
  while (find_button ("Pages") == NULL)
    settle ();
  gtk_widget_measure (gtk_window_get_titlebar (the_window ()), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
}

static void
test_focus_after_submenu (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();
  GtkPopover *menu = NULL;

  for (guint i = 0; i < widgets->len; i++)
    if (g_strcmp0 (gtk_widget_get_tooltip_text (g_ptr_array_index (widgets, i)), "Main Menu") == 0)
      {
        gtk_menu_button_popup (g_ptr_array_index (widgets, i));
        menu = gtk_menu_button_get_popover (g_ptr_array_index (widgets, i));
      }
  g_object_set (menu, "visible-submenu", "Appearance", NULL);
  settle ();
  gtk_popover_popdown (menu);
  settle ();
  g_assert_nonnull (gtk_window_get_focus (the_window ()));
  g_assert_false (gtk_widget_is_ancestor (gtk_window_get_focus (the_window ()), GTK_WIDGET (menu)));
}

/* Later versions of GTK tell the state themselves, so this is for 4.8. */
static void
test_toggle_speech (void)
{
  gtk_test_accessible_assert_property (find_button ("Long Run"),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Off");
  press ("Long Run");
  gtk_test_accessible_assert_property (find_button ("Long Run"),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "On");
  gtk_test_accessible_assert_property (find_button ("Results"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Off");
}

static void
test_tabs (void)
{
  GtkWidget *before;

  gtk_widget_grab_focus (find_button ("Totals"));
  g_assert_false (gtk_widget_get_focusable (find_button ("All pairs")));
  press ("All pairs");
  before = gtk_window_get_focus (the_window ());
  g_assert_true (before == find_button ("All pairs"));
  g_assert_false (gtk_widget_get_focusable (find_button ("Totals")));
  show_table (NULL);
  assert_shown ("\nDie one\nDie two\nFrequency\n");
  press ("All pairs");
  assert_not_shown ("Die one");
}

static void
test_few_controls (void)
{
  /* Without the window's own three buttons. */
  static const struct
  {
    const char *action;
    guint most;
  } pages[] = { { "win.page::dice", 25 },
                { "win.page::pair", 26 },
                { "win.page::experiment", 28 },
                { "win.page::odds", 28 },
                { "win.page::fair", 25 } };

  for (gsize page = 0; page < G_N_ELEMENTS (pages); page++)
    {
      g_autoptr (GPtrArray) widgets = NULL;
      guint count = 0;

      activate (pages[page].action);
      widgets = list_widgets ();
      for (guint i = 0; i < widgets->len; i++)
        {
          GtkWidget *widget = widgets->pdata[i];

          count += (GTK_IS_BUTTON (widget) || GTK_IS_ENTRY (widget) || GTK_IS_SWITCH (widget)
                    || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_TEXT_VIEW (widget))
                   && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL;
        }
      g_assert_cmpuint (count, <=, pages[page].most);
    }
}

static void
open_small_window (const char *page)
{
  GSettings *settings = lab_page_get_settings (the_page ());

  close_window ();
  g_settings_set_int (settings, "window-width", 400);
  g_settings_set_int (settings, "window-height", 400);
  open_window (page);
}

static gboolean
ends_in_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  double end;

  for (int i = 0; i < 3; i++)
    settle ();
  g_assert_true (gtk_widget_compute_bounds (widget, viewport, &bounds));
  end = bounds.origin.y + bounds.size.height;
  return end > 0 && end < gtk_widget_get_height (viewport) + 1;
}

static void
test_scroll_to_focus (void)
{
  open_small_window ("dice");
  g_assert_false (ends_in_view (find_button ("Details")));
  gtk_widget_grab_focus (find_button ("Details"));
  g_assert_true (ends_in_view (find_button ("Details")));
}

static GtkWidget *
find_label (const char *part)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i])
        && strstr (gtk_label_get_text (widgets->pdata[i]), part) != NULL)
      return widgets->pdata[i];
  g_assert_not_reached ();
}

static void
test_scroll_in_lesson (void)
{
  open_small_window ("activities");
  press ("Two marbles");
  press ("+100");
  activate ("lesson.answer");
  wait_for ("which gives 36%.");
  g_assert_true (ends_in_view (find_label ("which gives 36%.")));
  g_assert_false (ends_in_view (find_label ("How likely")));
  activate ("lesson.next");
  g_assert_true (ends_in_view (find_label ("stays out")));
}

/* A test cannot turn the wheel, so this asks which scrolled window around a widget would take it.
 */
static GtkWidget *
find_wheel_taker (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller)
              && gtk_event_controller_get_propagation_phase (controller) == GTK_PHASE_BUBBLE
              && (gtk_event_controller_scroll_get_flags (GTK_EVENT_CONTROLLER_SCROLL (controller))
                  & GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)
                     != 0)
            return widget;
        }
    }
  return NULL;
}

static void
test_wheel (void)
{
  GtkWidget *page;
  GtkWidget *table;

  open_small_window ("odds");
  page = gtk_widget_get_ancestor (find_button ("Details"), GTK_TYPE_SCROLLED_WINDOW);
  g_assert_true (find_wheel_taker (find_button ("Details")) == page);
  g_assert_true (find_wheel_taker (find_named ("Dice expression")) == page);
  activate ("win.page::dice");
  press ("+100");
  page = gtk_widget_get_ancestor (find_button ("Details"), GTK_TYPE_SCROLLED_WINDOW);
  g_assert_true (
      find_wheel_taker (find_named (
          lab_chart_card_get_chart (LAB_CHART_CARD (lab_page_get_chart_card (the_page ())))->title))
      == page);

  /* This table is wider than its card, and shows all of its rows. */
  activate ("win.page::experiment");
  press ("+100");
  show_table (NULL);
  for (int i = 0; i < 4; i++)
    activate ("win.zoom-in");
  page = gtk_widget_get_ancestor (find_button ("Details"), GTK_TYPE_SCROLLED_WINDOW);
  table = gtk_widget_get_ancestor (find_label ("Fraction"), GTK_TYPE_SCROLLED_WINDOW);
  g_assert_true (
      gtk_widget_get_mapped (gtk_scrolled_window_get_hscrollbar (GTK_SCROLLED_WINDOW (table))));
  g_assert_true (find_wheel_taker (table) == page);
}

static void
ask_for_room_once (GtkWidget *area, int width, int height, gpointer is_asking)
{
  if (*(gboolean *) is_asking)
    gtk_widget_queue_resize (area);
  *(gboolean *) is_asking = FALSE;
}

static void
count_drawing (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer n_drawn)
{
  ++*(int *) n_drawn;
}

/* The area stands in for the text view beside it, when that wraps its lines anew. */
static void
test_resize_in_layout (void)
{
  GtkWidget *box = gtk_widget_get_ancestor (find_named ("Dice expression"), GTK_TYPE_BOX);
  GtkWidget *area = gtk_drawing_area_new ();
  gboolean is_asking = FALSE;
  int n_drawn = 0;

  gtk_widget_set_size_request (area, 10, 10);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), count_drawing, &n_drawn, NULL);
  g_signal_connect (area, "resize", G_CALLBACK (ask_for_room_once), &is_asking);
  gtk_box_append (GTK_BOX (box), area);
  settle ();

  is_asking = TRUE;
  n_drawn = 0;
  gtk_widget_queue_allocate (area);
  gtk_widget_queue_allocate (GTK_WIDGET (the_page ()));
  settle ();
  g_assert_false (is_asking);
  g_assert_cmpint (n_drawn, >, 0);
  gtk_box_remove (GTK_BOX (box), area);
}

/* A search for the width could last for ever, as flow.h explains. A long text would show one. */
static void
test_no_width_for_height (void)
{
  GtkWidget *window = GTK_WIDGET (the_window ());
  g_autofree char *text = g_strnfill (3000, 'x');
  int height;
  int width;
  int width_for_height;

  gtk_box_append (GTK_BOX (gtk_window_get_child (the_window ())),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_CHAR, NULL));
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, height, &width_for_height, NULL, NULL,
                      NULL);
  g_assert_cmpint (width_for_height, ==, width);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  window_test_add ("/pages/names", "dice", test_names);
  window_test_add ("/pages/tab-order", "dice", test_tab_order);
  window_test_add ("/pages/focus-after-submenu", "dice", test_focus_after_submenu);
  window_test_add ("/pages/present", "dice", test_present);
  window_test_add ("/pages/text-size", "dice", test_text_size);
  window_test_add ("/pages/menu-size", "dice", test_menu_size);
  window_test_add ("/pages/appearance", "dice", test_appearance);
  window_test_add ("/pages/contrast", "dice", test_contrast);
  window_test_add ("/pages/narrow-header", NULL, test_narrow_header);
  window_test_add ("/pages/tabs", "pair", test_tabs);
  window_test_add ("/pages/few-controls", "dice", test_few_controls);
  window_test_add ("/pages/scroll-to-focus", "dice", test_scroll_to_focus);
  window_test_add ("/pages/scroll-in-lesson", "dice", test_scroll_in_lesson);
  window_test_add ("/pages/wheel", "dice", test_wheel);
  if (gtk_check_version (4, 10, 0) != NULL)
    window_test_add ("/pages/toggle-speech", "dice", test_toggle_speech);
  window_test_add ("/pages/resize-in-layout", "odds", test_resize_in_layout);
  window_test_add ("/pages/no-width-for-height", "dice", test_no_width_for_height);
  return window_test_run ();
}
