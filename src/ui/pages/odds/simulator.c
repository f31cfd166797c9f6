#include "ui/pages/odds/simulator.h"

#include "io/entropy.h"
#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/job.h"
#include "ui/kit/field.h"
#include "ui/views/sentence.h"

#define DEFAULT_ROLLS 10000

struct _LabSimulator
{
  GtkBox parent_instance;

  LabField *rolls_field;
  LabField *seed_field;
  GtkWidget *start_button;
  GtkWidget *busy_box;
  GtkProgressBar *progress;
  LabSentence *outcome;

  LabDistribution *distribution;
  LabSimulation *simulation;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabSimulator, lab_simulator, GTK_TYPE_BOX)

typedef struct
{
  LabSimulation *simulation;
  guint64 n_rolls;
} Work;

static void
roll (LabJob *job, gpointer data)
{
  Work *work = data;

  lab_simulation_extend (work->simulation, work->n_rolls, lab_job_get_progress (job));
}

static gpointer
take_snapshot (gpointer data)
{
  return lab_simulation_copy (((Work *) data)->simulation);
}

static void
free_work (gpointer data)
{
  lab_simulation_unref (((Work *) data)->simulation);
  g_free (data);
}

static void
on_update (gpointer owner, double fraction, gpointer snapshot)
{
  LabSimulator *self = owner;

  g_clear_pointer (&self->simulation, lab_simulation_unref);
  self->simulation = lab_simulation_ref (snapshot);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  lab_widget_set_shown (self->busy_box, self->job != NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_done (gpointer owner, gpointer data)
{
  on_update (owner, 1, ((Work *) data)->simulation);
  lab_sentence_announce (LAB_SIMULATOR (owner)->outcome);
}

static void
start (LabSimulator *self)
{
  static const LabJobKind kind = {
    roll, on_update, on_done, take_snapshot, (GDestroyNotify) lab_simulation_unref, free_work
  };
  gboolean has_seed = *lab_field_get_text (self->seed_field) != '\0';
  LabNumber seed = { .magnitude = lab_entropy_short_seed () };
  LabNumber n_rolls;
  Work work;

  if (!has_seed)
    lab_field_set_text (self->seed_field, "");
  if (!gtk_widget_get_sensitive (self->start_button)
      || !lab_field_read (self->rolls_field, (LabRange){ 1, LAB_SIMULATION_MAX_ROLLS }, &n_rolls)
      || (has_seed && !lab_field_read (self->seed_field, LAB_RANGE_SEED, &seed)))
    return;

  work = (Work){ lab_simulation_new (self->distribution, seed.magnitude), n_rolls.magnitude };
  lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
}

void
lab_simulator_cancel (LabSimulator *self)
{
  lab_job_abandon (&self->job);
  lab_widget_set_shown (self->busy_box, FALSE);
}

void
lab_simulator_set_distribution (LabSimulator *self, LabDistribution *distribution,
                                gboolean is_stale)
{
  gtk_widget_set_sensitive (self->start_button, distribution != NULL && !is_stale);
  if (is_stale || distribution != self->distribution)
    lab_simulator_cancel (self);
  if (distribution == self->distribution)
    return;

  g_clear_pointer (&self->simulation, lab_simulation_unref);
  g_clear_pointer (&self->distribution, lab_distribution_unref);
  self->distribution = distribution != NULL ? lab_distribution_ref (distribution) : NULL;
}

LabSimulation *
lab_simulator_get_simulation (LabSimulator *self)
{
  return self->simulation;
}

static void
lab_simulator_dispose (GObject *object)
{
  LabSimulator *self = LAB_SIMULATOR (object);

  lab_job_abandon (&self->job);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_SIMULATOR);
  g_clear_pointer (&self->simulation, lab_simulation_unref);
  g_clear_pointer (&self->distribution, lab_distribution_unref);

  G_OBJECT_CLASS (lab_simulator_parent_class)->dispose (object);
}

static void
lab_simulator_class_init (LabSimulatorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_simulator_dispose;
  g_signal_new ("changed", LAB_TYPE_SIMULATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/odds/simulator.ui");
  gtk_widget_class_bind_template_child (widget_class, LabSimulator, rolls_field);
  gtk_widget_class_bind_template_child (widget_class, LabSimulator, seed_field);
  gtk_widget_class_bind_template_child (widget_class, LabSimulator, start_button);
  gtk_widget_class_bind_template_child (widget_class, LabSimulator, busy_box);
  gtk_widget_class_bind_template_child (widget_class, LabSimulator, progress);
  gtk_widget_class_bind_template_child (widget_class, LabSimulator, outcome);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, lab_simulator_cancel);
}

static void
lab_simulator_init (LabSimulator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_field_set_text (self->rolls_field, lab_format_integer (DEFAULT_ROLLS).text);
}
