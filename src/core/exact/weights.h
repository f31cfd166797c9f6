/** @file
 * Whole values with whole weights in proportion to their chances, and the arithmetic of two such
 * lists that are independent. The functions that take a list without const use up its weights.
 */
#pragma once

#include "core/base/faces.h"
#include "core/exact/poly.h"
#include "core/exact/shape.h"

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

/** Scales a list down, if its weights add up to more than 2^LAB_SHAPE_ROUNDED_BITS, so that they
 * add up to nearly that. Values with no more than so small a share go. */
void lab_weights_round (LabWeights *weights, double least_share);

/** Copies a list. */
LabWeights *lab_weights_copy (const LabWeights *weights);

/** Tells whether two lists have the same values with the same weights. */
gboolean lab_weights_equal (const LabWeights *one, const LabWeights *other);

/** Adds a list's weights to a sum. */
void lab_weights_add_up (const LabWeights *weights, mpz_ptr sum);

/** Gives a list's size, for estimates. */
LabShape lab_weights_measure (const LabWeights *weights);

/** Gathers values whose chances have different denominators into one list. */
typedef struct LabBlend LabBlend;

/** Starts with no values. */
LabBlend *lab_blend_new (void);

/**
 * Adds weight / total to a value's chance.
 * @return an estimate of the nanoseconds that this took
 */
double lab_blend_add (LabBlend *blend, gint64 value, mpz_srcptr weight, mpz_srcptr total);

/** Frees the blend, and gives its values. */
LabWeights *lab_blend_end (LabBlend *blend);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabWeights, lab_weights_free)
