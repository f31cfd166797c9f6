#include "core/experiment/measurement.h"

#include <math.h>

#include "core/base/reals.h"
#include "core/exact/big.h"

/* A double holds whole numbers up to here. */
#define MOST_TICKS 9e15
#define FEWEST_TICKS_IN_A_SPREAD 5e7
#define MOST_DIVISOR G_GINT64_CONSTANT (1000000000000000000)
#define MOST_VALUE 1e18

/* A longer product is so skewed that no one size of cell suits it. */
#define MOST_FACTORS 10

const char *const lab_curve_words[] = { "normal", "uniform", NULL };

gboolean
lab_measurement_takes (LabMeasureId measure, guint n_draws)
{
  return measure == LAB_MEASURE_RANGE ? n_draws > 1
         : measure == LAB_MEASURE_PRODUCT
             ? n_draws <= MOST_FACTORS
             : measure == LAB_MEASURE_LAST
                   || (measure != LAB_MEASURE_DIFFERENCE
                       && lab_measure_get (measure)->sees & LAB_SEES_NUMBER);
}

LabGauge
lab_measurement_get_gauge (const LabMeasurement *measurement)
{
  double first = lab_value_to_double (measurement->first);
  double second = lab_value_to_double (measurement->second);

  if (measurement->curve == LAB_CURVE_NORMAL)
    return (LabGauge){ first, second / LAB_REALS_DEVIATION };
  return (LabGauge){ (first + second) / 2, (second - first) / 2 / LAB_REALS_REACH };
}

/* Roughly the standard deviation of the values, and the most that one can be. These decide the
 * tick, so they are worked out in a way that all systems agree on. */
static void
estimate (const LabMeasurement *measurement, double *spread, double *size)
{
  LabGauge gauge = lab_measurement_get_gauge (measurement);
  gboolean is_normal = measurement->curve == LAB_CURVE_NORMAL;
  LabMeasureId measure = measurement->measure;
  double n = measurement->n_draws;
  double one = gauge.scale * (is_normal ? LAB_REALS_DEVIATION : LAB_REALS_REACH / sqrt (3));
  double largest = fabs (gauge.middle) + gauge.scale * LAB_REALS_REACH;
  double variance = one * one;
  double square = gauge.middle * gauge.middle;

  *size = largest * (measure == LAB_MEASURE_TOTAL ? n : 2);
  if (n == 1 || measure == LAB_MEASURE_LAST)
    *spread = one;
  else if (measure == LAB_MEASURE_TOTAL)
    *spread = one * sqrt (n);
  else if (measure == LAB_MEASURE_MEAN || measure == LAB_MEASURE_MEDIAN)
    *spread = one / sqrt (n);
  else if (measure != LAB_MEASURE_PRODUCT)
    *spread = is_normal ? one / 2 : 3 * one / n;
  else
    {
      for (guint i = 1; i < measurement->n_draws; i++)
        {
          variance = variance * gauge.middle * gauge.middle + (variance + square) * one * one;
          square *= gauge.middle * gauge.middle;
          *size *= largest;
        }
      *spread = sqrt (variance);
    }
}

LabValue
lab_measurement_get_tick (const LabMeasurement *measurement)
{
  LabValue tick = { 1, MOST_DIVISOR };
  double spread;
  double size;

  estimate (measurement, &spread, &size);
  if (size > MOST_VALUE || spread < FEWEST_TICKS_IN_A_SPREAD * lab_value_to_double (tick))
    return lab_value_whole (0);
  while (spread >= 10 * FEWEST_TICKS_IN_A_SPREAD * lab_value_to_double (tick))
    tick = lab_value_fraction (10 * tick.number, tick.divisor);
  return size / lab_value_to_double (tick) < MOST_TICKS ? tick : lab_value_whole (0);
}

gint64
lab_ticks_reach (LabValue tick, LabValue value)
{
  double n_ticks;
  mpz_t number, divisor;

  mpz_inits (number, divisor, NULL);
  mpz_mul (number, LAB_BIG (value.number), LAB_BIG (tick.divisor));
  mpz_mul (divisor, LAB_BIG (value.divisor), LAB_BIG (tick.number));
  mpz_cdiv_q (number, number, divisor);
  n_ticks = mpz_get_d (number);
  mpz_clears (number, divisor, NULL);
  return (gint64) CLAMP (n_ticks, -MOST_TICKS, MOST_TICKS);
}
