#include "io/common-dice.h"
#include "io/reader.h"

/* A labelled last row whose number is the sum of the rolls, or how many there are, and which no
 * roll before it reaches. */
static gboolean
is_total_of_rolls (const LabReader *reader, const LabSheetCell *cell, guint position)
{
  LabSurvey ahead = *reader->survey;
  LabSheetCell next;
  guint64 sum = 0;

  if (cell->kind != LAB_SHEET_WHOLE || cell->value <= reader->highest || reader->order->len < 8)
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

/* A log that names the die of each roll, as "d20", must name only one. */
static gboolean
check_die_label (LabReader *reader, const LabSheetCell *cell)
{
  LabSheetCell size = { cell->text + 1, cell->length - 1 };

  if (cell->length < 2 || g_ascii_tolower (cell->text[0]) != 'd')
    return TRUE;
  lab_sheet_classify (&size);
  if (size.kind != LAB_SHEET_WHOLE || !lab_common_dice_include (size.value))
    return TRUE;

  if (reader->labelled_sides == 0)
    reader->labelled_sides = size.value;
  return size.value == reader->labelled_sides
         || lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell, reader->labelled_sides);
}

gboolean
lab_reader_read_rolls (LabReader *reader, const LabProgress *progress)
{
  LabSheetCell label = { .row = G_MAXUINT };
  guint position = 0;
  LabSheetCell cell;

  for (guint64 n_cells = 1; lab_survey_next (reader->survey, &position, &cell); n_cells++)
    {
      guint16 entry;
      guint face;

      if (n_cells % 500000 == 0 && !lab_progress_report (progress, 0))
        return lab_reader_fail (reader, LAB_READ_STOPPED, NULL, 0);
      if (!lab_reader_holds_data (reader, &cell))
        {
          if (cell.kind == LAB_SHEET_TEXT
              && (reader->plan.index == LAB_PLAN_NONE || cell.column == reader->plan.index))
            label = cell;
          if (cell.kind == LAB_SHEET_TEXT && !check_die_label (reader, &cell))
            return FALSE;
          continue;
        }
      if (cell.row == label.row && is_total_of_rolls (reader, &cell, position))
        break;
      /* A word in place of the row number, as in "Average,4", or "face: count" amid the rolls */
      if (cell.is_label || (cell.row == label.row && reader->plan.index != LAB_PLAN_NONE))
        return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell.is_label ? &cell : &label,
                                reader->sides);
      if (!lab_reader_read_face (reader, &cell, &face))
        return FALSE;

      reader->counts[face]++;
      entry = GUINT16_TO_LE (face == 0 ? LAB_ZERO_STANDS_FOR : face);
      g_array_append_val (reader->order, entry);
    }
  return TRUE;
}
