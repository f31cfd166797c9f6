/** @file
 * Random numbers in sequence, for whatever does not roll the same die again and again.
 */
#pragma once

#include "core/base/stream.h"

/** A source of random numbers. A copy gives the same ones. */
typedef struct
{
  guint64 seed;     /**< The generator's key. */
  guint64 index;    /**< Which of the seed's sequences this is. */
  guint32 use;      /**< A LabUse. */
  guint32 n_blocks; /**< How many blocks were drawn. */
  guint32 words[4]; /**< The latest block. */
  guint n_left;     /**< How many of its words are unused. */
} LabRandom;

/** Starts a sequence.
 * @param use what the numbers are for
 * @param index which sequence, such as the number of a roll
 */
LabRandom lab_random_make (guint64 seed, LabUse use, guint64 index);

/** Draws a number, each exactly as likely as any other.
 * @param bound from 1 to 2^32
 * @return a number below the bound
 */
guint32 lab_random_below (LabRandom *random, guint64 bound);
