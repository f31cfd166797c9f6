#include "window.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "io/paths.h"
#include "ui/kit/choice.h"
#include "ui/kit/chooser.h"
#include "ui/kit/compat.h"
#include "ui/shell/application.h"
#include "ui/shell/window.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

typedef struct
{
  const char *page;
  void (*test) (void);
} Case;

static LabApplication *application;
static GtkWindow *window;
static GString *shown;
static guint idle_references;

LabPage *
the_page (void)
{
  return lab_window_get_page (LAB_WINDOW (window));
}

GtkWindow *
the_window (void)
{
  return window;
}

static void
spin (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting for %s. The window shows:\n%s", awaited, shown->str);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

static void
wait_for_frame (gint64 deadline)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 last = gdk_frame_clock_get_frame_counter (clock);

  /* A frame that a resize has held up half way takes the request, and is not counted again. */
  while (gdk_frame_clock_get_frame_counter (clock) == last)
    {
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      spin (deadline, "a frame");
    }
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
settle (void)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  gboolean is_idle = FALSE;

  /* A table fills its rows after the first layout, so it takes two frames. What a layout puts off
   * must run between them, and on a busy computer the second frame would be due first. */
  wait_for_frame (deadline);
  g_idle_add_once (set_true, &is_idle);
  while (!is_idle)
    spin (deadline, "the main loop to be idle");
  wait_for_frame (deadline);
}

gboolean
try_activate (const char *detailed_action)
{
  GtkWidget *origin = GTK_WIDGET (the_page ());
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  return gtk_widget_activate_action_variant (origin, name, target);
}

void
activate (const char *detailed_action)
{
  g_assert_true (try_activate (detailed_action));
  settle ();
}

static void
collect (GtkWidget *widget, GPtrArray *widgets, gboolean only_showing)
{
  if (only_showing && !gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets, only_showing);
}

GPtrArray *
list_widgets (void)
{
  GPtrArray *widgets = g_ptr_array_new ();

  collect (GTK_WIDGET (window), widgets, TRUE);
  return widgets;
}

static GPtrArray *
list_with_popovers (void)
{
  GPtrArray *widgets = list_widgets ();

  /* Without a window manager, GTK 4.8 does not take an open popover down cleanly. So they stay
   * shut, and are looked into last. */
  for (guint i = 0, length = widgets->len; i < length; i++)
    if (GTK_IS_MENU_BUTTON (widgets->pdata[i])
        && gtk_menu_button_get_popover (widgets->pdata[i]) != NULL)
      collect (GTK_WIDGET (gtk_menu_button_get_popover (widgets->pdata[i])), widgets, FALSE);
  return widgets;
}

static GtkWidget *
find_after_label (const char *text, GType type, gboolean is_ancestor)
{
  g_autoptr (GPtrArray) widgets = list_with_popovers ();

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = g_ptr_array_index (widgets, i);
      gboolean has_text =
          GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
      GtkWidget *found = is_ancestor ? gtk_widget_get_ancestor (widget, type)
                                     : gtk_widget_get_next_sibling (widget);

      if (found != NULL && G_TYPE_CHECK_INSTANCE_TYPE (found, type)
          && (has_text
              || (is_ancestor && g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0)))
        return found;
    }
  return NULL;
}

GtkWidget *
find_button (const char *text)
{
  return find_after_label (text, GTK_TYPE_BUTTON, TRUE);
}

void
press (const char *text)
{
  GtkWidget *button = find_button (text);

  if (button == NULL || !gtk_widget_is_sensitive (button))
    g_error ("There is no button “%s” to press. The window shows:\n%s", text, shown_text ());
  g_signal_emit_by_name (button, "clicked");
  settle ();
}

static struct
{
  char suggested_name[256];
  LabFileFunc func;
  gpointer owner;
} chooser;

/* The linker sends the calls of lab_choose_file() here. */
void note_chooser (GtkWidget *widget, const char *title, const char *suggested_name,
                   LabFileFunc func, gpointer owner) __asm__("__wrap_lab_choose_file");

void
note_chooser (GtkWidget *widget, const char *title, const char *suggested_name, LabFileFunc func,
              gpointer owner)
{
  g_strlcpy (chooser.suggested_name, suggested_name != NULL ? suggested_name : "",
             sizeof chooser.suggested_name);
  chooser.func = func;
  chooser.owner = owner;
}

void
choose_file (const char *suggested_name, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  LabFileFunc func = chooser.func;

  g_assert_true (func != NULL);
  g_assert_cmpstr (chooser.suggested_name, ==, suggested_name);
  chooser.func = NULL;
  func (chooser.owner, file);
  settle ();
}

static struct
{
  gboolean is_folder;
  LabFileFunc func;
  gpointer owner;
} sources_chooser;

/* And those of lab_choose_sources(). */
void note_sources_chooser (GtkWidget *widget, const char *title, gboolean is_folder,
                           LabFileFunc func, gpointer owner) __asm__("__wrap_lab_choose_sources");

void
note_sources_chooser (GtkWidget *widget, const char *title, gboolean is_folder, LabFileFunc func,
                      gpointer owner)
{
  sources_chooser.is_folder = is_folder;
  sources_chooser.func = func;
  sources_chooser.owner = owner;
}

void
choose_sources (gboolean is_folder, const char *const *paths)
{
  LabFileFunc func = sources_chooser.func;

  g_assert_true (func != NULL);
  g_assert_cmpint (sources_chooser.is_folder, ==, is_folder);
  sources_chooser.func = NULL;
  for (; *paths != NULL; paths++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*paths);

      func (sources_chooser.owner, file);
    }
  settle ();
}

gboolean
is_choosing (void)
{
  return chooser.func != NULL || sources_chooser.func != NULL;
}

void
choose (const char *label, const char *option)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (LAB_IS_CHOICE (widgets->pdata[i])
        && g_str_equal (
            gtk_label_get_label (GTK_LABEL (gtk_widget_get_first_child (widgets->pdata[i]))),
            label))
      {
        GtkMenuButton *button = GTK_MENU_BUTTON (gtk_widget_get_last_child (widgets->pdata[i]));
        GMenuModel *menu;

        gtk_menu_button_popup (button);
        gtk_menu_button_popdown (button);
        menu = gtk_menu_button_get_menu_model (button);
        for (int item = 0; item < g_menu_model_get_n_items (menu); item++)
          {
            g_autoptr (GVariant) text =
                g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_LABEL, NULL);
            g_autoptr (GVariant) target =
                g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);

            if (g_str_equal (g_variant_get_string (text, NULL), option))
              {
                gtk_widget_activate_action_variant (GTK_WIDGET (button), "choice.pick", target);
                settle ();
                return;
              }
          }
      }
  g_error ("“%s” does not offer “%s”", label, option);
}

void
show_table (const char *title)
{
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (find_button ("Details"))))
    press ("Details");
  if (title != NULL)
    choose ("Table", title);
}

void
pick_object (const char *noun, const char *name)
{
  open_menu (noun);
  press (name);
}

void
open_menu (const char *text)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (find_after_label (text, GTK_TYPE_MENU_BUTTON, TRUE));

  gtk_menu_button_popup (button);
  gtk_menu_button_popdown (button);
}

GtkWidget *
find_entry (const char *caption)
{
  return find_after_label (caption, GTK_TYPE_ENTRY, FALSE);
}

void
type_into (const char *caption, const char *text)
{
  GtkWidget *entry = find_entry (caption);

  if (entry == NULL || !gtk_widget_is_sensitive (entry))
    g_error ("There is no entry “%s” to type into. The window shows:\n%s", caption, shown_text ());
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
}

void
write_into (const char *name, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (find_named (name))), text, -1);
}

void
submit (const char *caption, const char *text)
{
  type_into (caption, text);
  g_signal_emit_by_name (find_entry (caption), "activate");
  settle ();
}

GtkWidget *
find_named (const char *name)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkAccessible *widget = g_ptr_array_index (widgets, i);
      g_autofree char *other = NULL;

      if (GTK_IS_LABEL (widget) || GTK_IS_TOGGLE_BUTTON (widget)
          || !gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL))
        continue;
      other = gtk_test_accessible_check_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
      if (other == NULL)
        return GTK_WIDGET (widget);
    }
  return NULL;
}

gpointer
find_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
  g_assert_not_reached ();
}

void
click_chart (const char *title, guint64 row)
{
  g_signal_emit_by_name (find_named (title), "row-activated", row, 0);
  settle ();
}

const char *
shown_text (void)
{
  g_autoptr (GPtrArray) widgets = list_with_popovers ();

  g_string_assign (shown, "\n");
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i])
        && (gtk_widget_get_mapped (widgets->pdata[i])
            || gtk_widget_has_css_class (gtk_widget_get_parent (widgets->pdata[i]), "bad")))
      g_string_append_printf (shown, "%s\n", gtk_label_get_text (g_ptr_array_index (widgets, i)));
  return shown->str;
}

void
wait_for (const char *text)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  while (strstr (shown_text (), text) == NULL)
    spin (deadline, text);
  settle ();
}

char *
dup_clipboard (void)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_STRING);
  g_assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))), &value, NULL));
  return g_value_dup_string (&value);
}

void
open_window (const char *page)
{
  if (page != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "page",
                                    g_variant_new_string (page));
  g_application_activate (G_APPLICATION (application));
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  settle ();
}

static void
forget (gpointer survivors, GObject *gone)
{
  g_hash_table_remove (survivors, gone);
}

void
close_window (void)
{
  close_window_by (NULL);
}

void
close_window_by (const char *button)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  g_autoptr (GHashTable) survivors = g_hash_table_new (NULL, NULL);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  collect (GTK_WIDGET (window), widgets, FALSE);
  for (guint i = 0; i < widgets->len; i++)
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (g_ptr_array_index (widgets, i)), "Lab"))
      {
        g_hash_table_add (survivors, g_ptr_array_index (widgets, i));
        g_object_weak_ref (g_ptr_array_index (widgets, i), forget, survivors);
      }

  if (button != NULL)
    g_signal_emit_by_name (find_button (button), "clicked");
  else
    gtk_window_close (window);
  window = NULL;
  /* A job keeps a reference to the application until its thread has ended. */
  while (g_hash_table_size (survivors) > 0 || G_OBJECT (application)->ref_count > idle_references)
    {
      g_autoptr (GList) left = g_hash_table_get_keys (survivors);

      /* Only the top of a leaked tree is to blame. */
      for (GtkWidget *top = left != NULL ? left->data : NULL; top != NULL;
           top = gtk_widget_get_parent (top))
        g_string_printf (shown, "nothing, but a %s lives on, with a %s", G_OBJECT_TYPE_NAME (top),
                         G_OBJECT_TYPE_NAME (left->data));

      spin (deadline, left != NULL ? "the widgets to go away" : "the jobs to end");
    }
}

static void
run_case (gconstpointer data)
{
  const Case *test_case = data;
  GSettings *settings = lab_application_get_settings (application);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);

  empty_folders ();
  chooser.func = sources_chooser.func = NULL;
  open_window (test_case->page);
  test_case->test ();
  close_window ();
}

void
window_test_add (const char *path, const char *page, void (*test) (void))
{
  static Case cases[32];
  static gsize n_cases;

  g_assert (n_cases < G_N_ELEMENTS (cases));
  cases[n_cases] = (Case){ page, test };
  g_test_add_data_func (path, &cases[n_cases++], run_case);
}

/* Passes over what is no fault of the program's. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  static const char *const known[] = {
    /* GTK takes a new font size in at the next frame, and faults a label that is measured before.
     */
    "GtkLabel *but minimum width for height*",
    /* Wine has no names for monitors, and no clear windows. */
    "Failed to get device node property*",
    "*DwmEnableBlurBehindWindow*",
    /* Wine gives another code than Windows when it is asked how many formats the clipboard has. */
    "Initial call to GetUpdatedClipboardFormats() failed with error 998",
  };

  for (gsize i = 0; i < n_fields; i++)
    for (gsize k = 0; k < G_N_ELEMENTS (known) && g_str_equal (fields[i].key, "MESSAGE"); k++)
      if (g_pattern_match_simple (known[k], fields[i].value))
        return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
window_start (void)
{
  g_autofree char *locale_dir = lab_paths_dup_locale_dir ();

  g_set_prgname ("chancelab-test");
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_log_set_writer_func (write_log, NULL, NULL);
  gtk_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  /* GTK 4.8 leaks a date whenever it looks for recent files that are too old. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);
  application = lab_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  shown = g_string_new (NULL);
  idle_references = G_OBJECT (application)->ref_count;
}

void
window_test_init (int *argc, char ***argv)
{
  files_test_init (argc, argv);
  window_start ();
}

int
window_test_run (void)
{
  int status = files_test_run ();

  g_string_free (shown, TRUE);
  return status;
}

void
fill_page (const char *id)
{
  static const char *const actions[] = { "page.add(uint64 100)", "page.compare", "page.example(0)",
                                         "page.move(1)", "page.guess(3)" };
  g_autofree char *show = g_strconcat ("win.page::", id, NULL);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  activate (show);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    try_activate (actions[i]);
  if (g_str_equal (id, "fair"))
    while (lab_report_find_sentence (lab_page_get_report (the_page ()), "verdict") == NULL)
      spin (deadline, "a verdict");
  if (g_str_equal (id, "odds"))
    {
      activate ("page.roll");
      wait_for ("→ ");
    }
  settle ();
}
