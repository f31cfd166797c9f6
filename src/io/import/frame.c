#include "io/import/frame-private.h"

#include <string.h>

#define SAMPLE_CELLS 20000
#define LEAST_SAMPLE_ROWS 50
#define MOST_LISTED_COLUMNS 30
#define MOST_ROWS_TO_A_BRACE 5

typedef struct
{
  const char *text;
  guint column;
  guint64 value;
  guint last_row; /* That met it */
} Condition;

gboolean
lab_frame_fail (const LabFrame *frame, LabReadFault fault, const char *text, guint64 number)
{
  frame->import->fault = fault;
  frame->import->text = g_strdup (text);
  frame->import->number = number;
  return FALSE;
}

gboolean
lab_frame_fail_at (const LabFrame *frame, LabReadFault fault, guint row, guint column,
                   guint64 number)
{
  g_autofree char *text = lab_grid_cell_dup_text (lab_grid_get (frame->grid, row, column));

  frame->import->line = lab_grid_get_line (frame->grid, row);
  return lab_frame_fail (frame, fault, text, number);
}

void
lab_frame_offer (LabFrame *frame, LabReadOptions options, gboolean is_remote)
{
  g_array_append_vals (frame->offers, &(LabOffer){ lab_read_options_copy (&options), is_remote },
                       1);
}

guint64
lab_frame_identify (const LabFrame *frame, LabGridCell cell)
{
  guint64 bits;

  if (cell.kind == LAB_GRID_WORDS)
    return GPOINTER_TO_SIZE (lab_lexicon_look_up (frame->lexicon, cell)->key);
  memcpy (&bits, &cell.number, sizeof bits);
  return lab_grid_cell_is_gap (cell) ? cell.kind : ~bits;
}

guint
lab_frame_find_outcome (const LabFrame *frame, const LabModel *model, LabGridCell cell,
                        const LabWord *word)
{
  g_autofree char *digits =
      g_strdup_printf ("%.0f", cell.kind == LAB_GRID_WHOLE ? cell.number : word->number);
  const char *text = word->text != NULL ? word->text : cell.text;
  guint face = text != NULL && !cell.has_one_group ? lab_model_find (model, text) : 0;

  if (face == 0 && (cell.kind == LAB_GRID_WHOLE || word->kind == LAB_WORD_FACE))
    face = lab_model_find (model, digits);
  if (face == 0 && cell.has_one_group)
    face = lab_model_find (model, text);
  /* Heads is H in any language. */
  for (guint i = 0; i < model->length && face == 0 && word->kind == LAB_WORD_COIN; i++)
    {
      LabWord name = lab_lexicon_read (frame->lexicon, model->names[i]);

      face = name.kind == LAB_WORD_COIN && name.number == word->number ? i + 1 : 0;
    }
  return face;
}

/* A row is a summary if it starts with a word such as Total or Average, and has a number. Dates and
 * codes fill long logs, and are not worth looking up. */
static const LabWord *
find_summary (const LabFrame *frame, guint row)
{
  const LabWord *first = NULL;

  for (guint column = 0; column < lab_grid_get_width (frame->grid, row); column++)
    {
      LabGridCell cell = lab_grid_get (frame->grid, row, column);

      if (cell.kind == LAB_GRID_EMPTY)
        continue;
      if (first == NULL
          && (cell.kind != LAB_GRID_WORDS || g_ascii_isdigit (*cell.text)
              || (column + 1 < lab_grid_get_width (frame->grid, row)
                  && strpbrk (cell.text, "0123456789") != NULL)))
        return NULL;
      first = first != NULL ? first : lab_lexicon_look_up (frame->lexicon, cell);
      if (first->role != LAB_ROLE_TOTAL && first->role != LAB_ROLE_DERIVED)
        return NULL;
      if (cell.kind != LAB_GRID_WORDS || lab_lexicon_look_up (frame->lexicon, cell)->has_digit)
        return first;
    }
  return NULL;
}

gboolean
lab_frame_leaves_out (LabFrame *frame, guint row)
{
  const LabWord *summary = find_summary (frame, row);

  /* What most rows start with is no summary of them, as in a log of lines like "Total: 7". */
  if (summary == NULL || find_summary (frame, lab_index_at (frame->sample, 0)) != NULL)
    return FALSE;
  if (frame->import->left_out == NULL)
    frame->import->left_out = g_strdup (summary->text);
  return TRUE;
}

/* A number is a column's place, whatever the headers are. Returns how many columns have the name.
 */
static guint
find_column (const LabFrame *frame, const char *name, guint *column)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (name, -1));
  const char *key = lab_lexicon_read (frame->lexicon, valid).key;
  guint n_found = 0;
  guint64 number;

  if (g_ascii_string_to_unsigned (valid, 10, 1, frame->grid->n_columns, &number, NULL))
    {
      *column = number - 1;
      return 1;
    }
  for (guint c = 0; c < lab_grid_get_width (frame->grid, frame->header); c++)
    if (lab_frame_get_word (frame, frame->header, c)->key == key && n_found++ == 0)
      *column = c;
  return n_found;
}

LabReadColumn
lab_frame_describe_column (const LabFrame *frame, guint column)
{
  const char *name = lab_frame_get_word (frame, frame->header, column)->text;
  gboolean is_own = name != NULL && find_column (frame, name, &(guint){ 0 }) == 1;

  return (LabReadColumn){ column + 1, is_own ? g_strdup (name) : NULL };
}

char *
lab_frame_dup_column_name (const LabFrame *frame, guint column)
{
  g_autofree char *name = lab_frame_describe_column (frame, column).name;

  return name != NULL && strpbrk (name, "=\r\n") == NULL && !g_str_equal (name, "all")
             ? g_steal_pointer (&name)
             : g_strdup_printf ("%u", column + 1);
}

static gboolean
read_condition (LabFrame *frame, const char *text, Condition *condition)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) sides = g_strsplit (valid, "=", 2);
  LabGridCell value;

  *condition = (Condition){ text, .last_row = LAB_GRID_NONE };
  if (g_strv_length (sides) < 2 || find_column (frame, sides[0], &condition->column) != 1)
    return lab_frame_fail (frame, LAB_READ_BAD_WHERE, text, 0);
  value = lab_grid_cell_read (g_strstrip (sides[1]));
  condition->value = *value.text == '\0' ? LAB_GRID_EMPTY
                     : value.kind == LAB_GRID_WORDS
                         ? GPOINTER_TO_SIZE (lab_lexicon_read (frame->lexicon, value.text).key)
                         : lab_frame_identify (frame, value);
  return TRUE;
}

/* Files that were joined have their header again. */
static gboolean
repeats_header (const LabFrame *frame, guint row)
{
  guint width = lab_grid_get_width (frame->grid, row);
  const LabWord *first;

  for (guint c = 0; c < width; c++)
    {
      LabGridCell cell = lab_grid_get (frame->grid, row, c);
      LabGridCell header = lab_grid_get (frame->grid, frame->header, c);

      if (cell.text == NULL ? cell.kind != header.kind || cell.number != header.number
                            : g_strcmp0 (cell.text, header.text) != 0)
        return FALSE;
    }
  first = lab_frame_get_word (frame, row, 0);
  return width == lab_grid_get_width (frame->grid, frame->header) && first->text != NULL
         && !first->has_digit
         && (first->kind == LAB_WORD_UNKNOWN ? width > 1 || first->role != LAB_ROLE_NONE
                                             : width > 1 && first->role != LAB_ROLE_NONE);
}

static gboolean
list_rows (LabFrame *frame, guint first_row)
{
  const LabGrid *grid = frame->grid;
  guint n_conditions =
      frame->options->where != NULL ? g_strv_length ((char **) frame->options->where) : 0;
  g_autofree Condition *conditions = g_new0 (Condition, n_conditions + 1);

  for (guint i = 0; i < n_conditions; i++)
    if (!read_condition (frame, frame->options->where[i], &conditions[i]))
      return FALSE;
  frame->rows.items = g_new0 (guint32, frame->range.end_row);
  for (guint row = first_row; row < frame->range.end_row; row++)
    {
      gboolean is_kept = lab_grid_get_width (grid, row) > frame->range.first_column
                         && (frame->header == LAB_GRID_NONE || !repeats_header (frame, row));

      if (is_kept && grid->hidden->len > 0 && lab_grid_hides_row (grid, row))
        {
          frame->import->notes |= LAB_NOTE_HIDDEN_ROWS;
          is_kept = FALSE;
        }
      for (Condition *each = conditions; is_kept && each < conditions + n_conditions; each++)
        {
          LabGridCell cell = lab_grid_get_label (grid, row, each->column);

          /* A label in just the first row of its block may be meant for all. */
          if (cell.kind == LAB_GRID_EMPTY && row > 0 && each->last_row == row - 1
              && each->value != LAB_GRID_EMPTY
              && lab_frame_get_word (frame, frame->header, each->column)->role >= LAB_ROLE_DIE)
            return lab_frame_fail_at (frame, LAB_READ_NO_LABEL, each->last_row, each->column, 0);
          is_kept = lab_frame_identify (frame, cell) == each->value;
          each->last_row = is_kept ? row : each->last_row;
        }
      if (is_kept)
        frame->rows.items[frame->rows.length++] = row;
      if (!lab_frame_goes_on (frame, row))
        return FALSE;
    }
  for (guint i = 0; i < n_conditions; i++)
    if (conditions[i].last_row == LAB_GRID_NONE)
      return lab_frame_fail (frame, LAB_READ_BAD_WHERE, conditions[i].text, 0);
  if (frame->rows.length == 0)
    lab_frame_fail (frame, LAB_READ_NO_ROLLS, NULL, 0);
  return frame->rows.length > 0;
}

static void
take_sample (LabFrame *frame)
{
  guint n_columns = MIN (frame->grid->n_columns, LAB_IMPORT_MOST_COLUMNS);
  guint n_rows = MIN (frame->rows.length, MAX (SAMPLE_CELLS / n_columns, LEAST_SAMPLE_ROWS));

  for (guint i = 0; i < n_rows; i++)
    if (find_summary (frame, frame->rows.items[i]) == NULL)
      g_array_append_val (frame->sample, frame->rows.items[i]);
  if (frame->sample->len == 0)
    g_array_append_vals (frame->sample, frame->rows.items, n_rows);

  frame->is_made_up = TRUE;
  for (guint column = 0; column < n_columns; column++)
    {
      LabProfile profile = lab_profile_take (frame, frame->sample, column);

      g_array_append_val (frame->columns, profile);
      frame->is_made_up &=
          profile.n_cells == 0 || (profile.is_orderly && profile.n_wholes == profile.n_cells);
      if (profile.n_cells > 0 && frame->import->columns->len < MOST_LISTED_COLUMNS)
        g_array_append_vals (frame->import->columns,
                             (LabReadColumn[]){ lab_frame_describe_column (frame, column) }, 1);
    }
}

/* Faults that no reading could get round. */
static gboolean
check_cells (LabFrame *frame)
{
  const LabGrid *grid = frame->grid;

  for (guint i = 0; i < grid->unsolved->len; i++)
    {
      LabCellRange cell = g_array_index (grid->unsolved, LabCellRange, i);

      if (lab_cell_range_has (frame->range, cell.first_row, cell.first_column)
          && !lab_grid_hides_row (grid, cell.first_row))
        {
          g_autofree char *column = lab_cell_range_dup_column_name (cell.first_column);
          g_autofree char *name = g_strdup_printf ("%s%u", column, cell.first_row + 1);

          return lab_frame_fail (frame, LAB_READ_NO_VALUE, name, 0);
        }
    }
  for (guint row = frame->range.first_row; row < frame->range.first_row + MOST_ROWS_TO_A_BRACE;
       row++)
    {
      const char *text = lab_grid_get (grid, row, frame->range.first_column).text;

      if (text != NULL && *text == '{' && frame->options->where == NULL)
        return lab_frame_fail_at (frame, LAB_READ_NOT_A_TABLE, row, frame->range.first_column, 0);
    }
  return TRUE;
}

gboolean
lab_frame_open (LabFrame *frame)
{
  LabCellRange range = frame->options->cells;
  const char *name = frame->options->column;

  if (range.end_row == 0)
    range.end_row = range.end_column = G_MAXUINT;
  range.end_row = MIN (range.end_row, frame->grid->n_rows);
  range.end_column = MIN (range.end_column, frame->grid->n_columns);
  frame->range = range;
  frame->end_column = MIN (range.end_column, LAB_IMPORT_MOST_COLUMNS);
  frame->header = frame->column = LAB_GRID_NONE;
  frame->sample = g_array_new (FALSE, FALSE, sizeof (guint));
  frame->columns = g_array_new (FALSE, FALSE, sizeof (LabProfile));
  if (range.first_row >= range.end_row || range.first_column >= range.end_column)
    return lab_frame_fail (frame, LAB_READ_NO_ROLLS, NULL, 0);
  if (range.first_column >= LAB_IMPORT_MOST_COLUMNS)
    return lab_frame_fail (frame, LAB_READ_TOO_WIDE, NULL, 0);
  if (!check_cells (frame) || !list_rows (frame, lab_frame_find_header (frame)))
    return FALSE;
  take_sample (frame);

  if (name == NULL)
    return TRUE;
  if (find_column (frame, name, &frame->column) != 1)
    return lab_frame_fail (frame, LAB_READ_NO_SUCH_COLUMN, name, 0);
  return frame->column < frame->columns->len || lab_frame_fail (frame, LAB_READ_TOO_WIDE, NULL, 0);
}

void
lab_frame_close (LabFrame *frame)
{
  g_free (frame->rows.items);
  g_array_unref (frame->sample);
  g_array_unref (frame->columns);
}
