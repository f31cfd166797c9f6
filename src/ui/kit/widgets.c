#include "ui/kit/widgets.h"

#include "ui/kit/compat.h"

#include <string.h>

double
lab_widget_get_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

const LabPalette *
lab_widget_get_palette (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_display (widget)), "lab-palette");
}

void
lab_display_set_palette (GdkDisplay *display, const LabPalette *palette)
{
  g_object_set_data (G_OBJECT (display), "lab-palette", (gpointer) palette);
}

static void
forget_sizes (GtkWidget *widget)
{
  gtk_widget_queue_resize (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    forget_sizes (child);
}

void
lab_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (gtk_widget_has_css_class (widget, css_class) == !!is_set)
    return;
  /* A class may change the font. GTK drops old sizes only at the next frame, but can measure the
   * window sooner, and then mixes them with new ones. */
  forget_sizes (widget);
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

gboolean
lab_widget_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL || !gtk_widget_get_visible (widget)
      || (gtk_widget_get_mapped (GTK_WIDGET (root)) && !gtk_widget_get_mapped (widget)))
    return FALSE;
  if (gtk_widget_grab_focus (widget))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (lab_widget_focus (child))
      return TRUE;
  return FALSE;
}

void
lab_widget_remove_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    {
      lab_widget_release_focus (child);
      gtk_widget_unparent (child);
    }
}

void
lab_widget_commit_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (!GTK_IS_TEXT (focus))
    return;
  g_object_ref (focus);
  gtk_root_set_focus (root, NULL);
  if (gtk_widget_get_mapped (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  g_object_unref (focus);
}

gboolean
lab_widget_is_double_click (gpointer widget, gint64 *last)
{
  gint64 before = *last;
  int milliseconds;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &milliseconds, NULL);
  *last = g_get_monotonic_time ();
  return before != 0 && *last - before < milliseconds * G_TIME_SPAN_MILLISECOND;
}

gboolean
lab_widget_is_typing_on (gpointer widget, LabTyping *last)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  LabTyping before = *last;

  *last = (LabTyping){ GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus) ? focus : NULL,
                       g_get_monotonic_time () };
  return last->field != NULL && last->field == before.field
         && last->time - before.time < G_TIME_SPAN_SECOND;
}

static void
on_paste (GtkWidget *text)
{
  if (gtk_widget_activate_action (text, "page.paste", NULL))
    g_signal_stop_emission_by_name (text, "paste-clipboard");
}

static void
on_insert (GtkWidget *widget, const char *text, int length)
{
  g_autofree char *inner =
      g_strstrip (g_strndup (text, length < 0 ? strlen (text) : (gsize) length));

  if ((strlen (inner) > 1000 || strpbrk (inner, "\t\n\r") != NULL)
      && gtk_widget_activate_action (widget, "page.paste-text", "s", inner))
    g_signal_stop_emission_by_name (widget, "insert-text");
}

void
lab_entry_pass_tables_on (GtkEntry *entry)
{
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                    G_CALLBACK (on_insert), NULL);
}

void
lab_entry_pass_paste_on (GtkEntry *entry)
{
  lab_entry_pass_tables_on (entry);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "paste-clipboard",
                    G_CALLBACK (on_paste), NULL);
}
