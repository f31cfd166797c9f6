#include "io/import/count-private.h"

#include <string.h>

static LabDieName
read_name (const LabTextCell *cell)
{
  return cell->kind == LAB_TEXT_WORDS ? lab_die_name_read (cell->text, cell->length)
                                      : (LabDieName){ 0 };
}

/* Returns the sides of the first die that the rows name, or 0. A name in just a few rows is a note,
 * and D1, D2 and so on number something. */
static guint
find_die_of_rows (const GArray *cells)
{
  guint n_rows = 0;
  guint n_names = 0;
  guint first = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (cells, i);
      guint sides = read_name (cell).sides;

      if (sides == 1)
        return 0;
      n_rows += i == 0 || cell->row != cell[-1].row;
      n_names += sides != 0;
      first = first == 0 ? sides : first;
    }
  return 2 * n_names > n_rows ? first : 0;
}

static LabDieName
read_header (const LabSurveyColumn *column)
{
  g_auto (GStrv) words = g_strsplit (column->name != NULL ? column->name : "", " ", -1);
  LabDieName name = { 0 };

  for (char **word = words; *word != NULL; word++)
    if (name.sides == 0)
      name = lab_die_name_read (*word, strlen (*word));
    else if (**word == '+')
      name.is_plain = FALSE;
  return name;
}

static LabDieName
find_die_of_header (const LabSurvey *survey, guint data)
{
  for (guint c = 0; c < survey->columns->len; c++)
    if (read_header (lab_survey_column (survey, c)).sides == 1)
      return (LabDieName){ 0 };
  return data != LAB_PLAN_NONE ? read_header (lab_survey_column (survey, data)) : (LabDieName){ 0 };
}

/* Takes the sides from the file, if it names a die and the user did not. */
static gboolean
find_named_die (LabReader *reader)
{
  LabDieName header = find_die_of_header (reader->survey, reader->plan.data);

  if (header.sides != 0 && !header.is_plain)
    return lab_reader_fail_at_header (reader, LAB_READ_NOT_ONE_DIE);

  reader->logged_sides = find_die_of_rows (reader->survey->cells);
  if (reader->sides == 0)
    reader->sides = reader->logged_sides != 0 ? reader->logged_sides : header.sides;
  return TRUE;
}

/* A log must name only one die. The position is the one after the cell. */
static gboolean
check_die_name (LabReader *reader, const LabTextCell *cell, guint position)
{
  LabDieName name = reader->logged_sides != 0 ? read_name (cell) : (LabDieName){ 0 };
  LabTextCell next;

  if (name.sides == 0)
    return TRUE;
  if (!name.is_plain
      || (lab_survey_peek (reader->survey, position, &next) && next.row == cell->row
          && *next.text == '+'))
    return lab_reader_fail (reader, LAB_READ_NOT_ONE_DIE, cell, 0);
  return name.sides == reader->logged_sides
         || lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell, reader->logged_sides);
}

/* A labelled last row whose number is the sum of the rolls, or how many there are, and which no
 * roll before it reaches. */
static gboolean
is_total_of_rolls (const LabReader *reader, const LabTextCell *cell, guint position)
{
  LabSurvey ahead = *reader->survey;
  LabTextCell next;
  guint64 sum = 0;

  if (reader->model != NULL || cell->kind != LAB_TEXT_WHOLE || cell->value <= reader->highest
      || reader->order->len < 8)
    return FALSE;
  for (guint face = 0; face <= reader->highest; face++)
    sum += face * reader->counts[face];
  if (cell->value != sum
      && (cell->value != reader->order->len || reader->plan.index == LAB_PLAN_NONE))
    return FALSE;
  while (lab_survey_next (&ahead, &position, &next))
    if (next.row != cell->row)
      return FALSE;
  return TRUE;
}

/* Among named lines of many rolls, one with a single number is a remark, as "Sixes: 5" is. */
static gboolean
is_remark (const LabReader *reader, const LabTextCell *cell, guint position)
{
  LabTextCell next;

  return reader->plan.data == LAB_PLAN_NONE && cell->column == 1 && reader->survey->columns->len > 3
         && !(lab_survey_peek (reader->survey, position, &next) && next.row == cell->row);
}

static gboolean
starts_like_header (const LabReader *reader)
{
  const GArray *cells = reader->survey->cells;
  guint n = 0;

  while (n < cells->len && lab_text_cell_at (cells, n)->value == n + 1
         && lab_text_cell_at (cells, n)->row == lab_text_cell_at (cells, 0)->row)
    n++;
  return reader->plan.data == LAB_PLAN_NONE && n >= 4 && n == reader->survey->columns->len
         && n < cells->len;
}

gboolean
lab_reader_read_rolls (LabReader *reader, const LabProgress *progress)
{
  LabTextCell label = { .row = G_MAXUINT };
  guint position = 0;
  LabTextCell cell;

  if (reader->model == NULL && !find_named_die (reader))
    return FALSE;
  reader->import->starts_like_header = starts_like_header (reader);

  for (guint64 n_cells = 1; lab_survey_next (reader->survey, &position, &cell); n_cells++)
    {

      guint face;

      if (n_cells % 500000 == 0 && !lab_progress_report (progress, 0))
        return lab_reader_fail (reader, LAB_READ_STOPPED, NULL, 0);
      if (!lab_reader_holds_data (reader, &cell))
        {
          if (cell.kind == LAB_TEXT_WORDS
              && (reader->plan.index == LAB_PLAN_NONE || cell.column == reader->plan.index))
            label = cell;
          if (cell.is_summary && reader->import->left_out == NULL)
            reader->import->left_out = lab_splitter_dup_text (&cell);
          if (!check_die_name (reader, &cell, position))
            return FALSE;
          continue;
        }
      if (cell.row == label.row && is_total_of_rolls (reader, &cell, position))
        break;
      /* A word in place of the row number, as in "Best,6", or "face: count" amid the rolls */
      if (cell.is_label
          || (cell.row == label.row
              && (reader->plan.index != LAB_PLAN_NONE || is_remark (reader, &cell, position))))
        return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell.is_label ? &cell : &label,
                                reader->sides);
      if (!lab_reader_read_face (reader, &cell, &face))
        return FALSE;

      lab_reader_add_roll (reader, &cell, face);
    }
  return TRUE;
}
