#include "ui/shell/dialogs-private.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"
#include "ui/shell/shortcuts-private.h"

#define FRAME_WIDTH 16

static void
present (GtkWindow *parent, const char *title, GtkWidget *body, const char *description)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/chancelab/ChanceLab/shell/dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_builder_get_object (builder, "scroller"));
  g_auto (GStrv) classes = gtk_widget_get_css_classes (GTK_WIDGET (parent));
  int width = CLAMP (gtk_widget_get_width (GTK_WIDGET (parent)) - 24, 300, 540);
  int least_width;
  int height;

  for (char **name = classes; *name != NULL; name++)
    if (g_str_has_prefix (*name, "zoom-") || g_str_equal (*name, "enlarged"))
      gtk_widget_add_css_class (GTK_WIDGET (dialog), *name);
  gtk_widget_add_css_class (GTK_WIDGET (scroller), "content");
  gtk_widget_add_css_class (body, "dialog-body");
  gtk_scrolled_window_set_child (scroller, body);
  /* Left to itself, the scrolled window would take the height of the text unwrapped. */
  gtk_widget_measure (body, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (body, GTK_ORIENTATION_VERTICAL, MAX (width - FRAME_WIDTH, least_width),
                      &height, NULL, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (
      scroller, MIN (height, MAX (200, gtk_widget_get_height (GTK_WIDGET (parent)) - 120)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (scroller), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);

  gtk_window_set_title (dialog, title);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_default_size (dialog, width, -1);
  gtk_window_present (dialog);
}

static void
append_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
}

void
lab_dialogs_show_help (GtkWindow *parent, const LabPageInfo *page)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  /* Translators: %s is the title of a page. */
  g_autofree char *title = g_strdup_printf (_ ("Help: %s"), _ (page->title));
  g_autofree char *spoken =
      g_strjoin ("\n", _ (page->about), _ ("Try this in class"), _ (page->activity), NULL);

  append_text (body, _ ("What this page shows"), "heading");
  append_text (body, _ (page->about), NULL);
  append_text (body, _ ("Try this in class"), "heading");
  append_text (body, _ (page->activity), NULL);
  present (parent, title, body, spoken);
}

static void
append_heading (GtkBox *list, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_widget_set_margin_top (label,
                             gtk_widget_get_first_child (GTK_WIDGET (list)) != NULL ? 12 : 0);
  gtk_box_append (list, label);
}

static void
append_row (GtkBox *list, GString *spoken, const char *description, const char *const *keys)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", description, "xalign", 0.0,
                                               "wrap", TRUE, "hexpand", TRUE, NULL));
  g_string_append_printf (spoken, "\n%s:", description);
  for (; *keys != NULL; keys++)
    {
      g_autofree char *text = NULL;
      GdkModifierType modifiers;
      guint keyval;
      GtkWidget *label;

      /* The same keys on the number pad, and plus without Shift, need no mention. */
      if (strstr (*keys, "KP_") != NULL || g_str_has_suffix (*keys, "equal"))
        continue;
      gtk_accelerator_parse (*keys, &keyval, &modifiers);
      text = gtk_accelerator_get_label (keyval, modifiers);
      g_string_append_printf (spoken, " %s", text);
      label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_widget_add_css_class (label, "keys");
      gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
      gtk_box_append (GTK_BOX (row), label);
    }
  gtk_box_append (list, row);
}

void
lab_dialogs_show_shortcuts (GtkWindow *parent)
{
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autoptr (GString) spoken = g_string_new (NULL);

  append_heading (list, _ ("Pages"));
  for (guint i = 0; lab_pages[i] != NULL; i++)
    {
      g_autofree char *key = lab_shortcuts_dup_page_key (i);

      append_row (list, spoken, _ (lab_pages[i]->title), (const char *[]){ key, NULL });
    }

  for (const LabShortcut *shortcut = lab_shortcuts; shortcut->description != NULL; shortcut++)
    {
      if (shortcut->heading != NULL)
        append_heading (list, _ (shortcut->heading));
      append_row (list, spoken, _ (shortcut->description), shortcut->keys);
    }
  present (parent, _ ("Keyboard Shortcuts"), GTK_WIDGET (list), spoken->str);
}
