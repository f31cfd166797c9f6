#include "core/base/reals.h"

#include <math.h>
#include <string.h>

#define ROOT_OF_HALF_BITS G_GUINT64_CONSTANT (0x3FE6A09E667F3BCD)
#define MANTISSA_BITS 52

LAB_ON_EACH_PATH (make_uniform,
                  (const guint32 *restrict words, guint length, gint32 *restrict draws),
                  (words, length, draws))
{
  for (gsize i = 0; i < length; i++)
    draws[i] = (gint32) (words[i] >> 1 | 1) - LAB_REALS_REACH;
}

void
lab_reals_make_uniform (LabPath path, const guint32 *words, guint length, gint32 *draws)
{
  make_uniform (path, words, length, draws);
}

/* Of a number above 2^-64 and below 1. Doubling brings it between √½ and √2, where the series of
 * the inverse hyperbolic tangent is short. */
static inline double
take_log (double x)
{
  guint64 bits;
  guint64 doublings;
  double s;
  double sum = 1.0 / 13;

  memcpy (&bits, &x, sizeof bits);
  doublings =
      64
      - ((bits + (G_GUINT64_CONSTANT (64) << MANTISSA_BITS) - ROOT_OF_HALF_BITS) >> MANTISSA_BITS);
  bits += doublings << MANTISSA_BITS;
  memcpy (&x, &bits, sizeof x);
  s = (x - 1) / (x + 1);
  for (int k = 11; k >= 1; k -= 2)
    sum = sum * (s * s) + 1.0 / k;
  return 2 * s * sum - (gint32) doublings * G_LN2;
}

/* Taylor's series, for an angle within a quarter turn of 0. It starts at the power 0 for the
 * cosine, and at 1 for the sine over the angle. */
static inline double
add_up_series (double angle, int start)
{
  double sum = 1;

  for (int k = 14 + start; k > start; k -= 2)
    sum = 1 - sum * (angle * angle * (1.0 / (k * (k - 1))));
  return sum;
}

/* Box and Muller's method. The radius takes 42 bits, the side one, and the angle 21. */
LAB_ON_EACH_PATH (make_normal,
                  (const guint32 *restrict first_words, const guint32 *restrict second_words,
                   guint length, gint32 *restrict first_draws, gint32 *restrict second_draws),
                  (first_words, second_words, length, first_draws, second_draws))
{
  for (gsize i = 0; i < length; i++)
    {
      gint32 high = (gint32) (first_words[i] >> 11);
      gint32 low = (gint32) ((first_words[i] & 0x7FF) << 10 | (second_words[i] & 0x3FF));
      gint32 side = 1 - (gint32) (second_words[i] >> 9 & 2);
      double radius =
          sqrt (-2 * take_log ((high * 0x1p21 + low + 0.5) * 0x1p-42)) * LAB_REALS_DEVIATION;
      double angle = ((gint32) (second_words[i] >> 11) + 0.5 - 0x1p20) * (G_PI * 0x1p-21);

      first_draws[i] = side * (gint32) (radius * add_up_series (angle, 0));
      second_draws[i] = (gint32) (radius * (angle * add_up_series (angle, 1)));
    }
}

void
lab_reals_make_normal (LabPath path, const guint32 *first_words, const guint32 *second_words,
                       guint length, gint32 *first_draws, gint32 *second_draws)
{
  make_normal (path, first_words, second_words, length, first_draws, second_draws);
}
