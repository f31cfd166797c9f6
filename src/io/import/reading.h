/* What came of reading a file with some options. */
#pragma once

#include "core/tally/tally.h"
#include "io/cells/fault.h"
#include "io/cells/grid.h"
#include "io/import/options.h"

typedef enum
{
  LAB_READ_OK,
  LAB_READ_STOPPED,
  LAB_READ_NO_BOOK, /* The book's fault tells why */
  LAB_READ_NO_ROLLS,
  LAB_READ_NO_SUCH_SHEET,
  LAB_READ_NO_SUCH_COLUMN,
  LAB_READ_NO_EXPECTED,
  LAB_READ_TOO_WIDE,
  LAB_READ_BAD_WHERE, /* The text is the condition */
  LAB_READ_ONE_OUTCOME,

  /* Questions, which mostly come with choices */
  LAB_READ_WHICH_SHEET,
  LAB_READ_WHICH_CELLS,
  LAB_READ_WHICH_MODEL,  /* The text is the header of what the table expects */
  LAB_READ_SEVERAL_DICE, /* The text is the column that tells them apart */
  LAB_READ_ODD_FACES,    /* A table of counts lists `number` faces, which is no common die */
  LAB_READ_TOTALS,       /* They look like those of the expression in the text */
  LAB_READ_MISSING_FACE, /* The face `number` of the assumed die never comes */

  /* These have a line and a text */
  LAB_READ_FAR_FACE,
  LAB_READ_RARE_NAME,
  LAB_READ_NOT_A_FACE, /* Of a die of `number` sides, or of any if that is 0 */
  LAB_READ_NOT_AN_OUTCOME,
  LAB_READ_NOT_A_COUNT,
  LAB_READ_NOT_COUNTS,  /* The text is the header of percentages, say */
  LAB_READ_NOT_ONE_DIE, /* The text is dice notation, such as 2d6 */
  LAB_READ_NOT_A_TABLE, /* But a program's data, in braces */
  LAB_READ_NO_LABEL,    /* The row under the one that a condition kept has no value for it */
  LAB_READ_REPEATED_FACE,
  LAB_READ_WRONG_TOTAL, /* The counts add up to `number` */
  LAB_READ_AMBIGUOUS_COUNT,
  LAB_READ_TALLY_MARKS,
  LAB_READ_NO_VALUE, /* The text is the name of a formula's cell */
} LabReadFault;

/* What the reader assumed or left out. */
typedef enum
{
  LAB_NOTE_GAPS = 1 << 0,
  LAB_NOTE_FLIPS = 1 << 1,
  LAB_NOTE_GUESSED_SIDES = 1 << 2,
  LAB_NOTE_ASSUMED_ORDER = 1 << 3,
  LAB_NOTE_ZERO_IS_TOP = 1 << 4,
  LAB_NOTE_BLANK_IS_ZERO = 1 << 5,
  LAB_NOTE_HIDDEN_ROWS = 1 << 6,
  LAB_NOTE_HIDDEN_SHEETS = 1 << 7,
  LAB_NOTE_ONCE_A_TRIAL = 1 << 8,
} LabReadNotes;

#define LAB_IMPORT_MOST_COLUMNS 1100 /* Enough for the counts of the largest die */
#define LAB_PREVIEW_ROWS 200
#define LAB_PREVIEW_COLUMNS 26

typedef struct
{
  guint number; /* From 1 */
  char *name;   /* NULL unless it has a header of its own */
} LabReadColumn;

typedef struct LabImport LabImport;

/* One reading of a file, or why there is none. */
struct LabImport
{
  LabReadOptions options; /* They give this reading */
  LabGrid *grid;          /* NULL if there is no text or no sheet */
  GPtrArray *sheets;      /* The names of a workbook's sheets that show cells */
  GArray *columns;        /* LabReadColumn: the first that have cells */

  LabTally *tally; /* With a batch for each group. NULL on a fault */
  LabLayout layout;
  LabReadColumn column;              /* The one that was read, or number 0 */
  guint32 counted[LAB_PREVIEW_ROWS]; /* A bit for each column */
  LabReadNotes notes;
  char *left_out; /* The label of the first summary that was passed over, or NULL */

  LabReadFault fault;
  LabBookFault book_fault;
  guint line;
  char *text;
  guint64 number;
  GPtrArray *choices; /* LabImport: readings that answer the fault. Each has a tally */
  gboolean has_more_choices;
  LabImport *obstacle; /* A reading that would be a choice but for its fault, or NULL */
};
