#include "ui/kit/runner-private.h"

#include "ui/kit/job.h"

/* Up to these, and to a source's block, trials take about a millisecond, and a job would only make
 * the progress bar flicker. */
#define MOST_TRIALS_AT_ONCE 100000
#define MOST_OUTCOMES_AT_ONCE 20000

struct _LabRunner
{
  GObject parent_instance;

  LabRun *run; /* Shared with reports, so it is replaced and never extended */
  guint64 start;
  guint64 target;
  gboolean is_full;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabRunner, lab_runner, G_TYPE_OBJECT)

typedef struct
{
  LabRun *run;
  guint64 target;
  gboolean is_full;
} Work;

static guint changed_signal;

static void
show_run (LabRunner *self, LabRun *run)
{
  g_autoptr (LabRun) old = self->run;

  self->run = run != NULL ? lab_run_ref (run) : NULL;
  g_signal_emit (self, changed_signal, 0,
                 old != NULL && run != NULL && lab_run_get_length (run) > lab_run_get_length (old));
}

static void
extend (LabJob *job, gpointer data)
{
  Work *work = data;

  work->is_full = !lab_run_extend (work->run, work->target, 0, lab_job_get_progress (job));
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
start_job (LabRunner *self, const LabRun *from)
{
  static const LabJobKind kind = {
    extend, on_update, on_done, take_snapshot, (GDestroyNotify) lab_run_unref, free_work
  };
  Work work = { lab_run_copy (from), self->target };

  lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
on_done (gpointer owner, gpointer data)
{
  LabRunner *self = owner;
  Work *work = data;

  self->is_full = work->is_full;
  if (work->is_full)
    self->target = lab_run_get_length (work->run);
  else if (work->target < self->target)
    start_job (self, work->run);
  show_run (self, work->run);
}

void
lab_runner_reset (LabRunner *self, LabSource *source, guint64 seed)
{
  g_autoptr (LabRun) run = source != NULL ? lab_run_new (source, seed) : NULL;

  lab_job_abandon (&self->job);
  self->target = 0;
  self->is_full = FALSE;
  show_run (self, run);
}

gboolean
lab_runner_add (LabRunner *self, guint64 n_trials)
{
  g_autoptr (LabRun) run = NULL;

  if (n_trials > lab_run_get_limit (lab_run_get_source (self->run)) - self->target)
    return FALSE;

  self->target += n_trials;
  if (self->job != NULL)
    return TRUE;

  self->start = lab_run_get_length (self->run);
  if (n_trials > MOST_TRIALS_AT_ONCE || n_trials >= lab_run_get_source (self->run)->block_size
      || lab_run_get_histogram (self->run)->length > MOST_OUTCOMES_AT_ONCE)
    {
      start_job (self, self->run);
      return TRUE;
    }
  run = lab_run_copy (self->run);
  lab_run_extend (run, self->target, 1, NULL);
  show_run (self, run);
  return TRUE;
}

void
lab_runner_cancel (LabRunner *self)
{
  lab_job_abandon (&self->job);
  self->target = self->run != NULL ? lab_run_get_length (self->run) : 0;
}

LabRun *
lab_runner_get_run (LabRunner *self)
{
  return self->run;
}

guint64
lab_runner_get_target (LabRunner *self)
{
  return self->target;
}

gboolean
lab_runner_is_busy (LabRunner *self)
{
  return self->job != NULL;
}

gboolean
lab_runner_is_full (LabRunner *self)
{
  return self->is_full;
}

double
lab_runner_get_fraction (LabRunner *self)
{
  return self->job == NULL ? 0
                           : (double) (lab_run_get_length (self->run) - self->start)
                                 / (double) (self->target - self->start);
}

static void
lab_runner_finalize (GObject *object)
{
  LabRunner *self = LAB_RUNNER (object);

  lab_job_abandon (&self->job);
  g_clear_pointer (&self->run, lab_run_unref);

  G_OBJECT_CLASS (lab_runner_parent_class)->finalize (object);
}

static void
lab_runner_class_init (LabRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_runner_finalize;
  changed_signal = g_signal_new ("changed", LAB_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
lab_runner_init (LabRunner *self)
{
}
