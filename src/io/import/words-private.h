/* What the words in a file say: headers, the names of dice, and outcomes. */
#pragma once

#include <glib.h>

typedef enum
{
  LAB_HEADER_UNKNOWN,
  LAB_HEADER_COUNT,
  LAB_HEADER_FACE,
  LAB_HEADER_INDEX, /* Numbers the throws, or the groups */
  LAB_HEADER_RESULT,
  LAB_HEADER_ROLL, /* Either of the last two */
} LabHeaderHint;

/* Knows the usual words of the app's languages and of a few more. */
LabHeaderHint lab_header_get_hint (const char *name);

/* Whether it names something worked out from counts, such as a percentage or an expectation. */
gboolean lab_header_is_derived (const char *name);

/* Whether a row's label is just a word such as Total or Average. */
gboolean lab_header_is_summary (const char *label, gsize length);

/* Whether a header is just a word such as Die, or has one such as Sum. */
gboolean lab_header_is_die (const char *name);
gboolean lab_header_has_sum (const char *name);

typedef struct
{
  guint sides;       /* 0 if the text names no die */
  gboolean is_plain; /* One die as it fell, unlike 2d6 or d20+3 */
} LabDieName;

/* Takes d20, 1d20, W20, 2d20kh1+3 and (1-20), with any brackets or colon around them. */
LabDieName lab_die_name_read (const char *text, gsize length);

/* Most dice of this size have a 0 in place of their top face. */
#define LAB_ZERO_STANDS_FOR 10

/* The smallest common die that has this face, or 0. */
guint lab_common_dice_fit (guint64 face);

gboolean lab_common_dice_include (guint64 sides);

typedef enum
{
  LAB_WORD_UNKNOWN,
  LAB_WORD_FACE,
  LAB_WORD_COIN,
  LAB_WORD_COLOR
} LabWordKind;

/* The number is the face of "six" or "sixes", and 1 for heads or 2 for tails. */
LabWordKind lab_word_classify (const char *word, guint *number);
/* Whether it is several flips in one word, as HTTHH. */
gboolean lab_word_is_run (const char *word);
