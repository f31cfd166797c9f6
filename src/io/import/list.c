/* Counts a list of single results, and checks that they are of one die. */

#include "io/import/fit-private.h"

#define MOST_DICE 12

/* Asks which of the values in a column to keep. */
static gboolean
ask_which_die (LabFrame *frame, guint column, guint data)
{
  g_autofree char *name = lab_frame_dup_column_name (frame, column);
  guint64 seen[MOST_DICE + 1];
  guint n_seen = 0;
  LabReadOptions options = *frame->options;

  for (gsize i = 0; i < frame->rows.length && n_seen <= MOST_DICE; i++)
    {
      LabGridCell cell = lab_grid_get_label (frame->grid, frame->rows.items[i], column);
      guint place = 0;

      for (seen[n_seen] = lab_frame_identify (frame, cell); seen[place] != seen[n_seen];)
        place++;
      if (place == n_seen && cell.kind != LAB_GRID_EMPTY)
        {
          g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
          g_autofree char *value = lab_grid_cell_dup_text (cell);
          g_autofree char *condition = g_strconcat (name, "=", value, NULL);
          g_auto (GStrv) where = NULL;

          if (frame->options->where != NULL)
            g_strv_builder_addv (builder, (const char **) frame->options->where);
          g_strv_builder_add (builder, condition);
          options.where = (const char *const *) (where = g_strv_builder_end (builder));
          lab_frame_offer (frame, options, FALSE);
          n_seen++;
        }
    }
  options = *frame->options;
  options.cells = (LabCellRange){ frame->rows.items[0], data, G_MAXUINT, data + 1 };
  if (data != LAB_GRID_NONE && frame->options->cells.end_row == 0 && data != column)
    lab_frame_offer (frame, options, TRUE);
  return lab_frame_fail (frame, LAB_READ_SEVERAL_DICE, name, 0);
}

/* Whether most of its cells name a die. D1, D2 and so on number something else. */
static gboolean
names_dice (const LabFrame *frame, guint column)
{
  guint n_names = 0;

  for (guint i = 0; i < frame->sample->len; i++)
    {
      guint sides = lab_frame_get_word (frame, lab_index_at (frame->sample, i), column)->die_sides;

      if (sides == 1)
        return FALSE;
      n_names += sides != 0;
    }
  return 2 * n_names > frame->sample->len;
}

/* In lines such as "sides: 20" and "result: 19", only one of the keys has the rolls. */
static gboolean
has_keys (const LabFrame *frame, guint column)
{
  for (guint i = 0; i < frame->sample->len && frame->header == LAB_GRID_NONE; i++)
    {
      const LabWord *word = lab_frame_get_word (frame, lab_index_at (frame->sample, i), column);

      if ((word->role == LAB_ROLE_RESULT || word->role == LAB_ROLE_DIE) && !word->has_digit
          && g_utf8_strchr (word->text, -1, ' ') == NULL)
        return TRUE;
    }
  return FALSE;
}

/* Rolls of several dice must not be tested as those of one. This reads every row, since a log may
 * be sorted by its dice. */
static gboolean
check_one_die (LabReader *reader, guint column, guint data)
{
  LabFrame *frame = reader->frame;
  const LabProfile *profile = lab_frame_get_profile (frame, column);
  gboolean has_sides = names_dice (frame, column);
  guint64 first = 0;

  if (!has_sides
      && (profile->header->role != LAB_ROLE_DIE || profile->n_different == frame->rows.length
          || data == LAB_GRID_NONE)
      && !has_keys (frame, column))
    return TRUE;
  for (gsize i = 0; i < frame->rows.length; i++)
    {
      guint row = frame->rows.items[i];
      LabGridCell cell = lab_grid_get (frame->grid, row, column);
      const LabWord *word = lab_lexicon_look_up (frame->lexicon, cell);
      const char *next = lab_grid_get (frame->grid, row, column + 1).text;
      guint64 identity = has_sides ? word->die_sides : lab_frame_identify (frame, cell);

      if (identity == 0 || lab_frame_leaves_out (frame, row))
        continue;
      if (has_sides && reader->model == NULL
          && (!word->is_plain_die || (next != NULL && *next == '+')))
        return lab_frame_fail_at (frame, LAB_READ_NOT_ONE_DIE, row, column, 0);
      if (first != 0 && identity != first)
        return ask_which_die (frame, column, has_sides ? LAB_GRID_NONE : data);
      first = identity;
    }
  if (has_sides && reader->sides == 0 && reader->model == NULL)
    reader->sides = first;
  return TRUE;
}

/* A header may name the die, as "d8" does, unless it is one of D1, D2 and so on. */
static gboolean
read_die_of_header (LabReader *reader, guint column)
{
  LabFrame *frame = reader->frame;
  const LabWord *header = lab_frame_get_profile (frame, column)->header;

  for (guint c = 0; c < frame->columns->len; c++)
    if (lab_frame_get_profile (frame, c)->header->die_sides == 1)
      return TRUE;
  if (header->die_sides == 0 || reader->model != NULL)
    return TRUE;
  reader->sides = reader->sides != 0 ? reader->sides : header->die_sides;
  return header->is_plain_die
         || lab_frame_fail_at (frame, LAB_READ_NOT_ONE_DIE, frame->header, column, 0);
}

/* A first line of 1 2 3 4 may be rolls, or their numbering. */
static gboolean
check_first_row (LabFrame *frame, const GArray *columns)
{
  LabReadOptions options = *frame->options;
  guint first = frame->rows.items[0];
  gboolean is_repeated = TRUE;

  if (frame->header != LAB_GRID_NONE || options.cells.end_row != 0 || columns->len < 4
      || frame->rows.length < 2)
    return TRUE;
  for (guint i = 0; i < columns->len; i++)
    {
      if (lab_grid_get (frame->grid, first, lab_index_at (columns, i)).number != i + 1)
        return TRUE;
      is_repeated &=
          lab_grid_get (frame->grid, frame->rows.items[1], lab_index_at (columns, i)).number
          == i + 1;
    }
  for (guint i = 0; i < 2 && !is_repeated; i++)
    {
      options.cells = (LabCellRange){ first + 1 - i, lab_index_at (columns, 0), G_MAXUINT,
                                      frame->range.end_column };
      lab_frame_offer (frame, options, FALSE);
    }
  return is_repeated || lab_frame_fail (frame, LAB_READ_WHICH_CELLS, NULL, 0);
}

typedef enum
{
  IGNORED,
  COUNTED,
  NUMBERING, /* A word there makes its row a remark, as in "Best,6" */
  UNUSED,    /* Empty in the first rows. A number there is more than the reading explains */
} Use;

static gboolean
count_row (LabReader *reader, guint row, const guint8 *uses, guint n_counted)
{
  LabFrame *frame = reader->frame;
  guint end = MIN (lab_grid_get_width (frame->grid, row), frame->range.end_column);
  gsize n_before = reader->n_ordered;
  guint remark = LAB_GRID_NONE;

  /* A row that starts with a result is no summary. */
  if (*lab_reader_find_known (reader, row, 0) == 0 && lab_frame_leaves_out (frame, row))
    return TRUE;

  for (guint c = frame->range.first_column; c < end; c++)
    {
      Use use = uses[MIN (c, frame->columns->len - 1)];
      guint known = use == COUNTED ? *lab_reader_find_known (reader, row, c) : 0;
      LabGridCell cell;

      if (known != 0)
        {
          lab_reader_add_face (reader, known - 1, row, c);
          continue;
        }
      cell = lab_grid_get (frame->grid, row, c);
      if (cell.kind == LAB_GRID_WORDS && c == 0
          && (use == NUMBERING || (n_counted > 2 && end == 2 && (use == IGNORED || cell.is_label))))
        remark = c;
      else if (use == UNUSED && cell.kind == LAB_GRID_WHOLE)
        return lab_frame_fail_at (frame, LAB_READ_NOT_A_FACE, row, c, 0);
      else if (use != COUNTED || cell.kind == LAB_GRID_EMPTY || (cell.is_label && end > 1))
        continue;
      else if (lab_grid_cell_is_gap (cell))
        frame->import->notes |= LAB_NOTE_GAPS;
      else if (!lab_reader_add_new_result (reader, row, c))
        return FALSE;
    }
  return remark == LAB_GRID_NONE || reader->n_ordered == n_before
         || lab_frame_fail_at (frame, LAB_READ_NOT_A_FACE, row, remark, reader->sides);
}

static gboolean
is_as_before (const LabFrame *frame, gsize index, guint column)
{
  return index > 0 && column != LAB_GRID_NONE
         && lab_frame_identify (frame, lab_grid_get (frame->grid, frame->rows.items[index], column))
                == lab_frame_identify (
                    frame, lab_grid_get (frame->grid, frame->rows.items[index - 1], column));
}

/* A log may have a row for each draw of a trial, and the trial's result in all of them. Gives the
 * column that numbers such trials. */
static guint
find_trial_column (const LabFrame *frame, guint data)
{
  guint n_repeats = 0;

  if (data == LAB_GRID_NONE || data < 2
      || lab_frame_get_profile (frame, 0)->header->role != LAB_ROLE_INDEX
      || lab_frame_get_profile (frame, 1)->header->role != LAB_ROLE_ROLL)
    return LAB_GRID_NONE;
  for (guint i = 0; i < frame->sample->len; i++)
    if (is_as_before (frame, i, 0))
      {
        if (!is_as_before (frame, i, data))
          return LAB_GRID_NONE;
        n_repeats++;
      }
  return n_repeats >= 3 ? 0 : LAB_GRID_NONE;
}

static void
choose_outcomes (LabReader *reader, const GArray *columns)
{
  const LabFrame *frame = reader->frame;
  guint first = lab_index_at (columns, 0);
  const LabProfile *profile = lab_frame_get_profile (frame, first);
  guint n_faces = 0;

  for (guint i = 0; i < frame->sample->len; i++)
    n_faces +=
        lab_frame_get_word (frame, lab_index_at (frame->sample, i), first)->kind == LAB_WORD_FACE;
  reader->reads_face_words = 2 * n_faces > profile->n_cells;
  reader->reads_round_as_units = profile->n_round == profile->n_wholes;
  if (!reader->reads_face_words && 2 * profile->n_words > profile->n_cells + 2 * profile->n_labels
      && (2 * profile->n_with_digit <= profile->n_cells || reader->sides != 0
          || frame->column == first))
    lab_reader_read_names (reader);
}

gboolean
lab_list_count (LabReader *reader, guint column)
{
  LabFrame *frame = reader->frame;
  g_autoptr (GArray) columns =
      column == LAB_GRID_NONE
          ? lab_list_find_pooled (frame)
          : g_array_append_val (g_array_new (FALSE, FALSE, sizeof (guint)), column);
  gboolean is_guessed = frame->column == LAB_GRID_NONE && frame->header == LAB_GRID_NONE;
  guint trials = find_trial_column (frame, column);
  g_autofree guint8 *uses = g_new0 (guint8, frame->columns->len);

  if (column != LAB_GRID_NONE)
    frame->import->column = lab_frame_describe_column (frame, column);
  for (guint i = 0; i < columns->len; i++)
    uses[lab_index_at (columns, i)] = COUNTED;
  for (guint c = frame->range.first_column; c < frame->end_column; c++)
    {
      const LabProfile *profile = lab_frame_get_profile (frame, c);

      if (uses[c] == COUNTED)
        continue;
      if (profile->n_cells == 0 && is_guessed)
        uses[c] = column == LAB_GRID_NONE && c > 0 && uses[c - 1] == COUNTED ? COUNTED : UNUSED;
      else if (profile->counts_up)
        uses[c] = NUMBERING;
      if (!check_one_die (reader, c, column))
        return FALSE;
    }
  if (!check_first_row (frame, columns)
      || (column != LAB_GRID_NONE && !read_die_of_header (reader, column)))
    return FALSE;
  choose_outcomes (reader, columns);
  frame->import->notes |= trials != LAB_GRID_NONE ? LAB_NOTE_ONCE_A_TRIAL : 0;

  for (gsize i = 0; i < frame->rows.length; i++)
    if (!lab_frame_goes_on (frame, i)
        || (!is_as_before (frame, i, trials)
            && !count_row (reader, frame->rows.items[i], uses, columns->len)))
      return FALSE;
  return TRUE;
}
