#include "ui/shell/application.h"

#include <glib/gi18n.h>

#include "io/paths.h"
#include "report/model/language.h"
#include "ui/shell/appearance-private.h"
#include "ui/shell/shortcuts-private.h"
#include "ui/shell/window.h"

struct _LabApplication
{
  GtkApplication parent_instance;

  GSettings *settings;
  LabAppearance *appearance;
};

G_DEFINE_FINAL_TYPE (LabApplication, lab_application, GTK_TYPE_APPLICATION)

static GtkWindow *
find_window (LabApplication *self)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (self));

  return windows != NULL ? windows->data : NULL;
}

static void
on_page (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  LabApplication *self = user_data;
  GtkWindow *window = find_window (self);

  if (window != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "page", id);
  else
    g_settings_set_value (self->settings, "page", id);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_show_about_dialog (
      find_window (user_data), "program-name", _ ("Chance Lab"), "logo-icon-name", LAB_APP_ID,
      "version", LAB_VERSION, "comments",
      _ ("See chance at work: roll dice, work out exact odds, test real dice and play."),
      /* Translators: Say here who or what made the translation. */
      "translator-credits", _ ("translator-credits"), "modal", TRUE, NULL);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWindow *window = find_window (user_data);

  /* Not g_application_quit(), which would not wait for a save that is under way. */
  if (window != NULL)
    gtk_window_close (window);
}

/* GtkApplication adds the app's icons to the theme, which then has to be read again. A thread does
 * that while the window is built. */
static gpointer
read_icon_theme (gpointer data)
{
  g_autoptr (GtkIconTheme) theme = data;

  gtk_icon_theme_has_icon (theme, LAB_APP_ID);
  return NULL;
}

/* Drawing it loads the SVG library, which can wait until the window is up. */
static void
set_window_icon (gpointer data)
{
  gtk_window_set_default_icon_name (LAB_APP_ID);
}

static void
lab_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "page", on_page, "s" },
    { "about", on_about },
    { "quit", on_quit },
  };
  LabApplication *self = LAB_APPLICATION (application);
  g_autoptr (GAction) color_scheme = g_settings_create_action (self->settings, "color-scheme");
  g_autoptr (GAction) language = g_settings_create_action (self->settings, "language");

  G_APPLICATION_CLASS (lab_application_parent_class)->startup (application);
  g_thread_unref (
      g_thread_new ("icons", read_icon_theme,
                    g_object_ref (gtk_icon_theme_get_for_display (gdk_display_get_default ()))));

  /* GTK goes by its own catalog, which may be missing, or be there when the app's is not. */
  gtk_widget_set_default_direction (lab_language_is_right_to_left () ? GTK_TEXT_DIR_RTL
                                                                     : GTK_TEXT_DIR_LTR);
  g_idle_add_once (set_window_icon, NULL);
  self->appearance =
      lab_appearance_new (self->settings, g_application_get_dbus_connection (application));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), color_scheme);
  g_action_map_add_action (G_ACTION_MAP (self), language);
  lab_shortcuts_set_accels (GTK_APPLICATION (self));
}

static void
lab_application_activate (GApplication *application)
{
  GtkWindow *window = find_window (LAB_APPLICATION (application));

  if (window == NULL)
    {
      window =
          lab_window_new (GTK_APPLICATION (application), LAB_APPLICATION (application)->settings);
      g_signal_connect_object (window, "notify::is-active", G_CALLBACK (lab_appearance_update),
                               LAB_APPLICATION (application)->appearance, G_CONNECT_SWAPPED);
    }
  gtk_window_present (window);
}

static void
lab_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autofree char *uri = g_file_get_uri (files[0]);

  lab_application_activate (application);
  gtk_widget_activate_action (GTK_WIDGET (find_window (LAB_APPLICATION (application))),
                              "lesson.open-file", "s", uri);
}

static void
lab_application_dispose (GObject *object)
{
  LabApplication *self = LAB_APPLICATION (object);

  g_clear_object (&self->appearance);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (lab_application_parent_class)->dispose (object);
}

static void
lab_application_class_init (LabApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lab_application_dispose;
  G_APPLICATION_CLASS (klass)->startup = lab_application_startup;
  G_APPLICATION_CLASS (klass)->activate = lab_application_activate;
  G_APPLICATION_CLASS (klass)->open = lab_application_open;
}

static void
lab_application_init (LabApplication *self)
{
}

/* Looks in the app's own prefix first, which GLib may not know. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = lab_paths_dup_schema_dir ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchema *schema;

  if (own == NULL)
    return system != NULL ? g_settings_schema_source_lookup (system, LAB_APP_ID, TRUE) : NULL;

  schema = g_settings_schema_source_lookup (own, LAB_APP_ID, TRUE);
  g_settings_schema_source_unref (own);
  return schema;
}

LabApplication *
lab_application_new (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  LabApplication *self;

  if (schema == NULL)
    return NULL;

  self = g_object_new (LAB_TYPE_APPLICATION, "application-id", LAB_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
  self->settings = g_settings_new_full (schema, NULL, NULL);
  return self;
}

GSettings *
lab_application_get_settings (LabApplication *self)
{
  return self->settings;
}
