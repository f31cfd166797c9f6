/* Finds where the data begins, below its titles and its header. */

#include "io/import/survey-private.h"

typedef struct
{
  guint first; /* Cells */
  guint end;
  guint n_whole;
  guint n_text;
} Row;

static GArray *
find_rows (const GArray *cells)
{
  GArray *rows = g_array_new (FALSE, TRUE, sizeof (Row));

  for (guint i = 0; i < cells->len; i++)
    {
      Row *row;

      if (i == 0 || lab_text_cell_at (cells, i)->row != lab_text_cell_at (cells, i - 1)->row)
        g_array_append_vals (rows, &(Row){ .first = i }, 1);
      row = &g_array_index (rows, Row, rows->len - 1);
      row->end = i + 1;
      row->n_whole += lab_text_cell_at (cells, i)->kind == LAB_TEXT_WHOLE;
      row->n_text += lab_text_cell_at (cells, i)->kind == LAB_TEXT_WORDS;
    }
  return rows;
}

static gboolean
has_known_header (const GArray *cells, const Row *row)
{
  for (guint i = row->first; i < row->end; i++)
    {
      g_autofree char *name = lab_splitter_dup_text (lab_text_cell_at (cells, i));

      if (lab_header_get_hint (name) != LAB_HEADER_UNKNOWN)
        return TRUE;
    }
  return FALSE;
}

/* A title such as "Class 7, red die" has a number, but words where the data has numbers. */
static gboolean
is_title (const GArray *cells, const Row *row, const guint *n_whole, const guint *n_text)
{
  const LabTextCell *last = lab_text_cell_at (cells, row->end - 1);

  if (row->n_whole > row->n_text || row->n_text == 0)
    return FALSE;
  /* "20 sided", where no other row has a word */
  if (row->n_text == 1 && lab_text_cell_at (cells, row->first)->kind == LAB_TEXT_WHOLE)
    return last->column < LAB_SPLITTER_MOST_COLUMNS && n_text[last->column] == 0
           && has_known_header (cells, row);
  for (guint i = row->first; i < row->end; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (cells, i);

      if (cell->kind == LAB_TEXT_WORDS && cell->column < LAB_SPLITTER_MOST_COLUMNS
          && n_whole[cell->column] > n_text[cell->column])
        return TRUE;
    }
  return row->n_whole == 0;
}

/* Lines such as "Sides,6" are told from data by an empty line and then a header. */
static guint
skip_preamble (const GArray *cells, const GArray *rows)
{
  for (guint i = 1; i < MIN (rows->len, 8) && g_array_index (rows, Row, i - 1).n_text > 0; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      const Row *previous = row - 1;

      if (previous->n_whole == 0 && previous->n_text > 1)
        break;
      if (row->n_whole == 0 && row->n_text > 1 && i + 2 < rows->len
          && lab_text_cell_at (cells, row->first)->line
                 > lab_text_cell_at (cells, previous->first)->line + 1)
        return i;
    }
  return 0;
}

/* A row right under a header, and as wide, is data even if a word stands where its number should.
 */
static gboolean
follows_header (const GArray *cells, const Row *row)
{
  const Row *above = row - 1;
  const LabTextCell *first = lab_text_cell_at (cells, row->first);

  if (above->n_whole > 0 || above->end - above->first != row->end - row->first
      || first->line > lab_text_cell_at (cells, above->first)->line + 1)
    return FALSE;
  return g_ascii_isdigit (first->text[0])
         || (has_known_header (cells, above) && !has_known_header (cells, row));
}

/* Returns the index of the first row of data. */
static guint
find_body (const GArray *cells, const GArray *rows)
{
  g_autofree guint *n_whole = g_new0 (guint, LAB_SPLITTER_MOST_COLUMNS);
  g_autofree guint *n_text = g_new0 (guint, LAB_SPLITTER_MOST_COLUMNS);
  guint body = skip_preamble (cells, rows);

  for (guint r = body; r < rows->len; r++)
    {
      const Row *row = &g_array_index (rows, Row, r);

      for (guint i = row->first; i < row->end && row->n_whole > 0; i++)
        {
          const LabTextCell *cell = lab_text_cell_at (cells, i);

          if (cell->column >= LAB_SPLITTER_MOST_COLUMNS)
            continue;
          if (cell->kind == LAB_TEXT_WHOLE)
            n_whole[cell->column]++;
          /* The first row may be a title, and then its words say nothing about the columns. */
          else if (r > body || row->n_whole > row->n_text)
            n_text[cell->column]++;
        }
    }
  while (body < rows->len && is_title (cells, &g_array_index (rows, Row, body), n_whole, n_text)
         && !(body > 0 && follows_header (cells, &g_array_index (rows, Row, body))))
    body++;
  return body;
}

/* Whether a row has each of 1 to n once, in any order, over a row with a larger number. */
static gboolean
heads_counts (const GArray *cells, const Row *top)
{
  guint32 seen = 0;
  gboolean has_larger = FALSE;

  for (guint i = top->first; i < cells->len && top->n_whole <= 20; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (cells, i);

      if (cell->kind == LAB_TEXT_WHOLE && i < top->end)
        seen |= 1U << MIN (cell->value, 21);
      has_larger |=
          cell->kind == LAB_TEXT_WHOLE && i >= top->end && cell->value > MAX (top->n_whole, 6);
    }
  return has_larger && seen == (2U << top->n_whole) - 2;
}

/* The faces, or the numbers of the throws, along the top of a few rows. */
static gboolean
runs_across (const GArray *cells, const GArray *rows, guint body)
{
  const Row *top = &g_array_index (rows, Row, body);
  guint n_rows = rows->len - body;
  guint64 next = G_MAXUINT64;

  /* A coin's two counts */
  if (n_rows == 2 && top->n_whole == 2 && top->end + 2 == cells->len
      && lab_text_cell_at (cells, top->end)->value > 6)
    return heads_counts (cells, top);
  if (n_rows < 2
      || (top->n_whole < 4
          && (top->n_whole < 2 || n_rows > 2
              || lab_text_cell_at (cells, top->first)->kind != LAB_TEXT_WORDS)))
    return FALSE;

  if (n_rows == 2 && heads_counts (cells, top))
    return TRUE;

  for (guint i = top->first; i < top->end; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (cells, i);
      guint64 value = cell->is_round && cell->value != next ? cell->value / 1000 : cell->value;

      if (cell->kind != LAB_TEXT_WHOLE)
        continue;
      if (next == G_MAXUINT64 ? value > 1 : value != next && !(value == 0 && next == 10))
        return FALSE;
      next = value + 1;
    }

  /* Among many lines of rolls, the first may be 1 2 3 4 by chance. Counts soon outgrow the faces.
   */
  for (guint i = top->end; i < cells->len && n_rows > 3; i++)
    if (lab_text_cell_at (cells, i)->kind == LAB_TEXT_WHOLE
        && lab_text_cell_at (cells, i)->value > 20)
      return TRUE;
  return n_rows <= 3 || lab_text_cell_at (cells, top->first)->kind == LAB_TEXT_WORDS
         || lab_text_cell_at (cells, top->first)->column > 0;
}

/* Columns headed by their numbers: from 0 beside a column of row numbers, as pandas writes them, or
 * up to more than any roll below. */
static gboolean
is_numbered_header (const GArray *cells, const Row *top)
{
  const LabTextCell *first = lab_text_cell_at (cells, top->first);
  const LabTextCell *below = lab_text_cell_at (cells, top->end);

  for (guint i = top->first; i < top->end; i++)
    if (lab_text_cell_at (cells, i)->kind != LAB_TEXT_WHOLE
        || lab_text_cell_at (cells, i)->value != first->value + i - top->first)
      return FALSE;
  if (first->value == 0)
    return first->column == 1 && below->column == 0 && below->kind == LAB_TEXT_WHOLE
           && below->value == 0;

  for (guint i = top->end; i < cells->len; i++)
    if (lab_text_cell_at (cells, i)->value >= top->n_whole)
      return FALSE;
  return first->value == 1 && top->n_whole > 6;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const LabTextCell *left = a;
  const LabTextCell *right = b;

  return left->row != right->row ? (int) left->row - (int) right->row
                                 : (int) left->column - (int) right->column;
}

static void
turn (GArray *cells, const GArray *rows, guint body)
{
  for (guint r = body; r < rows->len; r++)
    for (guint i = g_array_index (rows, Row, r).first; i < g_array_index (rows, Row, r).end; i++)
      {
        lab_text_cell_at (cells, i)->row = lab_text_cell_at (cells, i)->column;
        lab_text_cell_at (cells, i)->column = r - body;
      }
  g_array_remove_range (cells, 0, g_array_index (rows, Row, body).first);
  g_array_sort (cells, compare_places);
}

GArray *
lab_body_isolate (GArray *cells, gboolean is_whole)
{
  GArray *header = g_array_new (FALSE, FALSE, sizeof (LabTextCell));
  g_autoptr (GArray) rows = find_rows (cells);
  guint body = find_body (cells, rows);

  /* "Face,1,2,Total" has words enough to pass for a title. */
  if (is_whole && body > 0 && body + 1 == rows->len && runs_across (cells, rows, body - 1))
    body--;
  if (is_whole && body < rows->len && runs_across (cells, rows, body))
    {
      turn (cells, rows, body);
      g_array_unref (rows);
      rows = find_rows (cells);
      body = find_body (cells, rows);
    }
  else if (body + 1 < rows->len && is_numbered_header (cells, &g_array_index (rows, Row, body)))
    {
      g_array_remove_range (cells, 0, g_array_index (rows, Row, body).end);
      return header;
    }
  if (body > 0)
    {
      const Row *row = &g_array_index (rows, Row, body - 1);

      g_array_append_vals (header, lab_text_cell_at (cells, row->first), row->end - row->first);
      g_array_remove_range (cells, 0, row->end);
    }
  return header;
}
