#include "ui/kit/runner.h"

#include "ui/kit/job.h"

/* So few rolls take under a millisecond, and a job would only make the progress bar flicker. */
#define MOST_ROLLS_AT_ONCE 100000

struct _LabRoller
{
  GObject parent_instance;

  LabRun *run; /* Shared with reports, so it is replaced and never extended */
  guint64 start;
  guint64 target;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabRoller, lab_roller, G_TYPE_OBJECT)

typedef struct
{
  LabRun *run;
  guint64 target;
} Work;

static guint changed_signal;

static void
show_run (LabRoller *self, LabRun *run)
{
  g_autoptr (LabRun) old = self->run;

  self->run = lab_run_ref (run);
  g_signal_emit (self, changed_signal, 0,
                 old != NULL && lab_run_get_length (run) > lab_run_get_length (old));
}

static void
roll (LabJob *job, gpointer data)
{
  Work *work = data;

  lab_run_extend (work->run, work->target, 0, lab_words_best_path (), lab_job_get_progress (job));
}

static gpointer
take_snapshot (gpointer data)
{
  return lab_run_copy (((Work *) data)->run);
}

static void
free_work (gpointer data)
{
  lab_run_unref (((Work *) data)->run);
  g_free (data);
}

static void
on_update (gpointer owner, double fraction, gpointer snapshot)
{
  show_run (owner, snapshot);
}

static void on_done (gpointer owner, gpointer data);

static void
start_job (LabRoller *self, const LabRun *from)
{
  static const LabJobKind kind = {
    roll, on_update, on_done, take_snapshot, (GDestroyNotify) lab_run_unref, free_work
  };
  Work work = { lab_run_copy (from), self->target };

  lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
on_done (gpointer owner, gpointer data)
{
  LabRoller *self = owner;
  Work *work = data;

  if (work->target < self->target)
    start_job (self, work->run);
  show_run (self, work->run);
}

void
lab_roller_reset (LabRoller *self, guint n_dice, guint sides, guint64 seed)
{
  g_autoptr (LabRun) run = lab_run_new (n_dice, sides, seed);

  lab_job_abandon (&self->job);
  self->target = 0;
  show_run (self, run);
}

gboolean
lab_roller_add (LabRoller *self, guint64 n_rolls)
{
  g_autoptr (LabRun) run = NULL;

  if (n_rolls > LAB_RUN_MAX_ROLLS - self->target)
    return FALSE;

  self->target += n_rolls;
  if (self->job != NULL)
    return TRUE;

  self->start = lab_run_get_length (self->run);
  if (n_rolls > MOST_ROLLS_AT_ONCE)
    {
      start_job (self, self->run);
      return TRUE;
    }
  run = lab_run_copy (self->run);
  lab_run_extend (run, self->target, 1, lab_words_best_path (), NULL);
  show_run (self, run);
  return TRUE;
}

void
lab_roller_cancel (LabRoller *self)
{
  lab_job_abandon (&self->job);
  self->target = lab_run_get_length (self->run);
}

LabRun *
lab_roller_get_run (LabRoller *self)
{
  return self->run;
}

gboolean
lab_roller_is_busy (LabRoller *self)
{
  return self->job != NULL;
}

double
lab_roller_get_fraction (LabRoller *self)
{
  return self->job == NULL ? 0
                           : (double) (lab_run_get_length (self->run) - self->start)
                                 / (double) (self->target - self->start);
}

static void
lab_roller_finalize (GObject *object)
{
  LabRoller *self = LAB_ROLLER (object);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->run, lab_run_unref);

  G_OBJECT_CLASS (lab_roller_parent_class)->finalize (object);
}

static void
lab_roller_class_init (LabRollerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_roller_finalize;
  changed_signal = g_signal_new ("changed", LAB_TYPE_ROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
lab_roller_init (LabRoller *self)
{
}
