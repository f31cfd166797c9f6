#include "ui/kit/compat.h"

#include <glib/gi18n.h>

void
lab_draw_without_gpu (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

static const char *
name_state (gboolean is_on)
{
  /* Translators: Spoken for a button that stays pressed. */
  return is_on ? C_ ("toggle", "On") : C_ ("toggle", "Off");
}

static gboolean
has_silent_state (gpointer widget)
{
  return gtk_check_version (4, 10, 0) != NULL && GTK_IS_TOGGLE_BUTTON (widget)
         && !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget));
}

/* Gives the widget the description that it has while there is no news. */
static void
describe (gpointer widget)
{
  gtk_accessible_update_property (
      widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      has_silent_state (widget) ? name_state (gtk_toggle_button_get_active (widget)) : "", -1);
}

#if !GTK_CHECK_VERSION(4, 14, 0)
/* Or the old news would be spoken again when the widget next gets the focus. */
static void
take_back (GtkRoot *root, GParamSpec *pspec, gpointer widget)
{
  g_signal_handlers_disconnect_by_func (root, take_back, widget);
  describe (widget);
}
#endif

void
lab_announce (gpointer widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || !gtk_widget_get_mapped (widget))
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (root));

  /* The back end for tests cannot announce, and GTK calls it all the same. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* Orca speaks a new description of the focused widget, but not the same one twice running, so
   * every other text ends in a space. */
  static gboolean is_padded;
  GtkWidget *focus = gtk_root_get_focus (root);
  g_autofree char *spoken = NULL;

  /* An entry's focus lies on its inner text, which a screen reader does not see. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  is_padded = !is_padded;
  spoken = g_strconcat (text, is_padded ? " " : "", NULL);
  if (focus == NULL)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
  g_signal_handlers_disconnect_by_func (root, take_back, focus);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (take_back), focus, 0);
#endif
}

void
lab_announce_toggle (gpointer widget, const char *name, gboolean is_on)
{
  g_autofree char *text =
      g_strdup_printf (C_ ("name and value", "%s: %s"), name, name_state (is_on));

  lab_announce (widget, text);
}

static void
drop_echoes (gpointer button)
{
  gtk_accessible_reset_relation (button, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (button, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
}

/* What has no name is spoken by its type. */
static void
blank_menu_names (GtkWidget *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (stack); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_stack_page_set_title (gtk_stack_get_page (GTK_STACK (stack), child), " ");
  lab_widget_set_name (gtk_widget_get_ancestor (stack, GTK_TYPE_POPOVER_MENU), " ");
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget)
      && (GTK_IS_IMAGE (gtk_widget_get_first_child (widget))
          || GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget))))
    drop_echoes (widget);
  if (has_silent_state (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, describe, NULL);
      g_signal_connect (widget, "toggled", G_CALLBACK (describe), NULL);
      describe (widget);
    }
  if (GTK_IS_STACK (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER_MENU) != NULL)
    blank_menu_names (widget);
  return TRUE;
}

void
lab_mend_speech (void)
{
  if (gtk_check_version (4, 10, 0) != NULL)
    g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL,
                                NULL);
}

GdkRGBA
lab_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

gboolean
lab_widget_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
lab_widget_release_focus (gpointer widget)
{
  if (lab_widget_holds_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
}

static gboolean
on_any_hide (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget) && lab_widget_holds_focus (widget))
    gtk_widget_grab_focus (gtk_widget_get_parent (widget));
  if (!GTK_IS_ROOT (widget))
    lab_widget_release_focus (widget);
  return TRUE;
}

void
lab_mend_hiding (void)
{
  g_signal_add_emission_hook (g_signal_lookup ("hide", GTK_TYPE_WIDGET), 0, on_any_hide, NULL,
                              NULL);
}

void
lab_widget_pass_undo_on (gpointer field)
{
  gpointer text = GTK_IS_ENTRY (field) ? gtk_editable_get_delegate (field) : field;

  g_object_set (GTK_IS_TEXT_VIEW (text) ? gtk_text_view_get_buffer (text) : text, "enable-undo",
                FALSE, NULL);
  /* GTK 4.8 leaves the actions on, which take the keys. */
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
}

void
lab_widget_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* The focus goes to a button inside, which older versions leave without a name. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    {
      drop_echoes (gtk_widget_get_first_child (widget));
      lab_widget_set_name (gtk_widget_get_first_child (widget), name);
    }
}

/* GtkInterfaceColorScheme came with 4.20. */
#define SCHEME_PROPERTY "gtk-interface-color-scheme"
enum
{
  SCHEME_DARK = 2,
  SCHEME_LIGHT = 3
};

static gboolean
has_color_scheme (GtkSettings *settings)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (settings), SCHEME_PROPERTY) != NULL;
}

/* Unlike the colour scheme, this says what settings.ini has, and never what the portal does. */
gboolean
lab_settings_get_prefers_dark (GtkSettings *settings)
{
  gboolean prefers_dark;

  g_object_get (settings, "gtk-application-prefer-dark-theme", &prefers_dark, NULL);
  return prefers_dark;
}

void
lab_settings_prefer_dark (GtkSettings *settings, gboolean dark)
{
  /* The theme obeys the old setting in every version. Setting it loads the whole theme again. */
  if (dark != lab_settings_get_prefers_dark (settings))
    g_object_set (settings, "gtk-application-prefer-dark-theme", dark, NULL);
  /* This one may say dark already, and yet counts only once the app has set it. */
  if (has_color_scheme (settings))
    g_object_set (settings, SCHEME_PROPERTY, dark ? SCHEME_DARK : SCHEME_LIGHT, NULL);
}
