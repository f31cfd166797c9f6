/* What a file says about its die: in the header, or on each line as a log does. */

#include <string.h>

#include "io/import/die-name-private.h"
#include "io/import/reader-private.h"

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

gboolean
lab_reader_find_named_die (LabReader *reader)
{
  LabDieName header = find_die_of_header (reader->survey, reader->plan.data);

  if (header.sides != 0 && !header.is_plain)
    return lab_reader_fail_at_header (reader, LAB_READ_NOT_ONE_DIE);

  reader->logged_sides = find_die_of_rows (reader->survey->cells);
  if (reader->sides == 0)
    reader->sides = reader->logged_sides != 0 ? reader->logged_sides : header.sides;
  return TRUE;
}

gboolean
lab_reader_check_die_name (LabReader *reader, const LabTextCell *cell, guint position)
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
