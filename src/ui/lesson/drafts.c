#include "ui/lesson/drafts-private.h"

#include <glib/gi18n.h>

#include "setup/draft.h"
#include "ui/kit/saver.h"

#define MILLISECONDS_TO_WAIT 1000

/* One stored file. The disk may be behind, so a lesson that is opened again goes by this. */
typedef struct
{
  LabSaver *saver;
  LabDraft *latest;
} Slot;

struct _LabDrafts
{
  GObject parent_instance;

  LabCourse *course;
  GHashTable *slots; /* By name */
  Slot *slot;        /* The open lesson's, or NULL */
  LabDraft *discarded;
  char *etag;
  gboolean is_stale;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (LabDrafts, lab_drafts, G_TYPE_OBJECT)

static void
free_slot (gpointer data)
{
  Slot *slot = data;

  g_object_unref (slot->saver);
  lab_draft_unref (slot->latest);
  g_free (slot);
}

static LabToast *
get_toast (LabDrafts *self)
{
  return lab_page_get_toast (lab_course_get_page (self->course));
}

static gboolean
save (gconstpointer draft, GError **error)
{
  return lab_draft_save (draft, error);
}

static Slot *
ensure_slot (LabDrafts *self, const char *name)
{
  Slot *slot = g_hash_table_lookup (self->slots, name);
  LabStoreState state;

  if (slot != NULL)
    return slot;
  slot = g_new (Slot, 1);
  slot->latest = lab_draft_load (name, &state);
  slot->saver = lab_saver_new (state, get_toast (self), save, (GDestroyNotify) lab_draft_unref);
  g_hash_table_insert (self->slots, g_strdup (name), slot);
  return slot;
}

/* NULL gives the draft that removes the file. */
static LabDraft *
dup_draft (LabDrafts *self, const LabWorkspace *workspace)
{
  return lab_draft_new (self->slot->latest->name, workspace,
                        self->is_stale || self->etag == NULL ? "" : self->etag);
}

/* Takes the draft. */
static void
store (LabDrafts *self, LabDraft *draft)
{
  g_autoptr (LabDraft) old = self->slot->latest;

  self->slot->latest = draft;
  if (!lab_draft_has_same_work (draft, old))
    lab_saver_save (self->slot->saver, lab_draft_ref (draft));
}

void
lab_drafts_flush (LabDrafts *self)
{
  g_autoptr (LabDraft) draft =
      self->slot != NULL ? dup_draft (self, lab_course_read_workspace (self->course)) : NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (draft == NULL
      || (self->discarded != NULL && lab_draft_has_same_work (draft, self->discarded)))
    return;
  g_clear_pointer (&self->discarded, lab_draft_unref);
  store (self, g_steal_pointer (&draft));
}

static gboolean
on_timeout (gpointer self)
{
  lab_drafts_flush (self);
  return G_SOURCE_REMOVE;
}

static void
on_changed (LabDrafts *self)
{
  if (self->slot != NULL && self->timeout == 0)
    self->timeout = g_timeout_add (MILLISECONDS_TO_WAIT, on_timeout, self);
}

static void
on_leaving (LabDrafts *self)
{
  lab_drafts_flush (self);
  lab_toast_withdraw (get_toast (self), self->course);
  g_clear_pointer (&self->discarded, lab_draft_unref);
  g_clear_pointer (&self->etag, g_free);
  self->slot = NULL;
  self->is_stale = FALSE;
}

void
lab_drafts_discard (LabDrafts *self)
{
  if (self->slot == NULL)
    return;
  store (self, dup_draft (self, NULL));
  g_clear_pointer (&self->discarded, lab_draft_unref);
  self->discarded = dup_draft (self, lab_course_read_workspace (self->course));
}

static void
follow (LabDrafts *self, const char *source, const char *etag)
{
  g_autofree char *name = lab_draft_dup_name (source);

  self->slot = ensure_slot (self, name);
  lab_setup_set_text (&self->etag, etag);
}

void
lab_drafts_begin (LabDrafts *self, const char *source, const char *etag)
{
  const LabDraft *draft;

  follow (self, source, etag);
  draft = self->slot->latest;
  if (draft->lesson == NULL)
    return;
  self->is_stale = etag != NULL && g_strcmp0 (etag, draft->etag) != 0;
  lab_course_resume (self->course, lab_lesson_copy (draft->lesson), draft->index,
                     draft->was_edited);
  lab_toast_offer (get_toast (self),
                   self->is_stale ? _ ("Your unsaved work is back, but the file has changed since.")
                                  : _ ("Your unsaved work is back."),
                   _ ("Start Again"), G_CALLBACK (lab_course_revert), self->course);
}

void
lab_drafts_move (LabDrafts *self, const char *path, const char *etag)
{
  store (self, dup_draft (self, NULL));
  follow (self, path, etag);
  self->is_stale = FALSE;
  lab_drafts_flush (self);
}

gboolean
lab_drafts_is_stale (LabDrafts *self)
{
  return self->is_stale;
}

gboolean
lab_drafts_open (LabDrafts *self, const char *name)
{
  Slot *slot = ensure_slot (self, name);
  g_autoptr (LabDraft) draft = lab_draft_ref (slot->latest);
  LabWorkspace *workspace;

  if (draft->lesson == NULL)
    return FALSE;
  workspace = lab_workspace_new (lab_lesson_copy (draft->lesson), LAB_ORIGIN_NEW);
  lab_workspace_mark_saved (workspace, NULL);
  lab_workspace_go_to (workspace, draft->index);
  lab_course_open (self->course, workspace);
  lab_course_set_editing (self->course, TRUE);
  self->slot = slot;
  return TRUE;
}

LabDrafts *
lab_drafts_new (LabCourse *course)
{
  LabDrafts *self = g_object_new (LAB_TYPE_DRAFTS, NULL);

  self->course = g_object_ref (course);
  g_signal_connect_object (course, "edited", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (course, "leaving", G_CALLBACK (on_leaving), self, G_CONNECT_SWAPPED);
  return self;
}

static void
lab_drafts_finalize (GObject *object)
{
  LabDrafts *self = LAB_DRAFTS (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->discarded, lab_draft_unref);
  g_hash_table_unref (self->slots);
  g_object_unref (self->course);
  g_free (self->etag);
  G_OBJECT_CLASS (lab_drafts_parent_class)->finalize (object);
}

static void
lab_drafts_class_init (LabDraftsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_drafts_finalize;
}

static void
lab_drafts_init (LabDrafts *self)
{
  self->slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_slot);
}
