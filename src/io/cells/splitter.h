/* Cuts UTF-8 text into cells, and tells the numbers among them. */
#pragma once

#include <glib.h>

/* Besides real separators: any run of blanks, and any run of blanks, commas and semicolons. */
#define LAB_SEPARATOR_BLANKS ' '
#define LAB_SEPARATOR_ANY '*'

typedef enum
{
  LAB_SHEET_WHOLE,
  LAB_SHEET_OTHER_NUMBER, /* A fraction, a percentage or a negative number */
  LAB_SHEET_TEXT,
} LabSheetKind;

typedef struct
{
  const char *text; /* In the sheet's text, without quotes and blanks, and not terminated */
  guint length;
  guint line;   /* From 1 */
  guint row;    /* Counts up, but may skip */
  guint column; /* From 0 */
  LabSheetKind kind;
  gboolean is_round;   /* Written as 4.000, which may mean 4. The value is 4000 */
  gboolean is_label;   /* Written as 1: or 1), or as the [1] that R starts a line with */
  gboolean is_summary; /* Set by a survey: in a row labelled Total, Average or the like */
  guint64 value;
} LabSheetCell;

#define lab_sheet_cell_at(cells, index) (&g_array_index (cells, LabSheetCell, index))

/* Enough for the counts of the largest die, side by side. Further columns are not surveyed. */
#define LAB_SHEET_MOST_COLUMNS 1100

typedef struct
{
  const char *at;
  const char *end;
  char separator;
  guint line;
  guint row;
  guint column;
} LabSheet;

/* Whether blanks cut its cells, so that none is empty. */
static inline gboolean
lab_sheet_is_loose (const LabSheet *sheet)
{
  return sheet->separator == LAB_SEPARATOR_ANY || sheet->separator == LAB_SEPARATOR_BLANKS;
}

/* Finds the separator. The text must outlive the sheet and its cells. */
LabSheet lab_sheet_open (const char *text, gsize length);

/* Skips empty cells and comments. Returns FALSE at the end. */
gboolean lab_sheet_next (LabSheet *sheet, LabSheetCell *cell);

/* Sets the cell's kind and value from its text. */
void lab_sheet_classify (LabSheetCell *cell);

/* The length of the blank that text starts with, or 0. No-break spaces count, and so do the square
 * brackets around a program's list. */
guint lab_sheet_measure_blank (const char *text, const char *end);

char *lab_sheet_dup_text (const LabSheetCell *cell);
