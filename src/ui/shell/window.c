#include "ui/shell/window.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/scrolling.h"
#include "ui/kit/toast.h"
#include "ui/kit/widgets.h"
#include "ui/lesson/area.h"
#include "ui/shell/dialogs-private.h"
#include "ui/shell/export.h"
#include "ui/shell/fold-private.h"
#include "ui/shell/pages.h"
#include "ui/shell/presenter-private.h"
#include "ui/shell/shortcuts-private.h"
#include "ui/shell/sidebar-private.h"

enum
{
  ZOOM_MIN = 100,
  ZOOM_STEP = 25,
  ZOOM_MAX = 200
};

struct _LabWindow
{
  GtkApplicationWindow parent_instance;

  LabLessonArea *lesson_area;
  GtkWidget *restore_button;
  GtkBox *header_place;
  GtkWidget *header;
  GtkStack *modes;
  LabFold *fold;
  GtkStack *pages;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  LabExport *export;
  LabToast *toast;

  GSettings *settings;
  GHashTable *setups; /* For the pages to share */
  const char *language;
  const LabPageInfo *info;
  LabPage *page;

  LabPresenter *presenter;       /* Made when it is first needed */
  GtkWidget *focus_before_stage; /* Weak */
  gboolean is_fullscreen_for_stage;

  gint64 asked_to_close; /* When, if there was unsaved work */
  gboolean drops_unsaved_work;
};

G_DEFINE_FINAL_TYPE (LabWindow, lab_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean
is_presenting (LabWindow *self)
{
  return gtk_stack_get_visible_child (self->modes) != GTK_WIDGET (self->fold);
}

static void
on_page_refreshed (LabWindow *self, LabPage *page)
{
  if (page == self->page)
    lab_export_set_report (self->export, self->info->id, lab_page_get_report (page));
}

static void
apply_hide_expected (LabWindow *self)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self), "hide-expected");

  lab_page_set_hides_expected (self->page, g_variant_get_boolean (state));
  lab_lesson_area_set_page (self->lesson_area, self->page);
}

/* A page is built when it is first shown. */
static LabPage *
ensure_page (LabWindow *self, const LabPageInfo *info)
{
  GtkWidget *scroller = gtk_stack_get_child_by_name (self->pages, info->id);

  if (scroller == NULL)
    {
      LabPage *page = g_object_new (info->get_type (), "toast", self->toast, "settings",
                                    self->settings, "setups", self->setups, NULL);
      GtkWidget *viewport =
          g_object_new (GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", FALSE, NULL);

      lab_widget_set_name (page, _ (info->title));
      g_signal_connect_object (page, "refreshed", G_CALLBACK (on_page_refreshed), self,
                               G_CONNECT_SWAPPED);
      scroller =
          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "focusable", FALSE, NULL);
      gtk_stack_add_titled (self->pages, scroller, info->id, _ (info->title));
    }
  return LAB_PAGE (gtk_viewport_get_child (
      GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)))));
}

/* GTK hides the title bar in full screen, and with it every way out by mouse. */
static void
place_header (LabWindow *self)
{
  gboolean is_fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self));
  GtkBox *place =
      is_fullscreen ? self->header_place : GTK_BOX (gtk_window_get_titlebar (GTK_WINDOW (self)));
  g_autoptr (GtkWidget) header = g_object_ref (self->header);

  if (gtk_widget_get_parent (header) != GTK_WIDGET (place))
    {
      lab_widget_release_focus (header);
      gtk_box_remove (GTK_BOX (gtk_widget_get_parent (header)), header);
      gtk_box_append (place, header);
    }
  gtk_header_bar_set_show_title_buttons (GTK_HEADER_BAR (header), !is_fullscreen);
  lab_widget_set_shown (self->restore_button, is_fullscreen);
  lab_widget_set_shown (self->header_place, is_fullscreen && !is_presenting (self));
}

static void
start_presenting (LabWindow *self, const char *chart)
{
  if (self->presenter == NULL)
    {
      self->presenter = g_object_new (LAB_TYPE_PRESENTER, NULL);
      gtk_stack_add_titled (self->modes,
                            g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->presenter,
                                          "focusable", FALSE, NULL),
                            NULL, _ ("Chance Lab"));
    }
  if (!is_presenting (self))
    g_set_weak_pointer (&self->focus_before_stage, gtk_window_get_focus (GTK_WINDOW (self)));
  lab_widget_release_focus (self->modes);
  lab_lesson_area_set_presenting (self->lesson_area, TRUE);
  gtk_stack_set_visible_child (self->modes, gtk_widget_get_last_child (GTK_WIDGET (self->modes)));
  lab_presenter_set_page (self->presenter, self->page, chart);
  place_header (self);
}

static void
stop_presenting (LabWindow *self)
{
  if (!is_presenting (self))
    return;
  lab_widget_release_focus (self->presenter);
  lab_presenter_set_page (self->presenter, NULL, NULL);
  gtk_stack_set_visible_child (self->modes, GTK_WIDGET (self->fold));
  lab_lesson_area_set_presenting (self->lesson_area, FALSE);
  if (self->is_fullscreen_for_stage)
    gtk_window_unfullscreen (GTK_WINDOW (self));
  self->is_fullscreen_for_stage = FALSE;
  place_header (self);
  if (self->focus_before_stage == NULL || !lab_widget_focus (self->focus_before_stage))
    lab_page_focus_main (self->page);
}

static void
on_change_page (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  LabWindow *self = user_data;
  const LabPageInfo *info = lab_pages_find (g_variant_get_string (id, NULL));

  if (info == NULL)
    return;

  lab_widget_release_focus (self->modes);
  self->info = info;
  self->page = ensure_page (self, info);
  apply_hide_expected (self);
  gtk_stack_set_visible_child_name (self->pages, info->id);
  gtk_window_set_title (GTK_WINDOW (self), _ (info->title));
  g_object_set (self->fold, "revealed", FALSE, NULL);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "present")),
      lab_page_get_chart (self->page) != NULL);
  if (is_presenting (self) && lab_page_get_setup (self->page) != NULL)
    start_presenting (self, NULL);
  else
    {
      stop_presenting (self);
      lab_page_focus_main (self->page);
    }
  g_simple_action_set_state (action, id);
  g_settings_set_value (self->settings, "page", id);
}

static void
on_change_hide_expected (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  g_simple_action_set_state (action, state);
  apply_hide_expected (user_data);
}

static void
on_hide_expected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gboolean hides = !lab_page_hides_expected (LAB_WINDOW (user_data)->page);

  g_action_change_state (G_ACTION (action), g_variant_new_boolean (hides));
  lab_announce_toggle (user_data, _ ("Hide Expected"), hides);
}

static void
on_enlarge_chart (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  start_presenting (user_data, g_variant_get_string (id, NULL));
}

static void
on_present (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabWindow *self = user_data;

  lab_widget_commit_focus (self);
  self->is_fullscreen_for_stage |= !gtk_window_is_fullscreen (GTK_WINDOW (self));
  start_presenting (self, NULL);
  gtk_window_fullscreen (GTK_WINDOW (self));
}

static gboolean
on_clicker_key (LabWindow *self, guint keyval)
{
  if (!is_presenting (self) || (keyval != GDK_KEY_Page_Down && keyval != GDK_KEY_Page_Up))
    return GDK_EVENT_PROPAGATE;
  lab_lesson_area_click_on (self->lesson_area, keyval == GDK_KEY_Page_Down ? 1 : -1);
  return GDK_EVENT_STOP;
}

static gboolean
on_drop (LabWindow *self, const GValue *value)
{
  g_autofree char *uri = g_file_get_uri (g_value_get_object (value));

  return gtk_widget_activate_action (GTK_WIDGET (self), "lesson.open-file", "s", uri);
}

static void
on_warn (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  lab_toast_warn (LAB_WINDOW (user_data)->toast, g_variant_get_string (text, NULL));
}

static void
on_leave_chart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  stop_presenting (user_data);
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabWindow *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  int zoom = g_settings_get_int (self->settings, "zoom");

  if (g_str_equal (name, "zoom-reset"))
    zoom = ZOOM_MIN;
  else
    zoom += g_str_equal (name, "zoom-in") ? ZOOM_STEP : -ZOOM_STEP;
  g_settings_set_int (self->settings, "zoom", CLAMP (zoom, ZOOM_MIN, ZOOM_MAX));
}

static void
apply_zoom (LabWindow *self)
{
  int step = g_settings_get_int (self->settings, "zoom") / ZOOM_STEP;

  lab_widget_set_css_class (self, "zoomed", step > ZOOM_MIN / ZOOM_STEP);
  for (int zoom = ZOOM_MIN; zoom <= ZOOM_MAX; zoom += ZOOM_STEP)
    {
      g_autofree char *name = g_strdup_printf ("zoom-%d", zoom);

      lab_widget_set_css_class (self, name, step == zoom / ZOOM_STEP);
    }
}

/* Some back ends report every key when they first write their file. */
static void
on_language_changed (LabWindow *self)
{
  g_autofree char *language = g_settings_get_string (self->settings, "language");

  if (self->language != NULL && self->language != g_intern_string (language))
    lab_toast_tell (self->toast, _ ("The language will change the next time Chance Lab starts."));
  self->language = g_intern_string (language);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lab_dialogs_show_help (user_data, LAB_WINDOW (user_data)->info);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lab_dialogs_show_shortcuts (user_data);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lab_widget_commit_focus (user_data);
  lab_export_popup (LAB_WINDOW (user_data)->export);
}

static gboolean
on_key_pressed (LabWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (keyval == GDK_KEY_Escape && is_presenting (self))
    {
      stop_presenting (self);
      return GDK_EVENT_STOP;
    }
  if (keyval == GDK_KEY_Escape)
    g_object_set (self->fold, "revealed", FALSE, NULL);
  /* Undo in the lesson's editor is the lesson's, whichever page is below. */
  return (lab_widget_holds_focus (self->lesson_area)
          && lab_shortcuts_activate (GTK_WIDGET (self->lesson_area), event))
         || lab_shortcuts_activate (GTK_WIDGET (self->page), event);
}

static void
add_actions (LabWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", NULL, "s", "''", on_change_page },
    { "hide-expected", on_hide_expected, NULL, "false", on_change_hide_expected },
    { "enlarge-chart", on_enlarge_chart, "s" },
    { "present", on_present },
    { "leave-chart", on_leave_chart },
    { "warn", on_warn, "s" },
    { "zoom-in", on_zoom },
    { "zoom-out", on_zoom },
    { "zoom-reset", on_zoom },
    { "help", on_help },
    { "shortcuts", on_shortcuts },
    { "export", on_export },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

static void
restore_state (LabWindow *self)
{
  g_autofree char *page = g_settings_get_string (self->settings, "page");

  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  apply_zoom (self);
  g_action_group_activate_action (
      G_ACTION_GROUP (self), "page",
      g_variant_new_string (lab_pages_find (page) != NULL ? page : lab_pages[0]->id));
}

static void
quit_anyway (LabWindow *self)
{
  self->drops_unsaved_work = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

/* A last try that succeeds at once needs no answer. */
static void
on_pinned (LabWindow *self)
{
  if (self->asked_to_close == 0 || lab_toast_has_unsaved_work (self->toast))
    return;
  lab_toast_withdraw (self->toast, self);
  if (g_get_monotonic_time () - self->asked_to_close < 2 * G_TIME_SPAN_SECOND)
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
lab_window_close_request (GtkWindow *window)
{
  LabWindow *self = LAB_WINDOW (window);
  int width;
  int height;

  lab_widget_commit_focus (window);
  if (!lab_lesson_area_allows_closing (self->lesson_area))
    return GDK_EVENT_STOP;
  if (lab_toast_has_unsaved_work (self->toast) && !self->drops_unsaved_work)
    {
      self->asked_to_close = g_get_monotonic_time ();
      lab_toast_offer (self->toast, _ ("Your latest changes are not saved."),
                       _ ("Quit Without Saving"), G_CALLBACK (quit_anyway), self);
      lab_toast_retry (self->toast);
      return GDK_EVENT_STOP;
    }
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (lab_window_parent_class)->close_request (window);
}

static void
lab_window_dispose (GObject *object)
{
  LabWindow *self = LAB_WINDOW (object);

  self->page = NULL;
  g_clear_weak_pointer (&self->focus_before_stage);
  g_signal_handlers_disconnect_by_func (self, place_header, self);
  /* Disposing of the template would take the child away behind GtkWindow's back. */
  gtk_window_set_child (GTK_WINDOW (self), NULL);

  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_WINDOW);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->setups, g_hash_table_unref);

  G_OBJECT_CLASS (lab_window_parent_class)->dispose (object);
}

static void
lab_window_class_init (LabWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = lab_window_close_request;

  lab_mend_speech ();
  g_type_ensure (LAB_TYPE_LESSON_AREA);
  g_type_ensure (LAB_TYPE_EXPORT);
  g_type_ensure (LAB_TYPE_FOLD);
  g_type_ensure (LAB_TYPE_SIDEBAR);
  g_type_ensure (LAB_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LabWindow, lesson_area);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, restore_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, header_place);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, header);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, fold);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, export);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, lab_window_open_menu_in_view);
  gtk_widget_class_bind_template_callback (widget_class, on_pinned);
  gtk_widget_class_bind_template_callback (widget_class, place_header);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_clicker_key);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
}

/* Few starts need the menu, so its widgets are made when it is first opened. */
static void
create_main_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, LAB_WINDOW (self)->main_menu);
}

static void
lab_window_init (LabWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->setups = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu, self, NULL);
  lab_widget_set_name (self->menu_button, _ ("Main Menu"));
  gtk_stack_page_set_title (gtk_stack_get_page (self->modes, GTK_WIDGET (self->fold)),
                            _ ("Chance Lab"));
}

GtkWindow *
lab_window_new (GtkApplication *application, GSettings *settings)
{
  LabWindow *self = g_object_new (LAB_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (self->settings, "changed::zoom", G_CALLBACK (apply_zoom), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::language", G_CALLBACK (on_language_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (lab_window_reclaim_focus), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (lab_window_scroll_to_focus), NULL);
  on_language_changed (self);
  add_actions (self);
  restore_state (self);
  return GTK_WINDOW (self);
}

LabPage *
lab_window_get_page (LabWindow *self)
{
  return self->page;
}
