#include "io/cells/splitter.h"

#include <string.h>

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

static gboolean
ends_cell (const LabSheet *sheet, char c)
{
  if (!lab_sheet_is_loose (sheet))
    return c == sheet->separator || is_line_end (c);
  return (guchar) c <= ' ' || (sheet->separator == LAB_SEPARATOR_ANY && (c == ',' || c == ';'));
}

static void
skip_to_line_end (LabSheet *sheet)
{
  while (sheet->at < sheet->end && !is_line_end (*sheet->at))
    sheet->at++;
}

static void
pass_character (LabSheet *sheet)
{
  char c = *sheet->at++;

  sheet->line += c == '\n' || (c == '\r' && (sheet->at == sheet->end || *sheet->at != '\n'));
}

/* #N/A, #DIV/0! and their like. */
static gboolean
starts_error_value (const LabSheet *sheet)
{
  const char *end = sheet->at + 1;

  while (end < sheet->end && (g_ascii_isupper (*end) || *end == '/' || *end == '0'))
    end++;
  return end - sheet->at >= 3
         && ((end < sheet->end && (*end == '!' || *end == '?'))
             || strncmp (sheet->at, "#N/A", MIN (end - sheet->at, 5)) == 0);
}

/* The #12: of "Roll #12: 5" */
static gboolean
starts_ordinal (const LabSheet *sheet)
{
  const char *end = sheet->at + 1;

  while (end < sheet->end && g_ascii_isdigit (*end))
    end++;
  return sheet->column > 0 && end > sheet->at + 1 && end < sheet->end && *end == ':';
}

/* In a table, a lone # is the header of the row numbers, and a later cell may be a note. */
static gboolean
starts_comment (const LabSheet *sheet)
{
  const char *at = sheet->at;
  gboolean has_next = at + 1 < sheet->end;

  if (*at == '/')
    return sheet->column == 0 && has_next && at[1] == '/';
  return *at == '#' && !starts_error_value (sheet) && !starts_ordinal (sheet)
         && (lab_sheet_is_loose (sheet)
             || (sheet->column == 0 && !(has_next && at[1] == sheet->separator)));
}

/* A quote that is never closed is an ordinary character. */
static const char *
find_closing_quote (const LabSheet *sheet)
{
  const char *end = sheet->at + MIN (sheet->end - sheet->at, 4096);

  for (const char *at = sheet->at + 1; at < end; at++)
    if (*at == '"')
      {
        const char *next = at + 1;

        while (next < sheet->end && *next == ' ' && !lab_sheet_is_loose (sheet))
          next++;
        if (next == sheet->end || ends_cell (sheet, *next))
          return at;
        if (at[1] != '"')
          return NULL;
        at++;
      }
  return NULL;
}

static void
cut_cell (LabSheet *sheet, LabSheetCell *cell)
{
  const char *closing = *sheet->at == '"' ? find_closing_quote (sheet) : NULL;
  const char *start = sheet->at + (closing != NULL);
  const char *end;
  guint blank;

  while (closing != NULL && sheet->at <= closing)
    pass_character (sheet);
  while (sheet->at < sheet->end && !ends_cell (sheet, *sheet->at))
    sheet->at++;
  end = closing != NULL ? closing : sheet->at;

  while ((blank = lab_sheet_measure_blank (start, end)) > 0)
    start += blank;
  while (end > start && !g_ascii_isalnum (end[-1])
         && (blank = lab_sheet_measure_blank (g_utf8_prev_char (end), end)) > 0)
    end -= blank;
  cell->text = start;
  cell->length = end - start;
}

/* A number in brackets, from start to where the sheet stands, and then bare numbers. */
static gboolean
is_bracketed_label (const LabSheet *sheet, const char *start)
{
  const char *next = sheet->at;

  if (*start != '[' || next[-1] != ']')
    return FALSE;
  while (next < sheet->end && *next == ' ')
    next++;
  return next < sheet->end && g_ascii_isdigit (*next);
}

gboolean
lab_sheet_next (LabSheet *sheet, LabSheetCell *cell)
{
  while (sheet->at < sheet->end)
    {
      char c = *sheet->at;

      if (is_line_end (c))
        {
          pass_character (sheet);
          sheet->row++;
          sheet->column = 0;
        }
      else if (ends_cell (sheet, c) || c == ' ')
        {
          sheet->column += c == sheet->separator && !lab_sheet_is_loose (sheet);
          sheet->at++;
        }
      else if (starts_comment (sheet))
        skip_to_line_end (sheet);
      else
        {
          const char *start = sheet->at;

          cell->line = sheet->line;
          cell->row = sheet->row;
          cell->column = sheet->column;
          cut_cell (sheet, cell);
          if (cell->length == 0
              || (cell->length >= 3 && memcmp (cell->text + cell->length - 3, "---", 3) == 0))
            continue;
          sheet->column += lab_sheet_is_loose (sheet);
          lab_sheet_classify (cell);
          cell->is_label |= cell->column == 0 && is_bracketed_label (sheet, start);
          return TRUE;
        }
    }
  return FALSE;
}

char *
lab_sheet_dup_text (const LabSheetCell *cell)
{
  return g_strndup (cell->text, cell->length);
}
