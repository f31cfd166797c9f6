#include "core/odds/roll.h"

#include "core/odds/lanes-private.h"
#include "core/odds/roller-private.h"

#define DICE_PER_BLOCK 100000
#define MOST_DENSE_TOTALS 1024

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
  gboolean has_lanes = lab_lanes_suit (root);
  guint64 dense[MOST_DENSE_TOTALS] = { 0 };
  guint32 is_rejected[LAB_LANES];
  gint64 totals[LAB_LANES];

  for (guint64 start = first; start < end; start += LAB_LANES)
    {
      if (has_lanes)
        lab_lanes_roll (root, seed, start, totals, is_rejected);
      for (guint lane = 0; lane < MIN (LAB_LANES, end - start); lane++)
        {
          gint64 total = G_LIKELY (has_lanes && !is_rejected[lane])
                             ? totals[lane]
                             : lab_roll_total (expression, seed, start + lane);
          guint64 offset = (guint64) total - (guint64) root->bounds.min;

          /* The first of each total goes to the counts, which keep its trial. */
          if (G_UNLIKELY (offset >= MOST_DENSE_TOTALS || dense[offset]++ == 0))
            lab_counts_add (counts, lab_value_whole (total), 1, start + lane);
        }
    }
  for (gint64 offset = 0; offset < MOST_DENSE_TOTALS; offset++)
    if (dense[offset] > 1)
      lab_counts_add (counts, lab_value_whole (root->bounds.min + offset), dense[offset] - 1, 0);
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
      work += (4 + root->work) * (lab_lanes_suit (root) ? 0.1 : root->is_plain ? 1 : 3);
    }
  source->source.block_size = 1 + (guint64) (DICE_PER_BLOCK / work);
  return &source->source;
}
