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
#include "ui/shell/shortcuts-private.h"
#include "ui/shell/sidebar-private.h"
#include "ui/views/chart-card.h"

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
  GtkWidget *back_button;
  GtkWidget *pages_button;
  GtkWidget *restore_button;
  GtkBox *header_place;
  GtkWidget *header;
  GtkWidget *content;

  LabFold *fold;
  GtkWidget *side;
  GtkWidget *panel;
  GtkStack *pages;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  LabToast *export_toast;
  LabToast *toast;

  GSettings *settings;
  GHashTable *setups; /* For the pages to share */
  const char *language;
  const LabPageInfo *info;
  LabPage *page;

  LabExport *export;
  gboolean is_presenting;
  gboolean was_fullscreen; /* Before presenting */
  gint64 asked_to_close;   /* When, if there was unsaved work */
  gboolean drops_unsaved_work;
};

G_DEFINE_FINAL_TYPE (LabWindow, lab_window, GTK_TYPE_APPLICATION_WINDOW)

static void
apply_theory (LabWindow *self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), "theory");

  lab_page_set_hides_expected (self->page, !g_variant_get_boolean (state));
  lab_lesson_area_set_page (self->lesson_area, self->page);
}

/* A page is built when it is first shown. */
static LabPage *
ensure_page (LabWindow *self, const LabPageInfo *info)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, info->id);

  if (page == NULL)
    {
      page = g_object_new (info->get_type (), "toast", self->toast, "settings", self->settings,
                           "setups", self->setups, NULL);
      lab_widget_set_name (page, _ (info->title));
      gtk_stack_add_titled (self->pages, page, info->id, _ (info->title));
    }
  return LAB_PAGE (page);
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
  gtk_widget_set_visible (self->restore_button, is_fullscreen && !self->is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->header_place), is_fullscreen);
}

/* The pupil's view has the window to itself, and a way back in place of the sidebar. */
static void
arrange_side (LabWindow *self)
{
  gboolean is_pupils = self->page != NULL && lab_page_shows_any_step (self->page)
                       && !gtk_widget_get_visible (self->panel);
  gboolean is_folded;

  g_object_set (self->fold, "always-folded", self->is_presenting || is_pupils, NULL);
  g_object_get (self->fold, "folded", &is_folded, NULL);
  gtk_widget_set_visible (self->side, !is_pupils);
  gtk_widget_set_visible (self->back_button, is_pupils);
  gtk_widget_set_visible (self->pages_button, is_folded && !is_pupils);
}

static void
on_change_present (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  LabWindow *self = user_data;

  if (g_variant_get_boolean (state) == self->is_presenting)
    return;
  lab_widget_commit_focus (self);
  self->is_presenting = !self->is_presenting;
  if (self->is_presenting)
    self->was_fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self));
  g_simple_action_set_state (action, state);
  arrange_side (self);
  lab_widget_set_css_class (self->content, "presenting", self->is_presenting);
  lab_widget_set_css_class (self->content, "enlarged", self->is_presenting);
  lab_lesson_area_set_presenting (self->lesson_area, self->is_presenting);
  (self->is_presenting || self->was_fullscreen ? gtk_window_fullscreen
                                               : gtk_window_unfullscreen) (GTK_WINDOW (self));
  place_header (self);
  lab_page_focus_main (self->page);
}

/* The lesson's editor has the sidebar's place, and must not come up folded away. */
static void
on_panel_toggled (LabWindow *self, GParamSpec *pspec, GtkWidget *panel)
{
  g_object_set (self->fold, "revealed", gtk_widget_get_visible (panel), NULL);
  arrange_side (self);
}

static void
on_change_page (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  LabWindow *self = user_data;
  const LabPageInfo *info = lab_pages_find (g_variant_get_string (id, NULL));

  if (info == NULL)
    return;

  lab_widget_release_focus (self->pages);
  self->info = info;
  self->page = ensure_page (self, info);
  lab_export_set_page (self->export, info->id, self->page);
  apply_theory (self);
  gtk_stack_set_visible_child_name (self->pages, info->id);
  gtk_window_set_title (GTK_WINDOW (self), _ (info->title));
  if (!gtk_widget_get_visible (self->panel))
    g_object_set (self->fold, "revealed", FALSE, NULL);
  arrange_side (self);
  lab_page_focus_main (self->page);
  g_simple_action_set_state (action, id);
  if (lab_pages_lists (info->id))
    g_settings_set_value (self->settings, "page", id);
}

/* A menu would draw "win.page", which has a state, as a radio button. */
static void
on_collect (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_widget_activate_action (user_data, "win.page", "s", "collect");
}

static void
on_change_theory (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  g_simple_action_set_state (action, state);
  apply_theory (user_data);
}

static void
on_theory (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gboolean is_on = lab_page_hides_expected (LAB_WINDOW (user_data)->page);

  g_action_change_state (G_ACTION (action), g_variant_new_boolean (is_on));
  lab_announce_toggle (user_data, _ ("Theory"), is_on);
}

/* The menu lies outside the page, and so does not see its actions. */
static void
on_page_action (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  gtk_widget_activate_action (GTK_WIDGET (LAB_WINDOW (user_data)->page),
                              g_variant_get_string (name, NULL), NULL);
}

static void
on_go_to_roll (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabPage *page = LAB_WINDOW (user_data)->page;

  if (lab_page_get_setup (page) != NULL)
    lab_chart_card_open_table (LAB_CHART_CARD (lab_page_get_chart_card (page)), "log");
}

static gboolean
on_clicker_key (LabWindow *self, guint keyval)
{
  if (!self->is_presenting || (keyval != GDK_KEY_Page_Down && keyval != GDK_KEY_Page_Up))
    return GDK_EVENT_PROPAGATE;
  lab_lesson_area_click_on (self->lesson_area, keyval == GDK_KEY_Page_Down ? 1 : -1);
  return GDK_EVENT_STOP;
}

/* One file is a lesson to open. Several, or a folder, are hand-ins. */
static gboolean
on_drop (LabWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);
  gboolean is_lesson = files != NULL && files->next == NULL
                       && !g_str_equal (self->info->id, "collect")
                       && !(g_file_is_native (files->data)
                            && g_file_query_file_type (files->data, G_FILE_QUERY_INFO_NONE, NULL)
                                   == G_FILE_TYPE_DIRECTORY);

  if (files != NULL && !is_lesson)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "collect");
  for (const GSList *file = files; file != NULL; file = file->next)
    {
      g_autofree char *uri = g_file_get_uri (file->data);

      gtk_widget_activate_action (GTK_WIDGET (self->page),
                                  is_lesson ? "lesson.open-file" : "page.collect", "s", uri);
    }
  return files != NULL;
}

static void
on_warn (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  lab_toast_warn (LAB_WINDOW (user_data)->toast, g_variant_get_string (text, NULL));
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

  lab_widget_set_css_class (self, "enlarged", step > ZOOM_MIN / ZOOM_STEP);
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

static gboolean
on_key_pressed (LabWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (keyval == GDK_KEY_Escape && self->is_presenting)
    {
      g_action_group_activate_action (G_ACTION_GROUP (self), "present", NULL);
      return GDK_EVENT_STOP;
    }
  if (keyval == GDK_KEY_Escape)
    g_object_set (self->fold, "revealed", FALSE, NULL);
  /* Undo in the lesson's editor is the lesson's, whichever page is beside it. */
  return (lab_widget_holds_focus (self->panel)
          && lab_shortcuts_activate (GTK_WIDGET (self->lesson_area), event))
         || lab_shortcuts_activate (GTK_WIDGET (self->page), event);
}

static void
add_actions (LabWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", NULL, "s", "''", on_change_page },
    { "collect", on_collect },
    { "theory", on_theory, NULL, "true", on_change_theory },
    { "present", NULL, NULL, "false", on_change_present },
    { "on-page", on_page_action, "s" },
    { "go-to-roll", on_go_to_roll },
    { "warn", on_warn, "s" },
    { "zoom-in", on_zoom },
    { "zoom-out", on_zoom },
    { "zoom-reset", on_zoom },
    { "help", on_help },
    { "shortcuts", on_shortcuts },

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
  g_action_group_activate_action (G_ACTION_GROUP (self), "page",
                                  g_variant_new_string (lab_pages_lists (page) ? page : "dice"));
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

/* The height follows the width and never the other way round, for the reason in flow.h. */
static void
lab_window_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  GTK_WIDGET_CLASS (lab_window_parent_class)
      ->measure (widget, orientation, orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size,
                 minimum, natural, minimum_baseline, natural_baseline);
}

/* A text view may ask for a new size while it gets one. If GTK has skipped a box around it, as one
 * that keeps its size, that box is left waiting and is drawn no more. So none of them is skipped.
 */
static gboolean
allocate_text_views (GtkWidget *widget)
{
  gboolean holds_one = GTK_IS_TEXT_VIEW (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    holds_one |= gtk_widget_get_mapped (child) && allocate_text_views (child);
  if (holds_one)
    gtk_widget_queue_allocate (widget);
  return holds_one;
}

static void
lab_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  allocate_text_views (gtk_window_get_child (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (lab_window_parent_class)->size_allocate (widget, width, height, baseline);
}

static void
lab_window_dispose (GObject *object)
{
  LabWindow *self = LAB_WINDOW (object);

  self->page = NULL;
  g_clear_object (&self->export);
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
  widget_class->measure = lab_window_measure;
  widget_class->size_allocate = lab_window_size_allocate;

  lab_mend_speech ();
  lab_mend_hiding ();
  lab_mend_wheel ();
  g_type_ensure (GDK_TYPE_FILE_LIST);
  g_type_ensure (LAB_TYPE_LESSON_AREA);

  g_type_ensure (LAB_TYPE_FOLD);
  g_type_ensure (LAB_TYPE_SIDEBAR);
  g_type_ensure (LAB_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LabWindow, lesson_area);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, pages_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, restore_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, header_place);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, header);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, content);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, side);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, fold);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, export_toast);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, lab_window_open_menu_in_view);
  gtk_widget_class_bind_template_callback (widget_class, on_pinned);
  gtk_widget_class_bind_template_callback (widget_class, place_header);
  gtk_widget_class_bind_template_callback (widget_class, arrange_side);
  gtk_widget_class_bind_template_callback (widget_class, on_panel_toggled);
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
  self->export = lab_export_new (GTK_WIDGET (self), self->export_toast);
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
