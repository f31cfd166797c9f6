#include "ui/pages/fair/model-picker-private.h"

#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "report/fair/fair.h"
#include "setup/experiment/spec.h"
#include "setup/models.h"
#include "setup/odds.h"
#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/page.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

enum
{
  FAIR_DIE,
  COIN,
  TWO_DICE,
  SPINNER,
  EXPERIMENT,
  ODDS,
  CURRENT
};

struct _LabModelPicker
{
  GtkBox parent_instance;
  LabChoice *choice;
  LabField *bag_field;
  LabSentence *message;

  LabModel *model;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabModelPicker, lab_model_picker, GTK_TYPE_BOX)

/* It has either an expression or an experiment. */
typedef struct
{
  LabExpression *expression;
  LabExperiment *experiment;
  char *title;
  LabModel *model;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->expression, lab_expression_unref);
  g_clear_pointer (&work->experiment, lab_experiment_unref);
  g_clear_pointer (&work->model, lab_model_unref);
  g_free (work->title);
  g_free (work);
}

void
lab_model_picker_set (LabModelPicker *self, LabModel *model)
{
  static const char *const names[] = { N_ ("A fair die"),
                                       N_ ("A fair coin"),
                                       N_ ("Two dice added"),
                                       N_ ("A spinner with names"),
                                       N_ ("The set-up on Experiment"),
                                       N_ ("The expression on Odds") };
  LabModel *old = self->model;
  g_autofree char *title = model != NULL ? lab_fair_dup_model_name (model) : NULL;
  int option = model == NULL ? FAIR_DIE : model->kind == LAB_MODEL_BAG ? SPINNER : CURRENT;

  self->model = model != NULL ? lab_model_ref (model) : NULL;
  g_clear_pointer (&old, lab_model_unref);
  lab_choice_clear (self->choice);
  for (int i = 0; i < CURRENT; i++)
    {
      lab_choice_add (self->choice, i, _ (names[i]));
      option = g_strcmp0 (title, i == TWO_DICE ? "2d6" : _ (names[i])) == 0 ? i : option;
    }
  if (option == CURRENT)
    lab_choice_add (self->choice, CURRENT, title);
  lab_choice_set (self->choice, option);
  gtk_widget_set_visible (GTK_WIDGET (self->bag_field), option == SPINNER);
  if (option == SPINNER && model != NULL)
    lab_field_set_text (self->bag_field, model->title);
}

LabModel *
lab_model_picker_get (LabModelPicker *self)
{
  return self->model;
}

static void
choose (LabModelPicker *self, LabModel *model)
{
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_model_picker_set (self, model);
  g_signal_emit_by_name (self, "chosen");
}

static void
choose_or_complain (LabModelPicker *self, LabModel *model)
{
  g_autofree char *complaint = lab_fair_explain_no_model ();

  if (model != NULL)
    {
      choose (self, model);
      return;
    }
  if (lab_choice_get (self->choice) != SPINNER)
    lab_model_picker_set (self, self->model);
  lab_sentence_complain (self->message, complaint);
}

static void
choose_bag (LabModelPicker *self, const char *bag, LabModelKind kind, const char *title)
{
  LabFlaw flaw;
  g_autoptr (LabModel) model = lab_models_of_bag (bag, kind, title, &flaw);

  if (flaw.code != LAB_FLAW_NONE)
    {
      g_autofree char *complaint = lab_words_explain_flaw (&flaw);

      lab_sentence_complain (self->message, complaint);
      return;
    }
  choose_or_complain (self, model);
}

static void
on_bag_done (LabModelPicker *self)
{
  g_autofree char *bag = g_strdup (lab_field_get_text (self->bag_field));

  if (lab_field_is_edited (self->bag_field))
    choose_bag (self, bag, LAB_MODEL_BAG, bag);
}

static void
work_out (LabJob *job, gpointer data)
{
  Work *work = data;

  if (work->expression != NULL)
    work->model = lab_models_of_expression (work->expression, lab_job_get_progress (job));
  else if (work->experiment != NULL)
    work->model =
        lab_models_of_experiment (work->experiment, work->title, lab_job_get_progress (job));
}

static void
on_worked_out (gpointer self, gpointer data)
{
  choose_or_complain (self, ((Work *) data)->model);
}

static void
start_work (LabModelPicker *self, int option)
{
  static const LabJobKind kind = { work_out, .done = on_worked_out, .free_data = free_work };
  g_autoptr (LabSetup) setup = lab_page_dup_working_setup (
      LAB_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), LAB_TYPE_PAGE)),
      option == EXPERIMENT ? &lab_experiment_setup_kind : &lab_odds_setup_kind);
  Work *work = g_new0 (Work, 1);

  if (option != EXPERIMENT)
    work->expression = lab_expression_parse (
        option == ODDS ? LAB_ODDS_SETUP (setup)->expressions[0] : "2d6", &(LabSyntaxFault){ 0 });
  else if (!lab_mystery_is_closed (LAB_EXPERIMENT_SETUP (setup)->mystery))
    {
      work->experiment = lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &(LabFlaw){ 0 });
      work->title = lab_words_dup_reading (LAB_EXPERIMENT_SETUP (setup), work->experiment);
    }
  lab_job_start (&self->job, &kind, self, work);
}

static char *
dup_bag_of (LabObject object)
{
  g_autoptr (LabContents) contents = lab_object_dup_bag (object);

  return g_strdup (contents->text);
}

/* A spinner starts with the names that are there. */
static char *
dup_first_bag (const LabModel *model)
{
  g_autoptr (GString) bag = g_string_new (NULL);

  if (model == NULL || model->length > 12)
    return dup_bag_of (LAB_OBJECT_SPINNER);
  for (guint i = 0; i < model->length; i++)
    {
      g_autofree char *piece = lab_spec_escape (model->names[i]);

      g_string_append_printf (bag, ", %s:1", piece);
    }
  return g_strdup (bag->str + 2);
}

static void
on_chosen (LabModelPicker *self)
{
  int option = lab_choice_get (self->choice);
  g_autofree char *bag =
      option == COIN ? dup_bag_of (LAB_OBJECT_COIN) : dup_first_bag (self->model);

  lab_job_abandon (&self->job);
  gtk_widget_set_visible (GTK_WIDGET (self->bag_field), option == SPINNER);
  if (option == FAIR_DIE || option == CURRENT)
    choose (self, option == CURRENT ? self->model : NULL);
  else if (option == COIN)
    choose_bag (self, bag, LAB_MODEL_NAMED, _ ("A fair coin"));
  else if (option != SPINNER)
    start_work (self, option);
  else
    {
      lab_field_set_text (self->bag_field, bag);
      choose_bag (self, bag, LAB_MODEL_BAG, bag);
      /* Results that are there may not fit these names, and the user is about to change them. */
      gtk_widget_set_visible (GTK_WIDGET (self->bag_field), TRUE);
      lab_widget_focus (self->bag_field);
    }
}

static void
lab_model_picker_dispose (GObject *object)
{
  LabModelPicker *self = LAB_MODEL_PICKER (object);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->model, lab_model_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_MODEL_PICKER);
  G_OBJECT_CLASS (lab_model_picker_parent_class)->dispose (object);
}

static void
lab_model_picker_class_init (LabModelPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_model_picker_dispose;
  g_signal_new ("chosen", LAB_TYPE_MODEL_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/fair/model-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, LabModelPicker, choice);
  gtk_widget_class_bind_template_child (widget_class, LabModelPicker, bag_field);
  gtk_widget_class_bind_template_child (widget_class, LabModelPicker, message);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_bag_done);
}

static void
lab_model_picker_init (LabModelPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_model_picker_set (self, NULL);
}
