#include "io/import/count-private.h"

static gboolean
list_face (LabReader *reader, const LabTextCell *cell, guint *face)
{
  if (!lab_reader_read_face (reader, cell, face))
    return FALSE;
  reader->n_listed++;
  return reader->first_seen[*face].text == cell->text
         || lab_reader_fail (reader, LAB_READ_REPEATED_FACE, cell, 0);
}

static gboolean
read_count (LabReader *reader, const LabTextCell *cell, guint face)
{
  if (cell->kind != LAB_TEXT_WHOLE || cell->value > LAB_TALLY_MAX_COUNT)
    return lab_reader_fail (reader, LAB_READ_NOT_A_COUNT, cell, 0);
  if (lab_survey_is_round (reader->survey, cell))
    return lab_reader_fail (reader, LAB_READ_AMBIGUOUS_COUNT, cell, 0);
  reader->counts[face] = cell->value;
  lab_reader_note (reader, cell);
  return TRUE;
}

/* Whatever follows a total that fits is a remark on it. */
static gboolean
check_total (LabReader *reader, const LabTextCell *cell)
{
  guint64 sum = lab_reader_sum_counts (reader);

  return cell->value == sum || lab_reader_fail (reader, LAB_READ_WRONG_TOTAL, cell, sum);
}

/* An unquoted 1,204 among commas runs over into a column that has no header. */
static gboolean
runs_over (const LabReader *reader, const LabTextCell *count, const LabTextCell *next)
{
  return next->kind == LAB_TEXT_WHOLE && next->length == 3 && count->length <= 3
         && next->text == count->text + count->length + 1 && next->text[-1] == ','
         && next->column < reader->survey->columns->len
         && lab_survey_column (reader->survey, count->column)->name != NULL
         && lab_survey_column (reader->survey, next->column)->name == NULL;
}

/* Gets a row's cells of face and count. One that is missing has no text. */
static gboolean
next_pair (LabReader *reader, guint *position, LabTextCell *label, LabTextCell *count)
{
  const GArray *cells = reader->survey->cells;
  guint first = *position;

  *label = *count = (LabTextCell){ .kind = LAB_TEXT_WORDS };
  for (; *position < cells->len
         && lab_text_cell_at (cells, *position)->row == lab_text_cell_at (cells, first)->row;
       ++*position)
    {
      const LabTextCell *cell = lab_text_cell_at (cells, *position);

      if (cell->column == reader->plan.index || cell->column == reader->plan.data)
        *(cell->column == reader->plan.index ? label : count) = *cell;
      else if (count->text != NULL && runs_over (reader, count, cell))
        {
          count->length += 1 + cell->length;
          count->kind = LAB_TEXT_WORDS;
        }
    }
  return *position > first;
}

static gboolean
read_counts (LabReader *reader)
{
  guint n_faces = lab_survey_column (reader->survey, reader->plan.index)->values->len;
  guint position = 0;
  LabTextCell label;
  LabTextCell count;
  guint face;

  while (next_pair (reader, &position, &label, &count))
    if (label.kind != LAB_TEXT_WORDS)
      {
        if (!list_face (reader, &label, &face)
            || (count.text != NULL && !read_count (reader, &count, face)))
          return FALSE;
        reader->import->read_blank_as_zero |= count.text == NULL;
      }
    else if (count.text != NULL && reader->n_listed < n_faces)
      return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, label.text != NULL ? &label : &count,
                              reader->sides);
    else if (count.kind == LAB_TEXT_WHOLE)
      return check_total (reader, &count);

  /* No table of counts is longer than the survey. */
  return !lab_survey_next (reader->survey, &position, &count)
         || lab_reader_fail (reader, LAB_READ_NOT_A_COUNT, &count, 0);
}

/* Reads the face in a label such as "6s" or "Face 6". The cell stays text if there is none. */
static LabTextCell
find_face_in_label (LabTextCell label)
{
  const char *end = label.text + label.length;
  LabTextCell face = label;

  while (face.text < end && !g_ascii_isdigit (*face.text))
    face.text++;
  for (face.length = 0; face.text + face.length < end && g_ascii_isdigit (face.text[face.length]);)
    face.length++;
  if (face.length > 0)
    lab_splitter_classify (&face);
  return face;
}

static gboolean
is_labelled_total (const LabReader *reader, const LabTextCell *cell)
{
  return cell->is_summary && cell->kind == LAB_TEXT_WHOLE
         && (reader->plan.data == LAB_PLAN_NONE || cell->column >= reader->plan.data);
}

static gboolean
is_final_total (const LabReader *reader, const LabTextCell *cell, guint position)
{
  return (reader->sides != 0 ? reader->n_listed == reader->sides
                             : lab_common_dice_include (reader->n_listed))
         && cell->value == lab_reader_sum_counts (reader)
         && !lab_survey_peek (reader->survey, position, &(LabTextCell){ 0 });
}

/* Counts with no column of faces stand in the order of the faces, unless their labels tell. */
static gboolean
read_bare_counts (LabReader *reader)
{
  LabTextCell label = { .row = G_MAXUINT };
  guint position = 0;
  LabTextCell cell;

  while (lab_survey_next (reader->survey, &position, &cell))
    if (is_labelled_total (reader, &cell))
      return check_total (reader, &cell);
    else if (!lab_reader_holds_data (reader, &cell))
      label = cell.column == 0 ? find_face_in_label (cell) : label;
    else if (is_final_total (reader, &cell, position))
      break;
    else if (reader->n_listed == (reader->sides != 0 ? reader->sides : LAB_DIE_MAX_SIDES))
      return lab_reader_fail (reader, LAB_READ_NOT_A_COUNT, &cell, 0);
    else
      {
        gboolean has_face = label.row == cell.row && label.kind == LAB_TEXT_WHOLE
                            && reader->plan.data != LAB_PLAN_NONE;
        LabTextCell place = cell;
        guint face;

        place.kind = LAB_TEXT_WHOLE;
        place.is_round = FALSE;
        place.value = reader->n_listed + 1;
        reader->import->assumed_order |= !has_face;
        if (!list_face (reader, has_face ? &label : &place, &face)
            || !read_count (reader, &cell, face))
          return FALSE;
      }
  return TRUE;
}

gboolean
lab_reader_read_counts (LabReader *reader)
{
  if (reader->plan.data != LAB_PLAN_NONE
      && lab_column_has_derived_name (lab_survey_column (reader->survey, reader->plan.data)))
    return lab_reader_fail_at_header (reader, LAB_READ_NOT_COUNTS);
  return reader->plan.index != LAB_PLAN_NONE ? read_counts (reader) : read_bare_counts (reader);
}
