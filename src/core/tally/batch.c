#include "core/tally/batch.h"

#include <string.h>

LabBatch *
lab_batch_new (const char *source, guint sides, const guint64 *counts, GBytes *order)
{
  LabBatch *batch = g_atomic_rc_box_new (LabBatch);

  *batch = (LabBatch){ g_strdup (source), sides, g_memdup2 (counts, sides * sizeof *counts),
                       order != NULL ? g_bytes_ref (order) : NULL };
  return batch;
}

LabBatch *
lab_batch_ref (LabBatch *batch)
{
  return g_atomic_rc_box_acquire (batch);
}

static void
clear_batch (gpointer data)
{
  LabBatch *batch = data;

  g_free (batch->source);
  g_free (batch->counts);
  g_bytes_unref (batch->order);
}

void
lab_batch_unref (LabBatch *batch)
{
  g_atomic_rc_box_release_full (batch, clear_batch);
}

guint64
lab_batch_count_rolls (const LabBatch *batch)
{
  guint64 rolls = 0;

  for (guint i = 0; i < batch->sides; i++)
    rolls += batch->counts[i];
  return rolls;
}

gboolean
lab_batch_is_twin (const LabBatch *batch, const LabBatch *other)
{
  return batch->sides == other->sides
         && memcmp (batch->counts, other->counts, batch->sides * sizeof *batch->counts) == 0
         && (batch->order == NULL || other->order == NULL
             || g_bytes_equal (batch->order, other->order));
}
