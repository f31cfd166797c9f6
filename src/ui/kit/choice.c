#include "ui/kit/choice.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

struct _LabChoice
{
  GtkBox parent_instance;
  GtkLabel *label;
  GtkMenuButton *button;
  GtkLabel *value;

  GMenu *options;
  GSimpleAction *action;
};

G_DEFINE_FINAL_TYPE (LabChoice, lab_choice, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_COMPACT
};

/* An open menu keeps the options that it was opened with. */
void
lab_choice_clear (LabChoice *self)
{
  g_object_unref (self->options);
  self->options = g_menu_new ();
}

void
lab_choice_add (LabChoice *self, int option, const char *text)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_attribute (item, "text", "s", text);
  g_menu_item_set_action_and_target (item, "choice.pick", "i", option);
  g_menu_append_item (self->options, item);
}

/* NULL if there is no such option. */
static char *
dup_text (LabChoice *self, int option)
{
  GMenuModel *options = G_MENU_MODEL (self->options);
  char *text = NULL;

  for (int i = 0, target; i < g_menu_model_get_n_items (options) && text == NULL; i++)
    if (g_menu_model_get_item_attribute (options, i, G_MENU_ATTRIBUTE_TARGET, "i", &target)
        && target == option)
      g_menu_model_get_item_attribute (options, i, "text", "s", &text);
  return text;
}

void
lab_choice_set (LabChoice *self, int option)
{
  g_autofree char *text = dup_text (self, option);
  g_autofree char *name = NULL;

  g_return_if_fail (text != NULL);
  name = g_strdup_printf (C_ ("name and value", "%s: %s"), gtk_label_get_label (self->label), text);
  g_simple_action_set_state (self->action, g_variant_new_int32 (option));
  gtk_label_set_label (self->value, text);
  lab_widget_set_name (self->button, name);
}

void
lab_choice_offer_levels (LabChoice *self, int chosen)
{
  lab_choice_clear (self);
  for (int level = 1; level < 100; level++)
    if (level == 90 || level == 95 || level == 99 || level == chosen)
      lab_choice_add (self, level, lab_format_share (level / 100.0, 0).text);
  lab_choice_set (self, chosen);
}

int
lab_choice_get (LabChoice *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->action));

  return g_variant_get_int32 (state);
}

static void
on_pick (LabChoice *self, GVariant *option)
{
  g_autofree char *text = dup_text (self, g_variant_get_int32 (option));

  if (text == NULL || g_variant_get_int32 (option) == lab_choice_get (self))
    return;
  lab_choice_set (self, g_variant_get_int32 (option));
  g_signal_emit_by_name (self, "chosen");
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) != G_MENU_MODEL (LAB_CHOICE (self)->options))
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (LAB_CHOICE (self)->options));
}

static void
lab_choice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabChoice *self = LAB_CHOICE (object);

  if (id == PROP_LABEL)
    gtk_label_set_label (self->label, g_value_get_string (value));
  else
    gtk_widget_set_visible (GTK_WIDGET (self->label), !g_value_get_boolean (value));
}

static void
lab_choice_dispose (GObject *object)
{
  LabChoice *self = LAB_CHOICE (object);

  g_clear_object (&self->options);
  g_clear_object (&self->action);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_CHOICE);
  G_OBJECT_CLASS (lab_choice_parent_class)->dispose (object);
}

static void
lab_choice_class_init (LabChoiceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_choice_dispose;
  G_OBJECT_CLASS (klass)->set_property = lab_choice_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LABEL,
      g_param_spec_string ("label", NULL, NULL, "", LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, LAB_PARAM_SET_ONLY));
  g_signal_new ("chosen", LAB_TYPE_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/choice.ui");
  gtk_widget_class_bind_template_child (widget_class, LabChoice, label);
  gtk_widget_class_bind_template_child (widget_class, LabChoice, button);
  gtk_widget_class_bind_template_child (widget_class, LabChoice, value);
}

static void
lab_choice_init (LabChoice *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
  self->options = g_menu_new ();
  self->action =
      g_simple_action_new_stateful ("pick", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  g_signal_connect_swapped (self->action, "activate", G_CALLBACK (on_pick), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", G_ACTION_GROUP (actions));
}
