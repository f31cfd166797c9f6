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
  memory->value += (gint64) times * draw.is_counted;
}

static inline void
step_total (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value += times * draw.number;
}

static inline void
step_highest (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value = MAX (memory->value, draw.number);
}

static inline void
step_lowest (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->value = MIN (memory->value, draw.number);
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
  memory->aside = (memory->aside & -(gint64) draw.is_like_last) + 1;
  memory->value = MAX (memory->value, memory->aside);
}

static inline void
step_streak_of (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->aside = (memory->aside + 1) & -(gint64) draw.is_counted;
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
    memory->value *= draw.number;
}

/* The lowest is kept aside. */
static inline void
step_range (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  memory->aside = MIN (memory->value == G_MININT64 ? draw.number : memory->aside, draw.number);
  memory->value = MAX (memory->value, draw.number);
}

/* Adds up the two middle numbers, which may be the same one. The draws so far are counted aside. */
static inline void
step_median (const LabExperiment *experiment, LabMemory *memory, LabDraw draw, guint32 times)
{
  for (gint64 half = 0; half < 2; half++)
    {
      gint64 middle = (draw.index + half) / 2;

      memory->value +=
          draw.number & -(gint64) ((memory->aside <= middle) & (middle < memory->aside + times));
    }
  memory->aside += times;
}

static inline LabValue
finish_product (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  gint64 divisor = 1;

  for (guint32 i = 0; experiment->kinds.unit > 1 && i <= last.index; i++)
    divisor *= experiment->kinds.unit;
  return (LabValue){ memory.value, divisor };
}

static inline LabValue
finish_range (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return (LabValue){ memory.value - memory.aside, experiment->kinds.unit };
}

static inline LabValue
finish_median (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return (LabValue){ memory.value, 2 * experiment->kinds.unit };
}

static inline LabValue
finish_share (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return (LabValue){ memory.value, (gint64) last.index + 1 };
}

static inline LabValue
finish_whole (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return lab_value_whole (memory.value);
}

static inline LabValue
finish_number (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return (LabValue){ memory.value, experiment->kinds.unit };
}

static inline LabValue
finish_mean (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return (LabValue){ memory.value, experiment->kinds.unit * (last.index + 1) };
}

static inline LabValue
finish_last (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  return experiment->kinds.numbers != NULL ? (LabValue){ last.number, experiment->kinds.unit }
                                           : lab_value_named (last.kind);
}

/* The draws are the first group, and what is left in the bag is the second. */
static inline LabValue
finish_difference (const LabExperiment *experiment, LabMemory memory, LabDraw last)
{
  gint64 n_first = experiment->n_draws;
  gint64 n_second = (gint64) experiment->last->bags->total - n_first;

  return (LabValue){ memory.value * n_second - (experiment->pooled_total - memory.value) * n_first,
                     n_first * n_second * experiment->kinds.unit };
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
  [LAB_MEASURE_DIFFERENCE] = { "difference", LAB_TAKES_NOTHING, LAB_SEES_NUMBER | LAB_SEES_LENGTH,
                               step_total, finish_difference, LAB_GROWTH_ANY, LAB_FORMULA_SUM },
};

/* With its row as a constant, each measure gets a loop of its own that calls nothing. */
// clang-format off
#define FOR_EACH_STEPPING_ROW(CASE) \
  CASE (LAB_MEASURE_LAST) \
  CASE (LAB_MEASURE_COUNT) \
  CASE (LAB_MEASURE_TOTAL) \
  CASE (LAB_MEASURE_MEAN) \
  CASE (LAB_MEASURE_HIGHEST) \
  CASE (LAB_MEASURE_LOWEST) \
  CASE (LAB_MEASURE_KINDS) \
  CASE (LAB_MEASURE_MOST) \
  CASE (LAB_MEASURE_STREAK) \
  CASE (LAB_MEASURE_STREAK_OF) \
  CASE (LAB_MEASURE_PLACE) \
  CASE (LAB_MEASURE_DRAWS) \
  CASE (LAB_MEASURE_PRODUCT) \
  CASE (LAB_MEASURE_RANGE) \
  CASE (LAB_MEASURE_MEDIAN) \
  CASE (LAB_MEASURE_SHARE) \
  CASE (LAB_MEASURE_DIFFERENCE)
// clang-format on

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
      draw.number = heaps[i].number;
      experiment->measure->step (experiment, &memory, draw, heaps[i].times);
    }
  return lab_experiment_finish (experiment, experiment->measure, memory, draw);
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
    measure->step (experiment, &memory,
                   lab_draw_read (experiment, bag, draws, i, has_tally ? tally : NULL), 1);
  for (gsize i = 0; has_tally && i < length; i++)
    tally[draws[i]] = 0;
  return lab_experiment_finish (experiment, measure, memory,
                                lab_draw_read (experiment, bag, draws, length - 1, NULL));
}

#define TAKE(id)                                                                                   \
  case id:                                                                                         \
    return take_with (&measures[id], experiment, bag, draws, length, tally);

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
      FOR_EACH_STEPPING_ROW (TAKE)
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

G_ALWAYS_INLINE static inline void
step_lanes_with (const LabMeasure *measure, const LabExperiment *experiment, LabLaneDraws draws,
                 gint64 *restrict values, gint64 *restrict asides)
{
  for (gsize lane = 0; lane < draws.length; lane++)
    {
      LabMemory memory = { values[lane], asides[lane] };

      measure->step (experiment, &memory, lab_lane_draws_get (draws, lane), 1);
      values[lane] = memory.value;
      asides[lane] = memory.aside;
    }
}

G_ALWAYS_INLINE static inline void
finish_lanes_with (const LabMeasure *measure, const LabExperiment *experiment, LabLaneDraws lasts,
                   const gint64 *values, const gint64 *asides, gint64 *restrict numbers)
{
  for (gsize lane = 0; lane < lasts.length; lane++)
    numbers[lane] = measure
                        ->finish (experiment, (LabMemory){ values[lane], asides[lane] },
                                  lab_lane_draws_get (lasts, lane))
                        .number;
}

#define WORK_LANES(id)                                                                             \
  case id:                                                                                         \
    if (numbers == NULL)                                                                           \
      step_lanes_with (&measures[id], experiment, *draws, values, asides);                         \
    else                                                                                           \
      finish_lanes_with (&measures[id], experiment, *draws, values, asides, numbers);              \
    break;

/* Finishes if it is given room for the numbers, and else steps. */
LAB_ON_EACH_PATH (work_lanes,
                  (const LabExperiment *experiment, const LabLaneDraws *draws,
                   gint64 *restrict values, gint64 *restrict asides, gint64 *restrict numbers),
                  (experiment, draws, values, asides, numbers))
{
  switch (lab_measure_get_id (experiment->measure))
    {
    case LAB_MEASURE_ORDER:
      g_assert_not_reached ();
      FOR_EACH_STEPPING_ROW (WORK_LANES)
    }
}

LAB_ON_EACH_PATH (start_lanes, (gint64 start, guint length, LabLaneMemories *memories),
                  (start, length, memories))
{
  for (gsize lane = 0; lane < length; lane++)
    {
      memories->values[lane] = start;
      memories->asides[lane] = 0;
    }
}

void
lab_measure_start_lanes (LabPath path, const LabExperiment *experiment, guint length,
                         LabLaneMemories *memories)
{
  start_lanes (path, experiment->measure->start, length, memories);
}

void
lab_measure_step_lanes (LabPath path, const LabExperiment *experiment, const LabLaneDraws *draws,
                        LabLaneMemories *memories)
{
  work_lanes (path, experiment, draws, memories->values, memories->asides, NULL);
}

void
lab_measure_step_lanes_by_rank (LabPath path, const LabExperiment *experiment, LabLaneDraws draws,
                                LabSheet *numbers, LabLaneMemories *memories)
{
  lab_sheet_sort (path, numbers, draws.length);
  for (guint rank = 0; rank <= draws.index; rank++)
    {
      draws.numbers = lab_sheet_get_row (numbers, rank);
      lab_measure_step_lanes (path, experiment, &draws, memories);
    }
}

gint64
lab_measure_finish_lanes (LabPath path, const LabExperiment *experiment, const LabLaneDraws *lasts,
                          LabLaneMemories *memories, gint64 *numbers)
{
  work_lanes (path, experiment, lasts, memories->values, memories->asides, numbers);
  return experiment->measure
      ->finish (experiment, (LabMemory){ 0 }, (LabDraw){ .index = lasts->index })
      .divisor;
}
