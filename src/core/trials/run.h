/** @file
 * A run: the first so many rolls that a seed gives for one die or a pair. It keeps their
 * statistics, and computes any single roll when asked.
 */
#pragma once

#include "core/base/die.h"
#include "core/base/progress.h"
#include "core/trials/streaks.h"
#include "core/base/words.h"

#define LAB_RUN_MAX_ROLLS G_GINT64_CONSTANT (1000000000000) /**< The longest run. */
#define LAB_RUN_MAX_THREADS 256 /**< The most threads that work on a run. */
#define LAB_PAIR_MAX_SIDES 100  /**< The most sides of a die in a pair. */

/** A run. Whoever shares it with lab_run_ref() must not extend it; extend a copy instead. */
typedef struct LabRun LabRun;

/** Starts a run of no rolls.
 * @param n_dice 1 or 2
 * @param sides from 2 to lab_run_max_sides()
 * @param seed decides every roll
 * @return the run, for lab_run_unref()
 */
LabRun *lab_run_new (guint n_dice, guint sides, guint64 seed);

/** Gives the limit on sides.
 * @param n_dice 1 or 2
 * @return the most sides that such a run can have
 */
guint lab_run_max_sides (guint n_dice);

/** Takes a snapshot.
 * @param run a run
 * @return an independent run, for lab_run_unref()
 */
LabRun *lab_run_copy (const LabRun *run);

/** Shares a run.
 * @param run a run
 * @return the same run, for lab_run_unref()
 */
LabRun *lab_run_ref (LabRun *run);

/** Gives up a share of a run.
 * @param run a run
 */
void lab_run_unref (LabRun *run);

/** Rolls on. The run is whole whenever the callback is called, so that may copy it.
 * @param run a run
 * @param length how many rolls it should have in all, at most LAB_RUN_MAX_ROLLS
 * @param n_threads from 1 to LAB_RUN_MAX_THREADS, or 0 for every core
 * @param path how to draw the words
 * @param progress called every few hundredths of a second, or NULL; stopping leaves a shorter run
 */
void lab_run_extend (LabRun *run, guint64 length, guint n_threads, LabPath path,
                     const LabProgress *progress);

/** Tells one die from a pair.
 * @param run a run
 * @return 1 or 2
 */
guint lab_run_get_n_dice (const LabRun *run);

/** Gives the size of the dice.
 * @param run a run
 * @return the sides of each
 */
guint lab_run_get_sides (const LabRun *run);

/** Gives what names the run.
 * @param run a run
 * @return its seed
 */
guint64 lab_run_get_seed (const LabRun *run);

/** Gives the run's length.
 * @param run a run
 * @return how many rolls were made
 */
guint64 lab_run_get_length (const LabRun *run);

/** Gives how often each outcome came up.
 * @param run a run
 * @return the run's own counts, by face − 1; for a pair by (first − 1) × sides + second − 1
 */
const guint64 *lab_run_get_counts (const LabRun *run);

/** Gives how an event repeated.
 * @param run a run of a pair
 * @param event the event
 * @return its streaks
 */
LabStreak lab_run_get_streak (const LabRun *run, LabEvent event);

/** Replays one die of one roll.
 * @param run a run
 * @param roll the roll's number, from 1; 0 gives the die as it lay before the run
 * @param which 0, or 1 for the second of a pair
 * @return the die with that face up, for lab_die_free()
 */
LabDie *lab_run_dup_die (const LabRun *run, guint64 roll, guint which);

/** Counts the moments at which a single die's counts are known. They are spaced evenly on a log
 * axis, and the last is the present.
 * @param run a run of one die
 * @return how many there are
 */
guint lab_run_get_n_checkpoints (const LabRun *run);

/** Looks back at a moment.
 * @param run a run of one die
 * @param index which moment, from 0
 * @param length receives how many rolls had been made
 * @return the run's own counts at that moment, by face − 1
 */
const guint64 *lab_run_get_checkpoint (const LabRun *run, guint index, guint64 *length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabRun, lab_run_unref)
