#include "report/diagrams/listings.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/exact/big.h"
#include "core/experiment/length.h"
#include "report/experiment/values.h"
#include "report/experiment/words.h"

typedef struct
{
  guint kind;
  gsize row; /* Of the values */
  gsize given_row;
  guint64 count;
} Pair;

typedef struct
{
  LabValues *values;
  GPtrArray *given;
  GArray *items; /* Pairs or paths */
} Listing;

static void
free_listing (gpointer data)
{
  Listing *listing = data;

  g_clear_pointer (&listing->given, g_ptr_array_unref);
  g_array_unref (listing->items);
  lab_values_free (listing->values);
  g_free (listing);
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  const Pair *one = a;
  const Pair *other = b;

  if (one->kind != other->kind)
    return one->kind < other->kind ? -1 : 1;
  return (one->row > other->row) - (one->row < other->row);
}

static GArray *
list_pairs (const LabValues *values, const GPtrArray *given)
{
  g_autoptr (GArray) joints = lab_experiment_run_list_joints (values->run);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  guint n_kept = 0;

  for (guint kind = 0; given != NULL && kind < given->len; kind++)
    for (gsize row = 0;
         given->pdata[kind] != NULL && row < lab_distribution_get_length (given->pdata[kind]);
         row++)
      {
        Pair pair = {
          kind, lab_values_locate (values, lab_distribution_get_value (given->pdata[kind], row)),
          row
        };

        g_array_append_val (pairs, pair);
      }
  for (guint i = 0; i < joints->len; i++)
    {
      const LabJoint *joint = &g_array_index (joints, LabJoint, i);
      Pair pair = { joint->opening, lab_values_locate (values, joint->value),
                    .count = joint->count };

      g_array_append_val (pairs, pair);
    }

  /* The sort is stable, so the theory's pair comes first among equal ones. */
  g_array_sort (pairs, compare_pairs);
  for (const Pair *pair = (Pair *) pairs->data; pair < (Pair *) pairs->data + pairs->len; pair++)
    if (n_kept > 0 && compare_pairs (pair, &g_array_index (pairs, Pair, n_kept - 1)) == 0)
      g_array_index (pairs, Pair, n_kept - 1).count += pair->count;
    else
      g_array_index (pairs, Pair, n_kept++) = *pair;
  return g_array_set_size (pairs, n_kept);
}

enum
{
  FIRST,
  VALUE,
  FRACTION,
  COUNT,
  VALUE_GIVEN_FIRST,
  FIRST_GIVEN_VALUE
};

static LabCell
dup_pair_cell (gconstpointer data, guint64 row, guint column)
{
  const Listing *listing = data;
  const Pair *pair = &g_array_index (listing->items, Pair, row);
  const LabExperiment *experiment = lab_experiment_run_get_experiment (listing->values->run);
  const LabBag *bag = lab_experiment_get_opening (experiment);
  LabCell cell;
  mpq_t chance, other;

  if (column == FIRST)
    return lab_words_make_kind (experiment->stages->kinds, pair->kind);
  if (column == VALUE)
    return lab_values_make_cell (listing->values, pair->row, TRUE);
  if (column == COUNT)
    return lab_cell_count (pair->count);
  if (listing->given == NULL)
    return lab_cell_empty ();

  mpq_inits (chance, other, NULL);
  lab_distribution_add_up (listing->given->pdata[pair->kind],
                           (LabRows){ pair->given_row, pair->given_row + 1 }, chance);
  lab_big_set_fraction (other, (gint64) bag->weights[pair->kind], (gint64) bag->total);
  if (column != VALUE_GIVEN_FIRST)
    mpq_mul (chance, chance, other);
  if (column == FIRST_GIVEN_VALUE)
    {
      lab_distribution_add_up (listing->values->distribution, (LabRows){ pair->row, pair->row + 1 },
                               other);
      mpq_div (chance, chance, other);
    }
  cell = lab_cell_take_fraction (lab_big_dup_text (chance));
  mpq_clears (chance, other, NULL);
  return cell;
}

LabTable *
lab_listing_two_way_new (LabRun *run, const LabTheory *theory, GPtrArray *given)
{
  g_autofree char *measure = lab_words_dup_measure (lab_experiment_run_get_experiment (run));
  LabTable *table = lab_table_new ("two_way", _ ("Two-way table"));
  Listing listing = { lab_values_new (run, theory),
                      given != NULL ? g_ptr_array_ref (given) : NULL };

  listing.items = list_pairs (listing.values, given);
  lab_table_add_column (table, "first", _ ("First result"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "value", measure, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "fraction", _ ("Probability"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "value_given_first", _ ("Value, given the first draw"),
                        LAB_COLUMN_THEORY);
  lab_table_add_column (table, "first_given_value", _ ("First draw, given the value"),
                        LAB_COLUMN_THEORY);
  lab_table_set_source (table, listing.items->len, dup_pair_cell,
                        g_memdup2 (&listing, sizeof listing), free_listing);
  return table;
}

GArray *
lab_listing_list_paths (const LabTree *tree)
{
  if (!lab_length_is_always_bounded (tree->experiment))
    return NULL;
  return lab_tree_list_paths (tree, G_MAXUINT, LAB_TREE_MAX_PATHS, &(LabBudget){ 6e8 });
}

static LabCell
dup_path_cell (gconstpointer data, guint64 row, guint column)
{
  const Listing *listing = data;
  const LabTreePath *path = &g_array_index (listing->items, LabTreePath, row);
  const LabExperiment *experiment = lab_experiment_run_get_experiment (listing->values->run);
  LabCell cell;
  mpq_t chance;

  if (column == 0)
    {
      GString *text = g_string_new (NULL);

      for (guint i = 0; i < path->length; i++)
        {
          g_autofree char *name =
              lab_order_dup_name (lab_experiment_get_kinds (experiment, i), path->steps + i, 1);

          g_string_append_printf (text, "%s%s", i > 0 ? "," : "", name);
        }
      return lab_cell_take_text (g_string_free (text, FALSE));
    }
  if (column == 2)
    return lab_cell_count (
        lab_experiment_run_count_path (listing->values->run, path->steps, path->length));

  mpq_init (chance);
  mpq_set_num (chance, path->weight);
  mpq_set_den (chance, path->total);
  mpq_canonicalize (chance);
  cell = lab_cell_take_fraction (lab_big_dup_text (chance));
  mpq_clear (chance);
  return cell;
}

LabTable *
lab_listing_paths_new (LabRun *run, GArray *paths)
{
  LabTable *table = lab_table_new ("paths", _ ("Tree"));
  Listing listing = { lab_values_new (run, NULL), .items = g_array_ref (paths) };

  lab_table_add_column (table, "path", _ ("Path"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, "fraction", _ ("Probability"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_set_source (table, paths->len, dup_path_cell, g_memdup2 (&listing, sizeof listing),
                        free_listing);
  return table;
}
