#include "ui/pages/experiment/object-picker-private.h"

#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/model/format.h"
#include "setup/experiment/edit.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"
#include "ui/views/objects/object-view.h"
#include "ui/views/sentence.h"

#define N_COLUMNS 3

struct _LabObjectPicker
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkLabel *noun;
  GtkWidget *amount;
  GtkWidget *less_button;
  LabField *draws;
  GtkGrid *pictures;
  GtkWidget *remove_button;

  LabObject object;
  guint64 n_draws;
  gboolean is_first;
};

G_DEFINE_FINAL_TYPE (LabObjectPicker, lab_object_picker, GTK_TYPE_BOX)

void
lab_object_picker_show (LabObjectPicker *self, const LabExperimentSetup *setup, guint stage)
{

  g_autofree char *noun = NULL;
  g_autofree char *name = NULL;

  self->object = setup->stages[stage].object;
  self->is_first = stage == 0;
  self->n_draws = lab_experiment_setup_count_draws (setup, stage);
  noun = lab_object_dup_noun (self->object, self->n_draws);
  /* Translators: A coin, a die, a spinner, a bag or cards. */
  name = g_strdup_printf (C_ ("name and value", "%s: %s"), _ ("Object"), noun);
  gtk_label_set_label (self->noun, noun);
  lab_widget_set_name (self->button, name);
  lab_field_set_text (self->draws, lab_format_plain (self->n_draws).text);
  gtk_widget_set_visible (self->amount, lab_edit_offers_draws (setup, stage));
  gtk_widget_set_visible (self->remove_button, stage > 0);
}

gboolean
lab_object_picker_commit (LabObjectPicker *self)
{
  LabNumber number;

  if (!lab_field_is_edited (self->draws))
    return TRUE;
  if (!lab_field_read (self->draws, (LabRange){ 1, LAB_EXPERIMENT_MAX_DRAWS }, &number))
    return FALSE;
  g_signal_emit_by_name (self, "counted", (guint) number.magnitude);
  return TRUE;
}

static void
on_step (LabObjectPicker *self, GtkWidget *button)
{
  lab_object_picker_commit (self);
  g_signal_emit_by_name (
      self, "counted",
      (guint) CLAMP (button == self->less_button ? self->n_draws - 1 : self->n_draws + 1, 1,
                     LAB_EXPERIMENT_MAX_DRAWS));
}

static void
on_closed (LabObjectPicker *self)
{
  if (!lab_object_picker_commit (self))
    lab_field_set_text (self->draws, lab_format_plain (self->n_draws).text);
}

static void
on_pick (GtkWidget *widget, const char *action, GVariant *object)
{
  LabObjectPicker *self = LAB_OBJECT_PICKER (widget);

  gtk_menu_button_popdown (self->button);
  if (g_variant_get_uint32 (object) != self->object)
    g_signal_emit_by_name (self, "picked", g_variant_get_uint32 (object));
}

static void
on_remove (LabObjectPicker *self)
{
  gtk_menu_button_popdown (self->button);
  g_signal_emit_by_name (self, "removed");
}

static GtkWidget *
create_tile (LabObject object)
{
  g_autoptr (LabSetup) base = lab_setup_new (&lab_experiment_setup_kind);
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (base);
  g_autoptr (LabExperiment) experiment = NULL;
  g_autoptr (LabTrial) trial = g_new0 (LabTrial, 1);
  LabObjectView *view = g_object_new (LAB_TYPE_OBJECT_VIEW, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  setup->stages->object = object;
  lab_experiment_setup_take_bag (setup, lab_object_dup_bag (object));
  experiment = lab_experiment_setup_build (setup, &(LabFlaw){ 0 });
  /* A card that is dealt shows what a deck is. */
  *trial = (LabTrial){ 1, g_new0 (guint16, 1) };
  lab_object_view_show (view, setup, experiment,
                        lab_experiment_setup_has_bags (setup) ? trial : NULL, 1, NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (view));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", lab_object_get_name (object), "wrap", TRUE,
                                "width-chars", 12, "max-width-chars", 12, "justify",
                                GTK_JUSTIFY_CENTER, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", object);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "object.pick");
  lab_widget_set_name (tile, lab_object_get_name (object));
  return tile;
}

static void
create_pictures (GtkMenuButton *button, gpointer user_data)
{
  LabObjectPicker *self = user_data;

  if (gtk_grid_get_child_at (self->pictures, 0, 0) != NULL)
    return;
  for (int object = 0, place = 0; object < LAB_N_OBJECTS; object++)
    if ((object == LAB_OBJECT_DECK || lab_object_get_form (object) != LAB_FORM_DECK)
        && (self->is_first || lab_object_get_form (object) != LAB_FORM_SCALE))
      {
        gtk_grid_attach (self->pictures, create_tile (object), place % N_COLUMNS, place / N_COLUMNS,
                         1, 1);
        place++;
      }
}

static void
lab_object_picker_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_OBJECT_PICKER);

  G_OBJECT_CLASS (lab_object_picker_parent_class)->dispose (object);
}

static void
lab_object_picker_class_init (LabObjectPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_object_picker_dispose;
  g_signal_new ("picked", LAB_TYPE_OBJECT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("counted", LAB_TYPE_OBJECT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("removed", LAB_TYPE_OBJECT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "object.pick", "u", on_pick);

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/object-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, button);
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, noun);
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, amount);
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, less_button);
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, draws);
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, pictures);
  gtk_widget_class_bind_template_child (widget_class, LabObjectPicker, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, lab_object_picker_commit);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
}

static void
lab_object_picker_init (LabObjectPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_pictures, self, NULL);
}
