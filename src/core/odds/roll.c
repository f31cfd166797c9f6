#include "core/odds/roll.h"

#include "core/odds/lanes-private.h"
#include "core/odds/roller-private.h"

#define DICE_PER_BLOCK 100000

static gint64
roll_once (const LabExpression *expression, guint64 seed, guint64 index, LabWorking *working)
{
  LabHand held[LAB_ROLLER_MOST_NAMES];

  return lab_roller_roll (
      &(LabRoller){ lab_random_make (seed, LAB_USE_EXPRESSION, index), working, held },
      lab_expression_get_root (expression));
}

gint64
lab_roll_total (const LabExpression *expression, guint64 seed, guint64 index)
{
  return roll_once (expression, seed, index, NULL);
}

LabRoll *
lab_roll_new (LabExpression *expression, guint64 seed, guint64 index)
{
  LabRoll *roll = g_atomic_rc_box_new0 (LabRoll);

  roll->expression = lab_expression_ref (expression);
  roll->working = (LabWorking){ g_array_new (FALSE, FALSE, sizeof (LabRolledDie)),
                                g_array_new (FALSE, FALSE, sizeof (LabRollStep)) };
  roll->total = roll_once (expression, seed, index, &roll->working);
  return roll;
}

LabRoll *
lab_roll_ref (LabRoll *roll)
{
  return g_atomic_rc_box_acquire (roll);
}

static void
clear_roll (gpointer data)
{
  LabRoll *roll = data;

  lab_expression_unref (roll->expression);
  g_array_unref (roll->working.dice);
  g_array_unref (roll->working.steps);
}

void
lab_roll_unref (LabRoll *roll)
{
  g_atomic_rc_box_release_full (roll, clear_roll);
}

typedef struct
{
  LabSource source;
  guint length;
  LabExpression *expressions[1 + LAB_N_DETAILS];
} Source;

static LabValue
get_outcome (const LabSource *source, guint64 seed, guint64 trial)
{
  return lab_value_whole (lab_roll_total (((const Source *) source)->expressions[0], seed, trial));
}

static void
count_totals (const LabExpression *expression, guint64 seed, guint64 first, guint64 end,
              LabCounts *counts)
{
  const LabNode *root = lab_expression_get_root (expression);

  if (lab_rolls_fit_lanes (root))
    lab_rolls_count (lab_path_find_best (), root, seed, first, end, counts);
  else
    for (guint64 roll = first; roll < end; roll++)
      lab_counts_add (counts, lab_value_whole (lab_roll_total (expression, seed, roll)), 1, roll);
}

static void
count (const LabSource *source, guint64 seed, guint64 first, guint64 end, LabBlock *block)
{
  const Source *self = (const Source *) source;

  for (guint i = 0; i < self->length; i++)
    count_totals (self->expressions[i], lab_roll_get_seed (seed, i), first, end,
                  i == 0 ? block->counts : block->details[i - 1]);
}

static void
clear_source (LabSource *source)
{
  for (guint i = 0; i < ((Source *) source)->length; i++)
    lab_expression_unref (((Source *) source)->expressions[i]);
}

LabSource *
lab_roll_source_new (LabExpression *const *expressions, guint length)
{
  static const LabSourceKind kind = { get_outcome, count, clear_source };
  Source *source = lab_source_new (sizeof *source, (LabSource){ &kind });
  double work = 0;

  for (; source->length < length; source->length++)
    {
      const LabNode *root = lab_expression_get_root (expressions[source->length]);

      source->expressions[source->length] = lab_expression_ref (expressions[source->length]);
      work += (4 + root->work) * (lab_rolls_fit_lanes (root) ? 0.02 : 3);
    }
  source->source.block_size = 1 + (guint64) (DICE_PER_BLOCK / work);
  return &source->source;
}
