#include "core/tally/tally.h"

#include <math.h>

#include <string.h>

struct LabTally
{
  char *name;
  guint sides;
  LabModel *model;
  guint64 *counts;
  GArray *order;
  GPtrArray *imports;
};

LabTally *
lab_tally_new (const char *name, guint sides)
{
  LabTally *tally = g_atomic_rc_box_new (LabTally);

  tally->name = g_strdup (name);
  tally->model = NULL;
  tally->sides = sides;
  tally->counts = g_new0 (guint64, sides);
  tally->order = g_array_new (FALSE, FALSE, sizeof (guint16));
  tally->imports = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_batch_unref);
  return tally;
}

LabTally *
lab_tally_copy (const LabTally *tally)
{
  LabTally *copy = lab_tally_new_against (tally->name, tally->model, tally->sides);

  memcpy (copy->counts, tally->counts, tally->sides * sizeof *copy->counts);
  g_array_append_vals (copy->order, tally->order->data, tally->order->len);
  for (guint i = 0; i < tally->imports->len; i++)
    g_ptr_array_add (copy->imports, lab_batch_ref (g_ptr_array_index (tally->imports, i)));
  return copy;
}

LabTally *
lab_tally_ref (LabTally *tally)
{
  return g_atomic_rc_box_acquire (tally);
}

static void
clear_tally (gpointer data)
{
  LabTally *tally = data;

  g_free (tally->name);
  g_free (tally->counts);
  g_clear_pointer (&tally->model, lab_model_unref);
  g_array_unref (tally->order);
  g_ptr_array_unref (tally->imports);
}

void
lab_tally_unref (LabTally *tally)
{
  g_atomic_rc_box_release_full (tally, clear_tally);
}

void
lab_tally_set_name (LabTally *tally, const char *name)
{
  g_free (tally->name);
  tally->name = g_strdup (name);
}

void
lab_tally_add_roll (LabTally *tally, guint face)
{
  guint16 entry = face;

  g_return_if_fail (face >= 1 && face <= tally->sides);

  tally->counts[face - 1]++;
  g_array_append_val (tally->order, entry);
}

gboolean
lab_tally_set_count (LabTally *tally, guint face, guint64 count)
{
  guint16 *faces = (guint16 *) tally->order->data;
  guint64 n_seen = lab_tally_count_imported (tally, face);
  guint n_kept = 0;

  if (count < n_seen)
    return FALSE;

  for (guint i = 0; i < tally->order->len; i++)
    if (faces[i] != face || n_seen++ < count)
      faces[n_kept++] = faces[i];
  g_array_set_size (tally->order, n_kept);
  tally->counts[face - 1] = count;
  return TRUE;
}

void
lab_tally_add_import (LabTally *tally, LabBatch *batch)
{
  g_return_if_fail (batch->sides == tally->sides);

  for (guint i = 0; i < tally->sides; i++)
    tally->counts[i] += batch->counts[i];
  g_ptr_array_add (tally->imports, lab_batch_ref (batch));
}

void
lab_tally_remove_import (LabTally *tally, guint index)
{
  const LabBatch *batch = g_ptr_array_index (tally->imports, index);

  for (guint i = 0; i < tally->sides; i++)
    tally->counts[i] -= batch->counts[i];
  g_ptr_array_remove_index (tally->imports, index);
}

const char *
lab_tally_get_name (const LabTally *tally)
{
  return tally->name;
}

guint
lab_tally_get_sides (const LabTally *tally)
{
  return tally->sides;
}

const guint64 *
lab_tally_get_counts (const LabTally *tally)
{
  return tally->counts;
}

guint64
lab_tally_count_imported (const LabTally *tally, guint face)
{
  guint64 count = 0;

  for (guint i = 0; i < tally->imports->len; i++)
    count += ((const LabBatch *) g_ptr_array_index (tally->imports, i))->counts[face - 1];
  return count;
}

gboolean
lab_tally_is_empty (const LabTally *tally)
{
  for (guint i = 0; i < tally->sides; i++)
    if (tally->counts[i] > 0)
      return FALSE;
  return TRUE;
}

const guint16 *
lab_tally_get_order (const LabTally *tally, guint *n_rolls)
{
  *n_rolls = tally->order->len;
  return (const guint16 *) tally->order->data;
}

const GPtrArray *
lab_tally_get_imports (const LabTally *tally)
{
  return tally->imports;
}

const LabBatch *
lab_tally_find_twin (const LabTally *tally, const LabBatch *batch)
{
  for (guint i = 0; i < tally->imports->len; i++)
    {
      const LabBatch *other = g_ptr_array_index (tally->imports, i);

      if (lab_batch_is_twin (other, batch))
        return other;
    }
  return NULL;
}

LabTally *
lab_tally_new_against (const char *name, LabModel *model, guint sides)
{
  LabTally *tally = lab_tally_new (name, model != NULL ? model->length : sides);

  tally->model = model != NULL ? lab_model_ref (model) : NULL;
  return tally;
}

LabModel *
lab_tally_get_model (const LabTally *tally)
{
  return tally->model;
}

double
lab_tally_get_chance (const LabTally *tally, guint face)
{
  return tally->model != NULL ? tally->model->chances[face - 1] : 1.0 / tally->sides;
}

guint64
lab_tally_count_rolls (const LabTally *tally)
{
  guint64 rolls = 0;

  for (guint i = 0; i < tally->sides; i++)
    rolls += tally->counts[i];
  return rolls;
}

/* Numbers go by their value, and names by their chance. What is left of an endless list is last. */
static int
compare_outcomes (gconstpointer first, gconstpointer second, gpointer data)
{
  const LabModel *model = data;
  const double *keys = model->has_numbers ? model->numbers : model->chances;
  guint a = *(const guint *) first;
  guint b = *(const guint *) second;

  if (isnan (keys[a]) || isnan (keys[b]))
    return !isnan (keys[b]) - !isnan (keys[a]);
  return keys[a] != keys[b] ? (keys[a] > keys[b] ? 1 : -1)
                            : strcmp (model->names[a], model->names[b]);
}

/* A model's outcomes are sorted into the two lists, which have room for one of each. */
static LabSample
make_sample (const LabTally *tally, const guint64 *counts, guint64 *sorted, double *chances)
{
  const LabModel *model = tally->model;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));

  if (model == NULL || model->kind == LAB_MODEL_EQUAL)
    return (LabSample){ counts, tally->sides };

  for (guint i = 0; i < tally->sides; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_outcomes, (gpointer) model);
  for (guint i = 0; i < tally->sides; i++)
    {
      sorted[i] = counts[g_array_index (order, guint, i)];
      chances[i] = model->chances[g_array_index (order, guint, i)];
    }
  return (LabSample){ sorted, tally->sides, chances, !model->has_numbers };
}

LabFairness
lab_tally_judge (const LabTally *tally, const guint64 *counts, gboolean is_rough,
                 const LabProgress *progress)
{
  g_autofree guint64 *sorted = g_new (guint64, tally->sides);
  g_autofree double *chances = g_new (double, tally->sides);
  LabSample sample = make_sample (tally, counts, sorted, chances);

  sample.is_rough = is_rough;
  return lab_fairness_judge (sample, progress);
}

guint64
lab_tally_count_needed (const LabTally *tally)
{
  g_autofree guint64 *sorted = g_new (guint64, tally->sides);
  g_autofree double *chances = g_new (double, tally->sides);

  return lab_fairness_measure (make_sample (tally, lab_tally_get_counts (tally), sorted, chances))
      .rolls_needed;
}

void
lab_tally_replace_import (LabTally *tally, guint index, LabBatch *batch)
{
  lab_tally_add_import (tally, batch);
  g_ptr_array_insert (tally->imports, (int) index + 1,
                      g_ptr_array_steal_index (tally->imports, tally->imports->len - 1));
  lab_tally_remove_import (tally, index);
}

/* Gives 0 if the other's face is none here. */
static guint
find_face (const LabTally *tally, const LabTally *other, guint face)
{
  char digits[12];
  const char *name = other->model != NULL ? other->model->names[face - 1] : digits;
  guint64 found = 0;

  g_snprintf (digits, sizeof digits, "%u", face);
  if (tally->model != NULL)
    return lab_model_find (tally->model, name);
  g_ascii_string_to_unsigned (name, 10, 1, tally->sides, &found, NULL);
  return found;
}

static void
pour_batch (LabTally *tally, LabBatch *batch, const guint *faces)
{
  g_autofree guint64 *counts = g_new0 (guint64, tally->sides);
  gsize length = batch->order != NULL ? g_bytes_get_size (batch->order) / sizeof (guint16) : 0;
  gboolean is_same = batch->sides == tally->sides;
  g_autoptr (GBytes) order = NULL;
  g_autoptr (LabBatch) poured = NULL;

  for (guint i = 0; i < batch->sides; i++)
    {
      is_same &= faces[i + 1] == i + 1;
      if (faces[i + 1] > 0)
        counts[faces[i + 1] - 1] += batch->counts[i];
    }
  if (!is_same && length > 0)
    {
      guint16 *entries =
          g_memdup2 (g_bytes_get_data (batch->order, NULL), length * sizeof *entries);

      for (gsize i = 0; i < length; i++)
        entries[i] = GUINT16_TO_LE (faces[MIN (GUINT16_FROM_LE (entries[i]), batch->sides)]);
      order = g_bytes_new_take (entries, length * sizeof *entries);
    }
  poured =
      is_same ? lab_batch_ref (batch) : lab_batch_new (batch->source, tally->sides, counts, order);
  lab_tally_add_import (tally, poured);
}

guint
lab_tally_pour (LabTally *tally, const LabTally *other)
{
  g_autofree guint *faces = g_new0 (guint, other->sides + 1);

  for (guint face = 1; face <= other->sides; face++)
    if ((faces[face] = find_face (tally, other, face)) == 0 && other->counts[face - 1] > 0)
      return face;
  for (guint i = 0; i < other->order->len; i++)
    g_array_append_vals (tally->order,
                         &(guint16){ faces[g_array_index (other->order, guint16, i)] }, 1);
  for (guint face = 1; face <= other->sides; face++)
    if (faces[face] > 0)
      tally->counts[faces[face] - 1] +=
          other->counts[face - 1] - lab_tally_count_imported (other, face);
  for (guint i = 0; i < other->imports->len; i++)
    pour_batch (tally, other->imports->pdata[i], faces);
  return 0;
}

LabTally *
lab_tally_dup_joined (const LabTally *tally, const LabTally *other)
{
  gboolean is_blank = lab_tally_is_empty (tally) && tally->imports->len == 0;
  gboolean has_own_model = tally->model != NULL && tally->model->kind != LAB_MODEL_EQUAL
                           && other->model != NULL && other->model->kind == LAB_MODEL_EQUAL;
  g_autoptr (LabTally) joined =
      is_blank && !has_own_model ? lab_tally_new_against (tally->name, other->model, other->sides)
                                 : lab_tally_copy (tally);

  if ((joined->model == NULL) != (other->model == NULL)
      || (joined->model == NULL && joined->sides != other->sides))
    return NULL;
  return lab_tally_pour (joined, other) == 0 ? g_steal_pointer (&joined) : NULL;
}
