#include "io/store/store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "io/output.h"

#define HEAD_GROUP "Chance Lab"
/* A file that was cut short lacks this last group. */
#define END_GROUP "End"
/* Far above any count that can be typed, because rolls can still be added to that. */
#define MOST_COUNTED G_GUINT64_CONSTANT (10000000000000)

void
lab_store_state_clear (LabStoreState *state)
{
  g_clear_pointer (&state->path, g_free);
  g_clear_pointer (&state->reason, g_free);
}

gboolean
lab_store_state_is_writable (const LabStoreState *state)
{
  return state->status == LAB_STORE_OK || state->status == LAB_STORE_SET_ASIDE;
}

char *
lab_store_dup_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "chancelab", name, NULL);
}

static void
note_system_error (LabStoreState *state)
{
  state->reason = g_strdup (g_strerror (errno));
  state->status = LAB_STORE_UNREADABLE;
}

static void
set_aside (LabStoreState *state)
{
  g_autofree char *aside = NULL;

  for (int i = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); i++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%d", state->path, i);
    }
  if (g_rename (state->path, aside) != 0)
    {
      note_system_error (state);
      return;
    }
  state->status = LAB_STORE_SET_ASIDE;
  g_free (state->path);
  state->path = g_steal_pointer (&aside);
}

LabStoreState
lab_store_load (const char *name, int version, LabStoreParser parser, gpointer user_data)
{
  LabStoreState state = { LAB_STORE_OK, lab_store_dup_path (name), NULL };
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  gint64 found;

  if (g_access (state.path, R_OK) != 0)
    {
      if (errno != ENOENT && errno != ENOTDIR)
        note_system_error (&state);
      return state;
    }

  /* What came before a syntax error is kept, so the version of a later syntax can be read. */
  g_key_file_load_from_file (file, state.path, G_KEY_FILE_NONE, &error);
  found = g_key_file_get_int64 (file, HEAD_GROUP, "version", NULL);
  if (error != NULL && error->domain == G_FILE_ERROR)
    {
      state.status = LAB_STORE_UNREADABLE;
      state.reason = g_strdup (error->message);
    }
  else if (found > version)
    state.status = LAB_STORE_NEWER;
  else if (error != NULL || found < 1 || !g_key_file_has_group (file, END_GROUP)
           || !parser (file, user_data))
    set_aside (&state);
  return state;
}

GKeyFile *
lab_store_begin (int version)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_integer (file, HEAD_GROUP, "version", version);
  return file;
}

gboolean
lab_store_make_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || lab_output_fail (error);
}

gboolean
lab_store_save (const char *name, GKeyFile *file, GError **error)
{
  g_autofree char *path = lab_store_dup_path (name);
  g_autofree char *body = g_key_file_to_data (file, NULL, NULL);
  char *text = g_strconcat (body, "\n[" END_GROUP "]\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return lab_store_make_folder (path, error) && lab_output_write_bytes (path, bytes, error);
}

void
lab_store_set_counts (GKeyFile *file, const char *group, const char *key, const guint64 *counts,
                      gsize n_counts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < n_counts; i++)
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, i > 0 ? ";" : "", counts[i]);
  g_key_file_set_value (file, group, key, text->str);
}

gboolean
lab_store_get_counts (GKeyFile *file, const char *group, const char *key, guint64 *counts,
                      gsize n_counts)
{
  gsize n_found = 0;
  g_auto (GStrv) texts = g_key_file_get_string_list (file, group, key, &n_found, NULL);

  if (n_found != n_counts)
    return FALSE;
  for (gsize i = 0; i < n_counts; i++)
    if (!g_ascii_string_to_unsigned (g_strstrip (texts[i]), 10, 0, MOST_COUNTED, &counts[i], NULL))
      return FALSE;
  return TRUE;
}
