/* Reads the counts of each group in a table, and checks them against its totals. */

#include "io/import/table-private.h"

#define MOST_GROUPS 200

static gboolean
is_chosen (const LabGrid *table, guint line, const char *name)
{
  const char *column = table->reader->options.column;
  g_autofree char *wanted = column != NULL ? g_utf8_make_valid (column, -1) : NULL;

  return wanted == NULL || (name != NULL && g_ascii_strcasecmp (name, wanted) == 0)
         || g_ascii_strtoull (wanted, NULL, 10) == line + 1;
}

static gboolean
check_total (const LabGrid *table, const LabTextCell *cell, guint64 sum)
{
  return cell == NULL || cell->kind != LAB_TEXT_WHOLE || cell->value == sum
         || lab_reader_fail (table->reader, LAB_READ_WRONG_TOTAL, cell, sum);
}

static gboolean
read_group (const LabGrid *table, guint line, const guint *faces)
{
  LabReader *reader = table->reader;
  LabGroupCounts *group =
      &g_array_index (g_array_set_size (reader->groups, reader->groups->len + 1), LabGroupCounts,
                      reader->groups->len - 1);
  gboolean has_cells = FALSE;

  group->name = lab_grid_dup_name (table, line);
  for (guint place = table->first; place < table->end && is_chosen (table, line, group->name);
       place++)
    {
      const LabTextCell *cell = lab_grid_get_cell (table, line, place);

      if (reader->options.cells.end_row != 0
          && !lab_cell_range_has (reader->options.cells, table->runs_down ? place : line,
                                  table->runs_down ? line : place))
        continue;
      has_cells = TRUE;
      reader->import->read_blank_as_zero |= cell == NULL || cell->is_gap;
      if (cell == NULL || cell->is_gap)
        continue;
      if (cell->kind != LAB_TEXT_WHOLE || cell->value > LAB_TALLY_MAX_COUNT || cell->is_round)
        return lab_reader_fail (
            reader, cell->is_round ? LAB_READ_AMBIGUOUS_COUNT : LAB_READ_NOT_A_COUNT, cell, 0);
      group->counts[faces[place - table->first]] += cell->value;
      reader->counts[faces[place - table->first]] += cell->value;
      lab_reader_note (reader, cell);
    }
  if (!has_cells)
    g_array_set_size (reader->groups, reader->groups->len - 1);
  return !has_cells || reader->options.cells.end_row != 0
         || !lab_text_cell_is_total (lab_grid_get_cell (table, table->line, table->end))
         || check_total (table, lab_grid_get_cell (table, line, table->end),
                         lab_grid_add_line (table, line));
}

gboolean
lab_grid_read (const LabGrid *table)
{
  LabReader *reader = table->reader;
  g_autofree guint *faces = g_new (guint, table->end - table->first);
  g_autofree char *total_name =
      table->totals != 0 ? lab_grid_dup_name (table, table->totals) : NULL;

  if (reader->model == NULL && table->labels > FACE_WORDS)
    reader->names = g_ptr_array_new_with_free_func (g_free);
  for (guint place = table->first; place < table->end; place++)
    {
      const LabTextCell *label = lab_grid_get_cell (table, table->line, place);

      if (!(label->kind == LAB_TEXT_WORDS ? lab_reader_read_name : lab_reader_read_face) (
              reader, label, &faces[place - table->first]))
        return FALSE;
      if (reader->first_seen[faces[place - table->first]].text != label->text)
        return lab_reader_fail (reader, LAB_READ_REPEATED_FACE, label, 0);
      reader->n_listed++;
    }
  /* With a model, a label that is none of its outcomes has ended the run. */
  for (guint i = 0; i < 2 && reader->model != NULL && reader->options.cells.end_row == 0; i++)
    {
      guint place = i == 0 ? table->first - 1 : table->end;
      const LabTextCell *label = lab_grid_get_cell (table, table->line, place);
      LabLabels kind = lab_grid_classify (table, label);

      if (label != NULL
          && (label->kind != LAB_TEXT_WORDS || (i == 1 && kind != NO_LABEL) || kind == COLORS)
          && lab_grid_add_place (table, place) > 0)
        return lab_reader_fail (reader, LAB_READ_NOT_AN_OUTCOME, label, 0);
    }
  for (guint i = 0; i < table->groups->len; i++)
    {
      if (!read_group (table, g_array_index (table->groups, guint, i), faces))
        return FALSE;
      /* So many are no groups of a class, and only their pool is kept. */
      if (table->groups->len > MOST_GROUPS)
        g_array_set_size (reader->groups, 0);
    }
  for (guint place = table->first;
       place < table->end && total_name != NULL && reader->options.cells.end_row == 0; place++)
    if (!check_total (table, lab_grid_get_cell (table, table->totals, place),
                      lab_grid_add_place (table, place)))
      return FALSE;
  return TRUE;
}
