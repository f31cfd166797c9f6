/** @file
 * Draws a stream's words in bulk, with the best instructions that the processor has.
 */
#pragma once

#include "core/base/stream.h"

/** How many words are drawn at a time. They fit the first-level cache beside the counters. */
#define LAB_WORDS_CHUNK 960

/** How many trials are made side by side, in loops that the compiler turns into vector
 * instructions. */
#define LAB_LANES (LAB_WORDS_CHUNK / 2)

/** A way to draw words. All give the same ones. */
typedef enum
{
  LAB_PATH_PORTABLE, /**< Plain C. */
  LAB_PATH_AVX2,     /**< 256-bit vectors on x86. */
} LabPath;

/** Compiles a function, with all that it calls, for LAB_PATH_AVX2. Only that path may call it. */
#if defined(__x86_64__) && defined(__GNUC__)
#define LAB_FOR_AVX2 __attribute__ ((target ("avx2"), flatten))
#else
#define LAB_FOR_AVX2
#endif

/** Defines `static void name (LabPath path, PARAMETERS)`, which calls the static function
 * `name_on_any_path` as it is compiled for that path. Both lists stand in brackets. */
#define LAB_DEFINE_FOR_PATHS(name, parameters, arguments)                                          \
  LAB_FOR_AVX2 static void name##_with_avx2 parameters { name##_on_any_path arguments; }           \
  static void name (LabPath path, LAB_UNWRAP parameters)                                           \
  {                                                                                                \
    (path == LAB_PATH_AVX2 ? name##_with_avx2 : name##_on_any_path) arguments;                     \
  }

/** Takes the brackets off a list. */
#define LAB_UNWRAP(...) __VA_ARGS__

/** Asks the processor what it can do.
 * @return the quickest path that works here
 */
LabPath lab_words_best_path (void);

/** Draws a chunk of words, with the rejected ones already replaced.
 * @param path LAB_PATH_PORTABLE or the result of lab_words_best_path()
 * @param chunk the chunk's number, from 0
 * @param words receives the words
 */
void lab_words_draw (const LabStream *stream, LabPath path, guint64 chunk,
                     guint32 words[LAB_WORDS_CHUNK]);

/** Computes the blocks that lab_philox() gives for so many neighbouring indices, from the first on.
 */
void lab_words_draw_blocks (guint64 seed, guint64 first, guint n_blocks, guint32 part, guint32 tag,
                            LabPath path, guint32 *words);
