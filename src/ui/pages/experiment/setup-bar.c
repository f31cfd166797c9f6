#include "ui/pages/experiment/setup-bar-private.h"

#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/pages/experiment/kind-picker-private.h"
#include "ui/views/sentence.h"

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

  show_number (self->draws, lab_format_plain (setup->draws).text, takes == LAB_TAKES_DRAWS);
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

  lab_choice_clear (self->measure);
  for (LabMeasureId measure = 0; measure < LAB_N_MEASURES; measure++)
    if (lab_edit_offers_measure (setup, kinds, measure))
      lab_choice_add (self->measure, (int) measure,
                      lab_words_get_measure_name (measure, lab_edit_is_one_draw (setup)));
  lab_choice_set (self->measure, (int) setup->measure);
  lab_kind_picker_set (self->counted, kinds,
                       takes == LAB_TAKES_KINDS ? LAB_PICK_SOME : LAB_PICK_ONE, setup->counted);
  lab_widget_set_shown (self->counted, takes != LAB_TAKES_NOTHING);
}

void
lab_setup_bar_show (LabSetupBar *self, LabExperimentSetup *setup, const LabFlaw *flaw)
{
  guint last = setup->n_stages - 1;
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup, last);
  g_autofree char *complaint = flaw->code != LAB_FLAW_NONE ? lab_words_explain_flaw (flaw) : NULL;

  self->setup = setup;
  lab_choice_set (self->object, (int) setup->stages->object);
  show_rule (self, kinds);
  show_measure (self, kinds);
  lab_choice_set (self->keeping, setup->keeps_out);
  lab_widget_set_shown (self->keeping, setup->keeps_out
                                           || (lab_object_holds_things (setup->stages[last].object)
                                               && !lab_edit_is_one_draw (setup)));
  if (complaint != NULL)
    lab_sentence_complain (self->message, complaint);
  else
    lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
}

static void
on_object (LabSetupBar *self)
{
  LabObject object = lab_choice_get (self->object);

  lab_edit_set_stage (self->setup, 0, object, lab_object_dup_bag (object));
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
  else if (!lab_field_read (takes == LAB_TAKES_DRAWS ? self->draws : self->times,
                            (LabRange){ 1, LAB_EXPERIMENT_MAX_DRAWS }, &number))
    return FALSE;
  else if (takes == LAB_TAKES_DRAWS)
    lab_edit_set_draws (self->setup, number.magnitude);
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
  return !(lab_field_is_edited (self->draws) || lab_field_is_edited (self->times)
           || lab_field_is_edited (self->low) || lab_field_is_edited (self->high))
         || read_fields (self);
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
  gtk_widget_class_bind_template_callback (widget_class, on_keeping);
  gtk_widget_class_bind_template_callback (widget_class, on_measure);
  gtk_widget_class_bind_template_callback (widget_class, on_kinds);
}

static void
lab_setup_bar_init (LabSetupBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (LabObject object = 0; object < LAB_N_OBJECTS; object++)
    lab_choice_add (self->object, (int) object, lab_object_get_name (object));
  /* Translators: With replacement, and then without. They follow "Each draw is". */
  lab_choice_add (self->keeping, FALSE, _ ("Put back"));
  lab_choice_add (self->keeping, TRUE, _ ("Kept out"));
}
