#include "core/base/words.h"

#include <string.h>
#ifdef LAB_HAS_X86_PATHS
#include <immintrin.h>
#endif

#include "core/base/philox.h"

#ifdef LAB_HAS_X86_PATHS

/* lab_philox() for vectors of so many bits. Each word has 64 bits of one, because that is what the
 * multiplication fills; it ignores the leftovers in the high halves. So the even lanes and the odd
 * ones are mixed apart, as two sets. As many sets as the registers hold hide the multiplier's
 * latency. The last stride overlaps the one before, so there must be lanes for one. */
#define DEFINE_MIX(name, bits, n_sets)                                                             \
  static void name (LabBlocks blocks, gsize length, guint32 words[4][LAB_LANES])                   \
  {                                                                                                \
    typedef guint64 Vector __attribute__ ((vector_size ((bits) / 8)));                             \
    const Vector none = { 0 };                                                                     \
    const gsize width = (bits) / 32;                                                               \
    const gsize stride = width * (n_sets) / 2;                                                     \
    Vector keys[LAB_PHILOX_ROUNDS][2];                                                             \
                                                                                                   \
    for (guint64 round = 0; round < LAB_PHILOX_ROUNDS; round++)                                    \
      {                                                                                            \
        keys[round][0] = none + (blocks.seed + round * LAB_PHILOX_KEY_STEP_0);                     \
        keys[round][1] = none + ((blocks.seed >> 32) + round * LAB_PHILOX_KEY_STEP_1);             \
      }                                                                                            \
    for (gsize end = stride; end < length + stride; end += stride)                                 \
      {                                                                                            \
        gsize start = MIN (end, length) - stride;                                                  \
        Vector x[n_sets][4];                                                                       \
                                                                                                   \
        for (gsize set = 0; set < (n_sets); set++)                                                 \
          {                                                                                        \
            gsize lane = start + set / 2 * width;                                                  \
            Vector parts = none + ((guint64) blocks.part << 32 | blocks.part);                     \
            Vector offsets;                                                                        \
                                                                                                   \
            memcpy (&offsets,                                                                      \
                    (blocks.offsets != NULL ? blocks.offsets : lab_lanes_in_order) + lane,         \
                    sizeof offsets);                                                               \
            if (blocks.parts != NULL)                                                              \
              memcpy (&parts, blocks.parts + lane, sizeof parts);                                  \
            x[set][0] = (offsets >> set % 2 * 32 & G_MAXUINT32) + blocks.first;                    \
            x[set][1] = x[set][0] >> 32;                                                           \
            x[set][2] = parts >> set % 2 * 32;                                                     \
            x[set][3] = none + blocks.tag;                                                         \
          }                                                                                        \
        _Pragma ("GCC unroll 10") for (guint round = 0; round < LAB_PHILOX_ROUNDS;                 \
                                       round++) for (gsize set = 0; set < (n_sets); set++)         \
        {                                                                                          \
          __m##bits##i first = _mm##bits##_mul_epu32 (                                             \
              (__m##bits##i) x[set][0], _mm##bits##_set1_epi32 ((int) LAB_PHILOX_MULTIPLIER_0));   \
          __m##bits##i second = _mm##bits##_mul_epu32 (                                            \
              (__m##bits##i) x[set][2], _mm##bits##_set1_epi32 ((int) LAB_PHILOX_MULTIPLIER_1));   \
                                                                                                   \
          x[set][0] = (Vector) _mm##bits##_shuffle_epi32 (second, _MM_PERM_CDAB)                   \
                      ^ (x[set][1] ^ keys[round][0]);                                              \
          x[set][1] = (Vector) second;                                                             \
          x[set][2] = (Vector) _mm##bits##_shuffle_epi32 (first, _MM_PERM_CDAB)                    \
                      ^ (x[set][3] ^ keys[round][1]);                                              \
          x[set][3] = (Vector) first;                                                              \
        }                                                                                          \
        for (gsize set = 0; set < (n_sets); set += 2)                                              \
          for (gsize word = 0; word < 4; word++)                                                   \
            memcpy (words[word] + start + set / 2 * width,                                         \
                    &(Vector[]){ (x[set][word] & G_MAXUINT32) | x[set + 1][word] << 32 },          \
                    sizeof (Vector));                                                              \
      }                                                                                            \
  }

// clang-format off
LAB_FOR_AVX2 DEFINE_MIX (mix_with_avx2, 256, 2)
LAB_FOR_AVX512 DEFINE_MIX (mix_with_avx512, 512, 4)

#endif

void
lab_words_mix (LabPath path, const LabBlocks *blocks, guint length, guint32 words[4][LAB_LANES])
// clang-format on
{
#ifdef LAB_HAS_X86_PATHS
  if (path != LAB_PATH_PORTABLE && length >= 8)
    {
      (path == LAB_PATH_AVX512 && length >= 32 ? mix_with_avx512 : mix_with_avx2) (*blocks, length,
                                                                                   words);
      return;
    }
#endif
  for (gsize lane = 0; lane < length; lane++)
    {
      guint32 block[4];

      lab_philox (blocks->seed,
                  blocks->first + (blocks->offsets != NULL ? (gsize) blocks->offsets[lane] : lane),
                  blocks->parts != NULL ? (guint32) blocks->parts[lane] : blocks->part, blocks->tag,
                  block);
      for (guint word = 0; word < 4; word++)
        words[word][lane] = block[word];
    }
}

LAB_ON_EACH_PATH (interleave,
                  (guint32 rows[restrict 4][LAB_LANES], guint length, guint32 *restrict words),
                  (rows, length, words))
{
  for (gsize lane = 0; lane < length; lane++)
    for (gsize word = 0; word < 4; word++)
      words[4 * lane + word] = rows[word][lane];
}

void
lab_words_draw_blocks (LabPath path, const LabBlocks *blocks, guint length, guint32 *words)
{
  LAB_ALIGNED guint32 rows[4][LAB_LANES];

  lab_words_mix (path, blocks, length, rows);
  interleave (path, rows, length, words);
}

LAB_ON_EACH_PATH (list_rejected,
                  (LabPath own, LabStream stream, const guint32 *words, guint length,
                   gint32 *restrict places, guint *n_rejected),
                  (own, stream, words, length, places, n_rejected))
{
  LAB_ALIGNED gint32 flags[LAB_LANES];
  guint32 least = G_MAXUINT32;

  /* Most streams seldom reject a word. */
  if (stream.threshold < G_MAXUINT32 / LAB_LANES)
    {
      for (gsize lane = 0; lane < length; lane++)
        least = MIN (least, words[lane] * stream.outcomes);
      if (least >= stream.threshold)
        return;
    }
  for (gsize lane = 0; lane < length; lane++)
    flags[lane] = !lab_stream_accepts (&stream, words[lane]);
  *n_rejected = lab_lanes_select (own, flags, length, places);
}

guint
lab_words_list_rejected (const LabStream *stream, LabPath path, const guint32 *words, guint length,
                         gint32 *places)
{
  guint n_rejected = 0;

  if (stream->threshold > 0)
    list_rejected (path, path, *stream, words, length, places, &n_rejected);
  return n_rejected;
}

/* Makes one attempt at the words of some lanes, each from a block of its own. */
static void
attempt_singly (const LabStream *stream, LabPath path, guint64 first, guint32 attempt,
                const gint32 *offsets, guint length, guint32 *words)
{
  guint32 rows[4][LAB_LANES];
  gint32 blocks[LAB_LANES];

  for (gsize lane = 0; lane < length; lane++)
    blocks[lane] = offsets[lane] >> 2;
  lab_words_mix (path, &(LabBlocks){ stream->seed, stream->tag, first / 4, attempt, blocks },
                 length, rows);
  for (gsize lane = 0; lane < length; lane++)
    words[lane] = rows[offsets[lane] & 3][lane];
}

static void
replace_rejected (const LabStream *stream, LabPath path, guint64 first, guint32 attempt,
                  const gint32 *offsets, guint length, guint32 *words)
{
  gint32 places[LAB_LANES];
  gint32 rejected[LAB_LANES];
  guint32 others[LAB_LANES];
  guint n_rejected = lab_words_list_rejected (stream, path, words, length, places);

  if (n_rejected == 0)
    return;
  for (gsize i = 0; i < n_rejected; i++)
    rejected[i] = offsets != NULL ? offsets[places[i]] : places[i];
  attempt_singly (stream, path, first, attempt, rejected, n_rejected, others);
  replace_rejected (stream, path, first, attempt + 1, rejected, n_rejected, others);
  for (gsize i = 0; i < n_rejected; i++)
    words[places[i]] = others[i];
}

void
lab_words_draw (const LabStream *stream, LabPath path, guint64 chunk,
                guint32 words[LAB_WORDS_CHUNK])
{
  guint64 first = chunk * LAB_WORDS_CHUNK;

  G_STATIC_ASSERT (LAB_WORDS_CHUNK % LAB_LANES == 0);
  lab_words_draw_blocks (path, &(LabBlocks){ stream->seed, stream->tag, first / 4 },
                         LAB_WORDS_CHUNK / 4, words);
  for (guint start = 0; start < LAB_WORDS_CHUNK; start += LAB_LANES)
    replace_rejected (stream, path, first + start, 1, NULL, LAB_LANES, words + start);
}

void
lab_words_draw_lanes (const LabStream *stream, LabPath path, guint64 first, const gint32 *offsets,
                      guint length, guint32 words[LAB_LANES])
{
  const LabBlocks blocks = { stream->seed, stream->tag, first / 4 };
  guint32 all[LAB_LANES];

  if (offsets == NULL)
    lab_words_draw_blocks (path, &blocks, (length + 3) / 4, words);
  else if (length < LAB_LANES / 4)
    attempt_singly (stream, path, first, 0, offsets, length, words);
  else
    {
      lab_words_draw_blocks (path, &blocks, LAB_LANES / 4, all);
      lab_lanes_gather ((gint32 *) all, offsets, length, (gint32 *) words);
    }
  replace_rejected (stream, path, first, 1, offsets, length, words);
}
