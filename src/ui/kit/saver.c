#include "ui/kit/saver.h"

#include "report/store-fault.h"
#include "ui/kit/job.h"

#define SECONDS_TO_RETRY 3

struct _LabSaver
{
  GObject parent_instance;

  LabStoreState state;
  LabToast *toast; /* Weak */
  LabSaveFunc save;
  GDestroyNotify free_snapshot;

  LabJob *job;
  gpointer waiting;
  gpointer failed; /* The latest snapshot, if it could not be written */
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (LabSaver, lab_saver, G_TYPE_OBJECT)

typedef struct
{
  LabSaver *saver;
  gpointer snapshot;
  GError *error;
} Work;

static guint settled_signal;

static void
write_snapshot (LabJob *job, gpointer data)
{
  Work *work = data;

  work->saver->save (work->snapshot, &work->error);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_pointer (&work->snapshot, work->saver->free_snapshot);
  g_clear_error (&work->error);
  g_object_unref (work->saver);
  g_free (work);
}

static void
retry (LabSaver *self)
{
  if (self->failed != NULL)
    lab_saver_save (self, g_steal_pointer (&self->failed));
}

static gboolean
on_timeout (gpointer self)
{
  retry (self);
  return G_SOURCE_REMOVE;
}

static void
pin (LabSaver *self, const char *text, gboolean has_unsaved_work)
{
  if (self->toast != NULL)
    lab_toast_pin (self->toast, self, text, has_unsaved_work);
}

static void
on_done (gpointer owner, gpointer data)
{
  LabSaver *self = owner;
  Work *work = data;
  g_autofree char *message =
      work->error != NULL ? lab_store_fault_explain_save (&self->state, work->error) : NULL;
  gpointer snapshot = work->snapshot;

  if (self->waiting != NULL)
    lab_saver_save (self, g_steal_pointer (&self->waiting));
  g_signal_emit (self, settled_signal, 0, snapshot);
  if (work->error != NULL && self->job == NULL)
    {
      self->failed = g_steal_pointer (&work->snapshot);
      self->retry_source = g_timeout_add_seconds (SECONDS_TO_RETRY, on_timeout, self);
    }
  pin (self, message, TRUE);
}

void
lab_saver_save (LabSaver *self, gpointer snapshot)
{
  static const LabJobKind kind = { .work = write_snapshot,
                                   .done = on_done,
                                   .free_data = free_work };

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_pointer (&self->failed, self->free_snapshot);
  if (!lab_store_state_is_writable (&self->state))
    {
      g_autofree char *message = lab_store_fault_explain_load (&self->state);

      pin (self, message, TRUE);
      g_signal_emit (self, settled_signal, 0, snapshot);
      self->free_snapshot (snapshot);
    }
  else if (self->job != NULL)
    {
      g_clear_pointer (&self->waiting, self->free_snapshot);
      self->waiting = snapshot;
    }
  else
    {
      Work work = { g_object_ref (self), snapshot, NULL };

      lab_job_start (&self->job, &kind, self, g_memdup2 (&work, sizeof work));
    }
}

LabSaver *
lab_saver_new (LabStoreState state, LabToast *toast, LabSaveFunc save, GDestroyNotify free_snapshot)
{
  LabSaver *self = g_object_new (LAB_TYPE_SAVER, NULL);
  g_autofree char *message = lab_store_fault_explain_load (&state);

  self->state = state;
  self->save = save;
  self->free_snapshot = free_snapshot;
  g_set_weak_pointer (&self->toast, toast);
  g_signal_connect_object (toast, "retry", G_CALLBACK (retry), self, G_CONNECT_SWAPPED);
  if (!lab_store_state_is_writable (&state))
    pin (self, message, FALSE);
  else if (message != NULL)
    lab_toast_warn (toast, message);
  return self;
}

static void
lab_saver_finalize (GObject *object)
{
  LabSaver *self = LAB_SAVER (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_pointer (&self->failed, self->free_snapshot);
  g_clear_weak_pointer (&self->toast);
  lab_store_state_clear (&self->state);

  G_OBJECT_CLASS (lab_saver_parent_class)->finalize (object);
}

static void
lab_saver_class_init (LabSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_saver_finalize;
  settled_signal = g_signal_new ("settled", LAB_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
lab_saver_init (LabSaver *self)
{
}
