#include "ui/pages/fair/tally-card-private.h"

#include <glib/gi18n.h>

#include "core/base/die.h"
#include "report/fair/fair.h"
#include "report/model/format.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/tabs.h"
#include "ui/kit/widgets.h"
#include "ui/pages/fair/model-picker-private.h"
#include "ui/views/sentence.h"

/* More dice than this go into a menu. */
#define MOST_CHIPS 6

struct _LabTallyCard
{
  GtkBox parent_instance;

  GtkLabel *name;
  LabTabs *dice;
  GtkToggleButton *options_button;
  LabChoice *dice_choice;
  LabModelPicker *model;
  LabField *name_field;
  LabField *sides_field;

  LabSentence *message;
  GtkMenuButton *examples_button;

  LabTallyKeeper *keeper;
};

G_DEFINE_FINAL_TYPE (LabTallyCard, lab_tally_card, GTK_TYPE_BOX)

static void
show_dice (LabTallyCard *self, const LabTallyList *list)
{
  const char *names[MOST_CHIPS + 1] = { NULL };
  guint length = lab_tally_list_get_length (list);

  lab_choice_clear (self->dice_choice);
  for (guint i = 0; i < length; i++)
    {
      names[i % MOST_CHIPS] = lab_tally_get_name (lab_tally_list_get (list, i));
      lab_choice_add (self->dice_choice, (int) i, names[i % MOST_CHIPS]);
    }
  gtk_label_set_label (self->name, names[0]);
  lab_tabs_show (self->dice, names, lab_tally_list_get_open_index (list));
  lab_choice_set (self->dice_choice, (int) lab_tally_list_get_open_index (list));
  gtk_widget_set_visible (GTK_WIDGET (self->name), length == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->dice), length > 1 && length <= MOST_CHIPS);
  gtk_widget_set_visible (GTK_WIDGET (self->dice_choice), length > MOST_CHIPS);
}

static void
show_sides (LabTallyCard *self, const LabTally *tally)
{
  lab_field_set_text (self->sides_field, lab_format_plain (lab_tally_get_sides (tally)).text);
}

static void
show_list (LabTallyCard *self)
{
  const LabTallyList *list = lab_tally_keeper_get_shown (self->keeper);
  const LabTally *tally = lab_tally_list_get_open (list);

  show_dice (self, list);
  if (lab_tally_keeper_is_settled (self->keeper) && !lab_field_is_edited (self->name_field))
    lab_field_set_text (self->name_field, lab_tally_get_name (tally));
  if (lab_tally_keeper_is_settled (self->keeper) && !lab_field_is_edited (self->sides_field))
    show_sides (self, tally);
  gtk_widget_set_visible (GTK_WIDGET (self->sides_field), lab_tally_get_model (tally) == NULL);
  if (lab_tally_keeper_is_settled (self->keeper)
      && lab_tally_get_model (tally) != lab_model_picker_get (self->model))
    lab_model_picker_set (self->model, lab_tally_get_model (tally));
}

static void
on_name_done (LabTallyCard *self)
{
  g_autofree char *name = g_strstrip (g_strdup (lab_field_get_text (self->name_field)));

  if (lab_field_is_edited (self->name_field) && *name != '\0'
      && !g_str_equal (name, lab_tally_get_name (lab_tally_keeper_get_latest_tally (self->keeper))))
    {
      g_autoptr (LabTally) tally =
          lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));

      lab_tally_set_name (tally, name);
      lab_tally_keeper_replace (self->keeper, tally);
    }
  lab_field_set_text (self->name_field,
                      lab_tally_get_name (lab_tally_keeper_get_latest_tally (self->keeper)));
}

static void
on_sides_done (LabTallyCard *self)
{
  g_autoptr (LabTally) resized = NULL;
  const LabTally *tally = lab_tally_keeper_get_latest_tally (self->keeper);
  LabNumber sides;

  if (!lab_field_is_edited (self->sides_field)
      || !lab_field_read (self->sides_field, (LabRange){ LAB_DIE_MIN_SIDES, LAB_DIE_MAX_SIDES },
                          &sides)
      || sides.magnitude == lab_tally_get_sides (tally))
    return;

  if (!lab_tally_is_empty (tally))
    {
      show_sides (self, tally);
      lab_sentence_complain (
          self->message,
          _ ("A die that has rolls cannot change its sides. Clear it first, or add a new die."));
      return;
    }
  resized = lab_tally_new (lab_tally_get_name (tally), sides.magnitude);
  lab_tally_keeper_replace (self->keeper, resized);
}

/* The results that are there stay, if each is an outcome of the new model. */
static void
on_model_chosen (LabTallyCard *self)
{
  const LabTally *old = lab_tally_keeper_get_latest_tally (self->keeper);
  const LabModel *old_model = lab_tally_get_model (old);
  double highest =
      old_model != NULL ? old_model->numbers[old_model->length - 1] : lab_tally_get_sides (old);
  g_autoptr (LabTally) tally = lab_tally_new_against (
      lab_tally_get_name (old), lab_model_picker_get (self->model),
      !lab_tally_is_empty (old) && highest >= LAB_DIE_MIN_SIDES && highest <= LAB_DIE_MAX_SIDES
          ? (guint) highest
          : LAB_DIE_DEFAULT_SIDES);
  guint stray = lab_tally_pour (tally, old);
  g_autofree char *name = stray > 0 ? lab_fair_dup_face (old, stray) : NULL;
  g_autofree char *complaint =
      stray > 0 ? g_strdup_printf (_ ("“%s” has come, and is not an outcome of that model. Clear "
                                      "the results first, or add a new die."),
                                   name)
                : NULL;

  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  if (stray == 0)
    {
      lab_tally_keeper_fit_name (self->keeper, tally);
      lab_tally_keeper_replace (self->keeper, tally);
      return;
    }
  lab_model_picker_set (self->model, lab_tally_get_model (old));
  lab_sentence_complain (self->message, complaint);
}

static void
apply_fields (LabTallyCard *self)
{
  on_name_done (self);
  on_sides_done (self);
}

static void
open_die (LabTallyCard *self, guint index)
{
  apply_fields (self);
  show_sides (self, lab_tally_keeper_get_latest_tally (self->keeper));
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_tally_keeper_open (self->keeper, index);
}

static void
on_die_chosen (LabTallyCard *self)
{
  open_die (self, lab_choice_get (self->dice_choice));
}

void
lab_tally_card_add_die (LabTallyCard *self)
{
  g_autoptr (LabTally) blank = NULL;

  apply_fields (self);
  blank = lab_tally_keeper_dup_blank (self->keeper);
  lab_tally_keeper_add (self->keeper, blank);
  lab_field_set_text (self->name_field, lab_tally_get_name (blank));
  show_sides (self, blank);
  gtk_toggle_button_set_active (self->options_button, TRUE);
  lab_widget_focus (self->name_field);
}

void
lab_tally_card_attach (LabTallyCard *self, LabTallyKeeper *keeper)
{
  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "changed", G_CALLBACK (show_list), self, G_CONNECT_SWAPPED);
  show_list (self);
}

static void
on_options_toggled (LabTallyCard *self)
{
  g_object_notify (G_OBJECT (self), "open");
}

static void
lab_tally_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value,
                       gtk_toggle_button_get_active (LAB_TALLY_CARD (object)->options_button));
}

static void
lab_tally_card_dispose (GObject *object)
{
  LabTallyCard *self = LAB_TALLY_CARD (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_TALLY_CARD);
  g_clear_object (&self->keeper);

  G_OBJECT_CLASS (lab_tally_card_parent_class)->dispose (object);
}

static void
lab_tally_card_class_init (LabTallyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_tally_card_dispose;
  G_OBJECT_CLASS (klass)->get_property = lab_tally_card_get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("open", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_MODEL_PICKER);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/tally-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, name);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, dice_choice);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, dice);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, options_button);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, name_field);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, model);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, sides_field);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, examples_button);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, message);
  gtk_widget_class_bind_template_callback (widget_class, on_die_chosen);
  gtk_widget_class_bind_template_callback (widget_class, open_die);
  gtk_widget_class_bind_template_callback (widget_class, on_options_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_name_done);
  gtk_widget_class_bind_template_callback (widget_class, on_model_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_done);
}

static void
lab_tally_card_init (LabTallyCard *self)
{
  g_autoptr (GMenu) examples = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (LabPublished experiment = 0; experiment < LAB_N_PUBLISHED; experiment++)
    {
      g_autofree char *action = g_strdup_printf ("page.example(%u)", experiment);

      g_menu_append (examples, lab_fair_name_published (experiment), action);
    }
  gtk_menu_button_set_menu_model (self->examples_button, G_MENU_MODEL (examples));
  lab_widget_set_name (self->examples_button, _ ("Examples"));
}
