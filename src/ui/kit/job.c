#include "ui/kit/job.h"

#include "io/system/system.h"

#define UPDATE_INTERVAL (G_TIME_SPAN_SECOND / 10)

struct LabJob
{
  const LabJobKind *kind;
  gpointer data;
  GCancellable *cancellable;
  LabProgress progress;
  int is_update_waiting; /* Atomic. A busy main loop gets fewer updates, not a backlog */

  /* For the work's thread */
  gint64 last_update;

  /* For the main thread */
  GApplication *application;
  gpointer owner;
  LabJob **slot;
};

typedef struct
{
  LabJob *job;
  double fraction;
  gpointer snapshot;
} Update;

static void
clear_job (gpointer data)
{
  g_object_unref (((LabJob *) data)->cancellable);
}

static void
deliver_update (gpointer data)
{
  g_autofree Update *update = data;
  LabJob *job = update->job;

  if (job->slot != NULL)
    job->kind->update (job->owner, update->fraction, update->snapshot);
  if (update->snapshot != NULL)
    job->kind->free_snapshot (update->snapshot);
  g_atomic_int_set (&job->is_update_waiting, FALSE);
  g_atomic_rc_box_release_full (job, clear_job);
}

static gboolean
on_progress (double fraction, gpointer user_data)
{
  LabJob *job = user_data;
  gint64 now = g_get_monotonic_time ();

  if (job->kind->update != NULL && now - job->last_update >= UPDATE_INTERVAL
      && g_atomic_int_compare_and_exchange (&job->is_update_waiting, FALSE, TRUE))
    {
      Update *update = g_new0 (Update, 1);

      update->job = g_atomic_rc_box_acquire (job);
      update->fraction = fraction;
      if (job->kind->take_snapshot != NULL)
        update->snapshot = job->kind->take_snapshot (job->data);
      job->last_update = now;
      g_idle_add_once (deliver_update, update);
    }
  return !g_cancellable_is_cancelled (job->cancellable);
}

static gpointer
run_work (gpointer data)
{
  g_autoptr (GTask) task = data;
  LabJob *job = g_task_get_task_data (task);

  /* Rolling takes every core, and the window must come first. So the thread is none of GTask's
   * pool. */
  lab_system_lower_priority ();
  job->kind->work (job, job->data);
  g_task_return_boolean (task, TRUE);
  return NULL;
}

static void
on_work_ended (GObject *source, GAsyncResult *result, gpointer user_data)
{
  LabJob *job = user_data;

  if (job->slot != NULL)
    {
      *g_steal_pointer (&job->slot) = NULL;
      job->kind->done (job->owner, job->data);
    }
  job->kind->free_data (job->data);
  if (job->application != NULL)
    g_application_release (job->application);
  g_clear_object (&job->application);
  g_atomic_rc_box_release_full (job, clear_job);
}

void
lab_job_start (LabJob **slot, const LabJobKind *kind, gpointer owner, gpointer data)
{
  LabJob *job = g_atomic_rc_box_new0 (LabJob);
  GTask *task = g_task_new (NULL, NULL, on_work_ended, job);

  lab_job_abandon (slot);
  *slot = job;
  job->kind = kind;
  job->data = data;
  job->cancellable = g_cancellable_new ();
  job->progress = (LabProgress){ on_progress, job };
  job->last_update = g_get_monotonic_time ();
  job->owner = owner;
  job->slot = slot;
  if (g_set_object (&job->application, g_application_get_default ()))
    g_application_hold (job->application);

  g_task_set_task_data (task, job, NULL);
  g_thread_unref (g_thread_new ("job", run_work, task));
}

const LabProgress *
lab_job_get_progress (LabJob *job)
{
  return &job->progress;
}

void
lab_job_cancel (LabJob *job)
{
  g_cancellable_cancel (job->cancellable);
}

void
lab_job_abandon (LabJob **slot)
{
  LabJob *job = g_steal_pointer (slot);

  if (job != NULL)
    {
      job->slot = NULL;
      lab_job_cancel (job);
    }
}
