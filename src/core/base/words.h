/** @file
 * Draws random words in bulk, with the best instructions that the processor has.
 */
#pragma once

#include "core/base/lanes.h"
#include "core/base/stream.h"

/** How many words of a stream are drawn at a time. They fit the first-level cache beside the
 * counters. */
#define LAB_WORDS_CHUNK 960

/** The arguments of lab_philox() for some blocks. */
typedef struct
{
  guint64 seed;          /**< Of all. */
  guint32 tag;           /**< Of all. */
  guint64 first;         /**< The index of the first. */
  guint32 part;          /**< Of all, if they have none of their own. */
  const gint32 *offsets; /**< What each adds to the first index. NULL if they follow one another. */
  const gint32 *parts;   /**< That of each, or NULL. */
} LabBlocks;

/** Computes a block for each of so many lanes, as a row for each of its four words. */
void lab_words_mix (LabPath path, const LabBlocks *blocks, guint length,
                    guint32 words[4][LAB_LANES]);

/** Computes so many blocks, and lists their words one block after another. */
void lab_words_draw_blocks (LabPath path, const LabBlocks *blocks, guint length, guint32 *words);

/** Lists the lanes whose word a stream does not accept, and returns how many they are. */
guint lab_words_list_rejected (const LabStream *stream, LabPath path, const guint32 *words,
                               guint length, gint32 *places);

/** Draws a chunk of words, with the rejected ones already replaced.
 * @param chunk the chunk's number, from 0
 */
void lab_words_draw (const LabStream *stream, LabPath path, guint64 chunk,
                     guint32 words[LAB_WORDS_CHUNK]);

/** Gives each of so many lanes its word of a stream.
 * @param first the number of a word that starts a block
 * @param offsets how far each lane's word is from that, below LAB_LANES; NULL if they follow one
 * another
 */
void lab_words_draw_lanes (const LabStream *stream, LabPath path, guint64 first,
                           const gint32 *offsets, guint length, guint32 words[LAB_LANES]);
