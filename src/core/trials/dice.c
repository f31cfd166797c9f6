#include "core/trials/dice.h"

#include "core/trials/counter-private.h"

typedef struct
{
  LabSource source;
  guint n_dice;
  guint sides;
  LabCounter *counter;
} Dice;

static LabUse
get_use (const Dice *dice)
{
  return dice->n_dice == 2 ? LAB_USE_PAIR : LAB_USE_DIE;
}

static guint
count_outcomes (const Dice *dice)
{
  return dice->n_dice == 2 ? dice->sides * dice->sides : dice->sides;
}

static LabValue
get_outcome (const LabSource *source, guint64 seed, guint64 trial)
{
  const Dice *dice = (const Dice *) source;
  LabStream stream = lab_stream_make (seed, get_use (dice), dice->sides);
  guint faces[2];

  lab_stream_read (&stream, trial * dice->n_dice, dice->n_dice, faces);
  return lab_value_whole (dice->n_dice == 2 ? (faces[0] - 1) * dice->sides + faces[1] : faces[0]);
}

static void
count (const LabSource *source, guint64 seed, guint64 first, guint64 end, LabBlock *block)
{
  const Dice *dice = (const Dice *) source;
  g_autofree guint64 *counts = g_new0 (guint64, count_outcomes (dice));

  lab_counter_count (dice->counter, seed, first, end, counts, &block->streaks);
  for (guint i = 0; i < count_outcomes (dice); i++)
    lab_counts_add (block->counts, lab_value_whole (i + 1), counts[i], 0);
}

static void
clear (LabSource *source)
{
  lab_counter_free (((Dice *) source)->counter);
}

static const LabSourceKind kind = { get_outcome, count, clear };

guint
lab_dice_max_sides (guint n_dice)
{
  return n_dice == 2 ? LAB_PAIR_MAX_SIDES : LAB_DIE_MAX_SIDES;
}

LabSource *
lab_dice_source_new (guint n_dice, guint sides, LabPath path)
{
  Dice *dice = lab_source_new (sizeof *dice, (LabSource){ &kind, .has_checkpoints = n_dice == 1 });
  LabStream stream;

  g_assert (n_dice == 1 || n_dice == 2);
  g_assert (sides >= LAB_DIE_MIN_SIDES && sides <= lab_dice_max_sides (n_dice));

  dice->n_dice = n_dice;
  dice->sides = sides;
  stream = lab_stream_make (0, get_use (dice), sides);
  dice->counter = lab_counter_new (&stream, n_dice, path);
  dice->source.block_size = lab_counter_get_block_size (dice->counter);
  return &dice->source;
}

static const Dice *
get_dice (const LabRun *run)
{
  g_assert (lab_run_get_source (run)->kind == &kind);

  return (const Dice *) lab_run_get_source (run);
}

guint
lab_dice_get_n_dice (const LabRun *run)
{
  return get_dice (run)->n_dice;
}

guint
lab_dice_get_sides (const LabRun *run)
{
  return get_dice (run)->sides;
}

LabDie *
lab_dice_dup_die (const LabRun *run, guint64 roll, guint which)
{
  const Dice *dice = get_dice (run);
  /* Before the run, a pair should not always lie there as doubles. */
  guint64 seed = lab_run_get_seed (run) + (roll == 0 ? which : 0);
  LabDie *die = lab_die_new ((int) dice->sides, seed, get_use (dice));

  if (roll > 0)
    {
      lab_die_seek (die, (roll - 1) * dice->n_dice + which);
      lab_die_roll (die);
    }
  return die;
}

guint64 *
lab_dice_dup_counts (const LabRun *run)
{
  const LabHistogram *histogram = lab_run_get_histogram (run);
  guint64 *counts = g_new0 (guint64, count_outcomes (get_dice (run)));

  for (gsize row = 0; row < histogram->length; row++)
    counts[histogram->values[row].number - 1] = histogram->below[row + 1] - histogram->below[row];
  return counts;
}
