/** @file
 * Many trials side by side. Each has a lane, which is its place in plain lists, and a loop over the
 * lanes is one that the compiler turns into vector instructions.
 */
#pragma once

#include <glib.h>

/** How many lanes there are at most. Some lists of them fit the first-level cache. */
#define LAB_LANES 480

/** So many of them can be worked on in registers. It divides that. */
#define LAB_LANES_IN_REGISTERS (LAB_LANES / 5)

/** Starts a list of lanes at a cache line, which vectors are read from faster. */
#define LAB_ALIGNED _Alignas(64)

/** The numbers of all lanes, rising. */
extern const gint32 lab_lanes_in_order[LAB_LANES];

/** The instructions that a loop uses. All give the same results. */
typedef enum
{
  LAB_PATH_PORTABLE, /**< Those of any processor. */
  LAB_PATH_AVX2,     /**< 256-bit vectors on x86. */
  LAB_PATH_AVX512,   /**< 512-bit vectors. */
} LabPath;

/** Gives the quickest path that works here. Those before it work too. */
LabPath lab_path_find_best (void);

/** @cond */
#if defined(__x86_64__) && defined(__GNUC__)
#define LAB_HAS_X86_PATHS 1
#define LAB_FOR_AVX2 __attribute__ ((target ("avx2"), flatten))
#define LAB_FOR_AVX512 __attribute__ ((target ("avx512f,avx512vl,avx512bw,avx512dq"), flatten))
#else
#define LAB_FOR_AVX2
#define LAB_FOR_AVX512
#endif
#define LAB_UNWRAP(...) __VA_ARGS__
/** @endcond */

/** Starts `static void name (LabPath path, PARAMETERS)`, whose body follows and is compiled for
 * each path, with all that it calls. Both lists stand in brackets. */
#define LAB_ON_EACH_PATH(name, parameters, arguments)                                              \
  static inline void name##_portably parameters;                                                   \
  LAB_FOR_AVX2 static void name##_with_avx2 parameters { name##_portably arguments; }              \
  LAB_FOR_AVX512 static void name##_with_avx512 parameters { name##_portably arguments; }          \
  static void name (LabPath path, LAB_UNWRAP parameters)                                           \
  {                                                                                                \
    (path == LAB_PATH_AVX512 ? name##_with_avx512                                                  \
     : path == LAB_PATH_AVX2 ? name##_with_avx2                                                    \
                             : name##_portably) arguments;                                         \
  }                                                                                                \
  static inline void name##_portably parameters

/** Lists the lanes whose flag is not 0, and returns how many they are. The list needs room for all.
 */
guint lab_lanes_select (LabPath path, const gint32 *flags, guint length, gint32 *places);

/** Gives the numbers at some places. */
void lab_lanes_gather (const gint32 *numbers, const gint32 *places, guint length, gint32 *found);

/** Puts numbers at some places. */
void lab_lanes_scatter (const gint32 *numbers, const gint32 *places, guint length, gint32 *others);

/** Gives each lane the same number. */
void lab_lanes_fill (LabPath path, gint32 *numbers, guint length, gint32 number);

/** Takes the next digit out of each word, as lab_stream_take() does. */
void lab_lanes_take (LabPath path, guint32 *words, guint length, guint32 base, gint32 *digits);
