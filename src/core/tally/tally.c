#include "core/tally/tally.h"

#include <string.h>

struct LabTally
{
  char *name;
  guint sides;
  guint64 *counts;
  GArray *order;
  GPtrArray *imports;
};

LabTally *
lab_tally_new (const char *name, guint sides)
{
  LabTally *tally = g_atomic_rc_box_new (LabTally);

  tally->name = g_strdup (name);
  tally->sides = sides;
  tally->counts = g_new0 (guint64, sides);
  tally->order = g_array_new (FALSE, FALSE, sizeof (guint16));
  tally->imports = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_batch_unref);
  return tally;
}

LabTally *
lab_tally_copy (const LabTally *tally)
{
  LabTally *copy = lab_tally_new (tally->name, tally->sides);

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

gboolean
lab_tally_accepts (const LabTally *tally, const LabBatch *batch)
{
  return batch->sides == tally->sides || lab_tally_is_empty (tally);
}

void
lab_tally_add_import (LabTally *tally, LabBatch *batch)
{
  g_return_if_fail (lab_tally_accepts (tally, batch));

  if (batch->sides != tally->sides)
    {
      tally->sides = batch->sides;
      g_free (tally->counts);
      tally->counts = g_new0 (guint64, tally->sides);
    }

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

gboolean
lab_tally_has_same_imports (const LabTally *tally, const LabTally *other)
{
  gboolean is_same = tally->imports->len == other->imports->len;

  for (guint i = 0; is_same && i < tally->imports->len; i++)
    is_same = g_ptr_array_index (tally->imports, i) == g_ptr_array_index (other->imports, i);
  return is_same;
}

const LabBatch *
lab_tally_find_twin (const LabTally *tally, const LabBatch *batch)
{
  for (guint i = 0; i < tally->imports->len && batch->sides == tally->sides; i++)
    {
      const LabBatch *other = g_ptr_array_index (tally->imports, i);

      if (memcmp (other->counts, batch->counts, batch->sides * sizeof *batch->counts) == 0)
        return other;
    }
  return NULL;
}
