/* The cells that the user has chosen, by their place or by a value in their row. */

#include <string.h>

#include "io/import/count-private.h"

#define MOST_HEADER_ROWS 20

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
      *column *= number > 0 && number < G_MAXINT;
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

void
lab_selection_keep_cells (LabSplitter splitter, LabCellRange range)
{
  LabSplitter before = splitter;
  LabTextCell cell;

  for (; lab_splitter_next (&splitter, &cell); before = splitter)
    if (!lab_cell_range_has (range, cell.row, cell.column))
      lab_splitter_erase_next (&before);
}

static gboolean
reads (const LabTextCell *cell, const char *folded)
{
  g_autofree char *text = g_utf8_casefold (cell->text, cell->length);

  return g_str_equal (text, folded);
}

/* Leaves the splitter after the header, if the column is named by one. */
static gboolean
find_column (LabSplitter *splitter, const char *name, guint *column)
{
  LabSplitter ahead = *splitter;
  LabTextCell cell;
  guint64 number;

  while (lab_splitter_next (&ahead, &cell) && cell.row < MOST_HEADER_ROWS)
    if (cell.kind == LAB_TEXT_WORDS && reads (&cell, name))
      {
        guint row = cell.row;

        *column = cell.column;
        for (*splitter = ahead; lab_splitter_next (&ahead, &cell) && cell.row == row;)
          *splitter = ahead;
        return TRUE;
      }
  if (!g_ascii_string_to_unsigned (name, 10, 1, G_MAXINT, &number, NULL))
    return FALSE;
  *column = number - 1;
  return TRUE;
}

gboolean
lab_selection_keep_rows (LabSplitter splitter, const char *where)
{
  g_autofree char *valid = g_utf8_make_valid (where, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  g_auto (GStrv) sides = g_strsplit (folded, "=", 2);
  gboolean has_any = FALSE;
  LabTextCell cell;
  guint column;

  if (g_strv_length (sides) < 2 || !find_column (&splitter, g_strstrip (sides[0]), &column))
    return FALSE;
  g_strstrip (sides[1]);
  for (LabSplitter ahead = splitter; lab_splitter_next (&ahead, &cell); ahead = splitter)
    {
      LabSplitter start = splitter;
      guint row = cell.row;
      gboolean is_kept = FALSE;
      guint n_cells = 0;

      do
        {
          is_kept |= cell.column == column && reads (&cell, sides[1]);
          splitter = ahead;
          n_cells++;
        }
      while (lab_splitter_next (&ahead, &cell) && cell.row == row);
      for (; !is_kept && n_cells > 0; n_cells--)
        lab_splitter_erase_next (&start);
      has_any |= is_kept;
    }
  return has_any;
}
