/** @file
 * The mapping from a seed to the faces of a die. It is released, and must never change:
 * docs/methods.md defines it.
 */
#pragma once

#include <glib.h>

/** What a seed is used for. Each use has random words of its own. */
typedef enum
{
  LAB_USE_DIE = 1,             /**< The rolls of one die. */
  LAB_USE_PAIR = 2,            /**< The rolls of two dice, in turn. */
  LAB_USE_EXPRESSION = 3,      /**< Dice expressions. */
  LAB_USE_GAME = 4,            /**< Moves, secrets and the warm-up's numbers. */
  LAB_USE_NEW_DIE = 5,         /**< The face that a die shows before its first roll. */
  LAB_USE_EXPERIMENT = 6,      /**< The first words of an experiment's trials. */
  LAB_USE_EXPERIMENT_REST = 7, /**< Their first stage, and their further words. */
  LAB_USE_TEST = 8,            /**< The samples from which a p-value is estimated. */
  LAB_USE_MEASUREMENT = 9,     /**< Real draws. */
} LabUse;

/** An endless row of faces, any of which can be computed at once. */
typedef struct
{
  guint64 seed;      /**< The generator's key. */
  guint32 tag;       /**< The last counter word: the use and the sides. */
  guint sides;       /**< How many faces there are. */
  guint per_word;    /**< How many dice one 32-bit word gives. */
  guint32 outcomes;  /**< sides to the power of per_word, modulo 2^32. */
  guint32 threshold; /**< A word is redrawn if word × outcomes, modulo 2^32, is below this. */
} LabStream;

/** Names a stream.
 * @param use what the faces are for
 * @param sides at least 2, and at most 100 for a pair
 */
LabStream lab_stream_make (guint64 seed, LabUse use, guint sides);

/** Tells whether a word may be used. Leaving out the others makes all outcomes equally likely.
 * @return FALSE if it must be redrawn
 */
static inline gboolean
lab_stream_accepts (const LabStream *stream, guint32 word)
{
  return word * stream->outcomes >= stream->threshold;
}

/** Takes the next digit out of a word, by Lemire's multiplication.
 * @param word the word, which is left holding the rest
 * @param base the sides, or a power of them for several dice at once
 * @return a number below the base
 */
static inline guint
lab_stream_take (guint32 *word, guint32 base)
{
  guint64 product = (guint64) *word * base;

  *word = (guint32) product;
  return (guint) (product >> 32);
}

/** Finds the replacement of a word that was not accepted.
 * @param index the word's number, from 0
 * @return an accepted word
 */
guint32 lab_stream_redraw (const LabStream *stream, guint64 index);

/** Reads faces.
 * @param first the number of the first one, from 0
 * @param n_faces how many to read
 * @param faces receives them, each from 1 to the sides
 */
void lab_stream_read (const LabStream *stream, guint64 first, gsize n_faces, guint *faces);
