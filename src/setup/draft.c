#include "setup/draft.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "io/output.h"
#include "setup/keys.h"
#include "setup/lesson-text.h"

#define VERSION 1
#define GROUP "Draft"
#define FOLDER "drafts"
#define UNNAMED "new-"
#define ENDING ".ini"

char *
lab_draft_dup_name (const char *source)
{
  g_autofree char *id = source != NULL
                            ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, source, -1)
                            : g_uuid_string_random ();

  return g_strconcat (FOLDER "/", source != NULL ? "" : UNNAMED, id, ENDING, NULL);
}

char *
lab_draft_find_unnamed (void)
{
  g_autofree char *folder = lab_store_dup_path (FOLDER);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, UNNAMED) && g_str_has_suffix (name, ENDING))
      return g_strconcat (FOLDER "/", name, NULL);
  return NULL;
}

LabDraft *
lab_draft_new (const char *name, const LabWorkspace *workspace, const char *etag)
{
  LabDraft *draft = g_atomic_rc_box_new0 (LabDraft);

  draft->name = g_strdup (name);
  draft->etag = g_strdup (etag);
  if (workspace != NULL && lab_workspace_has_changes (workspace))
    {
      draft->lesson = lab_lesson_share (lab_workspace_get_lesson (workspace));
      draft->index = lab_workspace_get_index (workspace);
      draft->was_edited = lab_workspace_has_unsaved_edit (workspace);
    }
  return draft;
}

LabDraft *
lab_draft_ref (LabDraft *draft)
{
  return g_atomic_rc_box_acquire (draft);
}

static void
clear (gpointer data)
{
  LabDraft *draft = data;

  g_clear_pointer (&draft->lesson, lab_lesson_free);
  g_free (draft->name);
  g_free (draft->etag);
}

void
lab_draft_unref (LabDraft *draft)
{
  g_atomic_rc_box_release_full (draft, clear);
}

static GKeyFile *
encode (const LabDraft *draft)
{
  GKeyFile *file = lab_store_begin (VERSION);
  g_autofree char *text = NULL;

  if (draft->lesson == NULL)
    return file;
  text = lab_lesson_to_text (draft->lesson);
  g_key_file_set_string (file, GROUP, "lesson", text);
  g_key_file_set_uint64 (file, GROUP, "step", draft->index + 1);
  g_key_file_set_boolean (file, GROUP, "edited", draft->was_edited);
  g_key_file_set_string (file, GROUP, "etag", draft->etag);
  /* A lesson's text leaves out a seed that is not fixed. */
  for (guint i = 0; i < draft->lesson->steps->len; i++)
    {
      g_autofree char *key = g_strdup_printf ("seed-%u", i + 1);

      g_key_file_set_uint64 (file, GROUP, key, lab_lesson_get_step (draft->lesson, i)->setup->seed);
    }
  return file;
}

gboolean
lab_draft_has_same_work (const LabDraft *a, const LabDraft *b)
{
  g_autoptr (GKeyFile) one = encode (a);
  g_autoptr (GKeyFile) other = encode (b);
  g_autofree char *one_text = g_key_file_to_data (one, NULL, NULL);
  g_autofree char *other_text = g_key_file_to_data (other, NULL, NULL);

  return g_str_equal (one_text, other_text);
}

static gboolean
decode (GKeyFile *file, gpointer user_data, gboolean *is_whole)
{
  LabDraft *draft = user_data;
  LabKeys keys = { file, GROUP };
  g_autofree char *text = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 step = 1;

  if (!lab_keys_read_text (&keys, "lesson", &text))
    return FALSE;
  bytes = g_bytes_new_static (text, strlen (text));
  if ((draft->lesson = lab_lesson_from_unlimited_text (bytes, &(LabLessonFault){ 0 })) == NULL)
    return FALSE;

  lab_keys_read_unsigned (&keys, "step", &step);
  draft->index = CLAMP (step, 1, draft->lesson->steps->len) - 1;
  draft->was_edited = lab_keys_read_truth (&keys, "edited");
  lab_keys_read_text (&keys, "etag", &draft->etag);
  for (guint i = 0; i < draft->lesson->steps->len; i++)
    {
      g_autofree char *key = g_strdup_printf ("seed-%u", i + 1);

      *is_whole &=
          lab_keys_read_unsigned (&keys, key, &lab_lesson_get_step (draft->lesson, i)->setup->seed);
    }
  return TRUE;
}

LabDraft *
lab_draft_load (const char *name, LabStoreState *state)
{
  LabDraft *draft = lab_draft_new (name, NULL, "");
  g_autofree char *path = lab_store_dup_path (name);

  /* Loading takes a lock, whose file would otherwise be left for each lesson that is looked at. */
  *state = g_file_test (path, G_FILE_TEST_EXISTS)
               ? lab_store_load (name, VERSION, decode, draft)
               : (LabStoreState){ LAB_STORE_OK, g_steal_pointer (&path) };
  return draft;
}

gboolean
lab_draft_save (const LabDraft *draft, GError **error)
{
  g_autoptr (GKeyFile) file = encode (draft);
  g_autofree char *path = lab_store_dup_path (draft->name);
  g_autofree char *lock = g_strconcat (path, ".lock", NULL);

  if (draft->lesson != NULL)
    return lab_store_save (draft->name, file, error);
  g_unlink (lock);
  return g_unlink (path) == 0 || errno == ENOENT || errno == ENOTDIR || lab_output_fail (error);
}
