#pragma once

/**
 * @file
 * Really rolls a dice expression. Roll number i depends only on the expression, the seed and
 * i. An expression with a range cannot be rolled.
 */

#include "core/odds/expression.h"
#include "core/odds/working.h"
#include "core/trials/source.h"

/** A roll with its working. */
typedef struct
{
  LabExpression *expression; /**< What was rolled. */
  gint64 total;              /**< The result. */
  LabWorking working;        /**< How it came about. */
} LabRoll;

/** Rolls for the total alone. Rolls are numbered from 0. */
gint64 lab_roll_total (const LabExpression *expression, guint64 seed, guint64 index);

/** Makes the same roll, and notes its working. */
LabRoll *lab_roll_new (LabExpression *expression, guint64 seed, guint64 index);

/** Shares a roll. */
LabRoll *lab_roll_ref (LabRoll *roll);

/** Gives up a share of a roll. */
void lab_roll_unref (LabRoll *roll);

/** Gives the seed of an expression among several that are compared. With one seed for all, a d6
 * would never beat a d8.
 * @param place from 0; the first has the run's own seed
 */
static inline guint64
lab_roll_get_seed (guint64 run_seed, guint place)
{
  return run_seed + place * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
}

/**
 * Makes a source whose trial i is the total of roll i of the first expression. It counts roll i of
 * the others, each with its own seed, as its details.
 * @param length at most 1 + LAB_N_DETAILS
 */
LabSource *lab_roll_source_new (LabExpression *const *expressions, guint length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabRoll, lab_roll_unref)
