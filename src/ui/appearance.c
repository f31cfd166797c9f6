#include "ui/appearance.h"

#include <string.h>

#include "ui/compat.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define PORTAL_NAMESPACE "org.freedesktop.appearance"

enum
{
  PORTAL_NO_PREFERENCE,
  PORTAL_DARK,
  PORTAL_LIGHT
};

struct _LabAppearance
{
  GObject parent_instance;

  GSettings *settings;
  GtkCssProvider *provider;
  const LabPalette *palette;
  gboolean gtk_preferred_dark; /* As the user's settings.ini had it, before this object set it */

  gboolean replaced_theme;

  GDBusConnection *bus;
  guint subscription;
  GCancellable *cancellable;
  guint32 portal_scheme;
  guint32 portal_contrast;
};

G_DEFINE_FINAL_TYPE (LabAppearance, lab_appearance, G_TYPE_OBJECT)

static char *
dup_theme_name (void)
{
  g_autofree char *name = g_strdup (g_getenv ("GTK_THEME"));

  if (name == NULL)
    g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  return g_ascii_strdown (name != NULL ? name : "", -1);
}

static gboolean
is_dark_theme (const char *theme)
{
  return strstr (theme, "dark") != NULL || strstr (theme, "inverse") != NULL;
}

static gboolean
wants_dark (LabAppearance *self, const char *theme)
{
  g_autofree char *choice = g_settings_get_string (self->settings, "color-scheme");

  /* GTK heeds nothing else while this is set, and the cards must match its buttons. */
  if (g_getenv ("GTK_THEME") != NULL)
    return is_dark_theme (theme);
  if (!g_str_equal (choice, "system"))
    return g_str_equal (choice, "dark");
  if (self->portal_scheme != PORTAL_NO_PREFERENCE)
    return self->portal_scheme == PORTAL_DARK;
  return is_dark_theme (theme) || self->gtk_preferred_dark;
}

static void
update (LabAppearance *self)
{
  GtkSettings *gtk_settings = gtk_settings_get_default ();
  g_autofree char *theme = NULL;
  g_autofree char *sheet = NULL;
  gboolean dark;
  gboolean contrast;

  g_signal_handlers_block_matched (gtk_settings, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  if (self->replaced_theme)
    gtk_settings_reset_property (gtk_settings, "gtk-theme-name");
  theme = dup_theme_name ();
  dark = wants_dark (self, theme);
  contrast = self->portal_contrast != 0 || strstr (theme, "highcontrast") != NULL
             || g_str_has_prefix (theme, "default-hc");

  /* A theme that is dark by name has no light variant to switch to. */
  self->replaced_theme = !dark && is_dark_theme (theme);
  if (self->replaced_theme)
    g_object_set (gtk_settings, "gtk-theme-name", contrast ? "HighContrast" : "Default", NULL);
  g_signal_handlers_unblock_matched (gtk_settings, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  if (self->palette == lab_palette_get (dark, contrast))
    return;
  self->palette = lab_palette_get (dark, contrast);
  /* Setting this loads the whole theme again, even if nothing changes. */
  if (dark != lab_settings_get_prefers_dark (gtk_settings))
    lab_settings_prefer_dark (gtk_settings, dark);
  sheet = g_strdup_printf ("/org/chancelab/ChanceLab/style/%s%s.css", dark ? "dark" : "light",
                           contrast ? "-contrast" : "");
  gtk_css_provider_load_from_resource (self->provider, sheet);
}

static void
take_portal_value (LabAppearance *self, const char *key, GVariant *value)
{
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return;

  if (g_str_equal (key, "color-scheme"))
    self->portal_scheme = g_variant_get_uint32 (value);
  else if (g_str_equal (key, "contrast"))
    self->portal_contrast = g_variant_get_uint32 (value);
  update (self);
}

static void
on_portal_read (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) namespaces = NULL;
  g_autoptr (GVariantIter) values = NULL;
  const char *key;
  GVariant *value;

  /* Many desktops have no portal. This is also where a cancelled call ends. */
  if (reply == NULL)
    return;

  namespaces = g_variant_get_child_value (reply, 0);
  if (g_variant_lookup (namespaces, PORTAL_NAMESPACE, "a{sv}", &values))
    while (g_variant_iter_loop (values, "{&sv}", &key, &value))
      take_portal_value (user_data, key, value);
}

static void
on_portal_changed (GDBusConnection *bus, const char *sender, const char *path,
                   const char *interface, const char *signal_name, GVariant *parameters,
                   gpointer user_data)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  take_portal_value (user_data, key, value);
}

static void
watch_portal (LabAppearance *self, GDBusConnection *bus)
{
  self->bus = g_object_ref (bus);
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH, PORTAL_NAMESPACE,
      G_DBUS_SIGNAL_FLAGS_NONE, on_portal_changed, self, NULL);
  g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                          g_variant_new_parsed ("([%s],)", PORTAL_NAMESPACE),
                          G_VARIANT_TYPE ("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1,
                          self->cancellable, on_portal_read, self);
}

static void
lab_appearance_finalize (GObject *object)
{
  LabAppearance *self = LAB_APPEARANCE (object);

  g_cancellable_cancel (self->cancellable);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->provider));
  g_clear_object (&self->bus);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->provider);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (lab_appearance_parent_class)->finalize (object);
}

static void
lab_appearance_class_init (LabAppearanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_appearance_finalize;
}

static void
lab_appearance_init (LabAppearance *self)
{
  self->cancellable = g_cancellable_new ();
  self->provider = gtk_css_provider_new ();
  self->gtk_preferred_dark = lab_settings_get_prefers_dark (gtk_settings_get_default ());
}

LabAppearance *
lab_appearance_new (GSettings *settings, GDBusConnection *bus)
{
  LabAppearance *self = g_object_new (LAB_TYPE_APPEARANCE, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::color-scheme", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-theme-name",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (bus != NULL)
    watch_portal (self, bus);

  update (self);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return self;
}

const LabPalette *
lab_appearance_get_palette (LabAppearance *self)
{
  return self->palette;
}
