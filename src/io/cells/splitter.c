#include "io/cells/splitter.h"

#include <string.h>

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

static gboolean
ends_cell (const LabSplitter *splitter, char c)
{
  if (!lab_splitter_is_loose (splitter))
    return c == splitter->separator || is_line_end (c);
  return (guchar) c <= ' ' || (splitter->separator == LAB_SEPARATOR_ANY && (c == ',' || c == ';'));
}

static void
skip_to_line_end (LabSplitter *splitter)
{
  while (splitter->at < splitter->end && !is_line_end (*splitter->at))
    splitter->at++;
}

static void
pass_character (LabSplitter *splitter)
{
  char c = *splitter->at++;

  splitter->line +=
      c == '\n' || (c == '\r' && (splitter->at == splitter->end || *splitter->at != '\n'));
}

/* #N/A, #DIV/0! and their like. */
static gboolean
starts_error_value (const LabSplitter *splitter)
{
  const char *end = splitter->at + 1;

  while (end < splitter->end && (g_ascii_isupper (*end) || *end == '/' || *end == '0'))
    end++;
  return end - splitter->at >= 3
         && ((end < splitter->end && (*end == '!' || *end == '?'))
             || strncmp (splitter->at, "#N/A", MIN (end - splitter->at, 5)) == 0);
}

/* The #12: of "Roll #12: 5" */
static gboolean
starts_ordinal (const LabSplitter *splitter)
{
  const char *end = splitter->at + 1;

  while (end < splitter->end && g_ascii_isdigit (*end))
    end++;
  return splitter->column > 0 && end > splitter->at + 1 && end < splitter->end && *end == ':';
}

/* In a table, a lone # is the header of the row numbers, and a later cell may be a note. */
static gboolean
starts_comment (const LabSplitter *splitter)
{
  const char *at = splitter->at;
  gboolean has_next = at + 1 < splitter->end;

  if (*at == '/')
    return splitter->column == 0 && has_next && at[1] == '/';
  return *at == '#' && !starts_error_value (splitter) && !starts_ordinal (splitter)
         && (lab_splitter_is_loose (splitter)
             || (splitter->column == 0 && !(has_next && at[1] == splitter->separator)));
}

/* A quote that is never closed is an ordinary character. */
static const char *
find_closing_quote (const LabSplitter *splitter)
{
  const char *end = splitter->at + MIN (splitter->end - splitter->at, 4096);

  for (const char *at = splitter->at + 1; at < end; at++)
    if (*at == '"')
      {
        const char *next = at + 1;

        while (next < splitter->end && *next == ' ' && !lab_splitter_is_loose (splitter))
          next++;
        if (next == splitter->end || ends_cell (splitter, *next))
          return at;
        if (at[1] != '"')
          return NULL;
        at++;
      }
  return NULL;
}

static void
cut_cell (LabSplitter *splitter, LabTextCell *cell)
{
  const char *closing = *splitter->at == '"' ? find_closing_quote (splitter) : NULL;
  const char *start = splitter->at + (closing != NULL);
  const char *end;
  guint blank;

  while (closing != NULL && splitter->at <= closing)
    pass_character (splitter);
  while (splitter->at < splitter->end && !ends_cell (splitter, *splitter->at))
    splitter->at++;
  end = closing != NULL ? closing : splitter->at;

  while ((blank = lab_splitter_measure_blank (start, end)) > 0)
    start += blank;
  while (end > start && !g_ascii_isalnum (end[-1])
         && (blank = lab_splitter_measure_blank (g_utf8_prev_char (end), end)) > 0)
    end -= blank;
  cell->text = start;
  cell->length = end - start;
}

/* A number in brackets, from start to where the splitter stands, and then bare numbers. */
static gboolean
is_bracketed_label (const LabSplitter *splitter, const char *start)
{
  const char *next = splitter->at;

  if (*start != '[' || next[-1] != ']')
    return FALSE;
  while (next < splitter->end && *next == ' ')
    next++;
  return next < splitter->end && g_ascii_isdigit (*next);
}

gboolean
lab_splitter_next (LabSplitter *splitter, LabTextCell *cell)
{
  while (splitter->at < splitter->end)
    {
      char c = *splitter->at;

      if (is_line_end (c))
        {
          pass_character (splitter);
          splitter->row++;
          splitter->column = 0;
        }
      else if (ends_cell (splitter, c) || c == ' ')
        {
          splitter->column += c == splitter->separator && !lab_splitter_is_loose (splitter);
          splitter->at++;
        }
      else if (starts_comment (splitter))
        skip_to_line_end (splitter);
      else
        {
          const char *start = splitter->at;

          cell->line = splitter->line;
          cell->row = splitter->row;
          cell->column = splitter->column;
          cut_cell (splitter, cell);
          if (cell->length == 0
              || (cell->length >= 3 && memcmp (cell->text + cell->length - 3, "---", 3) == 0))
            continue;
          splitter->column += lab_splitter_is_loose (splitter);
          lab_splitter_classify (cell);
          cell->is_label |= cell->column == 0 && is_bracketed_label (splitter, start);
          return TRUE;
        }
    }
  return FALSE;
}

char *
lab_splitter_dup_text (const LabTextCell *cell)
{
  return g_strndup (cell->text, cell->length);
}

void
lab_splitter_erase_next (LabSplitter *splitter)
{
  char *at = (char *) splitter->at;
  LabTextCell cell;

  if (!lab_splitter_next (splitter, &cell))
    return;
  for (; at < splitter->at; at++)
    if (!is_line_end (*at) && (at >= cell.text || !ends_cell (splitter, *at)))
      *at = ' ';
}
