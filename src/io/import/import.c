#include "io/import/import.h"

#include <string.h>

#include "io/import/count-private.h"

static void
clear_column (gpointer data)
{
  g_free (((LabReadColumn *) data)->name);
}

static void
clear_preview_cell (gpointer data)
{
  g_free (((LabPreviewCell *) data)->text);
}

static void
clear_group (gpointer data)
{
  g_free (((LabGroupCounts *) data)->name);
}

static void
take_sample (LabReader *reader)
{
  LabSplitter splitter = reader->start;

  g_clear_pointer (&reader->sample, g_array_unref);
  reader->sample = lab_survey_sample (&splitter, &reader->is_whole);
  for (guint i = 0; i < reader->sample->len; i++)
    reader->import->n_columns =
        MAX (reader->import->n_columns, lab_text_cell_at (reader->sample, i)->column + 1);
}

static void
take_preview (LabReader *reader)
{
  for (guint i = 0;
       i < reader->sample->len && lab_text_cell_at (reader->sample, i)->row < LAB_PREVIEW_ROWS; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (reader->sample, i);

      if (cell->column >= LAB_PREVIEW_COLUMNS)
        continue;
      g_array_append_vals (
          reader->import->preview,
          &(LabPreviewCell){ cell->row, cell->column,
                             g_utf8_make_valid (cell->text, MIN (cell->length, 100)) },
          1);
      g_hash_table_insert (reader->shown, (gpointer) cell->text,
                           GUINT_TO_POINTER (reader->import->preview->len));
      reader->shown_end = cell->text + 1;
    }
}

static void
make_plan (LabReader *reader)
{
  lab_survey_clear (reader->survey);
  *reader->survey = lab_survey_take (reader->start);
  reader->import->fault = LAB_READ_OK;
  reader->plan = lab_plan_make (reader->survey, reader->options, reader->import);
}

static void
follow_plan (LabReader *reader)
{
  LabImport *import = reader->import;

  import->layout = reader->plan.layout;
  if (import->fault != LAB_READ_OK)
    return;
  if (reader->plan.data != LAB_PLAN_NONE)
    import->column =
        (LabReadColumn){ reader->plan.data + 1,
                         g_strdup (lab_survey_column (reader->survey, reader->plan.data)->name) };
  if (import->layout == LAB_LAYOUT_ROLLS)
    lab_reader_read_rolls (reader, reader->progress);
  else
    lab_reader_read_counts (reader);
}

/* A table is found in the whole grid, since its labels may lie outside the chosen cells. */
static void
count_cells (LabReader *reader)
{
  LabImport *import = reader->import;

  if (reader->options.where != NULL)
    {
      if (!lab_selection_keep_rows (reader->start, reader->options.where))
        {
          import->fault = LAB_READ_BAD_WHERE;
          return;
        }
      take_sample (reader);
    }
  make_plan (reader);
  if (lab_reader_try_table (reader))
    return;
  if (reader->options.cells.end_row != 0)
    {
      lab_selection_keep_cells (reader->start, reader->options.cells);
      reader->options.takes_all = TRUE;
      reader->options.cells = (LabCellRange){ 0 };
      take_sample (reader);
      make_plan (reader);
      if (lab_reader_try_table (reader))
        return;
    }
  if (!lab_reader_try_names (reader))
    follow_plan (reader);

  /* Where no cell is a roll, one that holds many shows why. */
  for (guint i = 0; i < reader->sample->len && import->fault == LAB_READ_NO_ROLLS; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (reader->sample, i);
      g_autofree char *text = lab_splitter_dup_text (cell);

      if (cell->length > 8 && cell->kind != LAB_TEXT_WHOLE
          && text[strspn (text, "0123456789, ;")] == '\0')
        lab_reader_fail (reader, LAB_READ_NOT_A_FACE, cell, 0);
    }
  for (guint i = 0; i < reader->sample->len && import->layout == LAB_LAYOUT_ROLLS; i++)
    import->has_gaps |=
        lab_text_cell_at (reader->sample, i)->is_gap
        && (import->column.number == 0
            || lab_text_cell_at (reader->sample, i)->column + 1 == import->column.number);
}

static LabTally *
make_tally (LabReader *reader, const char *source)
{
  g_autoptr (LabModel) equal = NULL;
  g_autoptr (GBytes) order = NULL;
  LabTally *tally;

  if (reader->names != NULL)
    {
      g_ptr_array_add (reader->names, NULL);
      equal = lab_model_new (LAB_MODEL_EQUAL, "", (const char *const *) reader->names->pdata, NULL);
    }
  tally =
      lab_tally_new_against (source, equal != NULL ? equal : reader->options.model, reader->sides);
  if (reader->order->len > 0)
    {
      gsize length;
      gpointer faces = g_array_steal (reader->order, &length);

      order = g_bytes_new_take (faces, length * sizeof (guint16));
    }
  for (guint i = 0; i < MAX (reader->groups->len, 1); i++)
    {
      const LabGroupCounts *group =
          reader->groups->len > 1 ? &g_array_index (reader->groups, LabGroupCounts, i) : NULL;
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      g_autoptr (LabBatch) batch = lab_batch_new (
          group == NULL         ? source
          : group->name != NULL ? group->name
                                : number,
          lab_tally_get_sides (tally), (group != NULL ? group->counts : reader->counts) + 1, order);

      lab_tally_add_import (tally, batch);
    }
  return tally;
}

static void
read_text (LabImport *import, LabSplitter start, const char *source, LabReadOptions options,
           const LabProgress *progress)
{
  g_autofree LabReader *reader = g_new0 (LabReader, 1);
  g_autoptr (GHashTable) faces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autoptr (GArray) groups = g_array_new (FALSE, TRUE, sizeof (LabGroupCounts));
  g_auto (LabSurvey) survey = { 0 };

  g_array_set_clear_func (groups, clear_group);
  options.sides = options.model != NULL ? 0 : options.sides;
  *reader = (LabReader){ import,
                         options,
                         progress,
                         start,
                         .survey = &survey,
                         .model = options.model,
                         .faces = faces,
                         .sides = options.model != NULL ? options.model->length : options.sides,
                         .order = order,
                         .groups = groups,
                         .shown = shown,
                         .shown_end = start.at };
  take_sample (reader);
  take_preview (reader);
  count_cells (reader);
  if (import->fault == LAB_READ_OK && lab_reader_settle (reader))
    import->tally = make_tally (reader, source);
  g_clear_pointer (&reader->names, g_ptr_array_unref);
  g_array_unref (reader->sample);
}

LabImport *
lab_import_read (GBytes *bytes, const char *source, LabReadOptions options,
                 const LabProgress *progress)
{
  LabImport *import = g_new0 (LabImport, 1);
  gboolean is_book = lab_text_is_workbook (bytes);
  g_autofree char *text = NULL;
  GBytes *decoded;
  gsize size;

  import->columns = g_array_new (FALSE, FALSE, sizeof (LabReadColumn));
  import->preview = g_array_new (FALSE, FALSE, sizeof (LabPreviewCell));
  import->sheets = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (import->columns, clear_column);
  g_array_set_clear_func (import->preview, clear_preview_cell);

  decoded = is_book
                ? lab_text_read_workbook (bytes, options.sheet, import->sheets, &import->text_fault)
                : lab_text_decode (bytes, options.encoding, &import->text_fault);
  import->fault = decoded == NULL                   ? LAB_READ_NO_TEXT
                  : g_bytes_get_size (decoded) == 0 ? LAB_READ_NO_ROLLS
                                                    : LAB_READ_OK;
  if (import->fault == LAB_READ_OK)
    {
      GBytes *folded = lab_text_fold (decoded);

      g_clear_pointer (&decoded, g_bytes_unref);
      /* The text is this function's own, so that cells can be erased from it. */
      text = g_bytes_unref_to_data (folded, &size);
      read_text (import,
                 is_book && memchr (text, '\t', size) != NULL
                     ? (LabSplitter){ text, text + size, '\t', 1 }
                     : lab_splitter_open (text, size),
                 source, options, progress);
    }
  g_bytes_unref (decoded);
  return import;
}

void
lab_import_free (LabImport *import)
{
  g_clear_pointer (&import->tally, lab_tally_unref);
  g_array_unref (import->columns);
  g_array_unref (import->preview);
  g_ptr_array_unref (import->sheets);
  g_free (import->column.name);
  g_free (import->text);
  g_free (import->left_out);
  g_free (import);
}
