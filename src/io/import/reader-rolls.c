#include "io/import/common-dice-private.h"
#include "io/import/reader-private.h"

/* A labelled last row whose number is the sum of the rolls, or how many there are, and which no
 * roll before it reaches. */
static gboolean
is_total_of_rolls (const LabReader *reader, const LabTextCell *cell, guint position)
{
  LabSurvey ahead = *reader->survey;
  LabTextCell next;
  guint64 sum = 0;

  if (cell->kind != LAB_TEXT_WHOLE || cell->value <= reader->highest || reader->order->len < 8)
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

  if (!lab_reader_find_named_die (reader))
    return FALSE;
  reader->import->starts_like_header = starts_like_header (reader);

  for (guint64 n_cells = 1; lab_survey_next (reader->survey, &position, &cell); n_cells++)
    {
      guint16 entry;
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
          if (!lab_reader_check_die_name (reader, &cell, position))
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

      reader->counts[face]++;
      entry = GUINT16_TO_LE (face == 0 ? LAB_ZERO_STANDS_FOR : face);
      g_array_append_val (reader->order, entry);
    }
  return TRUE;
}
