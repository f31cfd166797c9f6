/** @file
 * Trials whose draws are real numbers.
 *
 * Such a trial's value is rounded down to a tick, which is a power of ten and under a
 * fifty-millionth of the values' spread. A run could not keep so many different values, so it
 * counts them by cells of a million ticks. For heights of 170 ± 7, a cell is 0.1 wide.
 */

#pragma once

#include "core/experiment/measures.h"

#define LAB_TICKS_IN_A_CELL 1000000 /**< See above. */

/** The law of one draw. */
typedef enum
{
  LAB_CURVE_NORMAL,  /**< Given by its mean and its standard deviation. */
  LAB_CURVE_UNIFORM, /**< Given by its ends. */
} LabCurve;

/** How many there are. */
#define LAB_N_CURVES (LAB_CURVE_UNIFORM + 1)

/** Their names in commands and files, and then NULL. */
extern const char *const lab_curve_words[];

/** Some draws, and what is recorded of them. */
typedef struct LabMeasurement
{
  LabCurve curve;       /**< Of each draw. */
  LabValue first;       /**< The mean, or the low end. */
  LabValue second;      /**< The standard deviation, above 0; or the high end, above the low one. */
  guint n_draws;        /**< In a trial. */
  LabMeasureId measure; /**< One that lab_measurement_takes() accepts. */
} LabMeasurement;

/** Tells whether a measure means something for so many real draws. */
gboolean lab_measurement_takes (LabMeasureId measure, guint n_draws);

/** Tells whether its second number is above 0, or above the first, as its curve needs. */
static inline gboolean
lab_measurement_has_spread (const LabMeasurement *measurement)
{
  return lab_value_compare (measurement->second, measurement->curve == LAB_CURVE_NORMAL
                                                     ? lab_value_whole (0)
                                                     : measurement->first)
         > 0;
}

/** Gives the same with only one draw. */
static inline LabMeasurement
lab_measurement_get_single (const LabMeasurement *measurement)
{
  return (LabMeasurement){ measurement->curve, measurement->first, measurement->second, 1,
                           LAB_MEASURE_LAST };
}

/** How the whole numbers of reals.h become draws. */
typedef struct
{
  double middle; /**< What 0 stands for. */
  double scale;  /**< What 1 adds to that. */
} LabGauge;

/** Gives that. */
LabGauge lab_measurement_get_gauge (const LabMeasurement *measurement);

/** Gives the size of a tick. Its number is 0 if the values would need more digits than a double
 * has. */
LabValue lab_measurement_get_tick (const LabMeasurement *measurement);

/** Gives the value of so many ticks. */
static inline LabValue
lab_ticks_to_value (LabValue tick, gint64 n_ticks)
{
  return lab_value_fraction (n_ticks * tick.number, tick.divisor);
}

/** Gives the cell that holds so many ticks. Cell 0 starts at 0. */
static inline gint64
lab_ticks_find_cell (gint64 n_ticks)
{
  /* Vectors cannot divide whole numbers. This estimate is one off at most. */
  gint64 cell = (gint64) ((double) n_ticks * (1.0 / LAB_TICKS_IN_A_CELL) - 0.5);
  gint64 rest = n_ticks - cell * LAB_TICKS_IN_A_CELL;

  return cell - (rest < 0) + (rest >= LAB_TICKS_IN_A_CELL);
}

/** Gives the fewest ticks that reach a number. One past all values gives a number of ticks that is
 * past them too. */
gint64 lab_ticks_reach (LabValue tick, LabValue value);
