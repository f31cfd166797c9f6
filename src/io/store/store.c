#include "io/store/store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "io/input.h"
#include "io/output.h"
#include "io/system/system.h"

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
  return state->status == LAB_STORE_OK || state->status == LAB_STORE_SET_ASIDE
         || state->status == LAB_STORE_REPAIRED;
}

char *
lab_store_dup_path (const char *name)
{
  g_autofree char *data = lab_system_dup_data_dir ();

  return g_build_filename (data, "chancelab", name, NULL);
}

static void
note_system_error (LabStoreState *state)
{
  state->reason = g_strdup (g_strerror (errno));
  state->status = LAB_STORE_UNREADABLE;
}

static void
set_aside (LabStoreState *state, GBytes *copy)
{
  g_autofree char *aside = NULL;

  for (int i = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); i++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%d", state->path, i);
    }
  if (copy != NULL ? !lab_output_write_bytes (aside, copy, NULL)
                   : g_rename (state->path, aside) != 0)
    {
      note_system_error (state);
      return;
    }
  state->status = copy != NULL ? LAB_STORE_REPAIRED : LAB_STORE_SET_ASIDE;
  g_free (state->path);
  state->path = g_steal_pointer (&aside);
}

/* Without a lock file there can be no saving either, and that has its own message. */
static gboolean
claim (const char *path, GError **error)
{
  g_autofree char *lock = g_strconcat (path, ".lock", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *orders = g_build_filename (folder, "orders", NULL);

  if (lab_store_make_folder (path, error) && !lab_system_claim (lock))
    return FALSE;
  lab_output_sweep (folder);
  lab_output_sweep (orders);
  return TRUE;
}

/* Leaves out each group from its first line that cannot be read, a group that comes twice, and the
 * last one of a file that was cut short. Returns whether there was none such. */
static gboolean
load_intact_groups (GKeyFile *file, const char *text, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  g_auto (GStrv) lines =
      g_strsplit (valid + (g_str_has_prefix (valid, "\xef\xbb\xbf") ? 3 : 0), "\n", -1);
  g_autoptr (GHashTable) headers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GKeyFile) trial = g_key_file_new ();
  g_autoptr (GString) kept = g_string_new (NULL);
  gboolean is_whole = g_utf8_validate_len (text, length, NULL);
  gboolean is_sound = TRUE;
  gsize last_group = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      gboolean is_header = **line == '[';
      g_autofree char *sample = g_strconcat ("[a]\n", *line, NULL);

      is_sound = (is_header ? g_hash_table_add (headers, g_strchomp (*line))
                            : is_sound && (kept->len > 0 || strchr (*line, '=') == NULL))
                 && g_key_file_load_from_data (trial, sample, -1, G_KEY_FILE_NONE, NULL);
      is_whole &= is_sound;
      last_group = is_header ? kept->len : last_group;
      if (is_sound && **line != '\0')
        g_string_append_printf (kept, "%s\n", *line);
    }
  if (!g_hash_table_contains (headers, "[" END_GROUP "]"))
    {
      g_string_truncate (kept, is_whole && last_group > 0 ? last_group : kept->len);
      is_whole = FALSE;
    }
  return g_key_file_load_from_data (file, kept->str, kept->len, G_KEY_FILE_NONE, NULL) && is_whole;
}

LabStoreState
lab_store_load (const char *name, int version, LabStoreParser parser, gpointer user_data)
{
  LabStoreState state = { LAB_STORE_OK, lab_store_dup_path (name), NULL };
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gboolean is_whole;
  gboolean is_usable;

  state.status = claim (state.path, &error) ? LAB_STORE_OK : LAB_STORE_IN_USE;
  /* A folder that cannot be found to be made is on a server that is away, and may hold a file. */
  if (error == NULL || !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_clear_error (&error);
      if (g_access (state.path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return state;
      bytes = lab_input_read (state.path, LAB_INPUT_MAX_SIZE, &error);
    }
  if (bytes == NULL)
    {
      state.status = LAB_STORE_UNREADABLE;
      state.reason = g_strdup (error->message);
      return state;
    }

  is_whole =
      load_intact_groups (file, g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                          g_bytes_get_size (bytes));
  if (g_key_file_get_int64 (file, HEAD_GROUP, "version", NULL) > version)
    {
      state.status = LAB_STORE_NEWER;
      return state;
    }
  is_whole &= g_key_file_get_int64 (file, HEAD_GROUP, "version", NULL) >= 1;
  is_usable = parser (file, user_data, &is_whole);
  if (state.status == LAB_STORE_OK && !(is_usable && is_whole))
    set_aside (&state, is_usable ? bytes : NULL);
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
