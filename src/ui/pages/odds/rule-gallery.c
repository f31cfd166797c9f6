#include "ui/pages/odds/rule-gallery-private.h"

#include <glib/gi18n.h>

#include "report/odds/examples.h"
#include "ui/kit/chip.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/pages/odds/guide-private.h"

#define RECENT_KEY "recent-expressions"
#define MOST_RECENT 6

struct _LabRuleGallery
{
  GtkBox parent_instance;
  GtkMenuButton *button;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (LabRuleGallery, lab_rule_gallery, GTK_TYPE_BOX)

char *
lab_rule_gallery_dup_latest (LabRuleGallery *self)
{
  g_auto (GStrv) recent = g_settings_get_strv (self->settings, RECENT_KEY);

  return g_strdup (recent[0]);
}

void
lab_rule_gallery_remember (LabRuleGallery *self, const char *expression)
{
  g_auto (GStrv) old = g_settings_get_strv (self->settings, RECENT_KEY);
  const char *recent[MOST_RECENT + 1] = { expression };
  gsize length = 1;

  if (g_strcmp0 (old[0], expression) == 0)
    return;
  for (char **text = old; *text != NULL && length < MOST_RECENT; text++)
    if (!g_str_equal (*text, expression))
      recent[length++] = *text;
  g_settings_set_strv (self->settings, RECENT_KEY, recent);
}

static GtkWidget *
add_group (GtkWidget *list, const char *heading)
{
  GtkWidget *row = g_object_new (LAB_TYPE_FLOW, "spacing", 0.3, "margin-bottom", 6, NULL);

  gtk_box_append (GTK_BOX (list),
                  g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "css-classes",
                                (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (GTK_BOX (list), row);
  return row;
}

static void
add_rule (LabRuleGallery *self, GtkWidget *row, const char *name, const char *expression)
{
  GtkWidget *button =
      lab_chip_new (GTK_TYPE_BUTTON, name, "page.choose", g_variant_new_string (expression));

  gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 56);
  gtk_widget_set_tooltip_text (button, expression);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_menu_button_popdown), self->button);
  gtk_widget_set_parent (button, row);
}

static void
create_gallery (GtkMenuButton *button, gpointer user_data)
{
  LabRuleGallery *self = user_data;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (user_data));
  g_auto (GStrv) recent = g_settings_get_strv (self->settings, RECENT_KEY);
  GtkWidget *list =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                    "css-classes", (const char *[]){ "chips", "vertical", NULL }, NULL);
  GtkWidget *row = recent[0] != NULL ? add_group (list, _ ("Recent")) : NULL;
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);

  for (char **text = recent; *text != NULL; text++)
    add_rule (self, row, *text, *text);
  for (const LabExample *example = lab_examples; example->name != NULL; example++)
    {
      row = example->game != NULL ? add_group (list, _ (example->game)) : row;
      add_rule (self, row, _ (example->name), example->expression);
    }
  add_group (list, _ ("How to write dice"));
  gtk_box_append (GTK_BOX (list), g_object_new (LAB_TYPE_GUIDE, NULL));
  gtk_menu_button_set_popover (
      button,
      g_object_new (GTK_TYPE_POPOVER, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "focusable", FALSE,
                                  "min-content-width",
                                  CLAMP (gtk_widget_get_width (window) - 60, 280, 700),
                                  "min-content-height",
                                  CLAMP (gtk_widget_get_height (window) - 200, 150, 330), NULL),
                    NULL));
}

void
lab_rule_gallery_attach (LabRuleGallery *self, GSettings *settings)
{
  self->settings = settings;
}

static void
lab_rule_gallery_class_init (LabRuleGalleryClass *klass)
{
}

static void
lab_rule_gallery_init (LabRuleGallery *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Examples"), NULL);
  lab_widget_set_name (self->button, _ ("Examples"));
  gtk_menu_button_set_create_popup_func (self->button, create_gallery, self, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->button));
}
