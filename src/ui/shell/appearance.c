#include "ui/shell/appearance-private.h"

#include <string.h>

#include "io/system/system.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/shell/portal-private.h"

struct _LabAppearance
{
  GObject parent_instance;

  GSettings *settings;
  LabPortal *portal;
  GtkCssProvider *provider;
  const LabPalette *palette;
  LabSystemStyle style;
  gboolean gtk_preferred_dark; /* As the user's settings.ini had it, before this object set it */
  gboolean replaced_theme;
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
  if (lab_portal_get_scheme (self->portal) != LAB_PORTAL_NO_PREFERENCE)
    return lab_portal_get_scheme (self->portal) == LAB_PORTAL_DARK;
  return is_dark_theme (theme) || self->gtk_preferred_dark || self->style.is_dark;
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
  contrast = lab_portal_wants_contrast (self->portal) || self->style.has_contrast
             || strstr (theme, "highcontrast") != NULL || g_str_has_prefix (theme, "default-hc");

  /* A theme that is dark by name has no light variant to switch to. */
  self->replaced_theme = !dark && is_dark_theme (theme);
  if (self->replaced_theme)
    g_object_set (gtk_settings, "gtk-theme-name", contrast ? "HighContrast" : "Default", NULL);
  g_signal_handlers_unblock_matched (gtk_settings, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  if (self->palette == lab_palette_get (dark, contrast))
    return;
  self->palette = lab_palette_get (dark, contrast);
  lab_display_set_palette (gdk_display_get_default (), self->palette);

  lab_settings_prefer_dark (gtk_settings, dark);
  sheet = g_strdup_printf ("/org/chancelab/ChanceLab/style/%s%s.css", dark ? "dark" : "light",
                           contrast ? "-contrast" : "");
  gtk_css_provider_load_from_resource (self->provider, sheet);
}

void
lab_appearance_update (LabAppearance *self)
{
  LabSystemStyle old = self->style;

  self->style = lab_system_get_style ();
  if (self->style.is_dark != old.is_dark || self->style.has_contrast != old.has_contrast)
    update (self);
}

static void
lab_appearance_finalize (GObject *object)
{
  LabAppearance *self = LAB_APPEARANCE (object);

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->provider));
  g_clear_object (&self->portal);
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
  self->provider = gtk_css_provider_new ();
  self->style = lab_system_get_style ();
  self->gtk_preferred_dark = lab_settings_get_prefers_dark (gtk_settings_get_default ());
}

LabAppearance *
lab_appearance_new (GSettings *settings, GDBusConnection *bus)
{
  LabAppearance *self = g_object_new (LAB_TYPE_APPEARANCE, NULL);

  self->settings = g_object_ref (settings);
  self->portal = lab_portal_new (bus);
  g_signal_connect_object (settings, "changed::color-scheme", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-theme-name",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->portal, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  update (self);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return self;
}
