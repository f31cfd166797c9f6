/** @file
 * Philox4x32-10, the counter-based generator of Salmon, Moraes, Dror and Shaw (2011).
 */
#pragma once

#include <glib.h>

/** The constants that define the generator. */
enum
{
  LAB_PHILOX_ROUNDS = 10 /**< Rounds for each block. */
};
#define LAB_PHILOX_MULTIPLIER_0 0xD2511F53U /**< Multiplies word 0. */
#define LAB_PHILOX_MULTIPLIER_1 0xCD9E8D57U /**< Multiplies word 2. */
#define LAB_PHILOX_KEY_STEP_0 0x9E3779B9U   /**< Added to the key's low half after a round. */
#define LAB_PHILOX_KEY_STEP_1 0xBB67AE85U   /**< Added to the key's high half after a round. */

/** Computes one block. It is inline so that a loop over many counters overlaps their rounds.
 * @param key the key; its low half is key word 0
 * @param index counter words 0 (the low half) and 1
 * @param part counter word 2
 * @param tag counter word 3
 * @param words receives four random words
 */
static inline void
lab_philox (guint64 key, guint64 index, guint32 part, guint32 tag, guint32 words[4])
{
  guint32 key0 = (guint32) key;
  guint32 key1 = (guint32) (key >> 32);
  guint32 x0 = (guint32) index;
  guint32 x1 = (guint32) (index >> 32);
  guint32 x2 = part;
  guint32 x3 = tag;

  for (int round = 0; round < LAB_PHILOX_ROUNDS; round++)
    {
      guint64 product0 = (guint64) x0 * LAB_PHILOX_MULTIPLIER_0;
      guint64 product1 = (guint64) x2 * LAB_PHILOX_MULTIPLIER_1;

      x0 = (guint32) (product1 >> 32) ^ x1 ^ key0;
      x1 = (guint32) product1;
      x2 = (guint32) (product0 >> 32) ^ x3 ^ key1;
      x3 = (guint32) product0;
      key0 += LAB_PHILOX_KEY_STEP_0;
      key1 += LAB_PHILOX_KEY_STEP_1;
    }

  words[0] = x0;
  words[1] = x1;
  words[2] = x2;
  words[3] = x3;
}
