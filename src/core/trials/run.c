/* A run grows in rounds. In each, threads take blocks from a list and summarise them; then the
 * calling thread merges the summaries in order. Nothing is shared that needs a lock. */

#include "core/trials/run.h"

#include "core/trials/counter.h"

enum
{
  BLOCKS_PER_THREAD = 16,
  MAX_BLOCKS = 1024,
  CHECKPOINT_SPACING = 25, /* Each is a twenty-fifth further than the last */
};

struct LabRun
{
  LabStream stream;
  guint n_dice;
  guint n_outcomes;
  guint64 length;
  guint64 *counts;
  LabStreaks streaks;
  GArray *checkpoints; /* guint64: a length, then the counts, for each */
  guint64 next_checkpoint;
};

typedef struct
{
  guint64 first;
  guint64 end;
  guint64 *counts;
  LabStreaks streaks;
} Block;

typedef struct
{
  const LabCounter *counter;
  guint n_outcomes;
  GArray *blocks;
  int n_taken;
} Round;

static LabUse
use_for (guint n_dice)
{
  return n_dice == 2 ? LAB_USE_PAIR : LAB_USE_DIE;
}

guint
lab_run_max_sides (guint n_dice)
{
  return n_dice == 2 ? LAB_PAIR_MAX_SIDES : LAB_DIE_MAX_SIDES;
}

LabRun *
lab_run_new (guint n_dice, guint sides, guint64 seed)
{
  LabRun *run;

  g_assert (n_dice == 1 || n_dice == 2);
  g_assert (sides >= LAB_DIE_MIN_SIDES && sides <= lab_run_max_sides (n_dice));

  run = g_atomic_rc_box_new0 (LabRun);
  run->stream = lab_stream_make (seed, use_for (n_dice), sides);
  run->n_dice = n_dice;
  run->n_outcomes = n_dice == 2 ? sides * sides : sides;
  run->counts = g_new0 (guint64, run->n_outcomes);
  run->checkpoints = g_array_new (FALSE, FALSE, sizeof (guint64));
  run->next_checkpoint = n_dice == 1 ? 1 : G_MAXUINT64;
  return run;
}

LabRun *
lab_run_copy (const LabRun *run)
{
  LabRun *copy = g_atomic_rc_box_dup (sizeof *run, (LabRun *) run);

  copy->counts = g_memdup2 (run->counts, run->n_outcomes * sizeof (guint64));
  copy->checkpoints = g_array_copy (run->checkpoints);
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

  g_free (run->counts);
  g_array_unref (run->checkpoints);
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

static void
plan_round (Round *round, const LabRun *run, guint64 length, guint n_blocks)
{
  guint64 block_size = lab_counter_get_block_size (round->counter);
  guint64 checkpoint = run->next_checkpoint;
  Block block = { .end = run->length };

  g_array_set_size (round->blocks, 0);
  round->n_taken = 0;
  while (block.end < length && round->blocks->len < n_blocks)
    {
      block.first = block.end;
      block.end = MIN (MIN (length, checkpoint), (block.first / block_size + 1) * block_size);
      if (block.end == checkpoint)
        checkpoint = checkpoint_after (checkpoint);
      g_array_append_val (round->blocks, block);
    }
}

static gpointer
count_blocks (gpointer data)
{
  Round *round = data;
  guint i;

  while ((i = g_atomic_int_add (&round->n_taken, 1)) < round->blocks->len)
    {
      Block *block = &g_array_index (round->blocks, Block, i);
      LabStreaks streaks = { 0 }; /* Not in the block, whose cache line other threads write to */

      block->counts = g_new0 (guint64, round->n_outcomes);
      lab_counter_count (round->counter, block->first, block->end, block->counts, &streaks);
      block->streaks = streaks;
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
         && (helpers[n_helpers] = g_thread_try_new ("roll", count_blocks, round, NULL)) != NULL)
    n_helpers++;
  count_blocks (round);
  while (n_helpers > 0)
    g_thread_join (helpers[--n_helpers]);
}

static void
merge_block (LabRun *run, Block *block)
{
  for (guint i = 0; i < run->n_outcomes; i++)
    run->counts[i] += block->counts[i];
  g_clear_pointer (&block->counts, g_free);
  lab_streaks_append (&run->streaks, &block->streaks);
  run->length = block->end;

  if (run->length == run->next_checkpoint)
    {
      g_array_append_val (run->checkpoints, run->length);
      g_array_append_vals (run->checkpoints, run->counts, run->n_outcomes);
      run->next_checkpoint = checkpoint_after (run->length);
    }
}

void
lab_run_extend (LabRun *run, guint64 length, guint n_threads, LabPath path,
                const LabProgress *progress)
{
  g_autoptr (LabCounter) counter = lab_counter_new (&run->stream, run->n_dice, path);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  Round round = { counter, run->n_outcomes, blocks, 0 };
  guint64 start = run->length;

  g_return_if_fail (length <= LAB_RUN_MAX_ROLLS && n_threads <= LAB_RUN_MAX_THREADS);

  if (n_threads == 0)
    n_threads = MIN (g_get_num_processors (), LAB_RUN_MAX_THREADS);

  while (run->length < length)
    {
      guint64 n_full_blocks;

      plan_round (&round, run, length, MIN (n_threads * BLOCKS_PER_THREAD, MAX_BLOCKS));
      n_full_blocks = (g_array_index (blocks, Block, blocks->len - 1).end - run->length)
                      / lab_counter_get_block_size (counter);
      count_round (&round, MIN (n_threads, n_full_blocks));
      for (guint i = 0; i < blocks->len; i++)
        merge_block (run, &g_array_index (blocks, Block, i));

      if (!lab_progress_report (progress,
                                (double) (run->length - start) / (double) (length - start)))
        break;
    }
}

guint
lab_run_get_n_dice (const LabRun *run)
{
  return run->n_dice;
}

guint
lab_run_get_sides (const LabRun *run)
{
  return run->stream.sides;
}

guint64
lab_run_get_seed (const LabRun *run)
{
  return run->stream.seed;
}

guint64
lab_run_get_length (const LabRun *run)
{
  return run->length;
}

const guint64 *
lab_run_get_counts (const LabRun *run)
{
  return run->counts;
}

LabStreak
lab_run_get_streak (const LabRun *run, LabEvent event)
{
  return run->streaks.events[event];
}

LabDie *
lab_run_dup_die (const LabRun *run, guint64 roll, guint which)
{
  /* Before the run, a pair should not always lie there as doubles. */
  guint64 seed = roll == 0 ? run->stream.seed + which : run->stream.seed;
  LabDie *die = lab_die_new ((int) run->stream.sides, seed, use_for (run->n_dice));

  if (roll > 0)
    {
      lab_die_seek (die, (roll - 1) * run->n_dice + which);
      lab_die_roll (die);
    }
  return die;
}

static guint
count_stored_checkpoints (const LabRun *run)
{
  return run->checkpoints->len / (run->n_outcomes + 1);
}

guint
lab_run_get_n_checkpoints (const LabRun *run)
{
  guint n_stored = count_stored_checkpoints (run);
  guint64 last = 0;

  if (n_stored > 0)
    lab_run_get_checkpoint (run, n_stored - 1, &last);
  return n_stored + (last < run->length);
}

const guint64 *
lab_run_get_checkpoint (const LabRun *run, guint index, guint64 *length)
{
  const guint64 *stored;

  if (index >= count_stored_checkpoints (run))
    {
      *length = run->length;
      return run->counts;
    }
  stored = &g_array_index (run->checkpoints, guint64, (gsize) index * (run->n_outcomes + 1));
  *length = stored[0];
  return stored + 1;
}
