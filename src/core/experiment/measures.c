#include "core/experiment/measures.h"

#include <stdlib.h>

#include "core/experiment/trial.h"

static inline void
step_nothing (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
}

static inline void
step_count (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value += (gint64) times * experiment->is_counted[draw.kind];
}

static inline void
step_total (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value += times * experiment->kinds.numbers[draw.kind];
}

static inline void
step_highest (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value = MAX (memory->value, experiment->kinds.numbers[draw.kind]);
}

static inline void
step_lowest (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value = MIN (memory->value, experiment->kinds.numbers[draw.kind]);
}

static inline void
step_kinds (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value += draw.n_before == 0;
}

static inline void
step_most (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value = MAX (memory->value, draw.n_before + times);
}

static inline void
step_streak (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->aside = memory->aside * draw.is_like_last + 1;
  memory->value = MAX (memory->value, memory->aside);
}

static inline void
step_streak_of (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->aside = (memory->aside + 1) * experiment->is_counted[draw.kind];
  memory->value = MAX (memory->value, memory->aside);
}

static inline void
step_place (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value += draw.index < draw.bag->length && draw.bag->kinds[draw.index] == draw.kind;
}

static inline void
step_draws (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value += times;
}

static inline void
step_product (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  while (times-- > 0)
    memory->value *= experiment->kinds.numbers[draw.kind];
}

/* The lowest is kept aside. */
static inline void
step_range (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  gint64 number = experiment->kinds.numbers[draw.kind];

  memory->aside = memory->value == G_MININT64 ? number : MIN (memory->aside, number);
  memory->value = MAX (memory->value, number);
}

/* Adds up the two middle numbers, which may be the same one. The draws so far are counted aside. */
static inline void
step_median (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  for (guint32 twice = draw.index; twice <= draw.index + 1; twice++)
    if (memory->aside <= twice / 2 && twice / 2 < memory->aside + times)
      memory->value += experiment->kinds.numbers[draw.kind];
  memory->aside += times;
}

static inline LabValue
finish_product (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  gint64 divisor = 1;

  for (guint32 i = 0; experiment->kinds.unit > 1 && i <= last.index; i++)
    divisor *= experiment->kinds.unit;
  return lab_value_fraction (memory.value, divisor);
}

static inline LabValue
finish_range (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_value_fraction (memory.value - memory.aside, experiment->kinds.unit);
}

static inline LabValue
finish_median (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_value_fraction (memory.value, 2 * experiment->kinds.unit);
}

static inline LabValue
finish_share (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_value_fraction (memory.value, (gint64) last.index + 1);
}

static inline LabValue
finish_whole (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_value_whole (memory.value);
}

static inline LabValue
finish_number (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return experiment->kinds.unit == 1 ? lab_value_whole (memory.value)
                                     : lab_value_fraction (memory.value, experiment->kinds.unit);
}

static inline LabValue
finish_mean (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_value_fraction (memory.value, experiment->kinds.unit * (last.index + 1));
}

static inline LabValue
finish_last (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_kinds_get_value (&experiment->kinds, last.kind);
}

static const LabMeasure measures[LAB_N_MEASURES] = {
  [LAB_MEASURE_ORDER] = { "order", LAB_TAKES_NOTHING, LAB_SEES_KIND, .gives = LAB_GIVES_ORDER },
  [LAB_MEASURE_LAST] = { "last", LAB_TAKES_NOTHING, LAB_SEES_KIND, step_nothing, finish_last,
                         LAB_GROWTH_FINITE, LAB_FORMULA_LAST, LAB_MARKS_LAST, LAB_GIVES_KIND },
  [LAB_MEASURE_COUNT] = { "count", LAB_TAKES_KINDS, LAB_SEES_NAMED, step_count, finish_whole,
                          LAB_GROWTH_RISING, LAB_FORMULA_SUM, LAB_MARKS_RAISING },
  [LAB_MEASURE_TOTAL] = { "total", LAB_TAKES_NOTHING, LAB_SEES_NUMBER, step_total, finish_number,
                          LAB_GROWTH_TOTAL, LAB_FORMULA_SUM },
  [LAB_MEASURE_MEAN] = { "mean", LAB_TAKES_NOTHING, LAB_SEES_NUMBER | LAB_SEES_LENGTH, step_total,
                         finish_mean, LAB_GROWTH_ANY, LAB_FORMULA_SUM },
  [LAB_MEASURE_HIGHEST] = { "highest", LAB_TAKES_NOTHING, LAB_SEES_NUMBER, step_highest,
                            finish_number, LAB_GROWTH_FINITE, LAB_FORMULA_EXTREME, LAB_MARKS_EQUAL,
                            .start = G_MININT64 },
  [LAB_MEASURE_LOWEST] = { "lowest", LAB_TAKES_NOTHING, LAB_SEES_NUMBER, step_lowest, finish_number,
                           LAB_GROWTH_FINITE, LAB_FORMULA_EXTREME, LAB_MARKS_EQUAL,
                           .start = G_MAXINT64 },
  [LAB_MEASURE_KINDS] = { "kinds", LAB_TAKES_NOTHING, LAB_SEES_REPEAT, step_kinds, finish_whole,
                          LAB_GROWTH_FINITE, LAB_FORMULA_BY_KIND, LAB_MARKS_SHARED },
  [LAB_MEASURE_MOST] = { "most", LAB_TAKES_NOTHING, LAB_SEES_TIMES, step_most, finish_whole,
                         LAB_GROWTH_RISING, LAB_FORMULA_BY_KIND, LAB_MARKS_MOST },
  [LAB_MEASURE_STREAK] = { "streak", LAB_TAKES_NOTHING, LAB_SEES_NEIGHBOR, step_streak,
                           finish_whole, LAB_GROWTH_RISING, LAB_FORMULA_NONE, LAB_MARKS_STREAK },
  [LAB_MEASURE_STREAK_OF] = { "streak", LAB_TAKES_KIND, LAB_SEES_NAMED, step_streak_of,
                              finish_whole, LAB_GROWTH_RISING, LAB_FORMULA_NONE, LAB_MARKS_STREAK },
  [LAB_MEASURE_PLACE] = { "place", LAB_TAKES_NOTHING, LAB_SEES_PLACE, step_place, finish_whole,
                          LAB_GROWTH_FINITE, LAB_FORMULA_PLACES, LAB_MARKS_RAISING },
  [LAB_MEASURE_DRAWS] = { "draws", LAB_TAKES_NOTHING, 0, step_draws, finish_whole,
                          LAB_GROWTH_RISING, LAB_FORMULA_SUM, LAB_MARKS_NONE, LAB_GIVES_LENGTH },
  [LAB_MEASURE_PRODUCT] = { "product", LAB_TAKES_NOTHING, LAB_SEES_NUMBER | LAB_SEES_LENGTH,
                            step_product, finish_product, .start = 1 },
  [LAB_MEASURE_RANGE] = { "range", LAB_TAKES_NOTHING, LAB_SEES_NUMBER, step_range, finish_range,
                          LAB_GROWTH_FINITE, .start = G_MININT64 },
  [LAB_MEASURE_MEDIAN] = { "median", LAB_TAKES_NOTHING,
                           LAB_SEES_NUMBER | LAB_SEES_LENGTH | LAB_SEES_RANK, step_median,
                           finish_median, LAB_GROWTH_ANY, LAB_FORMULA_BY_KIND },
  [LAB_MEASURE_SHARE] = { "share", LAB_TAKES_KINDS, LAB_SEES_NAMED | LAB_SEES_LENGTH, step_count,
                          finish_share, LAB_GROWTH_ANY, LAB_FORMULA_SUM, LAB_MARKS_RAISING },
};

const LabMeasure *
lab_measure_get_payoff (void)
{
  static const LabMeasure payoff = { "pay", LAB_TAKES_NOTHING, LAB_SEES_KIND };

  return &payoff;
}

const LabMeasure *
lab_measure_get (LabMeasureId id)
{
  g_return_val_if_fail (id < LAB_N_MEASURES, NULL);

  return &measures[id];
}

LabMeasureId
lab_measure_get_id (const LabMeasure *measure)
{
  return measure - measures;
}

static int
compare_heaps (const void *a, const void *b)
{
  return (((const LabHeap *) a)->number > ((const LabHeap *) b)->number)
         - (((const LabHeap *) a)->number < ((const LabHeap *) b)->number);
}

LabValue
lab_measure_take_heaps (const LabExperiment *experiment, LabHeap *heaps, gsize n_heaps)
{
  LabMemory memory = { experiment->measure->start };
  LabDraw draw = { .index = G_MAXUINT32 };

  qsort (heaps, n_heaps, sizeof *heaps, compare_heaps);
  for (gsize i = 0; i < n_heaps; i++)
    draw.index += heaps[i].times;
  for (gsize i = 0; i < n_heaps; i++)
    {
      draw.kind = heaps[i].kind;
      experiment->measure->step (experiment, &memory, draw, heaps[i].times);
    }
  return experiment->measure->finish (experiment, memory, draw);
}

static LabValue
take_by_rank (const LabExperiment *experiment, const guint16 *draws, gsize length, guint32 *tally)
{
  g_autofree LabHeap *heaps = g_new (LabHeap, MIN (length, experiment->kinds.length));
  gsize n_heaps = 0;

  for (gsize i = 0; i < length; i++)
    if (tally[draws[i]]++ == 0)
      heaps[n_heaps++] = (LabHeap){ experiment->kinds.numbers[draws[i]], draws[i] };
  for (gsize i = 0; i < n_heaps; i++)
    {
      heaps[i].times = tally[heaps[i].kind];
      tally[heaps[i].kind] = 0;
    }
  return lab_measure_take_heaps (experiment, heaps, n_heaps);
}

G_ALWAYS_INLINE static inline LabValue
take_with (const LabMeasure *measure, const LabExperiment *experiment, const LabBag *bag,
           const guint16 *draws, gsize length, guint32 *tally)
{
  gboolean has_tally = (measure->sees & LAB_SEES_TALLY) != 0;
  LabMemory memory = { measure->start };

  if (measure->sees & LAB_SEES_RANK)
    return take_by_rank (experiment, draws, length, tally);
  for (gsize i = 0; i < length; i++)
    measure->step (experiment, &memory, lab_draw_read (bag, draws, i, has_tally ? tally : NULL), 1);
  for (gsize i = 0; has_tally && i < length; i++)
    tally[draws[i]] = 0;
  return measure->finish (experiment, memory, lab_draw_read (bag, draws, length - 1, NULL));
}

/* With its row as a constant, each measure gets a loop of its own that calls nothing. */
#define TAKE(id)                                                                                   \
  case id:                                                                                         \
    return take_with (&measures[id], experiment, bag, draws, length, tally)

LabValue
lab_measure_take (const LabExperiment *experiment, const LabBag *bag, const guint16 *draws,
                  gsize length, guint32 *tally)
{
  if (experiment->unpaid != NULL)
    return lab_experiment_pay (experiment,
                               lab_measure_take (experiment->unpaid, bag, draws, length, tally));
  switch (lab_measure_get_id (experiment->measure))
    {
    case LAB_MEASURE_ORDER:
      return lab_order_encode (experiment->kinds.length, draws, length);
      TAKE (LAB_MEASURE_LAST);
      TAKE (LAB_MEASURE_COUNT);
      TAKE (LAB_MEASURE_TOTAL);
      TAKE (LAB_MEASURE_MEAN);
      TAKE (LAB_MEASURE_HIGHEST);
      TAKE (LAB_MEASURE_LOWEST);
      TAKE (LAB_MEASURE_KINDS);
      TAKE (LAB_MEASURE_MOST);
      TAKE (LAB_MEASURE_STREAK);
      TAKE (LAB_MEASURE_STREAK_OF);
      TAKE (LAB_MEASURE_PLACE);
      TAKE (LAB_MEASURE_DRAWS);
      TAKE (LAB_MEASURE_PRODUCT);
      TAKE (LAB_MEASURE_RANGE);
      TAKE (LAB_MEASURE_MEDIAN);
      TAKE (LAB_MEASURE_SHARE);
    }
  g_assert_not_reached ();
}

LabValue
lab_measure_take_all (const LabExperiment *experiment, const guint16 *draws, gsize length)
{
  g_autofree guint32 *tally = g_new0 (guint32, experiment->kinds.length);

  return lab_measure_take (experiment,
                           lab_experiment_find_bag (experiment, experiment->n_picks, draws),
                           draws + experiment->n_picks, length - experiment->n_picks, tally);
}
