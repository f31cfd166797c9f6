#pragma once

/* How a file is to be read, and what came of it. */

#include "core/tally/tally.h"
#include "io/cells/text.h"

typedef enum
{
  LAB_LAYOUT_UNKNOWN,
  LAB_LAYOUT_ROLLS,
  LAB_LAYOUT_COUNTS,
} LabLayout;

/* A block of cells, from 0. The ends are past it, so all zero is none. */
typedef struct
{
  guint first_row;
  guint first_column;
  guint end_row;
  guint end_column;
} LabCellRange;

/* Reads B2:G9, B2, B:B or B2:B, in any letter case. */
gboolean lab_cell_range_read (const char *text, LabCellRange *range);
char *lab_cell_range_dup_text (LabCellRange range);
char *lab_cell_range_dup_column_name (guint column);

static inline gboolean
lab_cell_range_has (LabCellRange range, guint row, guint column)
{
  return row >= range.first_row && row < range.end_row && column >= range.first_column
         && column < range.end_column;
}

/* What the user has settled. All zero leaves everything to the reader. */
typedef struct
{
  guint sides;
  const char *column; /* A header, or a number from 1 */
  LabLayout layout;
  gboolean takes_all; /* Every column that could hold the data */
  LabCellRange cells;
  const char *where; /* COLUMN=VALUE keeps only such rows */
  const char *sheet;
  const char *encoding;
  LabModel *model;
} LabReadOptions;

typedef enum
{
  LAB_READ_OK,
  LAB_READ_STOPPED,
  LAB_READ_NO_TEXT, /* The text fault tells why */
  LAB_READ_NO_ROLLS,
  LAB_READ_NO_SUCH_COLUMN,
  LAB_READ_TOO_WIDE,
  LAB_READ_BAD_WHERE,
  LAB_READ_WHICH_COLUMN,
  LAB_READ_WHICH_LAYOUT,
  LAB_READ_ODD_FACES,    /* A table of counts lists `number` faces, which is no common die */
  LAB_READ_TOTALS,       /* They look like those of the expression in the text */
  LAB_READ_MISSING_FACE, /* The face `number` of the assumed die never comes */
  LAB_READ_SEVERAL_DICE, /* The text is a filter for one of them */
  LAB_READ_ONE_OUTCOME,

  /* These have a line and a text */
  LAB_READ_NOT_A_FACE, /* Of a die of `number` sides, or of any if that is 0 */
  LAB_READ_NOT_AN_OUTCOME,
  LAB_READ_NOT_A_COUNT,
  LAB_READ_NOT_COUNTS,  /* The text is the header of percentages, say */
  LAB_READ_NOT_ONE_DIE, /* The text is dice notation, such as 2d6 */
  LAB_READ_FAR_FACE,
  LAB_READ_RARE_NAME,
  LAB_READ_REPEATED_FACE,
  LAB_READ_WRONG_TOTAL, /* The counts add up to `number` */
  LAB_READ_AMBIGUOUS_COUNT,
  LAB_READ_TALLY_MARKS,
} LabReadFault;

typedef struct
{
  guint number; /* From 1 */
  char *name;   /* Or NULL */
} LabReadColumn;

#define LAB_PREVIEW_ROWS 200
#define LAB_PREVIEW_COLUMNS 26

/* One of the first cells, to be shown. */
typedef struct
{
  guint row;
  guint column;
  char *text;
  gboolean is_counted;
} LabPreviewCell;

typedef struct
{
  LabReadFault fault;
  LabTextFault text_fault;
  guint line;
  char *text;
  guint64 number;

  LabTally *tally; /* With a batch for each group. NULL on a fault */
  LabLayout layout;
  GArray *columns;      /* LabReadColumn: those that could hold the data */
  LabReadColumn column; /* The one that was read; number 0 for all cells */
  GPtrArray *sheets;    /* The names of a workbook's sheets that have cells */
  GArray *preview;
  guint n_columns; /* Of the first cells */

  char *left_out; /* The label of the first summary row among the rolls, or NULL */
  gboolean has_gaps;
  gboolean has_runs;
  gboolean guessed_sides;
  gboolean assumed_order;      /* Of counts with no faces beside them */
  gboolean starts_like_header; /* The first of many lines of rolls is 1, 2, 3… */
  gboolean read_zero_as_top;
  gboolean read_blank_as_zero;
} LabImport;
