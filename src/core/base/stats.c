#include "core/base/stats.h"

#include <float.h>
#include <math.h>

#define EXACT_VARIANCE_LIMIT 1e4

/* Stirling's series, with digits to spare. lgamma() writes to a global, and its last digits differ
 * from system to system. */
static double
log_gamma (double x)
{
  static const long double terms[] = { 1.0L / 12,   -1.0L / 360,      1.0L / 1260, -1.0L / 1680,
                                       1.0L / 1188, -691.0L / 360360, 1.0L / 156 };
  const long double log_root_two_pi = 0.918938533204672741780329736405617640L;
  long double z = x;
  long double skipped = 1;
  long double series = 0;

  if (x == 1 || x == 2)
    return 0;
  while (z < 16)
    skipped *= z++;
  for (gsize i = G_N_ELEMENTS (terms); i-- > 0;)
    series = series / (z * z) + terms[i];
  return (double) ((z - 0.5L) * logl (z) - z + log_root_two_pi + series / z - logl (skipped));
}

/* The lower incomplete gamma function over x^a e^-x, by its power series. */
static double
gamma_series (double a, double x)
{
  double term = 1 / a;
  double sum = term;

  for (int n = 1; term > sum * DBL_EPSILON; n++)
    {
      term *= x / (a + n);
      sum += term;
    }
  return sum;
}

/* The upper incomplete gamma function over x^a e^-x, by Legendre's continued fraction. With
 * x >= a + 1 no denominator comes near 0. */
static double
gamma_fraction (double a, double x)
{
  double value = x + 1 - a;
  double upper = value;
  double lower = 0;
  double change = 0;

  for (int n = 1; fabs (change - 1) > 4 * DBL_EPSILON; n++)
    {
      double numerator = n * (a - n);
      double denominator = x + 2 * n + 1 - a;

      lower = 1 / (denominator + numerator * lower);
      upper = denominator + numerator / upper;
      change = upper * lower;
      value *= change;
    }
  return 1 / value;
}

double
lab_stats_chi_square_tail (double statistic, double df)
{
  double a = df / 2;
  double x = statistic / 2;
  double factor;

  if (x <= 0)
    return 1;

  factor = exp (a * log (x) - x - log_gamma (a));
  return x < a + 1 ? 1 - factor * gamma_series (a, x) : factor * gamma_fraction (a, x);
}

double
lab_stats_rarity (double count, double mean)
{
  if (count < 1000)
    return log_gamma (count + 1) - (count > 0 ? count * log (mean) : 0) + mean;
  return count * log1p ((count - mean) / mean) - (count - mean) + log (2 * G_PI * count) / 2
         + 1 / (12 * count);
}

double
lab_stats_binomial_chance (double k, double n, double p)
{
  return exp (lab_stats_rarity (n, n) - lab_stats_rarity (k, n * p)
              - lab_stats_rarity (n - k, n * (1 - p)));
}

LabInterval
lab_stats_binomial_band (guint64 trials, double chance)
{
  double n = (double) trials;
  double variance = n * chance * (1 - chance);
  double spread = sqrt (variance);
  LabInterval band = { -1, 1 };
  guint64 first;
  double term;
  double sum = 0;

  /* Cornish and Fisher's correction for skew leaves an error far below the 0.02 of a count by which
   * each end is rounded further out. */
  if (variance > EXACT_VARIANCE_LIMIT)
    {
      double centre = n * chance + (1 - 2 * chance) * (LAB_STATS_Z_95 * LAB_STATS_Z_95 - 1) / 6;

      return (LabInterval){ floor (centre - LAB_STATS_Z_95 * spread + 0.48) / n,
                            ceil (centre + LAB_STATS_Z_95 * spread - 0.48) / n };
    }

  /* What lies further down is too small to move the sum. */
  first = (guint64) fmax (0, n * chance - 10 * spread - 10);
  term = lab_stats_binomial_chance ((double) first, n, chance);
  for (guint64 count = first; count <= trials; count++)
    {
      double k = (double) count;

      sum += term;
      if (band.low < 0 && sum >= 0.025)
        band.low = k / n;
      if (sum >= 0.975)
        {
          band.high = k / n;
          break;
        }
      term *= (n - k) / (k + 1) * chance / (1 - chance);
    }
  return band;
}

/* The chance of k or more, for a k above the mean. */
static double
add_upper_tail (double k, double n, double chance)
{
  double term = k <= n ? lab_stats_binomial_chance (k, n, chance) : 0;
  double sum = 0;

  while (term > sum * DBL_EPSILON)
    {
      sum += term;
      term *= (n - k) / (k + 1) * chance / (1 - chance);
      k++;
    }
  return sum;
}

double
lab_stats_binomial_tail (guint64 count, guint64 trials, double chance)
{
  double n = (double) trials;
  double variance = n * chance * (1 - chance);
  double k = (double) count;

  if (variance > EXACT_VARIANCE_LIMIT)
    return fmin (1, erfc ((fabs (k - n * chance) - 0.5) / sqrt (2 * variance)));

  /* Few successes are many failures, so only the upper side needs summing. */
  if (k < n * chance)
    {
      k = n - k;
      chance = 1 - chance;
    }
  return fmin (1, 2 * add_upper_tail (k, n, chance));
}

double
lab_stats_binomial_test (guint64 count, guint64 trials, double chance)
{
  double n = (double) trials;
  gboolean is_above = (double) count > n * chance;
  double p = is_above ? chance : 1 - chance;
  double k = is_above ? (double) count : n - (double) count;
  double low = ceil (n * (1 - p));
  double high = n + 1;

  if (n * p * (1 - p) > 1e8)
    return lab_stats_binomial_tail (count, trials, chance);
  if (k <= n * p)
    return 1;

  /* The first count on the other side that is no likelier, but for rounding. */
  while (low < high)
    {
      double middle = floor ((low + high) / 2);

      if (lab_stats_binomial_chance (middle, n, 1 - p)
          <= lab_stats_binomial_chance (k, n, p) * (1 + 1e-7))
        high = middle;
      else
        low = middle + 1;
    }
  return fmin (1, add_upper_tail (k, n, p) + add_upper_tail (low, n, 1 - p));
}

LabInterval
lab_stats_wilson (guint64 count, guint64 trials, double z)
{
  double n = (double) trials;
  double k = (double) count;
  double z2 = z * z;
  double centre;
  double half;

  if (trials == 0)
    return (LabInterval){ 0, 1 };

  centre = (k + z2 / 2) / (n + z2);
  half = z * sqrt (k * (n - k) / n + z2 / 4) / (n + z2);
  return (LabInterval){ count == 0 ? 0 : centre - half, count == trials ? 1 : centre + half };
}

double
lab_stats_find_z (double level)
{
  long double low = 0;
  long double high = 16;

  for (int i = 0; i < 64; i++)
    {
      long double middle = (low + high) / 2;

      *(erfcl (middle / sqrtl (2)) > 1 - (long double) level ? &low : &high) = middle;
    }
  return (double) low;
}

double
lab_stats_margin (double share, double trials, double z)
{
  return z * sqrt (share * (1 - share) / trials);
}
