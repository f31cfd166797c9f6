#include "io/import/reader-private.h"

gboolean
lab_reader_fail (LabReader *reader, LabReadFault fault, const LabTextCell *cell, guint64 number)
{
  reader->import->fault = fault;
  reader->import->number = number;
  if (cell != NULL)
    {
      reader->import->line = cell->line;
      reader->import->text = lab_splitter_dup_text (cell);
    }
  return FALSE;
}

gboolean
lab_reader_fail_at_header (LabReader *reader, LabReadFault fault)
{
  const LabSurveyColumn *column = lab_survey_column (reader->survey, reader->plan.data);

  reader->import->line = column->name_line;
  reader->import->text = g_strdup (column->name);
  return lab_reader_fail (reader, fault, NULL, 0);
}

gboolean
lab_reader_read_face (LabReader *reader, const LabTextCell *cell, guint *face)
{
  guint64 value = cell->value;

  if (lab_survey_is_round (reader->survey, cell))
    value /= 1000;
  if (cell->kind != LAB_TEXT_WHOLE
      || value > (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
    return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell, reader->sides);

  *face = value;
  reader->highest = MAX (reader->highest, *face);
  if (reader->first_seen[*face].text == NULL)
    reader->first_seen[*face] = *cell;
  return TRUE;
}

gboolean
lab_reader_holds_data (const LabReader *reader, const LabTextCell *cell)
{
  const LabSurvey *survey = reader->survey;

  if (cell->is_summary)
    return FALSE;
  if (reader->plan.data == LAB_PLAN_NONE)
    return cell->column != reader->plan.sums
           && !(reader->plan.has_labels && cell->column == 0 && cell->kind == LAB_TEXT_WORDS)
           && !(cell->is_label && cell->column <= (reader->plan.has_labels ? 1 : 0));
  /* Where the survey saw one column, a second is more rolls on the line, and not to be dropped. */
  return cell->column == reader->plan.data || (survey->columns->len == 1 && cell->column > 0);
}

guint64
lab_reader_sum_counts (const LabReader *reader)
{
  guint64 sum = 0;

  for (guint face = 0; face <= reader->highest; face++)
    sum += reader->counts[face];
  return sum;
}
