#include "ui/pages/experiment/setup-bar-private.h"

#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/phrase.h"
#include "ui/pages/experiment/kind-picker-private.h"
#include "ui/pages/experiment/object-picker-private.h"
#include "ui/views/sentence.h"

#define NO_SECOND LAB_N_OBJECTS

struct _LabSetupBar
{
  GtkBox parent_instance;
  LabPhrase *phrase;
  LabSentence *conditions;
  GtkToggleButton *options_button;
  LabChoice *second;
  GtkWidget *mystery_button;
  LabChoice *rule;

  LabKindPicker *awaited;
  LabField *times;
  LabField *low;
  LabField *high;
  LabChoice *keeping;

  LabKindPicker *counted;
  LabSentence *message;

  LabObjectPicker *objects[LAB_EXPERIMENT_MAX_STAGES];
  const char *object_slots[LAB_EXPERIMENT_MAX_STAGES];
  LabChoice *measure;
  const char *measure_slot;

  LabExperimentSetup *setup;
};

G_DEFINE_FINAL_TYPE (LabSetupBar, lab_setup_bar, GTK_TYPE_BOX)

static void
show_number (LabField *field, const char *number, gboolean is_shown)
{
  g_autofree char *text = lab_words_dup_kind (number);

  lab_field_set_text (field, text);
  lab_widget_set_shown (field, is_shown);
}

static void
show_rule (LabSetupBar *self, GStrv kinds)
{
  const LabExperimentSetup *setup = self->setup;
  LabTakes takes = lab_rule_get (setup->rule)->takes;

  lab_choice_clear (self->rule);
  for (LabRuleId rule = 0; rule < LAB_N_RULES; rule++)
    if (lab_edit_offers_rule (setup, kinds, rule))
      lab_choice_add (self->rule, (int) rule, lab_words_get_rule_name (rule));
  lab_choice_set (self->rule, (int) setup->rule);

  show_number (self->times, lab_format_plain (setup->times).text, takes == LAB_TAKES_KIND);
  show_number (self->low, setup->low, takes == LAB_TAKES_LIMITS);
  show_number (self->high, setup->high, takes == LAB_TAKES_LIMITS);
  lab_kind_picker_set (self->awaited, kinds,
                       takes == LAB_TAKES_KINDS ? LAB_PICK_SEQUENCE : LAB_PICK_ONE, setup->awaited);
  lab_widget_set_shown (self->awaited, takes == LAB_TAKES_KIND || takes == LAB_TAKES_KINDS);
}

static void
show_measure (LabSetupBar *self, GStrv kinds)
{
  const LabExperimentSetup *setup = self->setup;
  LabTakes takes = lab_measure_get (setup->measure)->takes;
  g_autoptr (GString) counted = g_string_new (NULL);
  char *first[] = { kinds[0], NULL };

  for (char **name = takes != LAB_TAKES_NOTHING ? setup->counted : first; *name != NULL; name++)
    {
      g_autofree char *text = lab_words_dup_kind (*name);

      lab_format_append_item (counted, text);
    }
  lab_choice_clear (self->measure);
  for (LabMeasureId measure = 0; measure < LAB_N_MEASURES; measure++)
    if (lab_edit_offers_measure (setup, kinds, measure))
      {
        g_autofree char *start = lab_format_quotable (counted->str);
        g_autofree char *phrase =
            lab_words_dup_measure_phrase (measure, lab_edit_is_one_draw (setup), start);

        lab_choice_add (self->measure, (int) measure, phrase);
      }
  lab_choice_set (self->measure, (int) setup->measure);
  lab_kind_picker_set (self->counted, kinds,
                       takes == LAB_TAKES_KINDS ? LAB_PICK_SOME : LAB_PICK_ONE, setup->counted);
  lab_widget_set_shown (self->counted, takes != LAB_TAKES_NOTHING);
}

static void
show_sentence (LabSetupBar *self, const LabExperiment *experiment)
{
  const char *slots[LAB_EXPERIMENT_MAX_STAGES + 1];
  g_autofree char *conditions =
      experiment != NULL ? lab_words_dup_conditions (experiment) : g_strdup ("");
  g_autofree char *sentence = NULL;

  for (guint stage = 0; stage < self->setup->n_stages; stage++)
    {
      slots[stage] = self->object_slots[stage];
      lab_object_picker_show (self->objects[stage], self->setup, stage);
    }
  slots[self->setup->n_stages] = self->measure_slot;
  sentence = lab_words_dup_sentence (self->setup, slots);
  lab_phrase_set (self->phrase, sentence);
  lab_sentence_set (self->conditions, *conditions != '\0' ? conditions : NULL, LAB_TONE_PLAIN);
}

void
lab_setup_bar_show (LabSetupBar *self, LabExperimentSetup *setup, const LabExperiment *experiment,
                    const LabFlaw *flaw)
{
  guint last = setup->n_stages - 1;
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup, last);
  g_autofree char *complaint = flaw->code != LAB_FLAW_NONE ? lab_words_explain_flaw (flaw) : NULL;

  self->setup = setup;
  show_sentence (self, experiment);
  lab_choice_set (self->second, last > 0 ? (int) setup->stages[1].object : NO_SECOND);
  show_rule (self, kinds);
  show_measure (self, kinds);
  lab_choice_set (self->keeping, setup->keeps_out);
  lab_widget_set_shown (self->keeping, setup->keeps_out
                                           || (lab_object_holds_things (setup->stages[last].object)
                                               && !lab_edit_is_one_draw (setup)));
  if (complaint != NULL && g_str_equal (flaw->key, "until"))
    gtk_toggle_button_set_active (self->options_button, TRUE);
  if (complaint != NULL)
    lab_sentence_complain (self->message, complaint);
  else
    lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
}

static void
on_object (LabSetupBar *self, LabObject object, LabObjectPicker *picker)
{
  lab_edit_set_stage (self->setup, picker != self->objects[0], object, lab_object_dup_bag (object));
  g_signal_emit_by_name (self, "changed");
}

static void
on_counted (LabSetupBar *self, guint n_draws)
{
  lab_edit_set_draws (self->setup, n_draws);
  g_signal_emit_by_name (self, "changed");
}

static void
on_second (LabSetupBar *self)
{
  int object = lab_choice_get (self->second);

  if (object != NO_SECOND)
    lab_edit_set_stage (self->setup, 1, object, lab_object_dup_bag (object));
  else
    lab_edit_remove_stage (self->setup);
  g_signal_emit_by_name (self, "changed");
}

static void
read_limit (LabField *field, char **limit)
{
  g_free (*limit);
  *limit = g_strstrip (lab_number_dup_plain (lab_field_get_text (field)));
}

static gboolean
read_fields (LabSetupBar *self)
{
  LabTakes takes = lab_rule_get (self->setup->rule)->takes;
  LabNumber number;

  if (takes == LAB_TAKES_LIMITS)
    {
      read_limit (self->low, &self->setup->low);
      read_limit (self->high, &self->setup->high);
    }
  else if (!lab_field_read (self->times, (LabRange){ 1, LAB_EXPERIMENT_MAX_DRAWS }, &number))
    return FALSE;
  else
    self->setup->times = number.magnitude;
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
on_rule (LabSetupBar *self)
{
  lab_edit_set_rule (self->setup, lab_choice_get (self->rule));
  g_signal_emit_by_name (self, "changed");
}

static void
on_keeping (LabSetupBar *self)
{
  self->setup->keeps_out = lab_choice_get (self->keeping);
  g_signal_emit_by_name (self, "changed");
}

static void
on_measure (LabSetupBar *self)
{
  lab_edit_set_measure (self->setup, lab_choice_get (self->measure));
  g_signal_emit_by_name (self, "changed");
}

static void
on_kinds (LabSetupBar *self, LabKindPicker *picker)
{
  lab_names_set (picker == self->awaited ? &self->setup->awaited : &self->setup->counted,
                 lab_kind_picker_get (picker));
  g_signal_emit_by_name (self, "changed");
}

gboolean
lab_setup_bar_commit (LabSetupBar *self)
{
  return lab_object_picker_commit (self->objects[self->setup->n_stages - 1])
         && (!(lab_field_is_edited (self->times) || lab_field_is_edited (self->low)
               || lab_field_is_edited (self->high))
             || read_fields (self));
}

static void
lab_setup_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_SETUP_BAR);
  G_OBJECT_CLASS (lab_setup_bar_parent_class)->dispose (object);
}

static void
lab_setup_bar_class_init (LabSetupBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_setup_bar_dispose;
  g_signal_new ("changed", LAB_TYPE_SETUP_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_KIND_PICKER);
  g_type_ensure (LAB_TYPE_PHRASE);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/setup-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, phrase);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, keeping);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, counted);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, options_button);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, conditions);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, rule);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, awaited);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, times);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, low);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, high);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, second);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, mystery_button);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, message);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
  gtk_widget_class_bind_template_callback (widget_class, lab_setup_bar_commit);
  gtk_widget_class_bind_template_callback (widget_class, on_keeping);
  gtk_widget_class_bind_template_callback (widget_class, on_kinds);
  gtk_widget_class_bind_template_callback (widget_class, on_second);
}

static void
lab_setup_bar_init (LabSetupBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint stage = 0; stage < LAB_EXPERIMENT_MAX_STAGES; stage++)
    {
      self->objects[stage] = g_object_new (LAB_TYPE_OBJECT_PICKER, NULL);
      self->object_slots[stage] =
          lab_phrase_add_slot (self->phrase, GTK_WIDGET (self->objects[stage]));
      g_object_connect (self->objects[stage], "swapped-signal::picked", on_object, self,
                        "swapped-signal::counted", on_counted, self, NULL);
    }
  /* Translators: A verb: what is noted of each trial. */
  self->measure = g_object_new (LAB_TYPE_CHOICE, "label", _ ("Record"), "compact", TRUE, NULL);
  self->measure_slot = lab_phrase_add_slot (self->phrase, GTK_WIDGET (self->measure));
  g_signal_connect_swapped (self->measure, "chosen", G_CALLBACK (on_measure), self);

  lab_widget_set_name (self->mystery_button, _ ("Mystery"));
  /* Translators: There is no second stage. */
  lab_choice_add (self->second, NO_SECOND, C_ ("second stage", "None"));
  for (LabObject object = 0; object < LAB_N_OBJECTS; object++)
    lab_choice_add (self->second, (int) object, lab_object_get_name (object));
  /* Translators: With replacement, and then without. They follow "Each draw is". */
  lab_choice_add (self->keeping, FALSE, _ ("Put back"));
  lab_choice_add (self->keeping, TRUE, _ ("Kept out"));
}
