#include "ui/pages/experiment/setup-bar-private.h"

#include <glib/gi18n.h>

#include "report/experiment/presets.h"
#include "report/experiment/words.h"
#include "setup/experiment-edit.h"
#include "setup/spec.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/pages/experiment/kind-picker-private.h"
#include "ui/views/sentence.h"

/* The measures have one more option than the core has. */
#define STREAK_OF_KIND LAB_N_MEASURES

struct _LabSetupBar
{
  GtkBox parent_instance;
  LabChoice *object;
  LabChoice *rule;
  LabField *draws;
  LabKindPicker *awaited;
  LabField *times;
  LabField *low;
  LabField *high;
  LabChoice *keeping;
  LabChoice *measure;
  LabKindPicker *counted;
  LabSentence *message;

  LabExperimentSetup *setup;
};

G_DEFINE_FINAL_TYPE (LabSetupBar, lab_setup_bar, GTK_TYPE_BOX)

static int
find_word (const char *const *words, const char *word)
{
  int i = 0;

  while (words[i] != NULL && g_ascii_strcasecmp (words[i], word) != 0)
    i++;
  return words[i] != NULL ? i : 0;
}

static void
show_number (LabField *field, const char *number, gboolean is_shown)
{
  g_autofree char *text = lab_words_dup_kind (number);

  lab_field_set_text (field, text);
  lab_widget_set_shown (field, is_shown);
}

static void
show_rule (LabSetupBar *self, GStrv kinds, const char *first, gboolean has_numbers)
{
  static const char *const names[LAB_N_RULES] = {
    N_ ("After so many draws"), N_ ("When a kind comes"), N_ ("At a pattern"),
    N_ ("When all have come"),  N_ ("At a repeat"),       N_ ("At a total")
  };
  g_auto (GStrv) parts = lab_spec_split (self->setup->until, ':', 3);
  LabRule rule = find_word (lab_experiment_rule_words, parts[0]);
  const char *second = parts[1] != NULL ? parts[1] : "";
  const char *third = parts[1] != NULL && parts[2] != NULL ? parts[2] : "";
  gboolean awaits = rule == LAB_RULE_GOT || rule == LAB_RULE_PATTERN;

  lab_choice_clear (self->rule);
  for (LabRule option = 0; option < LAB_N_RULES; option++)
    if (option != LAB_RULE_TOTAL || has_numbers || option == rule)
      lab_choice_add (self->rule, (int) option, _ (names[option]));
  lab_choice_set (self->rule, (int) rule);

  lab_widget_set_shown (self->draws, rule == LAB_RULE_DRAWS);
  lab_field_set_text (self->draws, lab_format_count (self->setup->draws).text);
  show_number (self->times, rule == LAB_RULE_GOT && *third != '\0' ? third : "1",
               rule == LAB_RULE_GOT);
  show_number (self->low, rule == LAB_RULE_TOTAL ? second : "-10", rule == LAB_RULE_TOTAL);
  show_number (self->high, rule == LAB_RULE_TOTAL ? third : "10", rule == LAB_RULE_TOTAL);
  lab_kind_picker_set (self->awaited, kinds,
                       rule == LAB_RULE_PATTERN ? LAB_PICK_SEQUENCE : LAB_PICK_ONE,
                       awaits ? second : first);
  lab_widget_set_shown (self->awaited, awaits);
}

static gboolean
is_one_draw (const LabExperimentSetup *setup)
{
  return *setup->until == '\0' && setup->draws == 1;
}

static gboolean
makes_sense (const LabExperimentSetup *setup, int measure, gboolean has_numbers)
{
  if (measure == LAB_MEASURE_ORDER || measure == LAB_MEASURE_COUNT)
    return TRUE;
  if (measure >= LAB_MEASURE_TOTAL && measure <= LAB_MEASURE_LOWEST && !has_numbers)
    return FALSE;
  if (measure == LAB_MEASURE_DRAWS || measure == LAB_MEASURE_PLACE)
    return (measure == LAB_MEASURE_DRAWS) == (*setup->until != '\0') && !is_one_draw (setup);
  return !is_one_draw (setup) || measure == LAB_MEASURE_TOTAL;
}

static void
show_measure (LabSetupBar *self, GStrv kinds, const char *first, gboolean has_numbers)
{
  g_auto (GStrv) parts = lab_spec_split (self->setup->record, ':', 2);
  int measure = find_word (lab_experiment_measure_words, parts[0]);

  measure = measure == LAB_MEASURE_STREAK && parts[1] != NULL ? STREAK_OF_KIND : measure;
  lab_choice_clear (self->measure);
  for (int option = 0; option < LAB_N_MEASURES; option++)
    {
      if (option == measure || makes_sense (self->setup, option, has_numbers))
        lab_choice_add (self->measure, option,
                        option == LAB_MEASURE_COUNT ? _ ("How many of a kind")
                        : option == LAB_MEASURE_ORDER && is_one_draw (self->setup)
                            ? _ ("Result")
                            : lab_words_get_measure_name (option));
      if (option == LAB_MEASURE_STREAK && (measure == STREAK_OF_KIND || !is_one_draw (self->setup)))
        lab_choice_add (self->measure, STREAK_OF_KIND, _ ("Streak of a kind"));
    }
  lab_choice_set (self->measure, measure);
  lab_kind_picker_set (self->counted, kinds,
                       measure == LAB_MEASURE_COUNT ? LAB_PICK_SOME : LAB_PICK_ONE,
                       parts[1] != NULL ? parts[1] : first);
  lab_widget_set_shown (self->counted, parts[1] != NULL);
}

void
lab_setup_bar_show (LabSetupBar *self, LabExperimentSetup *setup, const LabFlaw *flaw)
{
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup, FALSE);
  g_autofree char *first = lab_spec_escape (kinds[0] != NULL ? kinds[0] : "");
  g_autofree char *complaint = flaw->code != LAB_FLAW_NONE ? lab_words_explain_flaw (flaw) : NULL;
  gboolean has_numbers = lab_edit_are_numbers (kinds);

  self->setup = setup;
  lab_choice_set (self->object, (int) setup->object);
  show_rule (self, kinds, first, has_numbers);
  show_measure (self, kinds, first, has_numbers);
  lab_choice_set (self->keeping, setup->keeps_out);
  lab_widget_set_shown (self->keeping,
                        setup->keeps_out
                            || (lab_experiment_setup_get_drawn_object (setup) > LAB_OBJECT_SPINNER
                                && !is_one_draw (setup)));

  if (complaint != NULL)
    lab_sentence_complain (self->message, complaint);
  else
    lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
}

static void
on_object (LabSetupBar *self)
{
  LabExperimentSetup *setup = self->setup;
  g_autofree char *bag = lab_presets_dup_bag (lab_choice_get (self->object));

  setup->object = lab_choice_get (self->object);
  lab_setup_set_text (&setup->bag, bag);
  lab_setup_set_text (&setup->target, "");
  if (setup->thens[0] == NULL)
    setup->keeps_out = lab_object_is_deck (setup->object);
  lab_edit_fit (setup);
  g_signal_emit_by_name (self, "changed");
}

static char *
dup_limit (LabField *field)
{
  g_autofree char *plain = lab_number_dup_plain (lab_field_get_text (field));

  return lab_spec_escape (plain);
}

static gboolean
write_rule (LabSetupBar *self)
{
  LabRule rule = lab_choice_get (self->rule);
  const LabRange range = { 1, LAB_EXPERIMENT_MAX_DRAWS };
  g_autofree char *low = dup_limit (self->low);
  g_autofree char *high = dup_limit (self->high);
  g_autoptr (GString) text = g_string_new (lab_experiment_rule_words[rule]);
  LabNumber times = { .magnitude = 1 };

  if (rule <= LAB_RULE_GOT
      && !lab_field_read (rule == LAB_RULE_GOT ? self->times : self->draws, range, &times))
    return FALSE;
  if (rule == LAB_RULE_DRAWS)
    lab_edit_set_draws (self->setup, times.magnitude);
  else if (rule <= LAB_RULE_PATTERN)
    g_string_append_printf (text, ":%s", lab_kind_picker_get (self->awaited));
  else if (rule == LAB_RULE_TOTAL)
    g_string_append_printf (text, ":%s:%s", low, high);
  if (rule == LAB_RULE_GOT && times.magnitude > 1)
    g_string_append_printf (text, ":%u", (guint) times.magnitude);
  lab_setup_set_text (&self->setup->until, text->str);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

/* A wait mostly asks how long it takes, which a number of draws does not. */
static void
on_rule (LabSetupBar *self)
{
  LabExperimentSetup *setup = self->setup;
  gboolean waits = lab_choice_get (self->rule) != LAB_RULE_DRAWS;
  g_auto (GStrv) awaited = lab_spec_split (lab_kind_picker_get (self->awaited), ',', 2);

  if (g_str_equal (setup->record, waits ? "order" : "draws"))
    {
      lab_setup_set_text (&setup->record, waits ? "draws" : "order");
      lab_setup_set_text (&setup->target, "");
    }
  lab_kind_picker_set (self->awaited, awaited, LAB_PICK_ONE, awaited[0]);
  write_rule (self);
}

static void
on_keeping (LabSetupBar *self)
{
  self->setup->keeps_out = lab_choice_get (self->keeping);
  g_signal_emit_by_name (self, "changed");
}

static void
write_measure (LabSetupBar *self)
{
  int measure = lab_choice_get (self->measure);
  g_autofree char *text = g_strconcat (
      lab_experiment_measure_words[measure == STREAK_OF_KIND ? LAB_MEASURE_STREAK : measure],
      measure == LAB_MEASURE_COUNT || measure == STREAK_OF_KIND ? ":" : NULL,
      lab_kind_picker_get (self->counted), NULL);

  lab_setup_set_text (&self->setup->record, text);
  g_signal_emit_by_name (self, "changed");
}

static void
on_measure (LabSetupBar *self)
{
  g_auto (GStrv) counted = lab_spec_split (lab_kind_picker_get (self->counted), ',', 2);

  lab_kind_picker_set (self->counted, counted, LAB_PICK_ONE, counted[0]);
  lab_setup_set_text (&self->setup->target, "");
  write_measure (self);
}

gboolean
lab_setup_bar_commit (LabSetupBar *self)
{
  return !(lab_field_is_edited (self->draws) || lab_field_is_edited (self->times)
           || lab_field_is_edited (self->low) || lab_field_is_edited (self->high))
         || write_rule (self);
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
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/setup-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, object);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, rule);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, draws);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, awaited);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, times);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, low);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, high);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, keeping);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, measure);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, counted);
  gtk_widget_class_bind_template_child (widget_class, LabSetupBar, message);
  gtk_widget_class_bind_template_callback (widget_class, on_object);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
  gtk_widget_class_bind_template_callback (widget_class, lab_setup_bar_commit);
  gtk_widget_class_bind_template_callback (widget_class, write_rule);
  gtk_widget_class_bind_template_callback (widget_class, on_keeping);
  gtk_widget_class_bind_template_callback (widget_class, on_measure);
  gtk_widget_class_bind_template_callback (widget_class, write_measure);
}

static void
lab_setup_bar_init (LabSetupBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (LabObject object = 0; object < LAB_N_OBJECTS; object++)
    lab_choice_add (self->object, (int) object, lab_presets_get_object_name (object));
  /* Translators: With replacement, and then without. They follow "Each draw is". */
  lab_choice_add (self->keeping, FALSE, _ ("Put back"));
  lab_choice_add (self->keeping, TRUE, _ ("Kept out"));
}
