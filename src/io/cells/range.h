/* A block of cells, named as a spreadsheet does. */
#pragma once

#include <glib.h>

/* From 0. The ends are past it, so all zero is none. */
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
