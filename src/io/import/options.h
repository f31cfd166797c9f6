/* What the user has settled about how a file is read. */
#pragma once

#include "core/tally/model.h"
#include "io/cells/range.h"

typedef enum
{
  LAB_LAYOUT_UNKNOWN,
  LAB_LAYOUT_ROLLS,
  LAB_LAYOUT_COUNTS, /* Either of the next two */
  LAB_LAYOUT_DOWN,   /* Counts, with a row for each outcome */
  LAB_LAYOUT_ACROSS, /* Counts, with a column for each outcome */
} LabLayout;

/* All zero leaves everything to the reader. */
typedef struct
{
  guint sides;
  const char *column; /* A header, or a number from 1 */
  LabLayout layout;
  gboolean takes_all; /* Every column that could hold the data */
  LabCellRange cells;
  const char *const *where; /* Keeps the rows that have each COLUMN=VALUE */
  const char *sheet;
  const char *encoding;
  gunichar separator;
  LabModel *model;
  gboolean uses_expected; /* The model is in the table, under a header such as Expected */
} LabReadOptions;

/* The copy owns what it points to, until it is cleared. */
LabReadOptions lab_read_options_copy (const LabReadOptions *options);
void lab_read_options_clear (LabReadOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabReadOptions, lab_read_options_clear)
