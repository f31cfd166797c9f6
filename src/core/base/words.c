#include "core/base/words.h"

#include "core/base/philox.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2 1
#include <immintrin.h>
#endif

static void
replace_rejected (const LabStream *stream, guint64 first, guint n_words, guint32 *words)
{
  for (guint i = 0; i < n_words; i++)
    if (G_UNLIKELY (!lab_stream_accepts (stream, words[i])))
      words[i] = lab_stream_redraw (stream, first + i);
}

#ifdef HAVE_AVX2

/* Four blocks side by side. Each word has a 64-bit lane, because that is what the multiplication
 * fills; the high halves hold leftovers, which it ignores. */
typedef struct
{
  __m256i x0, x1, x2, x3;
} Blocks;

/* Independent sets of blocks hide the multiplier's latency. More would not fit the registers. */
enum
{
  SETS = 3,
  SET_WORDS = 16
};
G_STATIC_ASSERT (LAB_WORDS_CHUNK % (SETS * SET_WORDS) == 0);

__attribute__ ((target ("avx2"))) static inline Blocks
start_blocks (guint64 first_block, guint32 part, guint32 tag)
{
  /* In this order, store_blocks() needs no shuffle across the vector's halves. */
  __m256i index =
      _mm256_add_epi64 (_mm256_set1_epi64x ((gint64) first_block), _mm256_setr_epi64x (0, 2, 1, 3));

  return (Blocks){ index, _mm256_srli_epi64 (index, 32), _mm256_set1_epi64x (part),
                   _mm256_set1_epi64x (tag) };
}

__attribute__ ((target ("avx2"))) static inline Blocks
mix_blocks (Blocks in, __m256i key0, __m256i key1)
{
  __m256i product0 = _mm256_mul_epu32 (in.x0, _mm256_set1_epi64x (LAB_PHILOX_MULTIPLIER_0));
  __m256i product1 = _mm256_mul_epu32 (in.x2, _mm256_set1_epi64x (LAB_PHILOX_MULTIPLIER_1));
  __m256i high0 = _mm256_shuffle_epi32 (product0, _MM_SHUFFLE (2, 3, 0, 1));
  __m256i high1 = _mm256_shuffle_epi32 (product1, _MM_SHUFFLE (2, 3, 0, 1));

  return (Blocks){ high1 ^ in.x1 ^ key0, product1, high0 ^ in.x3 ^ key1, product0 };
}

__attribute__ ((target ("avx2"))) static inline void
store_blocks (Blocks blocks, guint32 *words)
{
  __m256i front = _mm256_blend_epi32 (blocks.x0, _mm256_slli_epi64 (blocks.x1, 32), 0xAA);
  __m256i back = _mm256_blend_epi32 (blocks.x2, _mm256_slli_epi64 (blocks.x3, 32), 0xAA);

  _mm256_storeu_si256 ((__m256i *) words, _mm256_unpacklo_epi64 (front, back));
  _mm256_storeu_si256 ((__m256i *) (words + 8), _mm256_unpackhi_epi64 (front, back));
}

__attribute__ ((target ("avx2"))) static void
replace_rejected_avx2 (const LabStream *stream, guint64 first, guint32 *words)
{
  __m256i outcomes = _mm256_set1_epi32 ((int) stream->outcomes);
  __m256i threshold = _mm256_set1_epi32 ((int) stream->threshold);

  for (guint i = 0; i < LAB_WORDS_CHUNK; i += 8)
    {
      __m256i rest = _mm256_mullo_epi32 (_mm256_loadu_si256 ((__m256i *) (words + i)), outcomes);
      __m256i accepted = _mm256_cmpeq_epi32 (_mm256_max_epu32 (rest, threshold), rest);
      guint rejected = _mm256_movemask_ps (_mm256_castsi256_ps (accepted)) ^ 0xFF;

      for (; G_UNLIKELY (rejected != 0); rejected &= rejected - 1)
        {
          guint at = i + __builtin_ctz (rejected);

          words[at] = lab_stream_redraw (stream, first + at);
        }
    }
}

__attribute__ ((target ("avx2"))) static void
draw_avx2 (guint64 seed, guint64 first, gsize n_words, guint32 part, guint32 tag,
           guint32 *restrict words)
{
  __m256i keys[LAB_PHILOX_ROUNDS][2];

  for (guint32 round = 0; round < LAB_PHILOX_ROUNDS; round++)
    {
      keys[round][0] = _mm256_set1_epi32 ((int) (seed + (guint64) round * LAB_PHILOX_KEY_STEP_0));
      keys[round][1] =
          _mm256_set1_epi32 ((int) ((seed >> 32) + (guint64) round * LAB_PHILOX_KEY_STEP_1));
    }

  for (gsize i = 0; i < n_words; i += (gsize) SETS * SET_WORDS)
    {
      Blocks sets[SETS];

      for (gsize set = 0; set < SETS; set++)
        sets[set] = start_blocks (first + (i + set * SET_WORDS) / 4, part, tag);
      for (guint round = 0; round < LAB_PHILOX_ROUNDS; round++)
        for (gsize set = 0; set < SETS; set++)
          sets[set] = mix_blocks (sets[set], keys[round][0], keys[round][1]);
      for (gsize set = 0; set < SETS; set++)
        store_blocks (sets[set], words + i + set * SET_WORDS);
    }
}

#endif

LabPath
lab_words_best_path (void)
{
#ifdef HAVE_AVX2
  if (__builtin_cpu_supports ("avx2"))
    return LAB_PATH_AVX2;
#endif
  return LAB_PATH_PORTABLE;
}

void
lab_words_draw_blocks (guint64 seed, guint64 first, guint n_blocks, guint32 part, guint32 tag,
                       LabPath path, guint32 *words)
{
  gsize n_done = 0;

#ifdef HAVE_AVX2
  if (path == LAB_PATH_AVX2 && (n_done = n_blocks - n_blocks % (SETS * SET_WORDS / 4)) > 0)
    draw_avx2 (seed, first, 4 * n_done, part, tag, words);
#endif
  for (gsize i = n_done; i < n_blocks; i++)
    lab_philox (seed, first + i, part, tag, words + 4 * i);
}

void
lab_words_draw (const LabStream *stream, LabPath path, guint64 chunk,
                guint32 words[LAB_WORDS_CHUNK])
{
  lab_words_draw_blocks (stream->seed, chunk * LAB_WORDS_CHUNK / 4, LAB_WORDS_CHUNK / 4, 0,
                         stream->tag, path, words);
  if (stream->threshold == 0)
    return;
#ifdef HAVE_AVX2
  if (path == LAB_PATH_AVX2)
    {
      replace_rejected_avx2 (stream, chunk * LAB_WORDS_CHUNK, words);
      return;
    }
#endif
  replace_rejected (stream, chunk * LAB_WORDS_CHUNK, LAB_WORDS_CHUNK, words);
}
