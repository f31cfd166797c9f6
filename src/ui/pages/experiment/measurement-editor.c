#include "ui/pages/experiment/measurement-editor-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/experiment/words.h"
#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/views/sentence.h"

static const struct
{
  const char *name;
  const char *labels[2];
  const char *examples[2];
} curves[LAB_N_CURVES] = {
  /* Translators: These two are distributions. */
  [LAB_CURVE_NORMAL] = { N_ ("Normally distributed"),
                         { N_ ("Mean"), N_ ("Standard deviation") },
                         { "170", "7" } },
  [LAB_CURVE_UNIFORM] = { N_ ("Uniformly distributed"), { N_ ("From"), N_ ("To") }, { "0", "10" } },
};

struct _LabMeasurementEditor
{
  GtkBox parent_instance;

  LabChoice *curve;
  LabField *first;
  LabField *second;
  LabField *unit;
  LabSentence *message;

  LabExperimentSetup *setup;
};

G_DEFINE_FINAL_TYPE (LabMeasurementEditor, lab_measurement_editor, GTK_TYPE_BOX)

void
lab_measurement_editor_show (LabMeasurementEditor *self, LabExperimentSetup *setup,
                             const LabFlaw *flaw)
{
  g_autofree char *complaint = lab_words_dup_complaint (flaw);

  self->setup = setup;
  lab_choice_set (self->curve, (int) setup->curve);
  for (guint i = 0; i < 2; i++)
    {
      LabField *field = i == 0 ? self->first : self->second;
      g_autofree char *text = lab_words_dup_kind (setup->parameters[i]);

      g_object_set (field, "label", _ (curves[setup->curve].labels[i]), NULL);
      lab_field_set_text (field, text);
    }
  lab_field_set_text (self->unit, setup->unit);
  lab_sentence_complain (self->message, complaint);
}

void
lab_measurement_editor_commit (LabMeasurementEditor *self)
{
  if (!lab_field_is_edited (self->first) && !lab_field_is_edited (self->second)
      && !lab_field_is_edited (self->unit))
    return;
  lab_field_take_number (self->first, &self->setup->parameters[0]);
  lab_field_take_number (self->second, &self->setup->parameters[1]);
  lab_setup_set_text (&self->setup->unit, lab_field_get_text (self->unit));
  g_strstrip (self->setup->unit);
  g_signal_emit_by_name (self, "changed");
}

/* The two numbers of one law mean nothing to the other. */
static void
on_curve (LabMeasurementEditor *self)
{
  self->setup->curve = lab_choice_get (self->curve);
  for (guint i = 0; i < 2; i++)
    lab_setup_set_text (&self->setup->parameters[i], curves[self->setup->curve].examples[i]);
  g_signal_emit_by_name (self, "changed");
}

static void
lab_measurement_editor_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_MEASUREMENT_EDITOR);
  G_OBJECT_CLASS (lab_measurement_editor_parent_class)->dispose (object);
}

static void
lab_measurement_editor_class_init (LabMeasurementEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_measurement_editor_dispose;
  g_signal_new ("changed", LAB_TYPE_MEASUREMENT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/measurement-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LabMeasurementEditor, curve);
  gtk_widget_class_bind_template_child (widget_class, LabMeasurementEditor, first);
  gtk_widget_class_bind_template_child (widget_class, LabMeasurementEditor, second);
  gtk_widget_class_bind_template_child (widget_class, LabMeasurementEditor, unit);
  gtk_widget_class_bind_template_child (widget_class, LabMeasurementEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, on_curve);
  gtk_widget_class_bind_template_callback (widget_class, lab_measurement_editor_commit);
}

static void
lab_measurement_editor_init (LabMeasurementEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int curve = 0; curve < LAB_N_CURVES; curve++)
    lab_choice_add (self->curve, curve, _ (curves[curve].name));
}
