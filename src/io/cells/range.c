#include "io/cells/range.h"

static gboolean
read_corner (const char **at, guint *row, guint *column)
{
  char *rest;
  guint64 number = 0;

  for (*column = 0; g_ascii_isalpha (**at) && *column < 100000; ++*at)
    *column = 26 * *column + (g_ascii_toupper (**at) - 'A' + 1);
  if (g_ascii_isdigit (**at))
    {
      number = g_ascii_strtoull (*at, &rest, 10);
      *at = rest;
      if (number == 0 || number >= G_MAXINT)
        return FALSE;
    }
  *row = number;
  return *column > 0;
}

gboolean
lab_cell_range_read (const char *text, LabCellRange *range)
{
  guint rows[2];
  guint columns[2];

  if (!read_corner (&text, &rows[0], &columns[0]))
    return FALSE;
  rows[1] = rows[0];
  columns[1] = columns[0];
  if (*text == ':' && (text++, !read_corner (&text, &rows[1], &columns[1])))
    return FALSE;
  rows[0] = MAX (rows[0], 1);
  rows[1] = rows[1] != 0 ? rows[1] : G_MAXUINT;
  *range = (LabCellRange){ MIN (rows[0], rows[1]) - 1, MIN (columns[0], columns[1]) - 1,
                           MAX (rows[0], rows[1]), MAX (columns[0], columns[1]) };
  return *text == '\0';
}

char *
lab_cell_range_dup_column_name (guint column)
{
  GString *name = g_string_new (NULL);

  for (column++; column > 0; column = (column - 1) / 26)
    g_string_prepend_c (name, (char) ('A' + (column - 1) % 26));
  return g_string_free (name, FALSE);
}

char *
lab_cell_range_dup_text (LabCellRange range)
{
  g_autofree char *first = lab_cell_range_dup_column_name (range.first_column);
  g_autofree char *last = lab_cell_range_dup_column_name (range.end_column - 1);

  return g_strdup_printf ("%s%u:%s%.0u", first, range.first_row + 1, last,
                          range.end_row != G_MAXUINT ? range.end_row : 0);
}
