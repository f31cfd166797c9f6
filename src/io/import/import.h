/* What is asked of the reader of roll files, and what it answers. */
#pragma once

#include "core/base/progress.h"
#include "core/tally/tally.h"

typedef enum
{
  LAB_LAYOUT_UNKNOWN,
  LAB_LAYOUT_ROLLS,
  LAB_LAYOUT_COUNTS,
} LabLayout;

/* What the user has settled. All zero leaves everything to the reader. */
typedef struct
{
  guint sides;
  const char *column; /* A header, or a number from 1 */
  LabLayout layout;
} LabReadOptions;

typedef enum
{
  LAB_READ_OK,
  LAB_READ_STOPPED,
  LAB_READ_BINARY,
  LAB_READ_NO_ROLLS,
  LAB_READ_NO_SUCH_COLUMN,
  LAB_READ_WHICH_COLUMN,
  LAB_READ_WHICH_LAYOUT,
  LAB_READ_ODD_FACES, /* A table of counts lists `number` faces, which is no common die */
  /* These have a line and a text */
  LAB_READ_NOT_A_FACE, /* Of a die of `number` sides, or of any if that is 0 */
  LAB_READ_NOT_A_COUNT,
  LAB_READ_NOT_COUNTS,  /* The text is the header of percentages, say */
  LAB_READ_NOT_ONE_DIE, /* The text is dice notation, such as 2d6 */
  LAB_READ_FAR_FACE,
  LAB_READ_REPEATED_FACE,
  LAB_READ_WRONG_TOTAL, /* The counts add up to `number` */
  LAB_READ_AMBIGUOUS_COUNT,
} LabReadFault;

typedef struct
{
  guint number; /* From 1 */
  char *name;   /* Or NULL */
} LabReadColumn;

typedef struct
{
  LabReadFault fault;
  guint line;
  char *text;
  guint64 number;

  LabBatch *batch; /* NULL on a fault */
  LabLayout layout;
  GArray *columns;      /* LabReadColumn: those that could hold the data */
  LabReadColumn column; /* The one that was read; number 0 for all cells */
  char *left_out;       /* The label of the first summary row among the rolls, or NULL */
  gboolean guessed_sides;
  gboolean assumed_order;      /* Of counts with no faces beside them */
  gboolean starts_like_header; /* The first of many lines of rolls is 1, 2, 3… */
  gboolean read_zero_as_ten;
  gboolean read_blank_as_zero;
} LabImport;
