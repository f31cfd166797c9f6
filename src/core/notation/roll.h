/** @file
 * Really rolls a dice expression. Roll number i depends only on the expression, the seed and i.
 */
#pragma once

#include "core/notation/expression.h"
#include "core/trials/source.h"

/** Further dice of a roll are rolled and counted, but not listed. */
#define LAB_ROLL_MAX_LISTED 20000

/** What became of a die. */
typedef enum
{
  LAB_FATE_REROLLED = 1 << 0, /**< The next die took its place. */
  LAB_FATE_EXPLODED = 1 << 1, /**< It brought the next die. */
  LAB_FATE_DROPPED = 1 << 2,  /**< It was not kept. */
  LAB_FATE_SUCCESS = 1 << 3,  /**< It was counted as a success. */
} LabFate;

/** A die that was drawn. */
typedef struct
{
  const LabNode *term; /**< The term that it belongs to. */
  int face;            /**< What it showed. */
  LabFate fate;        /**< What became of it. */
} LabRolledDie;

/** A roll with its dice. */
typedef struct
{
  LabExpression *expression; /**< What was rolled. */
  gint64 total;              /**< The result. */
  GArray *dice;              /**< LabRolledDie, in the order they were drawn. */
  guint64 n_unlisted;        /**< The dice beyond LAB_ROLL_MAX_LISTED. */
} LabRoll;

/** Rolls for the total alone.
 * @param index the roll's number, from 0
 */
gint64 lab_roll_total (const LabExpression *expression, guint64 seed, guint64 index);

/** Makes the same roll, and lists its dice.
 * @param index the roll's number, from 0
 * @return the roll, for lab_roll_unref()
 */
LabRoll *lab_roll_new (LabExpression *expression, guint64 seed, guint64 index);

/** Shares a roll.
 * @return the same one, for lab_roll_unref()
 */
LabRoll *lab_roll_ref (LabRoll *roll);

/** Gives up a share of a roll. */
void lab_roll_unref (LabRoll *roll);

/** Bounds the work of a roll.
 * @return the most dice that one roll can draw, plus one for each other node
 */
guint64 lab_roll_count_most_dice (const LabExpression *expression);

/** Makes a source whose trial i is the total of roll i. */
LabSource *lab_roll_source_new (LabExpression *expression);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabRoll, lab_roll_unref)
