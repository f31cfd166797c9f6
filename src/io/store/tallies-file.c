/* An import's order can be 100 MB, so it has a file of its own, which is written once. The key file
 * stays small enough to write again after every roll. */

#include "io/store/tallies-file.h"

#include <glib/gstdio.h>

#include "core/base/die.h"
#include "io/output.h"

#define FILE_NAME "tallies.ini"
#define VERSION 1
#define LIST_GROUP "Book"

static char *
name_group (guint die, guint import)
{
  return import == 0 ? g_strdup_printf ("Die %u", die)
                     : g_strdup_printf ("Die %u import %u", die, import);
}

static char *
dup_order_path (const char *name)
{
  g_autofree char *relative = g_build_filename ("orders", name, NULL);

  return lab_store_dup_path (relative);
}

/* Only a name that this file could have made is used as a path. */
static char *
dup_order_name (GKeyFile *file, const char *group)
{
  g_autofree char *name = g_key_file_get_string (file, group, "order-file", NULL);

  return name != NULL && *name != '\0' && name[strspn (name, "0123456789abcdef")] == '\0'
             ? g_steal_pointer (&name)
             : NULL;
}

/* The counts are what matters, so a lost order file only loses the order. */
static GBytes *
load_order (GKeyFile *file, const char *group)
{
  g_autofree char *name = dup_order_name (file, group);
  g_autofree char *path = name != NULL ? dup_order_path (name) : NULL;
  g_autoptr (GMappedFile) mapped = path != NULL ? g_mapped_file_new (path, FALSE, NULL) : NULL;

  return mapped != NULL ? g_mapped_file_get_bytes (mapped) : NULL;
}

static gboolean
parse_imports (GKeyFile *file, guint die, LabTally *tally)
{
  guint sides = lab_tally_get_sides (tally);
  guint64 counts[LAB_DIE_MAX_SIDES];

  for (guint i = 1;; i++)
    {
      g_autofree char *group = name_group (die, i);
      g_autofree char *source = g_key_file_get_string (file, group, "source", NULL);
      g_autoptr (GBytes) order = load_order (file, group);
      g_autoptr (LabBatch) batch = NULL;

      if (source == NULL || !lab_store_get_counts (file, group, "counts", counts, sides))
        return !g_key_file_has_group (file, group);
      batch = lab_batch_new (source, sides, counts, order);
      lab_tally_add_import (tally, batch);
    }
}

static LabTally *
parse_tally (GKeyFile *file, guint die)
{
  g_autofree char *group = name_group (die, 0);
  g_autofree char *name = g_key_file_get_string (file, group, "name", NULL);
  int sides = g_key_file_get_integer (file, group, "sides", NULL);
  g_autoptr (GError) error = NULL;
  gsize n_rolls = 0;
  g_autofree int *order = g_key_file_get_integer_list (file, group, "order", &n_rolls, &error);
  guint64 entered[LAB_DIE_MAX_SIDES];
  g_autoptr (LabTally) tally = NULL;

  if (name == NULL || error != NULL || sides < LAB_DIE_MIN_SIDES || sides > LAB_DIE_MAX_SIDES
      || !lab_store_get_counts (file, group, "entered", entered, sides))
    return NULL;

  tally = lab_tally_new (name, sides);
  for (gsize i = 0; i < n_rolls; i++)
    {
      if (order[i] < 1 || order[i] > sides)
        return NULL;
      lab_tally_add_roll (tally, order[i]);
    }
  for (int face = 1; face <= sides; face++)
    lab_tally_set_count (tally, face, entered[face - 1]);
  return parse_imports (file, die, tally) ? g_steal_pointer (&tally) : NULL;
}

static gboolean
parse (GKeyFile *file, gpointer user_data)
{
  int n_dice = g_key_file_get_integer (file, LIST_GROUP, "dice", NULL);
  int open = g_key_file_get_integer (file, LIST_GROUP, "open", NULL);
  g_autoptr (LabTallyList) list = NULL;
  gsize n_groups;
  gsize n_read = 3; /* The head, the list and the end */

  for (int die = 1; die <= n_dice; die++)
    {
      g_autoptr (LabTally) tally = parse_tally (file, die);
      g_autoptr (LabTallyList) earlier = g_steal_pointer (&list);

      if (tally == NULL)
        return FALSE;
      list = earlier != NULL ? lab_tally_list_add (earlier, tally) : lab_tally_list_new (tally);
      n_read += 1 + lab_tally_get_imports (tally)->len;
    }

  /* A group that was not read would be lost at the next save. */
  g_strfreev (g_key_file_get_groups (file, &n_groups));
  if (open < 1 || open > n_dice || n_groups != n_read)
    return FALSE;
  *(LabTallyList **) user_data = lab_tally_list_open (list, open - 1);
  return TRUE;
}

LabStoreState
lab_tallies_file_load (LabTallyList **list)
{
  return lab_store_load (FILE_NAME, VERSION, parse, list);
}

/* Names the order by its counts, its size and its start, which is quick and tells apart any two
 * imports that people could have. */
static char *
name_order (const LabBatch *batch)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize size;
  const guchar *data = g_bytes_get_data (batch->order, &size);

  g_checksum_update (checksum, (const guchar *) batch->counts,
                     (gssize) (batch->sides * sizeof *batch->counts));
  g_checksum_update (checksum, data, (gssize) MIN (size, 1 << 16));
  return g_strndup (g_checksum_get_string (checksum), 32);
}

static gboolean
add_import (GKeyFile *file, const char *group, const LabBatch *batch, GError **error)
{
  g_autofree char *name = batch->order != NULL ? name_order (batch) : NULL;
  g_autofree char *path = name != NULL ? dup_order_path (name) : NULL;

  g_key_file_set_string (file, group, "source", batch->source);
  lab_store_set_counts (file, group, "counts", batch->counts, batch->sides);
  if (name == NULL)
    return TRUE;

  g_key_file_set_string (file, group, "order-file", name);
  return g_file_test (path, G_FILE_TEST_EXISTS)
         || (lab_store_make_folder (path, error)
             && lab_output_write_bytes (path, batch->order, error));
}

static gboolean
add_tally (GKeyFile *file, guint die, const LabTally *tally, GError **error)
{
  g_autofree char *group = name_group (die, 0);
  g_autoptr (GString) order = g_string_new (NULL);
  const GPtrArray *imports = lab_tally_get_imports (tally);
  guint sides = lab_tally_get_sides (tally);
  guint64 entered[LAB_DIE_MAX_SIDES];
  guint n_rolls;
  const guint16 *faces = lab_tally_get_order (tally, &n_rolls);

  for (guint face = 1; face <= sides; face++)
    entered[face - 1] =
        lab_tally_get_counts (tally)[face - 1] - lab_tally_count_imported (tally, face);
  for (guint i = 0; i < n_rolls; i++)
    g_string_append_printf (order, "%u;", faces[i]);

  g_key_file_set_string (file, group, "name", lab_tally_get_name (tally));
  g_key_file_set_uint64 (file, group, "sides", sides);
  lab_store_set_counts (file, group, "entered", entered, sides);
  g_key_file_set_value (file, group, "order", order->str);

  for (guint i = 0; i < imports->len; i++)
    {
      g_autofree char *import_group = name_group (die, i + 1);

      if (!add_import (file, import_group, g_ptr_array_index (imports, i), error))
        return FALSE;
    }
  return TRUE;
}

static GHashTable *
list_orders (GKeyFile *file)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      char *name = dup_order_name (file, *group);

      if (name != NULL)
        g_hash_table_add (names, name);
    }
  return names;
}

/* Only what the last file named is removed, so the orders of a file that was set aside stay. */
static void
remove_dropped_orders (GKeyFile *old, GKeyFile *file)
{
  g_autoptr (GHashTable) before = list_orders (old);
  g_autoptr (GHashTable) now = list_orders (file);
  GHashTableIter iter;
  gpointer name;

  for (g_hash_table_iter_init (&iter, before); g_hash_table_iter_next (&iter, &name, NULL);)
    {
      g_autofree char *path = dup_order_path (name);

      if (!g_hash_table_contains (now, name))
        g_unlink (path);
    }
}

gboolean
lab_tallies_file_save (const LabTallyList *list, GError **error)
{
  g_autofree char *path = lab_store_dup_path (FILE_NAME);
  g_autoptr (GKeyFile) old = g_key_file_new ();
  g_autoptr (GKeyFile) file = lab_store_begin (VERSION);

  g_key_file_set_uint64 (file, LIST_GROUP, "dice", lab_tally_list_get_length (list));
  g_key_file_set_uint64 (file, LIST_GROUP, "open", lab_tally_list_get_open_index (list) + 1);
  for (guint i = 0; i < lab_tally_list_get_length (list); i++)
    if (!add_tally (file, i + 1, lab_tally_list_get (list, i), error))
      return FALSE;

  g_key_file_load_from_file (old, path, G_KEY_FILE_NONE, NULL);
  if (!lab_store_save (FILE_NAME, file, error))
    return FALSE;
  remove_dropped_orders (old, file);
  return TRUE;
}
