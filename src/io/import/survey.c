#include "io/import/survey-private.h"

#include "core/base/die.h"

#define MOST_CELLS 20000

static void
clear_column (gpointer data)
{
  LabSurveyColumn *column = data;

  g_free (column->name);
  g_array_unref (column->values);
}

static LabSurveyColumn *
ensure_column (LabSurvey *survey, guint index)
{
  while (survey->columns->len <= index)
    {
      LabSurveyColumn blank = { .values = g_array_new (FALSE, FALSE, sizeof (guint64)),
                                .min = G_MAXUINT64,
                                .all_round = TRUE };

      g_array_append_val (survey->columns, blank);
    }
  return lab_survey_column (survey, index);
}

static gboolean
opens_summary (const LabTextCell *cell)
{
  return cell->kind == LAB_TEXT_WORDS && lab_header_is_summary (cell->text, cell->length);
}

static void
mark_summary (LabSurvey *survey, LabTextCell *cell)
{
  /* The first row has nothing to sum up, so there such a word labels the data. */
  if (cell->row != survey->row)
    survey->in_summary =
        opens_summary (cell) && !opens_summary (lab_text_cell_at (survey->cells, 0));
  survey->row = cell->row;
  cell->is_summary = survey->in_summary;
}

static void
enter_cell (LabSurvey *survey, const LabTextCell *cell)
{
  LabSurveyColumn *column;

  if (cell->column >= (cell->is_summary ? survey->columns->len : LAB_SPLITTER_MOST_COLUMNS))
    return;
  column = ensure_column (survey, cell->column);
  if (cell->is_summary)
    column->summary = column->summary == 0 ? cell->value : column->summary;
  else if (cell->kind != LAB_TEXT_WHOLE)
    column->n_others++;
  else
    {
      g_array_append_val (column->values, cell->value);
      column->has_labels |= cell->is_label;
      column->all_round &= cell->is_round || cell->value == 0;
    }
}

static void
describe_columns (LabSurvey *survey)
{
  for (guint i = 0; i < survey->cells->len; i++)
    {
      mark_summary (survey, lab_text_cell_at (survey->cells, i));
      enter_cell (survey, lab_text_cell_at (survey->cells, i));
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
  const LabTextCell *last = lab_text_cell_at (header, header->len - 1);
  gboolean is_loose = lab_splitter_is_loose (&survey->rest);
  guint n_used = 0;

  for (guint c = 0; c < survey->columns->len; c++)
    n_used +=
        lab_survey_column (survey, c)->values->len + lab_survey_column (survey, c)->n_others > 0;

  /* Blanks also cut a header of several words apart. */
  if (is_loose && n_used == 1 && header->len > 1
      && last->line == lab_text_cell_at (header, 0)->line)
    {
      lab_survey_column (survey, 0)->name_line = last->line;
      lab_survey_column (survey, 0)->name =
          g_strndup (lab_text_cell_at (header, 0)->text,
                     last->text + last->length - lab_text_cell_at (header, 0)->text);
      return;
    }
  if (is_loose ? header->len != n_used : header->len == 1 && n_used > 1 && last->column == 0)
    return;

  for (guint i = 0; i < header->len; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (header, i);

      if (cell->column < LAB_SPLITTER_MOST_COLUMNS)
        {
          ensure_column (survey, cell->column)->name = lab_splitter_dup_text (cell);
          lab_survey_column (survey, cell->column)->name_line = cell->line;
        }
    }
}

static void
read_hints (LabSurvey *survey)
{
  LabSurveyColumn *first;
  LabSurveyColumn *second;

  for (guint c = 0; c < survey->columns->len; c++)
    if (lab_survey_column (survey, c)->name != NULL)
      lab_survey_column (survey, c)->hint =
          lab_header_get_hint (lab_survey_column (survey, c)->name);
  if (survey->columns->len < 2)
    return;

  first = lab_survey_column (survey, 0);
  second = lab_survey_column (survey, 1);
  /* What `chancelab roll` writes */
  if (g_strcmp0 (first->name, "roll") == 0 && g_strcmp0 (second->name, "total") == 0)
    second->hint = LAB_HEADER_RESULT;
  /* "Count" over 1, 2, 3… counts the throws, unless the faces stand beside it. */
  if (first->hint == LAB_HEADER_COUNT && first->min == 1 && lab_column_rises (first, 1, 1)
      && first->values->len >= 3 && !lab_column_lists_faces (second))
    first->hint = LAB_HEADER_INDEX;
}

GArray *
lab_survey_sample (LabSplitter *splitter, gboolean *is_whole)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LabTextCell));
  LabTextCell cell;

  while (cells->len < MOST_CELLS && lab_splitter_next (splitter, &cell))
    g_array_append_val (cells, cell);
  *is_whole = cells->len < MOST_CELLS;
  return cells;
}

static void
drop_gaps (LabSurvey *survey)
{
  guint n_kept = 0;

  for (guint i = 0; i < survey->cells->len; i++)
    if (!lab_text_cell_at (survey->cells, i)->is_gap)
      *lab_text_cell_at (survey->cells, n_kept++) = *lab_text_cell_at (survey->cells, i);
  g_array_set_size (survey->cells, n_kept);
}

LabSurvey
lab_survey_take (LabSplitter splitter)
{
  LabSurvey survey = { NULL, splitter, FALSE,
                       g_array_new (FALSE, FALSE, sizeof (LabSurveyColumn)) };
  g_autoptr (GArray) header = NULL;

  g_array_set_clear_func (survey.columns, clear_column);
  survey.cells = lab_survey_sample (&survey.rest, &survey.is_whole);
  drop_gaps (&survey);
  header = lab_body_isolate (survey.cells, survey.is_whole);
  describe_columns (&survey);
  if (header->len > 0)
    name_columns (&survey, header);
  read_hints (&survey);
  return survey;
}

void
lab_survey_clear (LabSurvey *survey)
{
  g_clear_pointer (&survey->cells, g_array_unref);
  g_clear_pointer (&survey->columns, g_array_unref);
}

static gboolean
next_filled (LabSplitter *splitter, LabTextCell *cell)
{
  while (lab_splitter_next (splitter, cell))
    if (!cell->is_gap)
      return TRUE;
  return FALSE;
}

gboolean
lab_survey_next (LabSurvey *survey, guint *position, LabTextCell *cell)
{
  if (*position < survey->cells->len)
    *cell = *lab_text_cell_at (survey->cells, (*position)++);
  else if (next_filled (&survey->rest, cell))
    mark_summary (survey, cell);
  else
    return FALSE;
  return TRUE;
}

gboolean
lab_survey_peek (const LabSurvey *survey, guint position, LabTextCell *cell)
{
  LabSurvey ahead = *survey;

  return lab_survey_next (&ahead, &position, cell);
}

gboolean
lab_survey_is_round (const LabSurvey *survey, const LabTextCell *cell)
{
  return cell->is_round && cell->column < survey->columns->len
         && lab_survey_column (survey, cell->column)->all_round;
}

gboolean
lab_column_is_numeric (const LabSurveyColumn *column)
{
  return column->values->len > 0 && column->values->len >= column->n_others;
}

gboolean
lab_column_rises (const LabSurveyColumn *column, guint64 least, guint64 most)
{
  for (guint i = 1; i < column->values->len; i++)
    if (lab_column_value (column, i) < lab_column_value (column, i - 1) + least
        || lab_column_value (column, i) - lab_column_value (column, i - 1) > most)
      return FALSE;
  return column->values->len > 1;
}

gboolean
lab_column_lists_faces (const LabSurveyColumn *column)
{
  gboolean seen[LAB_DIE_MAX_SIDES + 1] = { 0 };
  guint n = column->values->len;

  if (n < 2 || n > LAB_DIE_MAX_SIDES
      || !((column->min == 1 && column->max == n) || (n == 10 && column->max == 9)))
    return FALSE;
  for (guint i = 0; i < n; i++)
    if (seen[lab_column_value (column, i)]++)
      return FALSE;
  return TRUE;
}

gboolean
lab_column_is_bookkeeping (const LabSurveyColumn *column)
{
  return column->hint == LAB_HEADER_INDEX
         || (column->values->len >= 3 && lab_column_rises (column, 1, 1))
         || (column->values->len >= 12
             && lab_column_rises (column, column->hint >= LAB_HEADER_RESULT ? 1 : 0, G_MAXUINT64));
}

gboolean
lab_column_cannot_be_rolls (const LabSurveyColumn *column)
{
  return lab_column_is_bookkeeping (column) || column->min > LAB_DIE_MAX_SIDES
         || (column->values->len >= 8 && column->min == column->max);
}

gboolean
lab_column_has_derived_name (const LabSurveyColumn *column)
{
  return column->name != NULL && lab_header_is_derived (column->name);
}

guint64
lab_column_sum (const LabSurveyColumn *column, guint n)
{
  guint64 sum = 0;

  for (guint i = 0; i < MIN (n, column->values->len); i++)
    sum += lab_column_value (column, i);
  return sum;
}
