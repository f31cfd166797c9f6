#include "io/survey.h"

/* Enough for a whole table of counts of the largest die, with some further columns. */
#define MOST_CELLS 20000
#define MOST_COLUMNS 1100

typedef struct
{
  guint first; /* Cells */
  guint end;
  guint n_whole;
  guint n_text;
} Row;

#define cell_at(cells, index) (&g_array_index (cells, LabSheetCell, index))

static GArray *
find_rows (const GArray *cells)
{
  GArray *rows = g_array_new (FALSE, TRUE, sizeof (Row));

  for (guint i = 0; i < cells->len; i++)
    {
      Row *row;

      if (i == 0 || cell_at (cells, i)->row != cell_at (cells, i - 1)->row)
        g_array_append_vals (rows, &(Row){ .first = i }, 1);
      row = &g_array_index (rows, Row, rows->len - 1);
      row->end = i + 1;
      row->n_whole += cell_at (cells, i)->kind == LAB_SHEET_WHOLE;
      row->n_text += cell_at (cells, i)->kind == LAB_SHEET_TEXT;
    }
  return rows;
}

static gboolean
has_known_header (const GArray *cells, const Row *row)
{
  for (guint i = row->first; i < row->end; i++)
    {
      g_autofree char *name = lab_sheet_dup_text (cell_at (cells, i));

      if (lab_header_get_hint (name) != LAB_HEADER_UNKNOWN)
        return TRUE;
    }
  return FALSE;
}

/* A title such as "Class 7, red die" has a number, but words where the data has numbers. */
static gboolean
is_title (const GArray *cells, const Row *row, const guint *n_whole, const guint *n_text)
{
  const LabSheetCell *last = cell_at (cells, row->end - 1);

  if (row->n_whole > row->n_text || row->n_text == 0)
    return FALSE;
  /* "20 sided", where no other row has a word */
  if (row->n_text == 1 && cell_at (cells, row->first)->kind == LAB_SHEET_WHOLE)
    return last->column < MOST_COLUMNS && n_text[last->column] == 0
           && has_known_header (cells, row);
  for (guint i = row->first; i < row->end; i++)
    {
      const LabSheetCell *cell = cell_at (cells, i);

      if (cell->kind == LAB_SHEET_TEXT && cell->column < MOST_COLUMNS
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
          && cell_at (cells, row->first)->line > cell_at (cells, previous->first)->line + 1)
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
  const LabSheetCell *first = cell_at (cells, row->first);

  if (above->n_whole > 0 || above->end - above->first != row->end - row->first
      || first->line > cell_at (cells, above->first)->line + 1)
    return FALSE;
  return g_ascii_isdigit (first->text[0])
         || (has_known_header (cells, above) && !has_known_header (cells, row));
}

/* Returns the index of the first row of data. */
static guint
find_body (const GArray *cells, const GArray *rows)
{
  g_autofree guint *n_whole = g_new0 (guint, MOST_COLUMNS);
  g_autofree guint *n_text = g_new0 (guint, MOST_COLUMNS);
  guint body = skip_preamble (cells, rows);

  for (guint r = body; r < rows->len; r++)
    {
      const Row *row = &g_array_index (rows, Row, r);

      for (guint i = row->first; i < row->end && row->n_whole > 0; i++)
        if (cell_at (cells, i)->column < MOST_COLUMNS)
          (cell_at (cells, i)->kind == LAB_SHEET_WHOLE ? n_whole
                                                       : n_text)[cell_at (cells, i)->column] +=
              row->n_whole > row->n_text || cell_at (cells, i)->kind == LAB_SHEET_WHOLE || r > body;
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
      const LabSheetCell *cell = cell_at (cells, i);

      if (cell->kind == LAB_SHEET_WHOLE && i < top->end)
        seen |= 1U << MIN (cell->value, 21);
      has_larger |=
          cell->kind == LAB_SHEET_WHOLE && i >= top->end && cell->value > MAX (top->n_whole, 6);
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

  if (n_rows < 2
      || (top->n_whole < 4
          && (top->n_whole < 2 || n_rows > 2
              || cell_at (cells, top->first)->kind != LAB_SHEET_TEXT)))
    return FALSE;

  if (n_rows == 2 && heads_counts (cells, top))
    return TRUE;

  for (guint i = top->first; i < top->end; i++)
    {
      const LabSheetCell *cell = cell_at (cells, i);
      guint64 value = cell->is_round && cell->value != next ? cell->value / 1000 : cell->value;

      if (cell->kind != LAB_SHEET_WHOLE)
        continue;
      if (next == G_MAXUINT64 ? value > 1 : value != next && !(value == 0 && next == 10))
        return FALSE;
      next = value + 1;
    }

  /* Among many lines of rolls, the first may be 1 2 3 4 by chance. Counts soon outgrow the faces.
   */
  for (guint i = top->end; i < cells->len && n_rows > 3; i++)
    if (cell_at (cells, i)->kind == LAB_SHEET_WHOLE && cell_at (cells, i)->value > 20)
      return TRUE;
  return n_rows <= 3 || cell_at (cells, top->first)->kind == LAB_SHEET_TEXT
         || cell_at (cells, top->first)->column > 0;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const LabSheetCell *left = a;
  const LabSheetCell *right = b;

  return left->row != right->row ? (int) left->row - (int) right->row
                                 : (int) left->column - (int) right->column;
}

static void
turn (GArray *cells, const GArray *rows, guint body)
{
  for (guint r = body; r < rows->len; r++)
    for (guint i = g_array_index (rows, Row, r).first; i < g_array_index (rows, Row, r).end; i++)
      {
        cell_at (cells, i)->row = cell_at (cells, i)->column;
        cell_at (cells, i)->column = r - body;
      }
  g_array_remove_range (cells, 0, g_array_index (rows, Row, body).first);
  g_array_sort (cells, compare_places);
}

static void
clear_column (gpointer data)
{
  LabSurveyColumn *column = data;

  g_free (column->name);
  g_array_unref (column->values);
}

static void
describe_columns (LabSurvey *survey)
{
  for (guint i = 0; i < survey->cells->len; i++)
    {
      const LabSheetCell *cell = cell_at (survey->cells, i);
      LabSurveyColumn *column;

      if (cell->column >= MOST_COLUMNS)
        continue;
      while (survey->columns->len <= cell->column)
        {
          LabSurveyColumn blank = { .values = g_array_new (FALSE, FALSE, sizeof (guint64)),
                                    .min = G_MAXUINT64,
                                    .all_round = TRUE };

          g_array_append_val (survey->columns, blank);
        }
      column = lab_survey_column (survey, cell->column);
      column->n_others += cell->kind != LAB_SHEET_WHOLE;
      column->has_labels |= cell->kind == LAB_SHEET_WHOLE && cell->is_label;
      if (cell->kind == LAB_SHEET_WHOLE)
        {
          g_array_append_val (column->values, cell->value);
          column->all_round &= cell->is_round || cell->value == 0;
        }
    }

  for (guint c = 0; c < survey->columns->len; c++)
    {
      LabSurveyColumn *column = lab_survey_column (survey, c);

      for (guint i = 0; i < column->values->len; i++)
        {
          lab_column_value (column, i) /= column->all_round ? 1000 : 1;
          column->min = MIN (column->min, lab_column_value (column, i));
          column->max = MAX (column->max, lab_column_value (column, i));
        }
    }
}

static void
name_columns (LabSurvey *survey, const GArray *header)
{
  const LabSheetCell *last = cell_at (header, header->len - 1);
  gboolean is_loose =
      survey->rest.separator == LAB_SEPARATOR_ANY || survey->rest.separator == LAB_SEPARATOR_BLANKS;
  guint n_used = 0;

  for (guint c = 0; c < survey->columns->len; c++)
    n_used +=
        lab_survey_column (survey, c)->values->len + lab_survey_column (survey, c)->n_others > 0;

  /* Blanks also cut a header of several words apart. */
  if (is_loose && n_used == 1 && header->len > 1 && last->line == cell_at (header, 0)->line)
    {
      lab_survey_column (survey, 0)->name = g_strndup (
          cell_at (header, 0)->text, last->text + last->length - cell_at (header, 0)->text);
      return;
    }
  if (is_loose ? header->len != n_used : header->len == 1 && n_used > 1 && last->column == 0)
    return;

  for (guint i = 0; i < header->len; i++)
    if (cell_at (header, i)->column < survey->columns->len)
      lab_survey_column (survey, cell_at (header, i)->column)->name =
          lab_sheet_dup_text (cell_at (header, i));
}

LabSurvey
lab_survey_take (LabSheet sheet)
{
  LabSurvey survey = { g_array_new (FALSE, FALSE, sizeof (LabSheetCell)), sheet, FALSE,
                       g_array_new (FALSE, FALSE, sizeof (LabSurveyColumn)) };
  g_autoptr (GArray) header = g_array_new (FALSE, FALSE, sizeof (LabSheetCell));
  g_autoptr (GArray) rows = NULL;
  LabSheetCell cell;
  guint body;

  g_array_set_clear_func (survey.columns, clear_column);
  while (survey.cells->len < MOST_CELLS && lab_sheet_next (&survey.rest, &cell))
    g_array_append_val (survey.cells, cell);
  survey.is_whole = survey.cells->len < MOST_CELLS;

  rows = find_rows (survey.cells);
  body = find_body (survey.cells, rows);
  if (survey.is_whole && body < rows->len && runs_across (survey.cells, rows, body))
    {
      turn (survey.cells, rows, body);
      g_array_unref (rows);
      rows = find_rows (survey.cells);
      body = find_body (survey.cells, rows);
    }

  if (body > 0)
    {
      const Row *row = &g_array_index (rows, Row, body - 1);

      g_array_append_vals (header, cell_at (survey.cells, row->first), row->end - row->first);
      g_array_remove_range (survey.cells, 0, row->end);
    }
  describe_columns (&survey);
  if (header->len > 0)
    name_columns (&survey, header);
  for (guint c = 0; c < survey.columns->len; c++)
    if (lab_survey_column (&survey, c)->name != NULL)
      lab_survey_column (&survey, c)->hint =
          lab_header_get_hint (lab_survey_column (&survey, c)->name);
  return survey;
}

void
lab_survey_clear (LabSurvey *survey)
{
  g_clear_pointer (&survey->cells, g_array_unref);
  g_clear_pointer (&survey->columns, g_array_unref);
}

gboolean
lab_survey_next (LabSurvey *survey, guint *position, LabSheetCell *cell)
{
  if (*position == survey->cells->len)
    return lab_sheet_next (&survey->rest, cell);
  *cell = *cell_at (survey->cells, (*position)++);
  return TRUE;
}
