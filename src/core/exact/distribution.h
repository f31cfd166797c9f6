/** @file
 * The exact distribution of a dice expression.
 */
#pragma once

#include "core/notation/expression.h"
#include "core/base/progress.h"

/** Which values a chance is of. */
typedef enum
{
  LAB_TAIL_EXACTLY,  /**< The one value. */
  LAB_TAIL_AT_LEAST, /**< It and all above. */
  LAB_TAIL_AT_MOST,  /**< It and all below. */
  LAB_N_TAILS        /**< How many there are. */
} LabTail;

/** A chance, however small: value × 10^exponent. It is 0 or 1 only if it is exactly so. */
typedef struct
{
  double value; /**< From 1 to 10 if there is an exponent. */
  int exponent; /**< 0 unless the chance is too small for a double. */
} LabChance;

/** Some rows of a distribution. */
typedef struct
{
  gsize first; /**< The index of the first. */
  gsize end;   /**< The index after the last. */
} LabRows;

/** The usual figures. */
typedef struct
{
  gint64 min;                /**< The lowest possible value. */
  gint64 max;                /**< The highest. */
  double mean;               /**< The expected value. */
  double standard_deviation; /**< The root of the variance. */
  gint64 median;             /**< The lowest value whose at-most chance reaches one half. */
  int mean_exponent; /**< A power of ten that multiplies the mean. 0 unless that would underflow. */
  int deviation_exponent; /**< The same for the standard deviation. */
} LabSummary;

/** A distribution, with a row for each possible value. It never changes, so threads can share it.
 */
typedef struct LabDistribution LabDistribution;

/** Applies the limit on work, at once.
 * @param expression an expression
 * @return whether lab_distribution_new() can take it
 */
gboolean lab_distribution_is_feasible (const LabExpression *expression);

/** Counts a distribution.
 * @param expression a feasible expression
 * @param progress asked between the steps whether to go on, or NULL
 * @return the distribution, for lab_distribution_unref(), or NULL if it was stopped
 */
LabDistribution *lab_distribution_new (LabExpression *expression, const LabProgress *progress);

/** Shares a distribution.
 * @param distribution a distribution
 * @return the same one, for lab_distribution_unref()
 */
LabDistribution *lab_distribution_ref (LabDistribution *distribution);

/** Gives up a share of a distribution.
 * @param distribution a distribution
 */
void lab_distribution_unref (LabDistribution *distribution);

/** Gives what was counted.
 * @param distribution a distribution
 * @return its expression
 */
const LabExpression *lab_distribution_get_expression (const LabDistribution *distribution);

/** Gives the usual figures.
 * @param distribution a distribution
 * @return them
 */
LabSummary lab_distribution_get_summary (const LabDistribution *distribution);

/** Counts the rows.
 * @param distribution a distribution
 * @return how many values are possible
 */
gsize lab_distribution_get_length (const LabDistribution *distribution);

/** Gives a row's value.
 * @param distribution a distribution
 * @param row from 0, in rising order
 * @return the value
 */
gint64 lab_distribution_get_value (const LabDistribution *distribution, gsize row);

/** Gives a row's chance.
 * @param distribution a distribution
 * @param row from 0
 * @param tail which chance
 * @return the chance
 */
LabChance lab_distribution_get_chance (const LabDistribution *distribution, gsize row,
                                       LabTail tail);

/** Finds the rows that answer a question.
 * @param distribution a distribution
 * @param tail exactly, at least or at most
 * @param value any value, possible or not
 * @return the rows, which may be none
 */
LabRows lab_distribution_find (const LabDistribution *distribution, LabTail tail, gint64 value);

/** Gives the chance of the rows that lab_distribution_find() gave.
 * @param distribution a distribution
 * @param rows one row, none, or all up to either end
 * @return the chance
 */
LabChance lab_distribution_get_chance_of (const LabDistribution *distribution, LabRows rows);

/** Gives the exact chance of some rows.
 * @param distribution a distribution
 * @param rows the rows
 * @return a fraction in lowest terms, such as 7/432, or 0 or 1, for g_free()
 */
char *lab_distribution_dup_fraction (const LabDistribution *distribution, LabRows rows);

/** Leaves out long, thin tails.
 * @param distribution a distribution
 * @return the rows that hold all but a ten-thousandth of the chance, or all if that saves little
 */
LabRows lab_distribution_find_body (const LabDistribution *distribution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabDistribution, lab_distribution_unref)
