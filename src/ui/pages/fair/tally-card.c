#include "ui/pages/fair/tally-card-private.h"

#include <glib/gi18n.h>

#include "core/base/die.h"
#include "io/import/typed-rolls.h"
#include "report/fair/fair.h"
#include "report/model/format.h"
#include "report/number-fault.h"
#include "ui/kit/chip.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/number-pad.h"
#include "ui/kit/widgets.h"
#include "ui/pages/fair/model-picker-private.h"
#include "ui/views/sentence.h"

#define MOST_BUTTONS 100

/* More dice than this go into a menu. */
#define MOST_CHIPS 6

struct _LabTallyCard
{
  GtkBox parent_instance;

  GtkWidget *dice;
  LabChoice *dice_choice;
  LabModelPicker *model;
  LabField *name_field;
  LabField *sides_field;
  LabField *roll_field;
  LabNumberPad *pad;
  LabSentence *message;
  GtkMenuButton *examples_button;

  LabTallyKeeper *keeper;
  char *dice_shown;
};

G_DEFINE_FINAL_TYPE (LabTallyCard, lab_tally_card, GTK_TYPE_BOX)

static void
show_dice (LabTallyCard *self, const LabTallyList *list)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint index = 0;

  for (guint i = 0; i < lab_tally_list_get_length (list); i++)
    g_string_append_printf (names, "%s\n", lab_tally_get_name (lab_tally_list_get (list, i)));

  /* The buttons stay for as long as they can, so that one of them can keep the focus. */
  if (g_strcmp0 (names->str, self->dice_shown) != 0)
    {
      g_free (self->dice_shown);
      self->dice_shown = g_strdup (names->str);
      lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
      lab_widget_remove_children (self->dice);
      lab_choice_clear (self->dice_choice);
      for (guint i = 0; i < lab_tally_list_get_length (list); i++)
        lab_choice_add (self->dice_choice, (int) i,
                        lab_tally_get_name (lab_tally_list_get (list, i)));
      for (guint i = 0;
           i < lab_tally_list_get_length (list) && lab_tally_list_get_length (list) <= MOST_CHIPS;
           i++)
        gtk_widget_set_parent (lab_chip_new (GTK_TYPE_TOGGLE_BUTTON,
                                             lab_tally_get_name (lab_tally_list_get (list, i)),
                                             "tally.open", g_variant_new_uint32 (i)),
                               self->dice);
    }
  lab_choice_set (self->dice_choice, (int) lab_tally_list_get_open_index (list));
  lab_widget_set_shown (self->dice_choice, lab_tally_list_get_length (list) > MOST_CHIPS);
  for (GtkWidget *child = gtk_widget_get_first_child (self->dice); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (child),
                                  index++ == lab_tally_list_get_open_index (list));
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
  guint sides = lab_tally_get_sides (tally);

  show_dice (self, list);
  if (lab_tally_keeper_is_settled (self->keeper) && !lab_field_is_edited (self->name_field))
    lab_field_set_text (self->name_field, lab_tally_get_name (tally));
  if (lab_tally_keeper_is_settled (self->keeper) && !lab_field_is_edited (self->sides_field))
    show_sides (self, tally);
  lab_number_pad_set_size (self->pad, sides <= MOST_BUTTONS ? sides : 0,
                           sides == 11 || sides == 12 ? 6 : MIN (sides, 10));
  for (guint face = 1; sides <= MOST_BUTTONS && face <= sides; face++)
    {
      g_autofree char *name = lab_fair_dup_face (tally, face);

      lab_number_pad_set_label (self->pad, face, name);
    }
  lab_widget_set_shown (self->sides_field, lab_tally_get_model (tally) == NULL);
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

/* Enters all the rolls in the text, or none. */
static void
enter_rolls (LabTallyCard *self, const char *text)
{
  g_autoptr (LabTally) tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  g_autofree char *word = NULL;
  LabNumberFault fault = lab_typed_rolls_read (text, tally, &word);

  if (word != NULL)
    {
      g_autofree char *typed = lab_format_quotable (word);
      g_autofree char *complaint =
          lab_tally_get_model (tally) != NULL
              ? g_strdup_printf (_ ("“%s” is not an outcome of the model."), typed)
              : lab_number_fault_explain (fault, word,
                                          (LabRange){ 1, lab_tally_get_sides (tally) });

      lab_sentence_complain (self->message, complaint);
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  if (fault == LAB_NUMBER_OK)
    lab_tally_keeper_replace (self->keeper, tally);
}

static void
on_roll_typed (LabTallyCard *self)
{
  g_autofree char *text = g_strdup (lab_field_get_text (self->roll_field));

  lab_field_set_text (self->roll_field, "");
  apply_fields (self);
  enter_rolls (self, text);
}

static void
on_roll_edited (LabTallyCard *self)
{
  if (lab_typed_rolls_are_complete (lab_field_get_text (self->roll_field),
                                    lab_tally_keeper_get_latest_tally (self->keeper)))
    on_roll_typed (self);
}

static void
on_face (GtkWidget *widget, const char *action, GVariant *face)
{
  LabTallyCard *self = LAB_TALLY_CARD (widget);
  g_autoptr (LabTally) tally = NULL;

  apply_fields (self);
  tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  if (g_variant_get_int32 (face) < 1
      || (guint) g_variant_get_int32 (face) > lab_tally_get_sides (tally))
    return;
  lab_tally_add_roll (tally, g_variant_get_int32 (face));
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_tally_keeper_replace (self->keeper, tally);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *index)
{
  LabTallyCard *self = LAB_TALLY_CARD (widget);

  apply_fields (self);
  show_sides (self, lab_tally_keeper_get_latest_tally (self->keeper));
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_tally_keeper_open (self->keeper, g_variant_get_uint32 (index));
}

static void
on_die_chosen (LabTallyCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "tally.open", "u",
                              lab_choice_get (self->dice_choice));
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
  lab_widget_focus (self->name_field);
}

void
lab_tally_card_type_digit (LabTallyCard *self, int digit)
{
  if (lab_widget_focus (self->roll_field))
    g_signal_emit_by_name (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))),
                           "insert-at-cursor", lab_format_plain (digit).text);
}

void
lab_tally_card_attach (LabTallyCard *self, LabTallyKeeper *keeper)
{
  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "changed", G_CALLBACK (show_list), self, G_CONNECT_SWAPPED);
  show_list (self);
}

GtkWidget *
lab_tally_card_get_roll_field (LabTallyCard *self)
{
  return GTK_WIDGET (self->roll_field);
}

static void
lab_tally_card_dispose (GObject *object)
{
  LabTallyCard *self = LAB_TALLY_CARD (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_TALLY_CARD);
  g_clear_object (&self->keeper);
  g_clear_pointer (&self->dice_shown, g_free);

  G_OBJECT_CLASS (lab_tally_card_parent_class)->dispose (object);
}

static void
lab_tally_card_class_init (LabTallyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_tally_card_dispose;
  gtk_widget_class_install_action (widget_class, "tally.face", "i", on_face);
  gtk_widget_class_install_action (widget_class, "tally.open", "u", on_open);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_MODEL_PICKER);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_NUMBER_PAD);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/tally-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, dice);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, dice_choice);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, model);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, name_field);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, sides_field);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, roll_field);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, pad);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, message);
  gtk_widget_class_bind_template_child (widget_class, LabTallyCard, examples_button);
  gtk_widget_class_bind_template_callback (widget_class, on_name_done);
  gtk_widget_class_bind_template_callback (widget_class, on_die_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_model_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_done);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_edited);
}

static void
lab_tally_card_init (LabTallyCard *self)
{
  g_autoptr (GMenu) examples = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  lab_entry_pass_paste_on (GTK_ENTRY (gtk_widget_get_last_child (GTK_WIDGET (self->roll_field))));
  for (LabPublished experiment = 0; experiment < LAB_N_PUBLISHED; experiment++)
    {
      g_autofree char *action = g_strdup_printf ("page.example(%u)", experiment);

      g_menu_append (examples, lab_fair_name_published (experiment), action);
    }
  gtk_menu_button_set_menu_model (self->examples_button, G_MENU_MODEL (examples));
  lab_widget_set_name (self->examples_button, _ ("Examples"));
}
