/* The rule for single results that are names: in one column, or in all cells. */

#include <string.h>

#include "io/import/count-private.h"

#define ALL_COLUMNS G_MAXUINT

/* What the words of a column are like. */
typedef struct
{
  guint n_cells;
  guint n_words; /* Without a digit */
  guint n_known; /* Sides of a coin, runs of them, faces in words, or the model's outcomes */
  guint n_faces;
  guint n_different;
  const LabTextCell *header; /* Or NULL */
  guint first_row;
} Words;

static gboolean
is_known (const LabReader *reader, const LabTextCell *cell, const char *text)
{
  LabWordKind kind = lab_word_classify (text, &(guint){ 0 });

  return kind == LAB_WORD_FACE || (kind == LAB_WORD_COIN && g_ascii_strcasecmp (text, "face") != 0)
         || lab_word_is_run (text)
         || (reader->model != NULL && lab_reader_find_in_model (reader, cell) > 0);
}

static gboolean
comes_again (const LabReader *reader, guint index, guint column)
{
  const LabTextCell *cell = lab_text_cell_at (reader->sample, index);

  for (guint i = index + 1; i < reader->sample->len; i++)
    {
      const LabTextCell *other = lab_text_cell_at (reader->sample, i);

      if ((column == ALL_COLUMNS || other->column == column) && other->length == cell->length
          && g_ascii_strncasecmp (other->text, cell->text, cell->length) == 0)
        return TRUE;
    }
  return FALSE;
}

/* The data starts with the first word that is an outcome, or that comes again. */
static Words
look_at (const LabReader *reader, guint column)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Words words = { .first_row = G_MAXUINT };
  guint n_titles = 0;

  for (guint i = 0; i < reader->sample->len && words.n_cells < 300 && n_titles < 40; i++)
    {
      const LabTextCell *cell = lab_text_cell_at (reader->sample, i);
      g_autofree char *text = column == ALL_COLUMNS || cell->column == column
                                  ? g_utf8_casefold (cell->text, cell->length)
                                  : NULL;
      gboolean is_word =
          text != NULL && cell->kind == LAB_TEXT_WORDS && strpbrk (text, "0123456789") == NULL;

      if (text == NULL || cell->is_gap || (cell->is_label && cell->column <= 1))
        continue;
      if (words.n_cells == 0 && cell->kind == LAB_TEXT_WORDS
          && !(is_word
               && (is_known (reader, cell, text)
                   || (lab_header_get_hint (text) == LAB_HEADER_UNKNOWN
                       && comes_again (reader, i, column))
                   || lab_word_classify (text, &(guint){ 0 }) == LAB_WORD_COLOR)))
        {
          words.header = cell;
          n_titles++;
          continue;
        }
      words.first_row = MIN (words.first_row, cell->row);
      words.n_cells++;
      words.n_words += is_word;
      words.n_known += is_word && is_known (reader, cell, text);
      words.n_faces += is_word && lab_word_classify (text, &(guint){ 0 }) == LAB_WORD_FACE;
      words.n_different += g_hash_table_add (seen, g_steal_pointer (&text));
    }
  return words;
}

static gboolean
are_known (const Words *words)
{
  return 2 * words->n_known > words->n_cells;
}

static gboolean
are_results (const Words *words)
{
  return are_known (words)
         || (10 * words->n_words >= 9 * words->n_cells && words->n_cells >= 6
             && words->n_different >= 2 && 2 * words->n_different <= words->n_cells);
}

static gboolean
is_wanted (const LabReader *reader, const Words *words, guint column)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (reader->options.column, -1));
  g_autofree char *wanted = g_utf8_casefold (valid, -1);
  g_autofree char *name =
      words->header != NULL ? g_utf8_casefold (words->header->text, words->header->length) : NULL;

  return g_strcmp0 (name, wanted) == 0 || g_ascii_strtoull (wanted, NULL, 10) == column + 1;
}

static LabHeaderHint
get_hint (const Words *words)
{
  g_autofree char *name = words->header != NULL ? lab_splitter_dup_text (words->header) : NULL;

  return name != NULL ? lab_header_get_hint (name) : LAB_HEADER_UNKNOWN;
}

typedef enum
{
  NO_NUMBERS,
  SORTED_NUMBERS,
  SOME_NUMBERS,
  NAMED_NUMBERS
} Numbers;

/* How much the columns of numbers look like the data themselves. */
static Numbers
weigh_numbers (const LabSurvey *survey)
{
  Numbers numbers = NO_NUMBERS;

  for (guint c = 0; c < survey->columns->len; c++)
    {
      const LabSurveyColumn *column = lab_survey_column (survey, c);
      gboolean only_numbers_rows = column->hint == LAB_HEADER_INDEX
                                   || lab_column_rises (column, 1, 1)
                                   || column->min > LAB_DIE_MAX_SIDES;

      if (lab_column_is_numeric (column) && !only_numbers_rows)
        numbers = MAX (numbers, column->hint != LAB_HEADER_UNKNOWN ? NAMED_NUMBERS
                                : column->values->len >= 8 && lab_column_rises (column, 0, 1)
                                    ? SORTED_NUMBERS
                                    : SOME_NUMBERS);
    }
  return numbers;
}

static gboolean
read_run (LabReader *reader, const LabTextCell *cell)
{
  guint face;

  reader->import->has_runs = TRUE;
  for (const char *at = cell->text; at < cell->text + cell->length; at = g_utf8_next_char (at))
    {
      LabTextCell letter = *cell;

      letter.text = at;
      letter.length = g_utf8_next_char (at) - at;
      if (!lab_reader_read_name (reader, &letter, &face))
        return FALSE;
      lab_reader_add_roll (reader, &letter, face);
    }
  return TRUE;
}

static gboolean
read_cell (LabReader *reader, const LabTextCell *cell)
{
  g_autofree char *text = lab_splitter_dup_text (cell);
  guint face = GPOINTER_TO_UINT (g_hash_table_lookup (reader->faces, text));

  if (face == 0 && (reader->model == NULL || lab_model_find (reader->model, text) == 0)
      && lab_word_is_run (text))
    return read_run (reader, cell);
  if (face == 0
      && !(cell->kind == LAB_TEXT_WHOLE && reader->names == NULL
               ? lab_reader_read_face
               : lab_reader_read_name) (reader, cell, &face))
    return FALSE;
  lab_reader_add_roll (reader, cell, face);
  return TRUE;
}

static void
read_names (LabReader *reader, const Words *words, const guint8 *is_data)
{
  LabSplitter splitter = reader->start;
  guint summary_row = G_MAXUINT;
  LabTextCell cell;

  reader->import->fault = LAB_READ_OK;
  reader->import->layout = LAB_LAYOUT_ROLLS;
  if (reader->model == NULL && 2 * words->n_faces <= words->n_cells)
    reader->names = g_ptr_array_new_with_free_func (g_free);
  for (guint64 n_cells = 1; lab_splitter_next (&splitter, &cell); n_cells++)
    {
      if (n_cells % 100000 == 0 && !lab_progress_report (reader->progress, 0))
        reader->import->fault = LAB_READ_STOPPED;
      if (cell.column == 0 && cell.length > 2 && cell.row > words->first_row
          && lab_header_is_summary (cell.text, cell.length))
        {
          summary_row = cell.row;
          reader->import->left_out = reader->import->left_out != NULL
                                         ? reader->import->left_out
                                         : lab_splitter_dup_text (&cell);
        }
      if (cell.row < words->first_row || cell.row == summary_row || cell.is_gap
          || (cell.is_label && cell.column <= 1)
          || !is_data[MIN (cell.column, LAB_SPLITTER_MOST_COLUMNS - 1)])
        continue;
      if (reader->import->fault != LAB_READ_OK || !read_cell (reader, &cell))
        return;
    }
}

static void
offer (LabImport *import, guint column, const Words *words)
{
  for (guint i = 0; i < import->columns->len; i++)
    if (g_array_index (import->columns, LabReadColumn, i).number == column + 1)
      return;
  g_array_append_vals (import->columns,
                       &(LabReadColumn){ column + 1, words->header != NULL
                                                         ? lab_splitter_dup_text (words->header)
                                                         : NULL },
                       1);
}

gboolean
lab_reader_try_names (LabReader *reader)
{
  LabImport *import = reader->import;
  Numbers numbers = weigh_numbers (reader->survey);
  guint8 is_data[LAB_SPLITTER_MOST_COLUMNS] = { 0 };
  Words all = look_at (reader, ALL_COLUMNS);
  Words found = { 0 };
  guint n_found = 0;
  guint column = 0;
  gboolean is_sure = FALSE;

  if (reader->options.layout == LAB_LAYOUT_COUNTS
      || (reader->options.column == NULL && numbers == NAMED_NUMBERS))
    return FALSE;
  /* Many to a line, with nothing else among them */
  if (reader->options.column == NULL && import->n_columns > 1 && are_results (&all)
      && (all.n_known == all.n_cells
          || (all.n_words == all.n_cells && all.n_different <= 12
              && lab_splitter_is_loose (&reader->start)))
      && (all.header == NULL || reader->options.takes_all
          || lab_splitter_is_loose (&reader->start)))
    {
      read_names (reader, &all, memset (is_data, TRUE, sizeof is_data));
      return TRUE;
    }

  for (guint c = 0; c < MIN (import->n_columns, 100); c++)
    {
      Words words = look_at (reader, c);
      gboolean is_strong =
          are_known (&words)
          || (get_hint (&words) >= LAB_HEADER_FACE && get_hint (&words) != LAB_HEADER_INDEX);

      if (reader->options.column != NULL
              ? !is_wanted (reader, &words, c) || 2 * words.n_words <= words.n_cells
              : !are_results (&words) || get_hint (&words) == LAB_HEADER_INDEX
                    || (!is_strong && (is_sure || numbers == SOME_NUMBERS)))
        continue;
      if (is_strong && !is_sure)
        {
          memset (is_data, FALSE, sizeof is_data);
          n_found = 0;
        }
      is_sure |= is_strong;
      is_data[column = c] = TRUE;
      words.first_row = n_found++ > 0 ? MIN (words.first_row, found.first_row) : words.first_row;
      found = words;
      offer (import, c, &words);
    }
  if (n_found == 0
      || (reader->options.column == NULL && numbers == SOME_NUMBERS && !are_known (&found)))
    return FALSE;

  if (reader->options.column == NULL
      && (numbers != NO_NUMBERS || (n_found > 1 && !reader->options.takes_all)))
    import->fault = LAB_READ_WHICH_COLUMN;
  else
    {
      if (n_found == 1)
        import->column =
            (LabReadColumn){ column + 1,
                             found.header != NULL ? lab_splitter_dup_text (found.header) : NULL };
      read_names (reader, &found, is_data);
    }
  return TRUE;
}
