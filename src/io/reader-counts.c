#include "io/common-dice.h"
#include "io/reader.h"

static gboolean
read_count (LabReader *reader, const LabSheetCell *cell, guint face)
{
  if (cell->kind != LAB_SHEET_WHOLE || cell->value > LAB_TALLY_MAX_COUNT)
    return lab_reader_fail (reader, LAB_READ_NOT_A_COUNT, cell, 0);
  if (cell->is_round && cell->column < reader->survey->columns->len
      && lab_survey_column (reader->survey, cell->column)->all_round)
    return lab_reader_fail (reader, LAB_READ_AMBIGUOUS_COUNT, cell, 0);
  reader->counts[face] = cell->value;
  return TRUE;
}

/* Gets a row's cells of face and count. One that is missing has no text. */
static gboolean
next_pair (LabReader *reader, guint *position, LabSheetCell *label, LabSheetCell *count)
{
  const GArray *cells = reader->survey->cells;
  guint first = *position;

  *label = *count = (LabSheetCell){ .kind = LAB_SHEET_TEXT };
  for (; *position < cells->len
         && g_array_index (cells, LabSheetCell, *position).row
                == g_array_index (cells, LabSheetCell, first).row;
       ++*position)
    {
      const LabSheetCell *cell = &g_array_index (cells, LabSheetCell, *position);

      if (cell->column == reader->plan.index || cell->column == reader->plan.data)
        *(cell->column == reader->plan.index ? label : count) = *cell;
    }
  return *position > first;
}

static gboolean
read_counts (LabReader *reader)
{
  guint n_faces = lab_survey_column (reader->survey, reader->plan.index)->values->len;
  guint position = 0;
  LabSheetCell label;
  LabSheetCell count;
  guint face;

  while (next_pair (reader, &position, &label, &count))
    if (label.kind != LAB_SHEET_TEXT)
      {
        if (!lab_reader_read_face (reader, &label, &face))
          return FALSE;
        if (reader->first_seen[face].text != label.text)
          return lab_reader_fail (reader, LAB_READ_REPEATED_FACE, &label, 0);
        if (count.text != NULL && !read_count (reader, &count, face))
          return FALSE;
        reader->reading->read_blank_as_zero |= count.text == NULL;
        reader->n_listed++;
      }
    else if (count.text != NULL && reader->n_listed < n_faces)
      return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, label.text != NULL ? &label : &count,
                              reader->sides);
    else if (count.kind == LAB_SHEET_WHOLE)
      /* Whatever follows a total that fits is a remark on it. */
      return count.value == lab_reader_sum_counts (reader)
             || lab_reader_fail (reader, LAB_READ_WRONG_TOTAL, &count,
                                 lab_reader_sum_counts (reader));

  /* No table of counts is longer than the survey. */
  return !lab_survey_next (reader->survey, &position, &count)
         || lab_reader_fail (reader, LAB_READ_NOT_A_COUNT, &count, 0);
}

/* Counts with no faces beside them stand in the order of the faces. */
static gboolean
read_bare_counts (LabReader *reader)
{
  guint position = 0;
  LabSheetCell cell;

  reader->reading->assumed_order = TRUE;
  while (lab_survey_next (reader->survey, &position, &cell))
    if (lab_reader_holds_data (reader, &cell))
      {
        gboolean is_full = reader->sides != 0 ? reader->n_listed == reader->sides
                                              : lab_common_dice_include (reader->n_listed);
        LabSurvey ahead = *reader->survey;
        guint next_position = position;

        if (is_full && cell.value == lab_reader_sum_counts (reader)
            && !lab_survey_next (&ahead, &next_position, &(LabSheetCell){ 0 }))
          break;
        if (reader->n_listed == (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
          return lab_reader_fail (reader, LAB_READ_NOT_A_COUNT, &cell, 0);
        reader->highest = ++reader->n_listed;
        if (!read_count (reader, &cell, reader->highest))
          return FALSE;
      }
  return TRUE;
}

gboolean
lab_reader_read_counts (LabReader *reader)
{
  return reader->plan.index != LAB_PLAN_NONE ? read_counts (reader) : read_bare_counts (reader);
}
