/** @file
 * Anything that can give the outcome of trial i of a seed. A source starts with a LabSource, as a
 * subclass does, and never changes, so threads can share it.
 */
#pragma once

#include "core/trials/histogram.h"
#include "core/trials/streaks.h"

#define LAB_N_DETAILS 3 /**< How many things a source may count beside the outcomes. */

/** What a stretch of trials gave. */
typedef struct
{
  LabCounts *counts;                 /**< Their outcomes. */
  LabCounts *details[LAB_N_DETAILS]; /**< Whatever else their source counts. */
  LabStreaks streaks; /**< For a pair of dice, how its events followed one another. */
} LabBlock;

/** A source of trials. */
typedef struct LabSource LabSource;

/** What one kind of source does. */
typedef struct
{
  /** Gives one trial's outcome. Trials are numbered from 0. */
  LabValue (*get_outcome) (const LabSource *source, guint64 seed, guint64 trial);
  /** Counts the trials from first up to end. May be NULL, if it has no quicker way than one by one.
   */
  void (*count) (const LabSource *source, guint64 seed, guint64 first, guint64 end,
                 LabBlock *block);
  /** Frees what the source holds. */
  void (*clear) (LabSource *source);
} LabSourceKind;

/** What all sources share. */
struct LabSource
{
  const LabSourceKind *kind; /**< What it does. */
  guint64 block_size;        /**< The trials that take about a millisecond; at least 1. */
  gboolean has_checkpoints;  /**< Whether its runs remember their past counts. */
  /** If not 0, it has only so many results, which were drawn earlier. They stand in a ring, and a
   * seed says where a run starts. */
  guint64 n_drawn;
};

/** Gives the place of a trial in that ring. */
static inline guint64
lab_source_find_drawn (const LabSource *source, guint64 seed, guint64 trial)
{
  return (seed % source->n_drawn + trial) % source->n_drawn;
}

/** Allocates a source of this many bytes, which are 0 past those of its head. */
gpointer lab_source_new (gsize size, LabSource head);

/** Shares a source. */
LabSource *lab_source_ref (LabSource *source);

/** Gives up a share of a source. */
void lab_source_unref (LabSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabSource, lab_source_unref)
