/** @file
 * 64-bit integers as operands of GMP, whose own functions take a long, which may have 32 bits.
 */

#pragma once

#include <glib.h>
#include <gmp.h>

/** Room for one such operand. */
typedef struct
{
  mp_limb_t limbs[2]; /**< Its magnitude. */
  mpz_t number;       /**< What GMP reads. */
} LabBig;

/** Fills the room. */
static inline mpz_srcptr
lab_big_make (LabBig *room, gint64 value)
{
  guint64 magnitude = value < 0 ? -(guint64) value : (guint64) value;

  room->limbs[0] = (mp_limb_t) magnitude;
  room->limbs[1] = (mp_limb_t) (magnitude >> 1 >> (GMP_NUMB_BITS - 1));
  return mpz_roinit_n (room->number, room->limbs, value < 0 ? -2 : 2);
}

/** An operand that lives to the end of its block. */
#define LAB_BIG(value) lab_big_make (&(LabBig){ { 0 } }, (gint64) (value))

/** Sets a fraction, in lowest terms. The divisor is above 0. */
static inline void
lab_big_set_fraction (mpq_ptr fraction, gint64 number, gint64 divisor)
{
  mpq_set_num (fraction, LAB_BIG (number));
  mpq_set_den (fraction, LAB_BIG (divisor));
  mpq_canonicalize (fraction);
}

/** Writes a fraction as 7/432, or as a whole number, for g_free(). */
static inline char *
lab_big_dup_text (mpq_srcptr fraction)
{
  gsize digits =
      mpz_sizeinbase (mpq_numref (fraction), 10) + mpz_sizeinbase (mpq_denref (fraction), 10);

  return mpq_get_str (g_malloc (digits + 3), 10, fraction);
}

/** Gives a number's size, for estimates of time. */
static inline double
lab_big_count_bits (mpz_srcptr number)
{
  return (double) mpz_size (number) * GMP_NUMB_BITS;
}
