/** @file
 * The exact chances of whole numbers, of fractions or of named outcomes.
 */
#pragma once

#include "core/base/value.h"
#include "core/exact/weights.h"

/** A chance, however small: value × 10^exponent. It is 0 or 1 only if it is exactly so. */
typedef struct
{
  double value; /**< From 1 to 10 if there is an exponent. */
  int exponent; /**< 0 unless the chance is too small for a double. */
} LabChance;

/** Divides a weight by a total that is at least as large. */
LabChance lab_chance_make (mpz_srcptr part, mpz_srcptr total);

/** An outcome with a weight in proportion to its chance. */
typedef struct
{
  LabValue value; /**< The outcome. */
  mpz_t weight;   /**< Above 0. */
  char *name;     /**< Its words, or NULL. */
} LabWeighted;

/** The usual figures. They mean nothing for names. */
typedef struct
{
  LabValue min;              /**< The lowest possible value. */
  LabValue max;              /**< The highest. */
  double mean;               /**< The expected value. */
  double standard_deviation; /**< The root of the variance. */
  LabValue median;           /**< The lowest value whose at-most chance reaches one half. */
  int mean_exponent; /**< A power of ten that multiplies the mean. 0 unless that would underflow. */
  int deviation_exponent; /**< The same for the standard deviation. */
  gboolean is_rounded; /**< Then no fraction is exact, and values past its ends may be possible. */
} LabSummary;

/** A distribution, with a row for each possible value. It never changes, so threads can share it.
 */
typedef struct LabDistribution LabDistribution;

/** Makes a distribution, and takes the outcomes' weights and names.
 * @param outcomes at least one, in any order; equal ones add up
 */
LabDistribution *lab_distribution_new (LabWeighted *outcomes, gsize n_outcomes);

/** Makes a distribution of whole numbers, and uses up the weights. */
LabDistribution *lab_distribution_new_from_weights (LabWeights *weights);

/** The same from weights that were rounded. It leaves out the values that are rarer than 10^-33. */
LabDistribution *lab_distribution_new_rounded (LabWeights *weights);

/** Shares a distribution.
 * @return the same one, for lab_distribution_unref()
 */
LabDistribution *lab_distribution_ref (LabDistribution *distribution);

/** Gives up a share of a distribution. */
void lab_distribution_unref (LabDistribution *distribution);

/** Gives the usual figures. */
LabSummary lab_distribution_get_summary (const LabDistribution *distribution);

/** Tells whether its last row is LAB_VALUE_REST. */
static inline gboolean
lab_distribution_has_rest (const LabDistribution *distribution)
{
  return lab_value_equal (lab_distribution_get_summary (distribution).max, LAB_VALUE_REST);
}

/** Counts the rows.
 * @return how many values are possible
 */
gsize lab_distribution_get_length (const LabDistribution *distribution);

/** Gives a row's value.
 * @param row from 0, in rising order
 */
LabValue lab_distribution_get_value (const LabDistribution *distribution, gsize row);

/** Gives the words that came with a row's outcome, or NULL. */
const char *lab_distribution_get_name (const LabDistribution *distribution, gsize row);

/** Gives a row's chance.
 * @param row from 0
 * @param tail which chance
 */
LabChance lab_distribution_get_chance (const LabDistribution *distribution, gsize row,
                                       LabTail tail);

/** Finds the rows that answer a question.
 * @param tail exactly, at least or at most
 * @param value any value, possible or not
 * @return the rows, which may be none
 */
LabRows lab_distribution_find (const LabDistribution *distribution, LabTail tail, LabValue value);

/** Gives the chance of the rows that lab_distribution_find() gave.
 * @param rows one row, none, or all up to either end
 */
LabChance lab_distribution_get_chance_of (const LabDistribution *distribution, LabRows rows);

/** Gives a row's chance times lab_distribution_get_total(). */
mpz_srcptr lab_distribution_get_weight (const LabDistribution *distribution, gsize row);

/** Gives the sum of the rows' weights. */
mpz_srcptr lab_distribution_get_total (const LabDistribution *distribution);

/** Sets a fraction to the exact mean of a distribution of numbers. */
void lab_distribution_find_mean (const LabDistribution *distribution, mpq_ptr mean);

/** Sets a fraction to the exact chance of some rows. */
void lab_distribution_add_up (const LabDistribution *distribution, LabRows rows, mpq_ptr chance);

/** Gives the exact chance of some rows.
 * @return a fraction in lowest terms, such as 7/432, or 0 or 1, for g_free()
 */
char *lab_distribution_dup_fraction (const LabDistribution *distribution, LabRows rows);

/** Leaves out long, thin tails.
 * @return the rows that hold all but a ten-thousandth of the chance, or all if that saves little
 */
LabRows lab_distribution_find_body (const LabDistribution *distribution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabDistribution, lab_distribution_unref)
