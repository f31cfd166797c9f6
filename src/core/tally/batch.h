/** @file
 * The results of one group, or those that came from one file or one paste.
 */
#pragma once

#include <glib.h>

/** Rolls from one source. It never changes once it is shared. */
typedef struct
{
  char *source;    /**< A file's name, or the like. */
  guint sides;     /**< How many counts there are. */
  guint64 *counts; /**< By face − 1. */
  GBytes *order;   /**< The faces in turn, as little-endian 16-bit numbers; NULL if not known. */
} LabBatch;

/** Makes a batch.
 * @param source where it came from
 * @param sides the die's size
 * @param counts by face − 1; they are copied
 * @param order the faces in turn, or NULL; it is referenced
 * @return the batch, for lab_batch_unref()
 */
LabBatch *lab_batch_new (const char *source, guint sides, const guint64 *counts, GBytes *order);

/** Shares a batch.
 * @return the same one, for lab_batch_unref()
 */
LabBatch *lab_batch_ref (LabBatch *batch);

/** Gives up a share of a batch. */
void lab_batch_unref (LabBatch *batch);

/** Counts a batch.
 * @return its rolls
 */
guint64 lab_batch_count_rolls (const LabBatch *batch);

/** Tells whether two batches have the same counts, and the same order if both know it. */
gboolean lab_batch_is_twin (const LabBatch *batch, const LabBatch *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabBatch, lab_batch_unref)
