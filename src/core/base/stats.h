/** @file
 * The distributions that the app's tests and bands rest on.
 */
#pragma once

#include <glib.h>

/** Tails below this are not told apart from 0: a double has few digits left there. */
#define LAB_STATS_SMALLEST_TAIL 1e-300

/** What lab_stats_find_z() gives for 95%. */
#define LAB_STATS_Z_95 1.959963984540054

/** A range of shares, each from 0 to 1. */
typedef struct
{
  double low;  /**< The lower end. */
  double high; /**< The upper end. */
} LabInterval;

/** Computes minus the natural logarithm of Poisson's chance of a count, without losing digits where
 * the count is large. */
double lab_stats_rarity (double count, double mean);

/** Computes the chance of k successes in n trials of chance p. */
double lab_stats_binomial_chance (double k, double n, double p);

/** Computes the upper tail of the chi-square distribution directly, so that tiny tails keep their
 * digits.
 * @param statistic at least 0
 * @param df the degrees of freedom, at least 1
 * @return the chance of a statistic at least this large
 */
double lab_stats_chi_square_tail (double statistic, double df);

/** Finds the 2.5% and 97.5% points of a binomial share. They are exact up to a variance of
 * 10,000. Above that, each may be one count further out.
 * @param trials at least 1
 * @param chance of each success, between 0 and 1
 * @return the range that holds the share of at least 95% of such runs
 */
LabInterval lab_stats_binomial_band (guint64 trials, double chance);

/** Computes the two-sided tail of a binomial count: twice the smaller side, at most 1.
 * @param trials at least 1
 * @param chance of each success, between 0 and 1
 * @return the chance of a count this far out
 */
double lab_stats_binomial_tail (guint64 count, guint64 trials, double chance);

/** Computes the exact two-sided binomial test: the chance of all counts that are no likelier than
 * this one. Past a variance of 10^8 it takes the normal curve. */
double lab_stats_binomial_test (guint64 count, guint64 trials, double chance);

/** Computes Wilson's interval.
 * @param trials the tries; with none, the interval is 0 to 1
 * @return the chances that fit the count
 */
LabInterval lab_stats_wilson (guint64 count, guint64 trials, double z);

/** Finds how many standard deviations to each side of the mean hold this share of a normal law. */
double lab_stats_find_z (double level);

/** Computes the textbook's margin of a share: z times its estimated standard deviation. */
double lab_stats_margin (double share, double trials, double z);
