#include "core/exact/poly.h"

#include <string.h>

#include "core/exact/shape.h"

void
lab_poly_clear (LabPoly *poly)
{
  for (gsize i = 0; i < poly->capacity; i++)
    mpz_clear (poly->terms + i);
  g_free (poly->terms);
  *poly = (LabPoly){ 0 };
}

static void
append_zeros (LabPoly *poly, gsize n_zeros)
{
  gsize length = poly->length + n_zeros;

  if (length > poly->capacity)
    {
      gsize capacity = MAX (length, poly->capacity + poly->capacity / 2);

      poly->terms = g_realloc_n (poly->terms, capacity, sizeof (mpz_t));
      while (poly->capacity < capacity)
        mpz_init (poly->terms + poly->capacity++);
    }
  for (; poly->length < length; poly->length++)
    if (mpz_sgn (poly->terms + poly->length) != 0)
      mpz_set_ui (poly->terms + poly->length, 0);
}

void
lab_poly_reset (LabPoly *poly, gint64 low, gsize length)
{
  poly->low = low;
  poly->length = 0;
  append_zeros (poly, length);
}

mpz_ptr
lab_poly_term (LabPoly *poly, gint64 power)
{
  if (poly->length == 0)
    poly->low = power;

  if (power < poly->low)
    {
      gsize shift = poly->low - power;

      append_zeros (poly, shift);
      for (gsize i = poly->length; i-- > shift;)
        mpz_swap (poly->terms + i, poly->terms + i - shift);
      poly->low = power;
    }
  else if ((gsize) (power - poly->low) >= poly->length)
    append_zeros (poly, power - poly->low + 1 - poly->length);
  return poly->terms + (power - poly->low);
}

void
lab_poly_add_shifted (LabPoly *poly, const LabPoly *other, mpz_srcptr factor, gint64 shift)
{
  mpz_ptr terms;

  if (other->length == 0)
    return;
  lab_poly_term (poly, other->low + shift + (gint64) other->length - 1);
  terms = lab_poly_term (poly, other->low + shift);
  for (gsize i = 0; i < other->length; i++)
    mpz_addmul (terms + i, other->terms + i, factor);
}

/* The coefficient at i less the one before, where i may be just past the end. */
static void
get_step (const LabPoly *poly, gsize i, mpz_ptr step)
{
  if (i == poly->length)
    mpz_neg (step, poly->terms + i - 1);
  else if (i == 0)
    mpz_set (step, poly->terms);
  else
    mpz_sub (step, poly->terms + i, poly->terms + i - 1);
}

LabShape
lab_poly_measure (const LabPoly *poly)
{
  LabShape shape = { .length = (double) poly->length, .steps = 2 };
  gsize bits = 1;

  for (gsize i = 0; i < poly->length; i++)
    {
      bits = MAX (bits, mpz_sizeinbase (poly->terms + i, 2));
      shape.steps += i > 0 && mpz_cmp (poly->terms + i, poly->terms + i - 1) != 0;
    }
  shape.bits = (double) bits;
  return shape;
}

/* A sliding window: (1 − x) × b has a term only where b's coefficients change, which for a plain
 * die is twice. Dividing by 1 − x again is a running sum. */
static void
multiply_by_steps (LabPoly *product, const LabPoly *a, const LabPoly *b)
{
  mpz_t step;

  mpz_init (step);
  for (gsize j = 0; j <= b->length; j++)
    {
      get_step (b, j, step);
      for (gsize i = 0; mpz_sgn (step) != 0 && i < MIN (a->length, product->length - j); i++)
        mpz_addmul (product->terms + i + j, a->terms + i, step);
    }
  for (gsize i = 1; i < product->length; i++)
    mpz_add (product->terms + i, product->terms + i, product->terms + i - 1);
  mpz_clear (step);
}

static void
pack (mpz_ptr packed, const LabPoly *poly, gsize width)
{
  mp_size_t size = (mp_size_t) (poly->length * width);
  mp_limb_t *limbs = mpz_limbs_write (packed, size);

  memset (limbs, 0, size * sizeof *limbs);
  for (gsize i = 0; i < poly->length; i++)
    memcpy (limbs + i * width, mpz_limbs_read (poly->terms + i),
            mpz_size (poly->terms + i) * sizeof *limbs);
  mpz_limbs_finish (packed, size);
}

/* Kronecker substitution: with x a power of 2 so large that no coefficient spills over, one
 * multiplication of integers does it all. */
static void
multiply_packed (LabPoly *product, const LabPoly *a, const LabPoly *b, gsize bits)
{
  gsize width = (bits + g_bit_storage (MIN (a->length, b->length))) / GMP_NUMB_BITS + 1;
  mpz_t x;
  mpz_t y;

  mpz_inits (x, y, NULL);
  pack (x, a, width);
  if (a != b)
    pack (y, b, width);
  mpz_mul (x, x, a != b ? y : x);

  for (gsize i = 0; i * width < mpz_size (x); i++)
    {
      mpz_t slice;

      mpz_set (product->terms + i,
               mpz_roinit_n (slice, mpz_limbs_read (x) + i * width,
                             (mp_size_t) MIN (width, mpz_size (x) - i * width)));
    }
  mpz_clears (x, y, NULL);
}

void
lab_poly_multiply (LabPoly *poly, const LabPoly *other, LabPoly *scratch)
{
  LabPoly product;
  LabShape a;
  LabShape b;
  double by_steps;

  if (poly->length == 0 || other->length == 0)
    {
      poly->length = 0;
      return;
    }

  a = lab_poly_measure (poly);
  b = lab_poly_measure (other);
  by_steps = MIN (lab_shape_time_by_steps (a, b), lab_shape_time_by_steps (b, a));
  lab_poly_reset (scratch, poly->low + other->low, poly->length + other->length - 1);
  if (lab_shape_time_packed (a, b) < by_steps)
    multiply_packed (scratch, poly, other, (gsize) (a.bits + b.bits));
  else if (lab_shape_time_by_steps (a, b) <= by_steps)
    multiply_by_steps (scratch, poly, other);
  else
    multiply_by_steps (scratch, other, poly);

  product = *scratch;
  *scratch = *poly;
  *poly = product;
}

static void
add_multiple (mpz_ptr sum, mpz_srcptr term, gint64 factor)
{
  (factor < 0 ? mpz_submul_ui : mpz_addmul_ui) (sum, term, ABS (factor));
}

/* f = ((1 − x^s) / (1 − x))^n has f′ (1 − x)(1 − x^s) = n f (1 − s x^(s−1) + (s − 1) x^s), which
 * gives each coefficient from three earlier ones. */
static void
raise_plain_die (LabPoly *poly, gint64 n)
{
  gint64 s = (gint64) poly->length;
  mpz_ptr a;

  lab_poly_reset (poly, poly->low * n, n * (s - 1) + 1);
  a = poly->terms;
  mpz_set_ui (a, 1);
  for (gint64 k = 1; k <= n * (s - 1); k++)
    {
      mpz_mul_ui (a + k, a + k - 1, k - 1 + n);
      if (k >= s)
        add_multiple (a + k, a + k - s, k - s - n * s);
      if (k > s)
        add_multiple (a + k, a + k - s - 1, n * (s - 1) - (k - s - 1));
      mpz_divexact_ui (a + k, a + k, k);
    }
}

/* Scales it down, which makes its thin tails 0, and drops those. */
static void
round_off (LabPoly *poly)
{
  double excess = lab_poly_measure (poly).bits - LAB_SHAPE_ROUNDED_BITS;
  gsize first = 0;

  for (gsize i = 0; i < poly->length && excess > 0; i++)
    mpz_tdiv_q_2exp (poly->terms + i, poly->terms + i, (mp_bitcnt_t) excess);
  while (mpz_sgn (poly->terms + poly->length - 1) == 0)
    poly->length--;
  while (mpz_sgn (poly->terms + first) == 0)
    first++;
  for (gsize i = first; i < poly->length; i++)
    mpz_swap (poly->terms + i - first, poly->terms + i);
  poly->low += (gint64) first;
  poly->length -= first;
}

gboolean
lab_poly_raise (LabPoly *poly, guint exponent, gboolean rounds, const LabProgress *progress)
{
  g_auto (LabPoly) base = { 0 };
  g_auto (LabPoly) scratch = { 0 };

  if (!rounds && lab_poly_measure (poly).steps == 2 && mpz_cmp_ui (poly->terms, 1) == 0)
    {
      raise_plain_die (poly, exponent);
      return TRUE;
    }

  for (gsize i = 0; i < poly->length; i++)
    mpz_set (lab_poly_term (&base, poly->low + (gint64) i), poly->terms + i);
  for (guint bit = g_bit_storage (exponent) - 1; bit-- > 0;)
    {
      if (!lab_progress_report (progress, 0))
        return FALSE;
      lab_poly_multiply (poly, poly, &scratch);
      if ((exponent >> bit) & 1)
        lab_poly_multiply (poly, &base, &scratch);
      if (rounds)
        round_off (poly);
    }
  return TRUE;
}
