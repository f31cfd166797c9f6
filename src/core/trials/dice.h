/** @file
 * One fair die or a pair as a source of trials: the engine's fast path. The outcome of one die is
 * its face, and that of a pair is (first − 1) × sides + second.
 */
#pragma once

#include "core/base/die.h"
#include "core/base/words.h"
#include "core/trials/run.h"

#define LAB_PAIR_MAX_SIDES 100 /**< The most sides of a die in a pair. */

/** Gives the limit on sides for 1 or 2 dice. */
guint lab_dice_max_sides (guint n_dice);

/** Makes the source.
 * @param n_dice 1 or 2
 * @param sides from 2 to lab_dice_max_sides()
 * @param path how to draw the words, which never changes a roll
 */
LabSource *lab_dice_source_new (guint n_dice, guint sides, LabPath path);

/** Tells a run of one die from a run of a pair. */
guint lab_dice_get_n_dice (const LabRun *run);

/** Gives the sides of each die of a run. */
guint lab_dice_get_sides (const LabRun *run);

/** Replays one die of one roll.
 * @param roll the roll's number, from 1; 0 gives the die as it lay before the run
 * @param which 0, or 1 for the second of a pair
 */
LabDie *lab_dice_dup_die (const LabRun *run, guint64 roll, guint which);

/** Lists how often each outcome came, by outcome − 1, for g_free(). */
guint64 *lab_dice_dup_counts (const LabRun *run);
