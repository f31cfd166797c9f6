/* A run grows in rounds. In each, threads take stretches of trials from a list and count them; then
 * the calling thread merges the counts in order. Nothing is shared that needs a lock. */

#include "core/trials/run.h"

enum
{
  BLOCKS_PER_THREAD = 16,
  MAX_STRETCHES = 1024,
  /* Merging takes time for each outcome, so a stretch gets one more block for so many of them. */
  OUTCOMES_PER_BLOCK = 64,

  CHECKPOINT_SPACING = 25, /* Each is a twenty-fifth further than the last */
  /* With more outcomes, a checkpoint is kept only when the length has doubled, and then not at all.
   */
  MOST_OUTCOMES_FOR_ALL = 2000,
  MOST_OUTCOMES_FOR_ANY = 50000,
};

struct LabRun
{
  LabSource *source;
  guint64 seed;
  LabHistogram *histogram;
  LabHistogram *details[LAB_N_DETAILS];
  LabStreaks streaks;
  GPtrArray *checkpoints; /* LabHistogram */
  guint64 next_checkpoint;
  GArray *pooled; /* Of Pooled, or NULL */
};

/* A run whose trials are part of another. */
typedef struct
{
  guint64 seed;
  guint64 first;
} Pooled;

typedef struct
{
  guint64 first;
  guint64 end;
  LabHistogram *histogram;
  LabHistogram *details[LAB_N_DETAILS];
  LabStreaks streaks;
} Stretch;

typedef struct
{
  const LabRun *run;
  GArray *stretches;
  int n_taken;
} Round;

LabRun *
lab_run_new (LabSource *source, guint64 seed)
{
  LabRun *run = g_atomic_rc_box_new0 (LabRun);

  run->source = lab_source_ref (source);
  run->seed = seed;
  run->histogram = lab_counts_end (lab_counts_new ());
  for (guint i = 0; i < LAB_N_DETAILS; i++)
    run->details[i] = lab_histogram_ref (run->histogram);
  run->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_histogram_unref);
  run->next_checkpoint = source->has_checkpoints ? 1 : G_MAXUINT64;
  return run;
}

static gpointer
share_checkpoint (gconstpointer histogram, gpointer user_data)
{
  return lab_histogram_ref ((LabHistogram *) histogram);
}

LabRun *
lab_run_copy (const LabRun *run)
{
  LabRun *copy = g_atomic_rc_box_dup (sizeof *run, (LabRun *) run);

  lab_source_ref (copy->source);
  lab_histogram_ref (copy->histogram);
  for (guint i = 0; i < LAB_N_DETAILS; i++)
    lab_histogram_ref (copy->details[i]);
  copy->checkpoints = g_ptr_array_copy (run->checkpoints, share_checkpoint, NULL);
  copy->pooled = run->pooled != NULL ? g_array_copy (run->pooled) : NULL;
  return copy;
}

LabRun *
lab_run_ref (LabRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static void
clear_run (gpointer data)
{
  LabRun *run = data;

  lab_source_unref (run->source);
  lab_histogram_unref (run->histogram);
  for (guint i = 0; i < LAB_N_DETAILS; i++)
    lab_histogram_unref (run->details[i]);
  g_ptr_array_unref (run->checkpoints);
  g_clear_pointer (&run->pooled, g_array_unref);
}

void
lab_run_unref (LabRun *run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

static guint64
checkpoint_after (guint64 length)
{
  return length + MAX (1, length / CHECKPOINT_SPACING);
}

static gsize
count_details (const LabRun *run)
{
  gsize most = 0;

  for (guint i = 0; i < LAB_N_DETAILS; i++)
    most = MAX (most, run->details[i]->length);
  return most;
}

/* Returns how many threads have enough to do. */
static guint
plan_round (Round *round, guint64 length, guint n_threads)
{
  const LabRun *run = round->run;
  guint n_blocks = MIN (1 + (run->histogram->length + count_details (run)) / OUTCOMES_PER_BLOCK,
                        BLOCKS_PER_THREAD);
  guint n_stretches = MIN (n_threads * (BLOCKS_PER_THREAD / n_blocks), MAX_STRETCHES);
  guint64 size = n_blocks * run->source->block_size;
  guint64 checkpoint = run->next_checkpoint;
  Stretch stretch = { .end = lab_run_get_length (run) };

  g_array_set_size (round->stretches, 0);
  round->n_taken = 0;
  while (stretch.end < length && round->stretches->len < n_stretches)
    {
      stretch.first = stretch.end;
      stretch.end = MIN (MIN (length, checkpoint), (stretch.first / size + 1) * size);
      if (stretch.end == checkpoint)
        checkpoint = checkpoint_after (checkpoint);
      g_array_append_val (round->stretches, stretch);
    }
  return MIN (n_threads, (stretch.end - lab_run_get_length (run)) / run->source->block_size);
}

static gpointer
count_stretches (gpointer data)
{
  Round *round = data;
  const LabRun *run = round->run;
  guint i;

  while ((i = g_atomic_int_add (&round->n_taken, 1)) < round->stretches->len)
    {
      Stretch *stretch = &g_array_index (round->stretches, Stretch, i);
      /* Not in the stretch, whose cache line other threads write to */
      LabBlock block = { lab_counts_new () };

      for (guint j = 0; j < LAB_N_DETAILS; j++)
        block.details[j] = lab_counts_new ();

      if (run->source->kind->count != NULL)
        run->source->kind->count (run->source, run->seed, stretch->first, stretch->end, &block);
      else
        for (guint64 trial = stretch->first; trial < stretch->end; trial++)
          lab_counts_add (block.counts, lab_run_get_outcome (run, trial), 1, trial);
      stretch->histogram = lab_counts_end (block.counts);
      for (guint j = 0; j < LAB_N_DETAILS; j++)
        stretch->details[j] = lab_counts_end (block.details[j]);
      stretch->streaks = block.streaks;
    }
  return NULL;
}

static void
count_round (Round *round, guint n_threads)
{
  GThread *helpers[LAB_RUN_MAX_THREADS];
  guint n_helpers = 0;

  /* If the system has no thread to spare, the others do its share. */
  while (n_helpers + 1 < n_threads
         && (helpers[n_helpers] = g_thread_try_new ("run", count_stretches, round, NULL)) != NULL)
    n_helpers++;
  count_stretches (round);
  while (n_helpers > 0)
    g_thread_join (helpers[--n_helpers]);
}

static guint64
get_last_checkpoint (const LabRun *run)
{
  guint n_kept = run->checkpoints->len;

  return n_kept > 0 ? lab_histogram_get_total (run->checkpoints->pdata[n_kept - 1]) : 0;
}

static gboolean
merge_stretch (LabRun *run, const Stretch *stretch)
{
  g_autoptr (LabHistogram) sum = lab_histogram_merge (run->histogram, stretch->histogram, 0);

  if (sum->length > LAB_RUN_MAX_OUTCOMES || count_details (run) > LAB_RUN_MAX_OUTCOMES)
    return FALSE;

  for (guint i = 0; i < LAB_N_DETAILS; i++)
    {
      g_autoptr (LabHistogram) old = run->details[i];

      run->details[i] = lab_histogram_merge (old, stretch->details[i], 0);
    }
  lab_histogram_unref (run->histogram);
  run->histogram = lab_histogram_ref (sum);
  lab_streaks_append (&run->streaks, &stretch->streaks);

  if (stretch->end == run->next_checkpoint)
    {
      run->next_checkpoint = checkpoint_after (stretch->end);
      if (sum->length <= MOST_OUTCOMES_FOR_ALL
          || (sum->length <= MOST_OUTCOMES_FOR_ANY
              && stretch->end >= 2 * get_last_checkpoint (run)))
        g_ptr_array_add (run->checkpoints, lab_histogram_ref (sum));
    }
  return TRUE;
}

static void
clear_stretch (gpointer stretch)
{
  lab_histogram_unref (((Stretch *) stretch)->histogram);
  for (guint i = 0; i < LAB_N_DETAILS; i++)
    lab_histogram_unref (((Stretch *) stretch)->details[i]);
}

gboolean
lab_run_extend (LabRun *run, guint64 length, guint n_threads, const LabProgress *progress)
{
  g_autoptr (GArray) stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  Round round = { run, stretches, 0 };
  guint64 start = lab_run_get_length (run);

  g_return_val_if_fail (length <= LAB_RUN_MAX_TRIALS && n_threads <= LAB_RUN_MAX_THREADS, FALSE);
  g_return_val_if_fail (run->pooled == NULL, FALSE);

  g_array_set_clear_func (stretches, clear_stretch);
  if (n_threads == 0)
    n_threads = MIN (g_get_num_processors (), LAB_RUN_MAX_THREADS);
  /* Many more than there are cores gain nothing, and each takes 70 MB of address space. */
  n_threads = MIN (n_threads, MAX (g_get_num_processors (), 8));

  while (lab_run_get_length (run) < length)
    {
      count_round (&round, plan_round (&round, length, n_threads));
      for (guint i = 0; i < stretches->len; i++)
        if (!merge_stretch (run, &g_array_index (stretches, Stretch, i)))
          return FALSE;

      if (!lab_progress_report (progress, (double) (lab_run_get_length (run) - start)
                                              / (double) (length - start)))
        break;
    }
  return TRUE;
}

static void
pour (LabHistogram **into, const LabHistogram *other, guint64 shift)
{
  g_autoptr (LabHistogram) old = *into;

  *into = lab_histogram_merge (old, other, shift);
}

gboolean
lab_run_pool (LabRun *pool, const LabRun *run)
{
  Pooled pooled = { run->seed, lab_run_get_length (pool) };

  g_return_val_if_fail (pool->source == run->source && (pool->pooled != NULL || pooled.first == 0),
                        FALSE);
  if (pool->pooled == NULL)
    pool->pooled = g_array_new (FALSE, FALSE, sizeof (Pooled));
  g_array_append_val (pool->pooled, pooled);
  pour (&pool->histogram, run->histogram, pooled.first);
  for (guint i = 0; i < LAB_N_DETAILS; i++)
    pour (&pool->details[i], run->details[i], pooled.first);
  for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
    {
      LabStreak *streak = &pool->streaks.events[event];

      streak->consecutive += run->streaks.events[event].consecutive;
      streak->longest = MAX (streak->longest, run->streaks.events[event].longest);
    }
  return lab_run_get_length (pool) <= LAB_RUN_MAX_TRIALS
         && MAX (pool->histogram->length, count_details (pool)) <= LAB_RUN_MAX_OUTCOMES;
}

guint64
lab_run_locate (const LabRun *run, guint64 *trial)
{
  const Pooled *pooled;

  if (run->pooled == NULL)
    return run->seed;
  pooled = &g_array_index (run->pooled, Pooled, run->pooled->len - 1);
  while (pooled->first > *trial)
    pooled--;
  *trial -= pooled->first;
  return pooled->seed;
}

LabSource *
lab_run_get_source (const LabRun *run)
{
  return run->source;
}

guint64
lab_run_get_seed (const LabRun *run)
{
  return run->seed;
}

guint64
lab_run_get_length (const LabRun *run)
{
  return lab_histogram_get_total (run->histogram);
}

const LabHistogram *
lab_run_get_histogram (const LabRun *run)
{
  return run->histogram;
}

const LabHistogram *
lab_run_get_detail (const LabRun *run, guint index)
{
  return run->details[index];
}

LabStreak
lab_run_get_streak (const LabRun *run, LabEvent event)
{
  return run->streaks.events[event];
}

LabValue
lab_run_get_outcome (const LabRun *run, guint64 trial)
{
  guint64 seed = lab_run_locate (run, &trial);

  return run->source->kind->get_outcome (run->source, seed, trial);
}

guint
lab_run_get_n_checkpoints (const LabRun *run)
{
  return run->checkpoints->len + (get_last_checkpoint (run) < lab_run_get_length (run));
}

const LabHistogram *
lab_run_get_checkpoint (const LabRun *run, guint index)
{
  return index < run->checkpoints->len ? run->checkpoints->pdata[index] : run->histogram;
}
