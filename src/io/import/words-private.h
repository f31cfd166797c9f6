/* What the words in a file say: headers, the names of dice, and outcomes. */
#pragma once

#include "io/cells/grid.h"

/* What a header says of its column, or a label of its row. */
typedef enum
{
  LAB_ROLE_NONE,
  LAB_ROLE_DERIVED,  /* Worked out from the results: a percentage, or a mean */
  LAB_ROLE_EXPECTED, /* What theory gives */
  LAB_ROLE_COUNT,
  LAB_ROLE_TOTAL,
  LAB_ROLE_FACE, /* Outcomes, be they listed once or as they came */
  LAB_ROLE_RESULT,
  LAB_ROLE_DIE,   /* Results, or which die gave those beside it */
  LAB_ROLE_ROLL,  /* Results, or their numbering */
  LAB_ROLE_INDEX, /* Numbers the rows */
  LAB_ROLE_GROUP, /* Who, where or when */
  LAB_N_ROLES
} LabRole;

typedef enum
{
  LAB_WORD_UNKNOWN,
  LAB_WORD_FACE, /* Six, sixes, 6s or Face 6 */
  LAB_WORD_COIN,
  LAB_WORD_COLOR,
  LAB_WORD_FLIPS, /* Several in one word, as HTTHH */
} LabWordKind;

typedef struct
{
  const char *text; /* NULL for a cell that has no words */
  const char *key;  /* Equal words have the same pointer, whatever their letter case */
  LabRole role;
  LabWordKind kind;
  guint number; /* A face, or 1 for heads and 2 for tails */
  gboolean has_digit;
  gboolean is_vague;     /* Beside the word for its role, it has some that we do not know */
  gboolean is_number_of; /* As "Number of heads" */
  guint die_sides;       /* Of the first die that it names, as d20, W6 or (1-20) */
  gboolean is_plain_die; /* Unlike 2d6 or d20+3 */
} LabWord;

/* Remembers the words of one grid. */
typedef struct LabLexicon LabLexicon;

LabLexicon *lab_lexicon_new (const LabGrid *grid);
void lab_lexicon_free (LabLexicon *lexicon);
/* Never NULL. */
const LabWord *lab_lexicon_look_up (LabLexicon *lexicon, LabGridCell cell);
/* The same for a text that is no cell. It must outlive the result. */
LabWord lab_lexicon_read (LabLexicon *lexicon, const char *text);

static inline gboolean
lab_role_is_summary (LabRole role)
{
  return role == LAB_ROLE_TOTAL || role == LAB_ROLE_DERIVED || role == LAB_ROLE_EXPECTED;
}

static inline gboolean
lab_role_is_bookkeeping (LabRole role)
{
  return role == LAB_ROLE_INDEX || role == LAB_ROLE_GROUP;
}
