/** @file
 * Polynomials with whole coefficients of at least 0. The coefficient of x^v counts the ways to roll
 * v, so multiplying two of them adds the rolls.
 */
#pragma once

#include <gmp.h>

#include "core/base/progress.h"
#include "core/exact/shape.h"

/** A polynomial. All zero is the polynomial 0. */
typedef struct
{
  gint64 low;     /**< The lowest power, which may be negative. */
  gsize length;   /**< How many powers there are from it on. */
  gsize capacity; /**< How many coefficients are allocated; spare ones are kept for reuse. */
  mpz_ptr terms;  /**< The coefficients. */
} LabPoly;

/** Frees a polynomial's coefficients. */
void lab_poly_clear (LabPoly *poly);

/** Makes a polynomial 0, with room for some powers. */
void lab_poly_reset (LabPoly *poly, gint64 low, gsize length);

/** Finds a coefficient, and makes room for it if need be.
 * @return the coefficient, valid until the polynomial next grows
 */
mpz_ptr lab_poly_term (LabPoly *poly, gint64 power);

/** Gives its size, for estimates. */
LabShape lab_poly_measure (const LabPoly *poly);

/** Adds another polynomial times factor × x^shift. */
void lab_poly_add_shifted (LabPoly *poly, const LabPoly *other, mpz_srcptr factor, gint64 shift);

/** Adds a multiple of another polynomial. */
static inline void
lab_poly_add (LabPoly *poly, const LabPoly *other, mpz_srcptr factor)
{
  lab_poly_add_shifted (poly, other, factor, 0);
}

/** Multiplies, in whichever way is quicker for these factors.
 * @param poly the first factor, which becomes the product
 * @param other the second, which may be the same
 * @param scratch any other polynomial, whose memory is reused
 */
void lab_poly_multiply (LabPoly *poly, const LabPoly *other, LabPoly *scratch);

/** Raises to a power.
 * @param poly a polynomial that is not 0, which becomes the result
 * @param exponent at least 1
 * @param rounds whether a multiple of the power will do, with LAB_SHAPE_ROUNDED_BITS
 * @param progress asked between the steps whether to go on, or NULL
 * @return FALSE if it was stopped
 */
gboolean lab_poly_raise (LabPoly *poly, guint exponent, gboolean rounds,
                         const LabProgress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabPoly, lab_poly_clear)
