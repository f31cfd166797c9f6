/** @file
 * Counts a stretch of rolls quickly, several rolls at a time.
 */
#pragma once

#include "core/base/words.h"
#include "core/trials/streaks.h"

/** The tables for counting one stream. It never changes, so threads can share it. */
typedef struct LabCounter LabCounter;

/** Prepares to count a stream, with any seed.
 * @param n_dice 1, or 2 for a pair's stream
 * @param path how to draw the words
 * @return the counter, for lab_counter_free()
 */
LabCounter *lab_counter_new (const LabStream *stream, guint n_dice, LabPath path);

/** Frees a counter. */
void lab_counter_free (LabCounter *counter);

/** Gives the size of a block: about a millisecond's work.
 * @return a number of rolls; stretches that start and end on its multiples are the quickest
 */
guint64 lab_counter_get_block_size (const LabCounter *counter);

/** Counts rolls.
 * @param first the number of the first roll, from 0
 * @param end the number after the last, at most a few hundred blocks further
 * @param counts added to, by face − 1; for a pair by (first − 1) × sides + second − 1
 * @param streaks for a pair, the rolls are appended to it
 */
void lab_counter_count (const LabCounter *counter, guint64 seed, guint64 first, guint64 end,
                        guint64 *counts, LabStreaks *streaks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabCounter, lab_counter_free)
