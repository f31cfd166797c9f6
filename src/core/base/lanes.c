#include "core/base/lanes.h"

#ifdef LAB_HAS_X86_PATHS
#include <immintrin.h>
#endif

#include "core/base/stream.h"

/* A build can set this, to time a path that is not its processor's best. */
#ifndef LAB_LAST_PATH
#define LAB_LAST_PATH LAB_PATH_AVX512
#endif

#define FROM_4(n) (n), (n) + 1, (n) + 2, (n) + 3
#define FROM_24(n)                                                                                 \
  FROM_4 (n), FROM_4 ((n) + 4), FROM_4 ((n) + 8), FROM_4 ((n) + 12), FROM_4 ((n) + 16),            \
      FROM_4 ((n) + 20)
#define FROM_120(n)                                                                                \
  FROM_24 (n), FROM_24 ((n) + 24), FROM_24 ((n) + 48), FROM_24 ((n) + 72), FROM_24 ((n) + 96)

G_STATIC_ASSERT (LAB_LANES == 480);
LAB_ALIGNED const gint32 lab_lanes_in_order[LAB_LANES] = { FROM_120 (0), FROM_120 (120),
                                                           FROM_120 (240), FROM_120 (360) };

LabPath
lab_path_find_best (void)
{
#ifdef LAB_HAS_X86_PATHS
  if (__builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512bw")
      && __builtin_cpu_supports ("avx512dq"))
    return LAB_LAST_PATH;
  if (__builtin_cpu_supports ("avx2"))
    return MIN (LAB_PATH_AVX2, LAB_LAST_PATH);
#endif
  return LAB_PATH_PORTABLE;
}

#ifdef LAB_HAS_X86_PATHS

/* The compiler has no vector form of this loop. It takes four lanes at a time, and looks up where
 * their flags stand. */
LAB_FOR_AVX2 static guint
select_by_fours (const gint32 *flags, guint length, gint32 *places)
{
  static const gint32 offsets[16][4] = { { 0 },    { 0 },       { 1 },       { 0, 1 },
                                         { 2 },    { 0, 2 },    { 1, 2 },    { 0, 1, 2 },
                                         { 3 },    { 0, 3 },    { 1, 3 },    { 0, 1, 3 },
                                         { 2, 3 }, { 0, 2, 3 }, { 1, 2, 3 }, { 0, 1, 2, 3 } };
  __m128i first = _mm_setzero_si128 ();
  gsize n_found = 0;

  for (gsize lane = 0; lane < length; lane += 4)
    {
      guint mask = 15
                   ^ _mm_movemask_ps (_mm_castsi128_ps (_mm_cmpeq_epi32 (
                       _mm_loadu_si128 ((const __m128i *) (flags + lane)), _mm_setzero_si128 ())));

      _mm_storeu_si128 ((__m128i *) (places + n_found),
                        _mm_add_epi32 (first, _mm_loadu_si128 ((const __m128i *) offsets[mask])));
      first = _mm_add_epi32 (first, _mm_set1_epi32 (4));
      n_found += __builtin_popcount (mask);
    }
  return n_found;
}

LAB_FOR_AVX512 static guint
select_by_sixteens (const gint32 *flags, guint length, gint32 *places)
{
  gsize n_found = 0;

  for (gsize lane = 0; lane < length; lane += 16)
    {
      __m512i some = _mm512_loadu_si512 (flags + lane);
      __mmask16 mask = _mm512_test_epi32_mask (some, some);

      _mm512_storeu_si512 (
          places + n_found,
          _mm512_maskz_compress_epi32 (mask, _mm512_loadu_si512 (lab_lanes_in_order + lane)));
      n_found += __builtin_popcount (mask);
    }
  return n_found;
}

#endif

guint
lab_lanes_select (LabPath path, const gint32 *flags, guint length, gint32 *places)
{
  guint n_found = 0;
  guint lane = 0;

#ifdef LAB_HAS_X86_PATHS
  if (path == LAB_PATH_AVX512)
    n_found = select_by_sixteens (flags, lane = length - length % 16, places);
  else if (path == LAB_PATH_AVX2)
    n_found = select_by_fours (flags, lane = length - length % 4, places);
#endif
  /* No branch depends on a flag, because the processor could not predict it. */
  for (; lane < length; lane++)
    {
      places[n_found] = (gint32) lane;
      n_found += flags[lane] != 0;
    }
  return n_found;
}

/* These two are no quicker with vectors. */

void
lab_lanes_gather (const gint32 *numbers, const gint32 *places, guint length, gint32 *found)
{
#pragma GCC unroll 8
  for (gsize i = 0; i < length; i++)
    found[i] = numbers[places[i]];
}

void
lab_lanes_scatter (const gint32 *numbers, const gint32 *places, guint length, gint32 *others)
{
#pragma GCC unroll 8
  for (gsize i = 0; i < length; i++)
    others[places[i]] = numbers[i];
}

LAB_ON_EACH_PATH (fill, (gint32 * numbers, guint length, gint32 number), (numbers, length, number))
{
  for (gsize lane = 0; lane < length; lane++)
    numbers[lane] = number;
}

void
lab_lanes_fill (LabPath path, gint32 *numbers, guint length, gint32 number)
{
  fill (path, numbers, length, number);
}

LAB_ON_EACH_PATH (take,
                  (guint32 *restrict words, guint length, guint32 base, gint32 *restrict digits),
                  (words, length, base, digits))
{
  for (gsize lane = 0; lane < length; lane++)
    digits[lane] = (gint32) lab_stream_take (&words[lane], base);
}

void
lab_lanes_take (LabPath path, guint32 *words, guint length, guint32 base, gint32 *digits)
{
  take (path, words, length, base, digits);
}
