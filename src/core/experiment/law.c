/* Each law has two tails, and the smaller one is always worked out directly: one minus the other
 * would lose its digits. */

#include "core/experiment/law.h"

#include <complex.h>
#include <math.h>

#include "core/exact/big.h"

#define MOST_TERMS_BY_RECURRENCE 40
#define NORMAL_REACH 40

typedef enum
{
  UNKNOWN,
  SUM, /* Of one or more draws, perhaps divided by their number */
  HIGHEST,
  LOWEST,
  RANGE,
} Family;

static Family
find_family (const LabMeasurement *measurement)
{
  LabMeasureId measure = measurement->measure;

  return measurement->n_draws == 1 || measure == LAB_MEASURE_LAST || measure == LAB_MEASURE_TOTAL
                 || measure == LAB_MEASURE_MEAN
             ? SUM
         : measure == LAB_MEASURE_HIGHEST                                          ? HIGHEST
         : measure == LAB_MEASURE_LOWEST                                           ? LOWEST
         : measure == LAB_MEASURE_RANGE && measurement->curve == LAB_CURVE_UNIFORM ? RANGE
                                                                                   : UNKNOWN;
}

gboolean
lab_law_is_known (const LabMeasurement *measurement)
{
  return find_family (measurement) != UNKNOWN;
}

static guint
count_terms (const LabMeasurement *measurement)
{
  return measurement->measure == LAB_MEASURE_LAST ? 1 : measurement->n_draws;
}

/* How many times a value holds the middle of one draw. */
static gint64
count_middles (const LabMeasurement *measurement)
{
  return measurement->measure == LAB_MEASURE_TOTAL ? measurement->n_draws
                                                   : find_family (measurement) != RANGE;
}

static long double
multiply (LabValue value, gint64 factor)
{
  return lab_value_to_long_double ((LabValue){ value.number * factor, value.divisor });
}

long double
lab_law_find_end (const LabMeasurement *measurement, gboolean is_high)
{
  LabValue low = measurement->first;
  LabValue high = measurement->second;

  if (measurement->curve == LAB_CURVE_NORMAL)
    return is_high ? INFINITY : -INFINITY;
  if (find_family (measurement) == RANGE)
    return multiply ((LabValue){ high.number * low.divisor - low.number * high.divisor,
                                 high.divisor * low.divisor },
                     is_high);
  return multiply (is_high ? high : low, count_middles (measurement));
}

/* The chance that n draws from 0 to 1 add up to less than x. With one draw more, it is a weighted
 * mean of that at x and at x − 1. */
static double
add_by_recurrence (guint n, double x)
{
  double chances[MOST_TERMS_BY_RECURRENCE + 1];

  for (guint j = 0; j <= n; j++)
    chances[j] = x > j;
  for (guint k = 1; k <= n; k++)
    for (guint j = 0; j + k <= n; j++)
      {
        double share = CLAMP ((x - j) / k, 0, 1);

        chances[j] = share * chances[j] + (1 - share) * chances[j + 1];
      }
  return chances[0];
}

/* The logarithm of the Laplace transform of that chance at s, times e^(sx). */
static long double complex
transform (guint n, double x, long double complex s)
{
  return creall (s) > 1 ? n * clogl ((1 - cexpl (-s)) / s) + s * x - clogl (s)
                        : n * clogl (csinhl (s / 2) / (s / 2)) + s * (x - n / 2.0L) - clogl (s);
}

/* The same for many draws. The transform is turned back along the line through its saddle point,
 * where nothing cancels. Its terms there come from a log-concave hump, so steps that repeat it only
 * after 45 standard deviations add no error that a double could hold. */
static double
add_by_transform (guint n, double x)
{
  long double low = 1e-9L;
  long double high = 1e30L;
  long double s = 1;
  long double step;
  long double complex peak;
  long double complex term = 1;
  long double sum = 0.5L;

  for (int i = 0; i < 24; i++)
    {
      s = sqrtl (low * high);
      *((n + 1) / s - n / expm1l (s) > x ? &low : &high) = s;
    }
  step = 2 * G_PI / (45 * sqrtl ((n + 1) / (s * s) - n / powl (2 * sinhl (s / 2), 2)));
  peak = transform (n, x, s);
  for (int k = 1; cabsl (term) > 1e-13L; k++)
    {
      term = cexpl (transform (n, x, s + k * step * I) - peak);
      sum += creall (term);
    }
  return (double) (expl (creall (peak)) * sum * step / G_PI);
}

/* That at least two of n draws fall into a stretch of this length, which the others leave as
 * `rest`. */
static long double
hit_twice (guint n, long double length, long double rest)
{
  long double term = powl (rest, n - 1) * n * length;
  long double sum = 0;

  if (n * length > 0.5L)
    return 1 - powl (rest, n) - term;
  for (guint k = 2; k <= MIN (n, 24); k++)
    sum += term *= length / rest * (n - k + 1) / k;
  return sum;
}

/* That all of n draws lie on one side of a number, or that not all do. One draw lies there with the
 * chance `near`, and elsewhere with `far`. */
static long double
keep_to_side (guint n, long double near, long double far, gboolean do_all)
{
  long double logarithm = n * (near < far ? logl (near) : log1pl (-far));

  return do_all ? expl (logarithm) : -expm1l (logarithm);
}

static long double
find_tail (const LabMeasurement *measurement, long double x, gboolean is_above)
{
  long double low = lab_law_find_end (measurement, FALSE);
  long double high = lab_law_find_end (measurement, TRUE);
  Family family = find_family (measurement);
  guint n = count_terms (measurement);
  long double below = (x - low) / (high - low);
  long double above = (high - x) / (high - low);

  if (x <= low || x >= high)
    return is_above == (x <= low);
  if (measurement->curve == LAB_CURVE_NORMAL)
    {
      long double z = (x - multiply (measurement->first, count_middles (measurement)))
                      / multiply (measurement->second, count_middles (measurement))
                      * (family == SUM ? sqrtl (n) : 1);

      below = erfcl (-z / sqrtl (2)) / 2;
      above = erfcl (z / sqrtl (2)) / 2;
    }
  else if (family == SUM)
    {
      double smaller = (n <= MOST_TERMS_BY_RECURRENCE ? add_by_recurrence : add_by_transform) (
          n, (double) (n * fminl (below, above)));

      return is_above == (above < below) ? smaller : 1 - smaller;
    }

  if (family == HIGHEST)
    return keep_to_side (n, below, above, !is_above);
  if (family == LOWEST)
    return keep_to_side (n, above, below, is_above);
  if (family == RANGE)
    return is_above ? hit_twice (n, above, below) : powl (below, n - 1) * (1 + (n - 1) * above);
  return is_above ? above : below;
}

double
lab_law_find_chance (const LabMeasurement *measurement, long double from, long double to)
{
  long double above = find_tail (measurement, from, TRUE);

  return (double) fmaxl (0, above < 0.5L ? above - find_tail (measurement, to, TRUE)
                                         : find_tail (measurement, to, FALSE)
                                               - find_tail (measurement, from, FALSE));
}

/* Newton's method would be quicker, but this is sure. The first range holds all that a double can
 * tell from 0. */
double
lab_law_find_bound (const LabMeasurement *measurement, double chance, gboolean is_above)
{
  long double low = lab_law_find_end (measurement, FALSE);
  long double high = lab_law_find_end (measurement, TRUE);
  double bound;

  if (measurement->curve == LAB_CURVE_NORMAL)
    {
      long double reach =
          NORMAL_REACH * multiply (measurement->second, count_middles (measurement));

      low = multiply (measurement->first, count_middles (measurement)) - reach;
      high = low + 2 * reach;
    }
  for (int i = 0; i < 64; i++)
    {
      long double middle = (low + high) / 2;
      long double tail = find_tail (measurement, middle, is_above);

      bound = (double) middle;
      if (fabsl (tail - chance) <= 1e-14L * chance)
        break;
      *((tail < chance) == is_above ? &high : &low) = middle;
    }
  return bound;
}

/* Of the highest of n standard normal draws. The trapezoidal rule is all but exact for so smooth a
 * density. */
static void
integrate_highest (guint n, double *mean, double *deviation)
{
  const int steps_in_one = 32;
  long double sums[3] = { 0 };

  for (int i = -10 * steps_in_one; i <= 12 * steps_in_one; i++)
    {
      long double z = (long double) i / steps_in_one;
      long double weight = expl (-z * z / 2) * powl (erfcl (-z / sqrtl (2)) / 2, n - 1);

      sums[0] += weight;
      sums[1] += weight * z;
      sums[2] += weight * z * z;
    }
  *mean = (double) (sums[1] / sums[0]);
  *deviation = (double) sqrtl (sums[2] / sums[0] - powl (sums[1] / sums[0], 2));
}

/* The mean is the first number so many times, plus a share of the width or of the deviation. */
gboolean
lab_law_find_moments (const LabMeasurement *measurement, mpq_ptr mean, double *deviation)
{
  Family family = find_family (measurement);
  gboolean is_normal = measurement->curve == LAB_CURVE_NORMAL;
  gint64 n = count_terms (measurement);
  gint64 n_middles = count_middles (measurement);
  double shift = 0;
  mpq_t width, share;

  mpq_inits (width, share, NULL);
  lab_big_set_fraction (mean, measurement->first.number, measurement->first.divisor);
  lab_big_set_fraction (width, measurement->second.number, measurement->second.divisor);
  if (!is_normal)
    mpq_sub (width, width, mean);
  if (family == SUM)
    {
      lab_big_set_fraction (share, is_normal ? 0 : n_middles, 2);
      *deviation = (double) n_middles / sqrt ((double) n * (is_normal ? 1 : 12));
    }
  else if (is_normal)
    {
      integrate_highest (n, &shift, deviation);
      mpq_set_d (share, family == HIGHEST ? shift : -shift);
    }
  else
    {
      lab_big_set_fraction (share, family == HIGHEST ? n : family == LOWEST ? 1 : n - 1, n + 1);
      *deviation = sqrt (mpq_get_d (share) * (1 - mpq_get_d (share)) / (double) (n + 2));
    }
  *deviation *= mpq_get_d (width);
  mpq_mul (width, width, share);
  lab_big_set_fraction (mean, measurement->first.number * n_middles, measurement->first.divisor);
  mpq_add (mean, mean, width);
  mpq_clears (width, share, NULL);
  return shift == 0;
}

double
lab_law_answer (const LabMeasurement *measurement, const LabQuestion *question)
{
  long double low = lab_value_to_long_double (question->low);
  long double high = lab_value_to_long_double (question->value);
  double chance = 0;

  if (question->ask == LAB_ASK_BETWEEN)
    return lab_law_find_chance (measurement, low, high);
  if (question->ask == LAB_ASK_AT_MOST || question->ask == LAB_ASK_OUTSIDE)
    chance += lab_law_find_chance (measurement, -INFINITY, low);
  if (question->ask == LAB_ASK_AT_LEAST || question->ask == LAB_ASK_OUTSIDE)
    chance += lab_law_find_chance (measurement, high, INFINITY);
  return fmin (chance, 1);
}

static gboolean
can_straddle (const LabMeasurement *measurement, LabValue value)
{
  return lab_value_to_long_double (value) > lab_law_find_end (measurement, FALSE)
         && lab_value_to_long_double (value) < lab_law_find_end (measurement, TRUE);
}

gboolean
lab_law_is_sure (const LabMeasurement *measurement, const LabQuestion *question)
{
  return !lab_ask_has_bounds (question->ask)
         || (lab_ask_has_ends (question->ask) && lab_value_equal (question->low, question->value))
         || (!can_straddle (measurement, question->low)
             && !can_straddle (measurement, question->value));
}
