#include "ui/shell/window.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/kit/toast.h"
#include "ui/kit/widgets.h"
#include "ui/shell/dialogs-private.h"
#include "ui/shell/export.h"
#include "ui/shell/fold-private.h"
#include "ui/shell/pages.h"
#include "ui/shell/shortcuts-private.h"
#include "ui/shell/sidebar-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/view.h"

enum
{
  ZOOM_MIN = 100,
  ZOOM_STEP = 25,
  ZOOM_MAX = 200
};

struct _LabWindow
{
  GtkApplicationWindow parent_instance;

  GtkWidget *content;
  GtkStack *modes;
  LabFold *fold;
  GtkStack *pages;
  GtkWidget *stage;
  LabChartCard *stage_chart;
  GtkWidget *back_button;
  GtkMenuButton *menu_button;
  LabExport *export;
  LabToast *toast;

  GSettings *settings;
  const LabPageInfo *info;
  LabPage *page;
  gint64 asked_to_close; /* When, if there was unsaved work */
  gboolean drops_unsaved_work;
};

G_DEFINE_FINAL_TYPE (LabWindow, lab_window, GTK_TYPE_APPLICATION_WINDOW)

static gboolean
is_on_stage (LabWindow *self)
{
  return gtk_stack_get_visible_child (self->modes) == self->stage;
}

static void
on_page_refreshed (LabWindow *self, LabPage *page)
{
  if (page != self->page)
    return;

  lab_export_set_report (self->export, self->info->id, lab_page_get_report (page));
  if (is_on_stage (self))
    lab_view_show_all (self->stage, lab_page_get_report (page));
}

static void
apply_hide_expected (LabWindow *self)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self), "hide-expected");

  g_object_set (self->page, "hide-expected", g_variant_get_boolean (state), NULL);
}

/* A page is built when it is first shown. */
static LabPage *
ensure_page (LabWindow *self, const LabPageInfo *info)
{
  GtkWidget *scroller = gtk_stack_get_child_by_name (self->pages, info->id);

  if (scroller == NULL)
    {
      LabPage *page =
          g_object_new (info->get_type (), "toast", self->toast, "settings", self->settings, NULL);
      GtkWidget *viewport =
          g_object_new (GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL);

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

static void
leave_stage (LabWindow *self)
{
  lab_widget_release_focus (self->stage);
  gtk_stack_set_visible_child (self->modes, GTK_WIDGET (self->fold));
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
  leave_stage (self);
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
on_enlarge_chart (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  LabWindow *self = user_data;

  g_object_set (self->stage_chart, "chart", g_variant_get_string (id, NULL), NULL);
  lab_widget_release_focus (self->modes);
  gtk_stack_set_visible_child (self->modes, self->stage);
  on_page_refreshed (self, self->page);
  gtk_widget_grab_focus (self->back_button);
}

static void
on_row_activated (LabWindow *self, guint64 row, guint part)
{
  g_autofree char *chart = NULL;

  g_object_get (self->stage_chart, "chart", &chart, NULL);
  if (LAB_PAGE_GET_CLASS (self->page)->pick != NULL)
    LAB_PAGE_GET_CLASS (self->page)->pick (self->page, chart, row, part);
}

static void
on_leave_chart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  leave_stage (user_data);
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
  int zoom = g_settings_get_int (self->settings, "zoom");
  g_autofree char *zoom_class = g_strdup_printf ("zoom-%d", zoom / ZOOM_STEP * ZOOM_STEP);

  gtk_widget_set_css_classes (self->content, (const char *[]){ "content", zoom_class, NULL });
}

static void
on_language_changed (LabWindow *self)
{
  lab_toast_tell (self->toast, _ ("The language will change the next time Chance Lab starts."));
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
  if (keyval == GDK_KEY_Escape && is_on_stage (self))
    {
      leave_stage (self);
      return GDK_EVENT_STOP;
    }
  if (keyval == GDK_KEY_Escape)
    g_object_set (self->fold, "revealed", FALSE, NULL);
  return lab_shortcuts_activate (GTK_WIDGET (self->page),
                                 gtk_event_controller_get_current_event (controller));
}

static void
add_actions (LabWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", NULL, "s", "''", on_change_page },
    { "hide-expected", NULL, NULL, "false", on_change_hide_expected },
    { "enlarge-chart", on_enlarge_chart, "s" },
    { "leave-chart", on_leave_chart },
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
      g_variant_new_string (lab_pages_find (page) != NULL ? page : lab_pages[0].id));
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
  /* Disposing of the template would take the child away behind GtkWindow's back. */
  gtk_window_set_child (GTK_WINDOW (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_WINDOW);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (lab_window_parent_class)->dispose (object);
}

static void
lab_window_class_init (LabWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = lab_window_close_request;

  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_EXPORT);
  g_type_ensure (LAB_TYPE_FOLD);
  g_type_ensure (LAB_TYPE_SIDEBAR);
  g_type_ensure (LAB_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LabWindow, content);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, fold);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, stage_chart);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, export);
  gtk_widget_class_bind_template_child (widget_class, LabWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_pinned);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
}

static void
lab_window_init (LabWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_widget_set_name (self->menu_button, _ ("Main Menu"));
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
  add_actions (self);
  restore_state (self);
  return GTK_WINDOW (self);
}

LabPage *
lab_window_get_page (LabWindow *self)
{
  return self->page;
}
