#include "io/sheet.h"

#include <string.h>

#define SAMPLE_BYTES 65536

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

static gboolean
is_loose (char separator)
{
  return separator == LAB_SEPARATOR_ANY || separator == LAB_SEPARATOR_BLANKS;
}

static gboolean
ends_cell (const LabSheet *sheet, char c)
{
  if (!is_loose (sheet->separator))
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

/* In a table, a lone # is the header of the row numbers, and a later cell may be a note. */
static gboolean
starts_comment (const LabSheet *sheet)
{
  const char *at = sheet->at;
  gboolean has_next = at + 1 < sheet->end;

  if (*at == '/')
    return sheet->column == 0 && has_next && at[1] == '/';
  return *at == '#' && !starts_error_value (sheet)
         && (is_loose (sheet->separator)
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

        while (next < sheet->end && *next == ' ' && !is_loose (sheet->separator))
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
          sheet->column += c == sheet->separator && !is_loose (sheet->separator);
          sheet->at++;
        }
      else if (starts_comment (sheet))
        skip_to_line_end (sheet);
      else
        {
          cell->line = sheet->line;
          cell->row = sheet->row;
          cell->column = sheet->column;
          cut_cell (sheet, cell);
          if (cell->length == 0
              || (cell->length >= 3 && memcmp (cell->text + cell->length - 3, "---", 3) == 0))
            continue;
          sheet->column += is_loose (sheet->separator);
          lab_sheet_classify (cell);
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

/* What the first lines look like when they are cut at one separator. */
typedef struct
{
  guint n_rows;  /* With a number */
  guint n_split; /* Of those, the ones with a second column */
  guint n_lists; /* Cells that are still several numbers */
  guint n_numbers;
  guint n_fractions;
} Trial;

static gboolean
is_list_of_numbers (const LabSheetCell *cell)
{
  const char *colon = g_strrstr_len (cell->text, cell->length, ": ");
  guint n_digits = 0;

  /* A label, and the first of its rolls */
  if (cell->column == 0 && colon != NULL && colon + 2 < cell->text + cell->length
      && g_ascii_isdigit (colon[2]) && cell->text + cell->length - colon <= 5)
    return TRUE;

  for (guint i = 0; i < cell->length; i++)
    {
      if (strchr ("0123456789 \t,;.", cell->text[i]) == NULL)
        return FALSE;
      n_digits += g_ascii_isdigit (cell->text[i]);
    }
  return cell->kind == LAB_SHEET_TEXT && n_digits > 0
         && (memchr (cell->text, ' ', cell->length) || memchr (cell->text, ',', cell->length)
             || memchr (cell->text, '\t', cell->length));
}

static Trial
try_separator (LabSheet sheet, char separator)
{
  const char *limit = sheet.at + MIN (sheet.end - sheet.at, SAMPLE_BYTES);
  Trial trial = { 0 };
  gboolean has_number = FALSE;
  gboolean is_split = FALSE;
  guint row = 0;
  LabSheetCell cell;

  sheet.separator = separator;
  for (;;)
    {
      gboolean has_cell = sheet.at < limit && lab_sheet_next (&sheet, &cell);

      if (!has_cell || cell.row != row)
        {
          trial.n_rows += has_number;
          trial.n_split += has_number && is_split;
          has_number = is_split = FALSE;
        }
      if (!has_cell)
        return trial;
      row = cell.row;
      has_number |= cell.kind == LAB_SHEET_WHOLE;
      is_split |= cell.column > 0 || (sheet.at < sheet.end && *sheet.at == separator);
      trial.n_numbers += cell.kind == LAB_SHEET_WHOLE;
      trial.n_fractions += cell.kind == LAB_SHEET_OTHER_NUMBER;
      trial.n_lists += cell.length < 4096 ? is_list_of_numbers (&cell) : 1000;
    }
}

static char
find_separator (LabSheet sheet)
{
  Trial blanks = try_separator (sheet, LAB_SEPARATOR_BLANKS);
  Trial any = try_separator (sheet, LAB_SEPARATOR_ANY);
  /* Cut at blanks alone, everything is a whole number: any commas are those of 4,0 or 1,204. */
  gboolean commas_are_inside = blanks.n_lists == 0 && blanks.n_fractions == 0
                               && blanks.n_rows == any.n_rows && blanks.n_rows > 0;
  gboolean has_decimal_zeros = FALSE;
  LabSheet probe = sheet;
  LabSheetCell cell;

  probe.separator = LAB_SEPARATOR_BLANKS;
  for (guint i = 0; i < 50 && lab_sheet_next (&probe, &cell); i++)
    has_decimal_zeros |= cell.kind == LAB_SHEET_WHOLE && (cell.value < 1000 || cell.is_round)
                         && memchr (cell.text, ',', cell.length) != NULL;

  for (const char *separator = "\t;|,"; *separator != '\0'; separator++)
    {
      Trial trial = try_separator (sheet, *separator);

      if (*separator == ',' && commas_are_inside
          && (blanks.n_split * 2 > blanks.n_rows || has_decimal_zeros)
          && blanks.n_numbers < any.n_numbers)
        return LAB_SEPARATOR_BLANKS;
      if (trial.n_split * 2 > MAX (trial.n_rows, any.n_rows) && trial.n_lists == 0)
        return *separator;
    }
  return commas_are_inside && blanks.n_numbers == any.n_numbers ? LAB_SEPARATOR_BLANKS
                                                                : LAB_SEPARATOR_ANY;
}

LabSheet
lab_sheet_open (const char *text, gsize length)
{
  LabSheet sheet = { text, text + length, .line = 1 };

  /* Excel's own way to name the separator */
  if (length > 5 && g_ascii_strncasecmp (text, "sep=", 4) == 0 && strchr ("\t;|,", text[4]) != NULL
      && is_line_end (text[5]))
    {
      sheet.separator = text[4];
      sheet.at += 5;
    }
  else
    sheet.separator = find_separator (sheet);
  return sheet;
}
