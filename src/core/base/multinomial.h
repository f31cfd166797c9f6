/** @file
 * The exact multinomial test: the chance of all counts that are at least as far off as some given
 * ones.
 */
#pragma once

#include "core/base/progress.h"

/** What makes counts far off. */
typedef enum
{
  LAB_DISTANCE_RARITY,     /**< That they are unlikely. */
  LAB_DISTANCE_CHI_SQUARE, /**< That Pearson's statistic is large. */
} LabDistance;

/** Counts, and what they are held against. The order of the outcomes changes no result. */
typedef struct
{
  const guint64 *counts; /**< By outcome. */
  const double *chances; /**< Each is above 0. */
  guint length;          /**< At least 2. */
  LabDistance distance;  /**< How counts are ranked. */
} LabMultinomial;

/** Adds up the chances.
 * @return the p-value, or NAN if that would take more than some hundredths of a second
 */
double lab_multinomial_add_up (const LabMultinomial *test);

/** Draws samples, always the same ones, until it is clear on which side of each level the p-value
 * lies, or about a second's work is done.
 * @param levels up to a 0
 * @param is_rough whether the sides are all that matters; else it goes on for about two digits
 * @param n_samples receives how many were drawn
 * @return an estimate, in which the given counts are one more sample. So it is never 0
 */
double lab_multinomial_estimate (const LabMultinomial *test, const double *levels,
                                 gboolean is_rough, guint64 *n_samples,
                                 const LabProgress *progress);
