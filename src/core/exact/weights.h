/** @file
 * Whole values with whole weights in proportion to their chances, and the arithmetic of two such
 * lists that are independent. The functions that take a list without const use up its weights.
 */
#pragma once

#include "core/base/faces.h"
#include "core/exact/poly.h"

/** The possible values of something. */
typedef struct
{
  gsize length;    /**< How many there are. */
  gint64 *values;  /**< Rising. */
  mpz_ptr weights; /**< All above 0. */
} LabWeights;

/** Any function of two values. What it returns is ignored. */
typedef gboolean (*LabWeightsFunc) (gint64 left, gint64 right, gint64 *result);

/** Moves the coefficients that are not 0 out of a polynomial. */
LabWeights *lab_weights_take_poly (LabPoly *poly);

/** Frees a list. */
void lab_weights_free (LabWeights *weights);

/** Changes the sign of each value. */
LabWeights *lab_weights_negate (LabWeights *weights);

/** Tells whether lab_weights_convolve() adds these better than lab_weights_combine(). */
gboolean lab_weights_prefer_convolution (const LabWeights *left, const LabWeights *right);

/** Adds or subtracts, as polynomials. */
LabWeights *lab_weights_convolve (LabWeights *left, LabWeights *right, gboolean subtracts);

/** Applies a function to all pairs of values.
 * @return NULL if it was stopped
 */
LabWeights *lab_weights_combine (const LabWeights *left, const LabWeights *right,
                                 LabWeightsFunc func, const LabProgress *progress);

/** Takes the higher or the lower of two values. */
LabWeights *lab_weights_pick (const LabWeights *left, const LabWeights *right, gboolean higher);

/** Gives 1 where a comparison holds, and 0 where not. */
LabWeights *lab_weights_compare (const LabWeights *left, const LabWeights *right,
                                 LabCompare compare);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabWeights, lab_weights_free)
