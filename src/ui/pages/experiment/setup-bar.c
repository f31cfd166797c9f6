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
#include "ui/kit/widgets.h"
#include "ui/pages/experiment/kind-picker-private.h"
#include "ui/pages/experiment/object-picker-private.h"
#include "ui/pages/experiment/table-entry-private.h"
#include "ui/views/sentence.h"

struct _LabSetupBar
{
  GtkBox parent_instance;
  LabPhrase *phrase;
  LabSentence *conditions;
  GtkToggleButton *options_button;
  LabChoice *link;
  GtkWidget *add_button;
  GtkToggleButton *payoffs_button;
  LabField *stake;
  LabTableEntry *table_entry;
  GtkToggleButton *keep_button;
  GtkWidget *mystery_button;
  LabChoice *rule;

  LabKindPicker *awaited;
  LabField *times;
  LabField *low;
  LabField *high;
  LabChoice *grain;
  LabChoice *keeping;

  LabKindPicker *counted;
  LabSentence *message;

  LabObjectPicker *objects[LAB_EXPERIMENT_MAX_OBJECTS]; /* Made when first needed */
  const char *object_slots[LAB_EXPERIMENT_MAX_OBJECTS];
  LabChoice *measure;
  const char *measure_slot;

  LabExperimentSetup *setup;
  GStrv last_pays; /* They come back when payoffs are turned on again. NULL until they are turned
                      off */
  char *last_stake;
};

G_DEFINE_FINAL_TYPE (LabSetupBar, lab_setup_bar, GTK_TYPE_BOX)

static void
show_number (LabField *field, const char *number, gboolean is_shown)
{
  g_autofree char *text = lab_words_dup_kind (number);

  lab_field_set_text (field, text);
  gtk_widget_set_visible (GTK_WIDGET (field), is_shown);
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
  gtk_widget_set_visible (GTK_WIDGET (self->rule),
                          lab_experiment_setup_has_bags (setup)
                              && (setup->n_stages == 1 || lab_experiment_setup_has_picks (setup)));

  show_number (self->times, lab_format_plain (setup->times).text,
               takes == LAB_TAKES_KIND || takes == LAB_TAKES_AMOUNT);
  g_object_set (self->times, "label", takes == LAB_TAKES_AMOUNT ? _ ("How many") : _ ("Times"),
                NULL);
  show_number (self->low, setup->low, takes == LAB_TAKES_LIMITS);
  show_number (self->high, setup->high, takes == LAB_TAKES_LIMITS);
  lab_kind_picker_set (self->awaited, kinds,
                       takes == LAB_TAKES_KINDS ? LAB_PICK_SEQUENCE : LAB_PICK_ONE, setup->awaited);
  gtk_widget_set_visible (GTK_WIDGET (self->awaited),
                          takes == LAB_TAKES_KIND || takes == LAB_TAKES_KINDS);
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
  gtk_widget_set_visible (GTK_WIDGET (self->counted), takes != LAB_TAKES_NOTHING);
}

static guint
find_stage (LabSetupBar *self, const LabObjectPicker *picker)
{
  guint stage = 0;

  while (stage + 1 < self->setup->n_stages && self->objects[stage] != picker)
    stage++;
  return stage;
}

static void
on_object (LabSetupBar *self, LabObject object, LabObjectPicker *picker)
{
  lab_edit_set_stage (self->setup, find_stage (self, picker), object, lab_object_dup_bag (object));
  g_signal_emit_by_name (self, "changed");
}

static void
on_counted (LabSetupBar *self, guint n_draws, LabObjectPicker *picker)
{
  lab_edit_set_draws (self->setup, find_stage (self, picker), n_draws);
  g_signal_emit_by_name (self, "changed");
}

static void
on_removed (LabSetupBar *self, LabObjectPicker *picker)
{
  if (self->setup->n_stages == 1)
    return;
  lab_widget_focus (self->objects[0]);
  lab_edit_remove_stage (self->setup, find_stage (self, picker));
  g_signal_emit_by_name (self, "changed");
}

static void
add_picker (LabSetupBar *self, guint stage)
{
  self->objects[stage] = g_object_new (LAB_TYPE_OBJECT_PICKER, NULL);
  self->object_slots[stage] = lab_phrase_add_slot (self->phrase, GTK_WIDGET (self->objects[stage]));
  g_object_connect (self->objects[stage], "swapped-signal::picked", on_object, self,
                    "swapped-signal::counted", on_counted, self, "swapped-signal::removed",
                    on_removed, self, NULL);
}

static void
show_link (LabSetupBar *self)
{
  static const char *const names[] = {
    /* Translators: "It" is the next coin, die, spinner or bag. */
    [LAB_LINK_BESIDE] = N_ ("It is independent"),
    [LAB_LINK_PASSES] = N_ ("What was drawn goes into it"),
    [LAB_LINK_CHAIN] = N_ ("It depends on the result before"),
    [LAB_LINK_PICKS] = N_ ("The first result only picks it"),
  };

  lab_choice_clear (self->link);
  for (LabLink link = 0; link < G_N_ELEMENTS (names); link++)
    if (lab_edit_offers_link (self->setup, link))
      lab_choice_add (self->link, (int) link, _ (names[link]));
  lab_choice_set (self->link, (int) self->setup->link);
  gtk_widget_set_visible (GTK_WIDGET (self->link), self->setup->n_stages > 1);
  gtk_widget_set_visible (self->add_button, lab_edit_can_add_stage (self->setup));
}

/* The first stage with cards, or the number of stages. */
static guint
find_deck (const LabExperimentSetup *setup)
{
  guint stage = 0;

  while (stage < setup->n_stages
         && lab_object_get_form (setup->stages[stage].object) != LAB_FORM_DECK)
    stage++;
  return stage;
}

static void
on_grain (LabSetupBar *self)
{
  LabObject object = lab_choice_get (self->grain);
  gboolean keeps_out = self->setup->keeps_out;

  for (guint stage = 0; stage < self->setup->n_stages; stage++)
    if (lab_object_get_form (self->setup->stages[stage].object) == LAB_FORM_DECK)
      lab_edit_set_stage (self->setup, stage, object, lab_object_dup_bag (object));
  self->setup->keeps_out = keeps_out;
  g_signal_emit_by_name (self, "changed");
}

static void
show_sentence (LabSetupBar *self, const LabExperiment *experiment)
{
  const char *slots[LAB_EXPERIMENT_MAX_OBJECTS + 1];
  g_autofree char *conditions =
      experiment != NULL ? lab_words_dup_conditions (experiment) : g_strdup ("");
  g_autofree char *sentence = NULL;

  for (guint stage = 0; stage < self->setup->n_stages; stage++)
    {
      if (self->objects[stage] == NULL)
        add_picker (self, stage);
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
  guint main_stage = lab_experiment_setup_get_main (setup);
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup);
  g_autofree char *complaint = lab_words_dup_complaint (flaw);

  self->setup = setup;
  show_sentence (self, experiment);
  show_link (self);
  lab_choice_set (self->grain, find_deck (setup) < setup->n_stages
                                   ? (int) setup->stages[find_deck (setup)].object
                                   : LAB_OBJECT_DECK);
  gtk_widget_set_visible (GTK_WIDGET (self->grain), find_deck (setup) < setup->n_stages);
  gtk_toggle_button_set_active (self->payoffs_button, setup->pays[0] != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->payoffs_button), lab_experiment_setup_has_bags (setup));
  gtk_widget_set_visible (self->mystery_button, lab_experiment_setup_has_bags (setup));
  gtk_toggle_button_set_active (self->keep_button, setup->kept != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->keep_button),
                          setup->kept != NULL
                              || (experiment != NULL && lab_experiment_has_numbers (experiment)));
  show_number (self->stake, setup->stake, setup->pays[0] != NULL);
  lab_table_entry_show (self->table_entry, setup);
  show_rule (self, kinds);
  show_measure (self, kinds);
  lab_choice_set (self->keeping, setup->keeps_out);
  gtk_widget_set_visible (GTK_WIDGET (self->keeping),
                          setup->keeps_out
                              ? lab_experiment_setup_count_draws (setup, main_stage) != 1
                                    || complaint != NULL
                              : lab_object_holds_things (setup->stages[main_stage].object)
                                    && lab_experiment_setup_count_draws (setup, main_stage) != 1);
  if (complaint != NULL && (g_str_equal (flaw->key, "until") || g_str_equal (flaw->key, "stake")))
    gtk_toggle_button_set_active (self->options_button, TRUE);
  lab_sentence_complain (self->message, complaint);
}

static void
on_link (LabSetupBar *self)
{
  lab_edit_set_link (self->setup, lab_choice_get (self->link));
  g_signal_emit_by_name (self, "changed");
}

static void
on_add (LabSetupBar *self)
{
  lab_edit_add_stage (self->setup);
  g_signal_emit_by_name (self, "changed");
  lab_widget_focus (self->objects[self->setup->n_stages - 1]);
}

static void
on_payoffs (LabSetupBar *self)
{
  if (gtk_toggle_button_get_active (self->payoffs_button) == (self->setup->pays[0] != NULL))
    return;
  if (self->setup->pays[0] != NULL)
    {
      lab_names_set (&self->last_pays, self->setup->pays);
      lab_setup_set_text (&self->last_stake, self->setup->stake);
    }
  lab_edit_set_has_payoffs (self->setup, self->setup->pays[0] == NULL);
  if (self->setup->pays[0] != NULL && self->last_pays != NULL)
    {
      lab_names_set (&self->setup->pays, self->last_pays);
      lab_setup_set_text (&self->setup->stake, self->last_stake);
      lab_edit_fit (self->setup);
    }
  g_signal_emit_by_name (self, "changed");
}

static void
on_keep (LabSetupBar *self)
{
  if (gtk_toggle_button_get_active (self->keep_button) != (self->setup->kept != NULL))
    g_signal_emit_by_name (self, "keep", gtk_toggle_button_get_active (self->keep_button));
}

static void
on_table (LabSetupBar *self, const LabCountTable *table)
{
  lab_count_table_apply (table, self->setup);
  gtk_toggle_button_set_active (self->options_button, FALSE);
  g_signal_emit_by_name (self, "tabled", lab_count_table_add_up (table));
}

static gboolean
read_fields (LabSetupBar *self)
{
  LabTakes takes = lab_rule_get (self->setup->rule)->takes;
  LabNumber number;

  lab_field_take_number (self->stake, &self->setup->stake);
  if (takes == LAB_TAKES_LIMITS)
    {
      lab_field_take_number (self->low, &self->setup->low);
      lab_field_take_number (self->high, &self->setup->high);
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
  return lab_object_picker_commit (self->objects[lab_experiment_setup_has_picks (self->setup)])
         && (!(lab_field_is_edited (self->times) || lab_field_is_edited (self->low)
               || lab_field_is_edited (self->high) || lab_field_is_edited (self->stake))
             || read_fields (self));
}

static void
lab_setup_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_SETUP_BAR);
  g_clear_pointer (&LAB_SETUP_BAR (object)->last_pays, g_strfreev);
  g_clear_pointer (&LAB_SETUP_BAR (object)->last_stake, g_free);
  G_OBJECT_CLASS (lab_setup_bar_parent_class)->dispose (object);
}

static void
lab_setup_bar_class_init (LabSetupBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_setup_bar_dispose;
  g_signal_new ("changed", LAB_TYPE_SETUP_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_signal_new ("keep", LAB_TYPE_SETUP_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  g_signal_new ("tabled", LAB_TYPE_SETUP_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_KIND_PICKER);
  g_type_ensure (LAB_TYPE_PHRASE);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_ENTRY);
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
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, link);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, grain);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, add_button);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, payoffs_button);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, stake);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, table_entry);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, keep_button);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, mystery_button);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, message);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
  gtk_widget_class_bind_template_callback (widget_class, lab_setup_bar_commit);
  gtk_widget_class_bind_template_callback (widget_class, on_keeping);
  gtk_widget_class_bind_template_callback (widget_class, on_kinds);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
  gtk_widget_class_bind_template_callback (widget_class, on_grain);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_payoffs);
  gtk_widget_class_bind_template_callback (widget_class, on_table);
}

static void
lab_setup_bar_init (LabSetupBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Translators: A verb: what is noted of each trial. */
  self->measure = g_object_new (LAB_TYPE_CHOICE, "label", _ ("Record"), "compact", TRUE, NULL);
  self->measure_slot = lab_phrase_add_slot (self->phrase, GTK_WIDGET (self->measure));
  g_signal_connect_swapped (self->measure, "chosen", G_CALLBACK (on_measure), self);

  lab_widget_set_name (self->mystery_button, _ ("Mystery"));
  for (LabObject object = LAB_OBJECT_DECK; object <= LAB_OBJECT_RANKS; object++)
    lab_choice_add (self->grain, (int) object,
                    object == LAB_OBJECT_DECK ? _ ("All 52 cards") : lab_object_get_name (object));
  /* Translators: With replacement, and then without. They follow "Each draw is". */
  lab_choice_add (self->keeping, FALSE, _ ("Put back"));
  lab_choice_add (self->keeping, TRUE, _ ("Kept out"));
}
