#include "ui/kit/chip.h"

#include <glib/gi18n.h>

#include "ui/kit/compat.h"

static void
set_action (GtkWidget *button, const char *name, const char *action, GVariant *target)
{
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  lab_widget_set_name (button, name);
}

GtkWidget *
lab_chip_new (GType type, const char *text, const char *action, GVariant *target)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 28, "single-line-mode", TRUE, NULL);
  GtkWidget *button = g_object_new (type, "child", label, NULL);

  set_action (button, text, action, target);
  return button;
}

void
lab_chip_set_text (GtkWidget *chip, const char *text)
{
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip)));

  if (g_str_equal (gtk_label_get_label (label), text))
    return;
  gtk_label_set_label (label, text);
  lab_widget_set_name (chip, text);
}

GtkWidget *
lab_chip_add_remover (GtkWidget *chip, const char *name, const char *action, GVariant *target)
{
  g_autofree char *purpose = g_strdup_printf (_ ("Remove “%s”"), name);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "lab-remove-symbolic", "tooltip-text", purpose,
                    "has-frame", GTK_IS_BUTTON (chip), "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  set_action (button, purpose, action, target);
  gtk_widget_add_css_class (box, "linked");
  gtk_box_append (GTK_BOX (box), chip);
  gtk_box_append (GTK_BOX (box), button);
  return box;
}
