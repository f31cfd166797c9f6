/** @file
 * A run: the first so many trials that a source gives for a seed. It keeps their counts, and
 * computes any single trial when asked.
 */
#pragma once

#include "core/base/progress.h"
#include "core/trials/source.h"

#define LAB_RUN_MAX_TRIALS G_GINT64_CONSTANT (1000000000000) /**< The longest run. */
#define LAB_RUN_MAX_OUTCOMES 1000000 /**< The most different outcomes that a run counts. */
#define LAB_RUN_MAX_THREADS 256      /**< The most threads that work on a run. */

/** A run. Whoever shares it with lab_run_ref() must not extend it; extend a copy instead. */
typedef struct LabRun LabRun;

/** Gives the length of the longest run of a source. */
static inline guint64
lab_run_get_limit (const LabSource *source)
{
  return source->n_drawn > 0 ? source->n_drawn : LAB_RUN_MAX_TRIALS;
}

/** Starts a run of no trials, which keeps a reference to the source. */
LabRun *lab_run_new (LabSource *source, guint64 seed);

/** Takes a snapshot. That is quick, because the two share their counts so far. */
LabRun *lab_run_copy (const LabRun *run);

/** Shares a run. */
LabRun *lab_run_ref (LabRun *run);

/** Gives up a share of a run. */
void lab_run_unref (LabRun *run);

/** Runs on. The run is whole whenever the callback is called, so that may copy it.
 * @param length how many trials it should have in all, at most LAB_RUN_MAX_TRIALS
 * @param n_threads from 1 to LAB_RUN_MAX_THREADS, or 0 for every core
 * @param progress called every few hundredths of a second, or NULL; stopping leaves a shorter run
 * @return FALSE if it stopped short of more than LAB_RUN_MAX_OUTCOMES different outcomes
 */
gboolean lab_run_extend (LabRun *run, guint64 length, guint n_threads, const LabProgress *progress);

/** Adds the trials of another run of the same source. No streak goes on from one run into the next.
 * @param pool a run that has only ever been added to in this way
 * @return FALSE if that takes it past a limit of runs
 */
gboolean lab_run_pool (LabRun *pool, const LabRun *run);

/** Gives the seed of a trial, which only in a pool is not the run's own.
 * @param trial its number, which becomes that among the trials of its seed
 */
guint64 lab_run_locate (const LabRun *run, guint64 *trial);

/** Gives what is run. */
LabSource *lab_run_get_source (const LabRun *run);

/** Gives what decides every trial. */
guint64 lab_run_get_seed (const LabRun *run);

/** Counts the trials that were made. */
guint64 lab_run_get_length (const LabRun *run);

/** Gives how often each outcome came. */
const LabHistogram *lab_run_get_histogram (const LabRun *run);

/** Gives something else that the source counts, by its index in a LabBlock. */
const LabHistogram *lab_run_get_detail (const LabRun *run, guint index);

/** Gives how an event of a pair of dice repeated. */
LabStreak lab_run_get_streak (const LabRun *run, LabEvent event);

/** Replays a trial, from 0, whether or not the run has come so far. */
LabValue lab_run_get_outcome (const LabRun *run, guint64 trial);

/** Counts the moments at which the counts are known. They are spaced evenly on a log axis, more
 * thinly where the outcomes are many, and the last is the present.
 */
guint lab_run_get_n_checkpoints (const LabRun *run);

/** Looks back at one of those moments. */
const LabHistogram *lab_run_get_checkpoint (const LabRun *run, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabRun, lab_run_unref)
