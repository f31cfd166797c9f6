#include "setup/experiment/experiment-private.h"

#include <string.h>

#include "core/engine/source.h"
#include "setup/experiment/edit.h"

#define FEWEST_DRAWN 20000

static void
set_names (LabExperimentSetup *setup, GStrv names)
{
  g_autoptr (GArray) rows = lab_contents_dup_rows (NULL);

  for (; *names != NULL; names++)
    lab_bag_rows_add (rows, *names, "1");
  lab_experiment_setup_take_bag (setup, lab_contents_new (rows));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

/* Lists the kinds that came, and numbers the results by that list. */
static GStrv
list_names (const LabKinds *kinds, guint16 *drawn, gsize length)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < length; i++)
    if (g_hash_table_add (rows, kinds->names[drawn[i]]))
      g_ptr_array_add (names, kinds->names[drawn[i]]);
  g_ptr_array_sort (names, compare_names);
  for (guint row = 0; row < names->len; row++)
    g_hash_table_insert (rows, names->pdata[row], GUINT_TO_POINTER (row));
  for (gsize i = 0; i < length; i++)
    drawn[i] = GPOINTER_TO_UINT (g_hash_table_lookup (rows, kinds->names[drawn[i]]));
  return g_strdupv ((GStrv) names->pdata);
}

/* What is said of a kind that never came would give it away. */
static void
copy_looks (LabExperimentSetup *sealed, const LabExperimentSetup *setup, GStrv names)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  g_autoptr (GArray) colors = lab_contents_dup_rows (NULL);

  sealed->stages->object = setup->stages->object;
  for (GStrv name = names; *name != NULL; name++)
    {
      if (lab_pairs_find (setup->labels, *name) != NULL)
        g_strv_builder_add_many (labels, *name, lab_pairs_find (setup->labels, *name), NULL);
      for (guint i = 0; i < setup->colors->rows->len; i++)
        if (g_str_equal (lab_bag_rows_get (setup->colors->rows, i)->name, *name))
          lab_bag_rows_add (colors, *name, lab_bag_rows_get (setup->colors->rows, i)->weight);
      if (g_strcmp0 (setup->target[0], *name) == 0)
        lab_names_set_one (&sealed->target, *name);
    }
  sealed->labels = g_strv_builder_end (labels);
  lab_contents_take (&sealed->colors, lab_contents_new (colors));
}

void
lab_sealed_make (LabSetup *base, guint64 n_done)
{
  const LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (base);
  gsize length = CLAMP (n_done, FEWEST_DRAWN, LAB_MYSTERY_MOST_DRAWN);
  g_autoptr (LabExperiment) experiment = NULL;
  g_autoptr (LabSource) source = NULL;
  g_autoptr (LabRun) run = NULL;
  g_autoptr (LabSetup) sealed = NULL;
  g_auto (GStrv) names = NULL;
  guint16 *drawn;

  if (setup->mystery == LAB_MYSTERY_OFF || setup->mystery == LAB_MYSTERY_SEALED)
    return;
  experiment = lab_experiment_setup_build (setup, &(LabFlaw){ 0 });
  source = lab_experiment_source_new (experiment, (LabNeeds){ 0 });
  run = lab_run_new (source, lab_setup_draw_seed (base));
  drawn = g_new (guint16, length);
  for (gsize i = 0; i < length; i++)
    {
      g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (run, i);

      drawn[i] = trial->draws[0];
    }
  names = list_names (&experiment->kinds, drawn, length);

  sealed = lab_setup_new (base->kind);
  *sealed = (LabSetup){ base->kind, MIN (base->n_trials, length), base->has_seed };
  LAB_EXPERIMENT_SETUP (sealed)->mystery = LAB_MYSTERY_SEALED;
  LAB_EXPERIMENT_SETUP (sealed)->drawn = g_bytes_new_take (drawn, length * sizeof *drawn);
  set_names (LAB_EXPERIMENT_SETUP (sealed), names);
  copy_looks (LAB_EXPERIMENT_SETUP (sealed), setup, names);
  lab_setup_assign (base, sealed);
}

guint64
lab_sealed_count (const LabSetup *setup)
{
  GBytes *drawn = LAB_EXPERIMENT_SETUP (setup)->drawn;

  return drawn != NULL ? g_bytes_get_size (drawn) / sizeof (guint16) : 0;
}

void
lab_sealed_encode (const LabExperimentSetup *setup, LabKeys *keys)
{
  const GArray *rows = lab_edit_get_bag (setup, 0, NULL)->rows;
  g_autofree char **names = g_new0 (char *, rows->len + 1);
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  const guint16 *drawn = g_bytes_get_data (setup->drawn, NULL);

  for (guint row = 0; row < rows->len; row++)
    names[row] = lab_bag_rows_get (rows, row)->name;
  for (guint row = 0; row < rows->len; row++)
    g_ptr_array_add (numbers, g_strdup_printf (" %u", row + 1));
  for (gsize i = 0, length = lab_sealed_count (&setup->setup); i < length; i++)
    g_string_append (text, numbers->pdata[drawn[i]]);
  lab_keys_write_list (keys, "names", names);
  lab_keys_write_text (keys, "drawn", text->str + 1, NULL);
}

/* NULL unless it is numbers from 1 up to the most, with spaces between. */
static GBytes *
read_drawn (const char *text, guint most)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (char *end; *text != '\0'; text = end + strspn (end, " "))
    {
      guint64 number = g_ascii_strtoull (text, &end, 10);
      guint16 row = number - 1;

      if (number == 0 || number > most)
        return NULL;
      g_byte_array_append (bytes, (guint8 *) &row, sizeof row);
    }
  return bytes->len > 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

void
lab_sealed_decode (LabExperimentSetup *setup, LabKeys *keys)
{
  g_autoptr (LabExperiment) experiment = NULL;
  g_auto (GStrv) names = NULL;
  g_autofree char *text = NULL;

  if (lab_keys_read_list (keys, "names", &names))
    set_names (setup, names);
  experiment = lab_experiment_setup_build (setup, &(LabFlaw){ 0 });
  if (names == NULL || experiment == NULL || experiment->kinds.length != g_strv_length (names))
    keys->bad_key = "names";
  else if (!lab_keys_read_text (keys, "drawn", &text)
           || (setup->drawn = read_drawn (text, experiment->kinds.length)) == NULL)
    keys->bad_key = "drawn";
}
