/* Cuts UTF-8 text into cells, and tells the numbers among them. */
#pragma once

#include <glib.h>

/* Besides real separators: any run of blanks, and any run of blanks, commas and semicolons. */
#define LAB_SEPARATOR_BLANKS ' '
#define LAB_SEPARATOR_ANY '*'

typedef enum
{
  LAB_TEXT_WHOLE,
  LAB_TEXT_OTHER_NUMBER, /* A fraction, a percentage or a negative number */
  LAB_TEXT_WORDS,
} LabTextKind;

typedef struct
{
  const char *text; /* In the splitter's text, without quotes and blanks, and not terminated */
  guint length;
  guint line;   /* From 1 */
  guint row;    /* From 0, as a spreadsheet would count */
  guint column; /* From 0 */
  LabTextKind kind;
  gboolean is_round;   /* Written as 4.000, which may mean 4. The value is 4000 */
  gboolean is_label;   /* Written as 1: or 1), or as the [1] that R starts a line with */
  gboolean is_summary; /* Set by a survey: in a row labelled Total, Average or the like */
  gboolean is_gap;     /* Words that say that nothing is there: NA, or a dash */
  guint64 value;
} LabTextCell;

#define lab_text_cell_at(cells, index) (&g_array_index (cells, LabTextCell, index))

/* Enough for the counts of the largest die, side by side. Further columns are not surveyed. */
#define LAB_SPLITTER_MOST_COLUMNS 1100

typedef struct
{
  const char *at;
  const char *end;
  char separator;
  guint line;
  guint row;
  guint column;
} LabSplitter;

/* Whether blanks cut its cells, so that none is empty. */
static inline gboolean
lab_splitter_is_loose (const LabSplitter *splitter)
{
  return splitter->separator == LAB_SEPARATOR_ANY || splitter->separator == LAB_SEPARATOR_BLANKS;
}

/* Finds the separator. The text must outlive the splitter and its cells. */
LabSplitter lab_splitter_open (const char *text, gsize length);

/* Skips empty cells and comments. Returns FALSE at the end. */
gboolean lab_splitter_next (LabSplitter *splitter, LabTextCell *cell);

/* Moves past the next cell as lab_splitter_next() does, and overwrites it with blanks. The text
 * must be writable. Every other cell keeps its line and its place in the text. */
void lab_splitter_erase_next (LabSplitter *splitter);

/* Sets the cell's kind and value from its text. */
void lab_splitter_classify (LabTextCell *cell);

/* The length of the blank that text starts with, or 0. No-break spaces count, and so do the square
 * brackets around a program's list. */
guint lab_splitter_measure_blank (const char *text, const char *end);

char *lab_splitter_dup_text (const LabTextCell *cell);
