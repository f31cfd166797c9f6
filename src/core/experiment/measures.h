/** @file
 * The one table of measures.
 */

#pragma once

#include "core/base/lanes.h"
#include "core/base/sheet.h"
#include "core/experiment/experiment.h"

/** Names a row of the table. */
typedef enum
{
  LAB_MEASURE_ORDER,      /**< The results in order. */
  LAB_MEASURE_LAST,       /**< The last result. */
  LAB_MEASURE_COUNT,      /**< How many were of the counted kinds. */
  LAB_MEASURE_TOTAL,      /**< The sum of the numbers. */
  LAB_MEASURE_MEAN,       /**< Their mean. */
  LAB_MEASURE_HIGHEST,    /**< The highest number. */
  LAB_MEASURE_LOWEST,     /**< The lowest. */
  LAB_MEASURE_KINDS,      /**< How many different kinds came. */
  LAB_MEASURE_MOST,       /**< The most of any one kind. */
  LAB_MEASURE_STREAK,     /**< The longest run of any one kind. */
  LAB_MEASURE_STREAK_OF,  /**< The longest run of the counted kind. */
  LAB_MEASURE_PLACE,      /**< How many draws showed the entry of their own position. */
  LAB_MEASURE_DRAWS,      /**< How many draws it took. */
  LAB_MEASURE_PRODUCT,    /**< The product of the numbers. */
  LAB_MEASURE_RANGE,      /**< The highest minus the lowest. */
  LAB_MEASURE_MEDIAN,     /**< The middle one, or the mean of the middle two. */
  LAB_MEASURE_SHARE,      /**< The share of the counted kinds. */
  LAB_MEASURE_DIFFERENCE, /**< Of two groups: the first one's mean minus the second's. */
} LabMeasureId;

/** How many there are. */
#define LAB_N_MEASURES (LAB_MEASURE_DIFFERENCE + 1)

/** Gives a row. */
const LabMeasure *lab_measure_get (LabMeasureId id);

/** Gives the measure of an experiment with payoffs. It is no row, and has no step(). */
const LabMeasure *lab_measure_get_payoff (void);

/** Tells whether an experiment deals two groups again. */
static inline gboolean
lab_experiment_has_groups (const LabExperiment *experiment)
{
  return experiment->measure == lab_measure_get (LAB_MEASURE_DIFFERENCE);
}

/** Gives what it would record of them as they were given. */
static inline LabValue
lab_experiment_get_observed (const LabExperiment *experiment)
{
  return lab_experiment_finish (experiment, experiment->measure,
                                (LabMemory){ experiment->first_total }, (LabDraw){ 0 });
}

/** So many draws of one kind. */
typedef struct
{
  gint64 number; /**< Its number. */
  guint kind;    /**< It. */
  guint32 times; /**< How many. */
} LabHeap;

/** Gives what a measure that sees ranks records of all of a trial's draws, and sorts them. */
LabValue lab_measure_take_heaps (const LabExperiment *experiment, LabHeap *heaps, gsize n_heaps);

/** Gives the name of a row. */
LabMeasureId lab_measure_get_id (const LabMeasure *measure);

/** Gives what the experiment records of a trial's measured draws.
 * @param tally a 0 for each kind, which it leaves so
 */
LabValue lab_measure_take (const LabExperiment *experiment, const LabBag *bag, const guint16 *draws,
                           gsize length, guint32 *tally);

/** The same for all its draws, one that only picks a bag included. */
LabValue lab_measure_take_all (const LabExperiment *experiment, const guint16 *draws, gsize length);

/** A LabMemory for each of many trials. */
typedef struct
{
  LAB_ALIGNED gint64 values[LAB_LANES]; /**< By lane. */
  gint64 asides[LAB_LANES];             /**< By lane. */
} LabLaneMemories;

/** Readies so many for their first draw. None of these functions is for the results in order, or
 * for payoffs. */
void lab_measure_start_lanes (LabPath path, const LabExperiment *experiment, guint length,
                              LabLaneMemories *memories);

/** Has the measure follow one draw in each lane. */
void lab_measure_step_lanes (LabPath path, const LabExperiment *experiment,
                             const LabLaneDraws *draws, LabLaneMemories *memories);

/** Has a measure that sees ranks follow all draws.
 * @param draws the last ones
 * @param numbers a row for each draw, which it sorts
 */
void lab_measure_step_lanes_by_rank (LabPath path, const LabExperiment *experiment,
                                     LabLaneDraws draws, LabSheet *numbers,
                                     LabLaneMemories *memories);

/** Gives what each lane would record if these were its last draws.
 * @return the divisor of all the numbers, which are not reduced
 */
gint64 lab_measure_finish_lanes (LabPath path, const LabExperiment *experiment,
                                 const LabLaneDraws *lasts, LabLaneMemories *memories,
                                 gint64 *numbers);
