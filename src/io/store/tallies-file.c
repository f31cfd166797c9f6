/* An import's order can be 100 MB, so it has a file of its own, which is written once. The key file
 * stays small enough to write again after every roll. */

#include "io/store/tallies-file.h"

#include <glib/gstdio.h>
#include <math.h>

#include "core/base/die.h"
#include "io/output.h"

#define FILE_NAME "tallies.ini"
#define VERSION 3
#define LIST_GROUP "Book"
#define DELETED_GROUP "Deleted"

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

/* The counts are what matters, so a lost order file only loses the order. It is not mapped, since
 * Windows could then not delete it. */
static GBytes *
load_order (GKeyFile *file, const char *group)
{
  g_autofree char *name = dup_order_name (file, group);
  g_autofree char *path = name != NULL ? dup_order_path (name) : NULL;
  char *order;
  gsize size;

  return path != NULL && g_file_get_contents (path, &order, &size, NULL)
             ? g_bytes_new_take (order, size)
             : NULL;
}

static void
parse_imports (GKeyFile *file, const char *die_group, LabTally *tally)
{
  g_autofree char *prefix = g_strconcat (die_group, " import ", NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  guint sides = lab_tally_get_sides (tally);
  guint64 counts[LAB_DIE_MAX_SIDES];

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *source = g_str_has_prefix (*group, prefix)
                                    ? g_key_file_get_string (file, *group, "source", NULL)
                                    : NULL;

      if (source != NULL && lab_store_get_counts (file, *group, "counts", counts, sides))
        {
          g_autoptr (GBytes) order = load_order (file, *group);
          g_autoptr (LabBatch) batch = lab_batch_new (source, sides, counts, order);

          lab_tally_add_import (tally, batch);
        }
    }
}

static const char *const model_kinds[LAB_N_MODEL_KINDS] = { "equal", "expression", "bag", "named" };

static LabModel *
parse_model (GKeyFile *file, const char *group, gsize sides)
{
  g_autofree char *word = g_key_file_get_string (file, group, "model", NULL);
  g_autofree char *title = g_key_file_get_string (file, group, "model-title", NULL);
  gsize lengths[2] = { 0, 0 };
  g_auto (GStrv) names = g_key_file_get_string_list (file, group, "outcomes", &lengths[0], NULL);
  g_autofree double *chances =
      g_key_file_get_double_list (file, group, "chances", &lengths[1], NULL);
  LabModelKind kind = 0;
  double sum = 0;

  while (kind < LAB_N_MODEL_KINDS && g_strcmp0 (word, model_kinds[kind]) != 0)
    kind++;
  for (gsize i = 0; i < lengths[1]; i++)
    sum += chances[i] >= 0 ? chances[i] : NAN;
  if (kind == LAB_N_MODEL_KINDS || title == NULL || lengths[0] != sides || lengths[1] != sides
      || !(fabs (sum - 1) < 1e-9))
    return NULL;
  return lab_model_new (kind, title, (const char *const *) names, chances);
}

static LabTally *
parse_tally (GKeyFile *file, const char *group)
{
  g_autoptr (LabModel) model = NULL;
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

  if ((g_key_file_has_key (file, group, "model", NULL)
       || g_key_file_has_key (file, group, "outcomes", NULL))
      && (model = parse_model (file, group, sides)) == NULL)
    return NULL;

  tally = lab_tally_new_against (name, model, sides);
  for (gsize i = 0; i < n_rolls; i++)
    {
      if (order[i] < 1 || order[i] > sides)
        return NULL;
      lab_tally_add_roll (tally, order[i]);
    }
  for (int face = 1; face <= sides; face++)
    lab_tally_set_count (tally, face, entered[face - 1]);
  parse_imports (file, group, tally);
  return g_steal_pointer (&tally);
}

static gboolean
parse (GKeyFile *file, gpointer user_data, gboolean *is_whole)
{
  guint64 open = g_key_file_get_uint64 (file, LIST_GROUP, "open", NULL);
  gsize n_groups;
  g_auto (GStrv) groups = g_key_file_get_groups (file, &n_groups);
  g_autoptr (LabTallyList) list = NULL;
  gsize n_read = 3; /* The head, the list and the end */
  guint length;

  for (char **group = groups; *group != NULL; group++)
    {
      g_autoptr (LabTally) tally = parse_tally (file, *group);
      g_autoptr (LabTallyList) earlier = tally != NULL ? g_steal_pointer (&list) : NULL;

      if (tally == NULL)
        continue;
      if (earlier == NULL)
        list = lab_tally_list_new (tally);
      else if (g_str_equal (*group, DELETED_GROUP))
        list = lab_tally_list_note_deleted (earlier, tally);
      else
        list = lab_tally_list_add (earlier, tally);
      n_read += 1 + lab_tally_get_imports (tally)->len;
    }
  if (list == NULL)
    return FALSE;

  length = lab_tally_list_get_length (list);
  /* A group that was not read would be lost at the next save. */
  *is_whole &= n_groups == n_read && open >= 1 && open <= length
               && g_key_file_get_uint64 (file, LIST_GROUP, "dice", NULL) == length;
  *(LabTallyList **) user_data = lab_tally_list_open (list, CLAMP (open, 1, length) - 1);
  return TRUE;
}

LabStoreState
lab_tallies_file_load (LabTallyList **list)
{
  return lab_store_load (FILE_NAME, VERSION, parse, list);
}

/* Names the order by all that it holds. That is done at every save, so a quick mix stands in for
 * most of it in the checksum. */
static char *
name_order (const LabBatch *batch)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize size;
  const guchar *data = g_bytes_get_data (batch->order, &size);
  guint64 mix = size;

  for (gsize i = 0; i < size; i += sizeof mix)
    {
      guint64 word = 0;

      memcpy (&word, data + i, MIN (sizeof word, size - i));
      mix = (mix ^ word) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      mix ^= mix >> 32;
    }
  g_checksum_update (checksum, (const guchar *) &mix, sizeof mix);
  g_checksum_update (checksum, (const guchar *) batch->counts,
                     (gssize) (batch->sides * sizeof *batch->counts));
  return g_strndup (g_checksum_get_string (checksum), 32);
}

/* An order that does not fit on the disk must not keep the counts off it. The next save tries
 * again. */
static void
add_import (GKeyFile *file, const char *group, const LabBatch *batch)
{
  g_autofree char *name = batch->order != NULL ? name_order (batch) : NULL;
  g_autofree char *path = name != NULL ? dup_order_path (name) : NULL;

  g_key_file_set_string (file, group, "source", batch->source);
  lab_store_set_counts (file, group, "counts", batch->counts, batch->sides);
  if (name != NULL
      && (g_file_test (path, G_FILE_TEST_EXISTS)
          || (lab_store_make_folder (path, NULL)
              && lab_output_write_bytes (path, batch->order, NULL))))
    g_key_file_set_string (file, group, "order-file", name);
}

static void
add_model (GKeyFile *file, const char *group, const LabModel *model)
{
  g_key_file_set_string (file, group, "model", model_kinds[model->kind]);
  g_key_file_set_string (file, group, "model-title", model->title);
  g_key_file_set_string_list (file, group, "outcomes", (const char *const *) model->names,
                              model->length);
  g_key_file_set_double_list (file, group, "chances", model->chances, model->length);
}

static void
add_tally (GKeyFile *file, const char *group, const LabTally *tally)
{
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
  if (lab_tally_get_model (tally) != NULL)
    add_model (file, group, lab_tally_get_model (tally));

  for (guint i = 0; i < imports->len; i++)
    {
      g_autofree char *import_group = g_strdup_printf ("%s import %u", group, i + 1);

      add_import (file, import_group, g_ptr_array_index (imports, i));
    }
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
    {
      g_autofree char *group = g_strdup_printf ("Die %u", i + 1);

      add_tally (file, group, lab_tally_list_get (list, i));
    }
  if (lab_tally_list_get_deleted (list) != NULL)
    add_tally (file, DELETED_GROUP, lab_tally_list_get_deleted (list));

  g_key_file_load_from_file (old, path, G_KEY_FILE_NONE, NULL);
  if (!lab_store_save (FILE_NAME, file, error))
    return FALSE;
  remove_dropped_orders (old, file);
  return TRUE;
}
