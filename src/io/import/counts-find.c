/* Finds the outcomes, the groups and the totals of a table of counts. */

#include "io/import/counts-private.h"
#include "io/import/dice-private.h"

static GArray *
make_list (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static guint
get_last (const GArray *list)
{
  return lab_index_at (list, list->len - 1);
}

double
lab_counts_add_line (const LabCounts *table, guint line)
{
  double sum = 0;

  for (guint i = 0; i < table->places->len; i++)
    sum += lab_counts_get_count (table, line, lab_index_at (table->places, i));
  return sum;
}

static LabLabels
classify (const LabCounts *table, guint place)
{
  const LabFrame *frame = table->frame;
  LabGridCell cell = lab_counts_get (table, table->label_line, place);
  const LabWord *word = lab_lexicon_look_up (frame->lexicon, cell);

  if (cell.kind != LAB_GRID_WORDS)
    return lab_grid_cell_is_gap (cell) ? LAB_LABELS_NONE : LAB_LABELS_NUMBERS;
  /* Face is tails in French, and else the header of the outcomes. */
  if (word->kind == LAB_WORD_COIN && word->role == LAB_ROLE_FACE && !table->is_down
      && (!lab_profile_is_numeric (lab_frame_get_profile (frame, place))
          || (lab_counts_get_word (table, table->label_line, place + 1)->number != 3 - word->number
              && lab_counts_get_word (table, table->label_line, place - 1)->number
                     != 3 - word->number)))
    return LAB_LABELS_NAMES;
  if (word->kind == LAB_WORD_FACE || word->kind == LAB_WORD_COIN
      || (frame->options->model != NULL && lab_model_find (frame->options->model, word->text) != 0))
    return LAB_LABELS_KNOWN;
  return word->kind == LAB_WORD_COLOR ? LAB_LABELS_COLORS : LAB_LABELS_NAMES;
}

static gboolean
has_counts (const LabProfile *column)
{
  return lab_profile_is_numeric (column) && !lab_role_is_summary (column->header->role);
}

/* With a header such as Count, the outcomes are the column that is headed as such, or the nearest
 * to its left. Without one they are the first column, or the next after a numbering. */
static guint
find_label_column (LabCounts *table)
{
  const LabFrame *frame = table->frame;
  guint end = MIN (frame->range.end_column, frame->columns->len);
  guint counts = LAB_GRID_NONE;
  guint found = LAB_GRID_NONE;

  for (guint c = end; c-- > frame->range.first_column;)
    if (lab_frame_get_profile (frame, c)->header->role == LAB_ROLE_COUNT
        && lab_frame_get_profile (frame, c)->header->kind == LAB_WORD_UNKNOWN
        && lab_frame_get_profile (frame, c)->n_wholes > 0)
      counts = c;
  table->has_count_header = counts != LAB_GRID_NONE;
  if (table->has_count_header && frame->column != LAB_GRID_NONE && frame->column < counts)
    return frame->column;

  for (guint c = 0; c < end; c++)
    {
      const LabProfile *column = lab_frame_get_profile (frame, c);
      const LabProfile *before =
          found != LAB_GRID_NONE ? lab_frame_get_profile (frame, found) : NULL;
      LabRole role = column->header->role;

      if (column->n_cells == 0 || role == LAB_ROLE_COUNT || role == LAB_ROLE_DERIVED
          || role == LAB_ROLE_EXPECTED || c == frame->column
          || (before != NULL && role == LAB_ROLE_NONE
              && 2 * (column->n_wholes + column->n_words - column->n_with_digit) < column->n_cells))
        continue;
      if (role == LAB_ROLE_FACE && column->header->kind != LAB_WORD_FACE)
        return c;
      if (before == NULL || (table->has_count_header && c < counts)
          || (!table->has_count_header && c + 1 < end
              && (c == frame->range.first_column && column->n_words > 0
                      ? TRUE
                      : (before->counts_up || before->n_different < before->n_cells
                         || lab_role_is_bookkeeping (before->header->role))
                            && before->header->role != LAB_ROLE_FACE && c == found + 1
                            && column->n_different == column->n_cells
                            && (column->n_words == column->n_cells
                                || (column->counts_up && column->n_cells >= 4
                                    && column->min <= 2)))))
        found = c;
    }
  return found;
}

/* Sorts the rows into outcomes, totals and remarks. */
static void
find_rows (LabCounts *table)
{
  const LabFrame *frame = table->frame;
  gboolean has_numbers =
      table->label_line == LAB_GRID_NONE
      || lab_profile_is_numeric (lab_frame_get_profile (frame, table->label_line));

  for (gsize i = 0; i < frame->rows.length; i++)
    {
      guint row = frame->rows.items[i];
      LabLabels label = classify (table, row);
      LabRole role = lab_frame_get_word (frame, row,
                                         table->label_line != LAB_GRID_NONE ? table->label_line : 0)
                         ->role;
      gboolean is_outcome = label != LAB_LABELS_NAMES && label != LAB_LABELS_NONE;
      gboolean has_count = FALSE;

      for (guint l = 0; l < table->lines->len; l++)
        has_count |=
            lab_counts_get (table, lab_index_at (table->lines, l), row).kind == LAB_GRID_WHOLE;
      if (label == LAB_LABELS_NONE && role == LAB_ROLE_NONE)
        role = lab_frame_get_word (frame, row, 0)->role;

      if (!is_outcome && role == LAB_ROLE_TOTAL)
        g_array_append_val (table->total_places, row);
      else if (!is_outcome
               && ((!has_count
                    && (has_numbers || label == LAB_LABELS_NONE || i + 1 == frame->rows.length))
                   || (has_numbers
                       && (lab_role_is_summary (role) || table->total_places->len > 0))))
        continue;
      else
        {
          if (!is_outcome && (lab_role_is_summary (role) || table->total_places->len > 0))
            table->odd_place = MIN (table->odd_place, row);
          g_array_append_val (table->places, row);
        }
    }
}

/* Whether a column of numbers that comes before any outcome names the rows. */
static gboolean
names_rows (const LabCounts *table, guint column)
{
  const LabProfile *profile = lab_frame_get_profile (table->frame, column);
  LabLabels next = classify (table, column + 1);

  if ((profile->counts_up && (profile->n_cells > 3 || profile->min == 1))
      || (profile->is_orderly && profile->n_cells == table->frame->sample->len)
      || profile->header->role == LAB_ROLE_GROUP)
    return TRUE;
  return table->label_line != LAB_GRID_NONE
         && (classify (table, column) == LAB_LABELS_NONE || next == LAB_LABELS_NUMBERS
             || (profile->header->role != LAB_ROLE_NONE && next != LAB_LABELS_NAMES));
}

/* Sorts the columns into outcomes, totals, and what names or describes the rows. */
static void
find_columns (LabCounts *table)
{
  const LabFrame *frame = table->frame;

  for (guint c = 0; c < MIN (frame->range.end_column, frame->columns->len); c++)
    {
      const LabProfile *column = lab_frame_get_profile (frame, c);
      LabLabels label = classify (table, c);
      LabRole role = lab_counts_get_word (table, table->label_line, c)->role;
      gboolean is_first = table->places->len == 0;
      gboolean is_outcome = label != LAB_LABELS_NAMES && label != LAB_LABELS_NONE;

      /* "No" and "Side" may be outcomes too, unless they head what stands before those we know. */
      if (!is_outcome && lab_profile_is_numeric (column) && column->n_labels == 0
          && (role == LAB_ROLE_NONE || role == LAB_ROLE_FACE || lab_role_is_bookkeeping (role)))
        is_outcome = !is_first || !names_rows (table, c);
      if (is_outcome && c >= frame->range.first_column)
        g_array_append_val (table->places, c);
      else if (role == LAB_ROLE_TOTAL && !is_first && frame->options->cells.end_row == 0)
        g_array_append_val (table->total_places, c);
      else if (!is_outcome && is_first && column->n_cells > 0
               && (table->name_place == LAB_GRID_NONE || column->n_different == column->n_cells))
        table->name_place = c;
    }
}

/* Keeps the lines of mostly whole numbers, without percentages, expectations and totals. */
static void
sort_lines (LabCounts *table, const GArray *lines)
{
  LabFrame *frame = table->frame;
  gboolean has_count_header = table->has_count_header;

  g_array_set_size (table->lines, 0);
  for (guint i = 0; i < lines->len; i++)
    {
      guint line = lab_index_at (lines, i);
      LabRole role = lab_counts_get_word (table, line, table->name_place)->role;
      guint n_wholes = 0;
      guint n_others = 0;

      if (role == LAB_ROLE_NONE && !table->is_down)
        role = lab_counts_get_word (table, line, 0)->role;
      for (guint p = 0; p < table->places->len; p++)
        {
          LabGridCell cell = lab_counts_get (table, line, lab_index_at (table->places, p));

          n_wholes += cell.kind == LAB_GRID_WHOLE;
          n_others += cell.kind == LAB_GRID_NUMBER;
          frame->import->notes |=
              cell.kind == LAB_GRID_MISSING && !table->is_down ? LAB_NOTE_GAPS : 0;
        }
      if (role == LAB_ROLE_EXPECTED)
        table->expected_line = MIN (table->expected_line, line);
      else if (role == LAB_ROLE_TOTAL && table->lines->len > 0)
        g_array_append_val (table->total_lines, line);
      else if (n_wholes > 0 && role != LAB_ROLE_DERIVED
               && (role == LAB_ROLE_COUNT || n_others < 2 || 2 * n_others < n_wholes)
               && (!table->is_down || !has_count_header || role == LAB_ROLE_COUNT)
               && (frame->column == LAB_GRID_NONE || frame->column == line
                   || frame->column == table->label_line))
        {
          g_array_append_val (table->lines, line);
          table->has_count_header |= role == LAB_ROLE_COUNT;
        }
    }
}

/* Whether the last of one list holds the sums of those before it, along the whole other list. */
static gboolean
ends_in_sums (const LabCounts *table, gboolean of_places)
{
  const GArray *summed = of_places ? table->places : table->lines;
  const GArray *along = of_places ? table->lines : table->places;

  for (guint a = 0; a < along->len && summed->len >= 3; a++)
    {
      double rest = 0;

      for (guint s = 0; s < summed->len; s++)
        rest += (s + 1 < summed->len ? 1 : -1)
                * lab_counts_get_count (table, lab_index_at (table->lines, of_places ? a : s),
                                        lab_index_at (table->places, of_places ? s : a));
      if (rest != 0)
        return FALSE;
    }
  return summed->len >= 3;
}

/* A total need not have a name that we know. But one name among others may be that by chance. */
static void
find_unnamed_totals (LabCounts *table)
{
  guint last = get_last (table->places);
  LabLabels label = classify (table, last);
  guint sides = table->frame->options->sides;
  gboolean may_be_total = table->label_line != LAB_GRID_NONE
                              ? label == LAB_LABELS_NAMES || label == LAB_LABELS_NONE
                          : sides != 0 ? table->places->len == sides + 1
                                       : lab_common_dice_include (table->places->len - 1);

  if (may_be_total && ends_in_sums (table, TRUE))
    {
      if (label == LAB_LABELS_NAMES && table->lines->len < 3
          && classify (table, lab_index_at (table->places, 0)) >= LAB_LABELS_COLORS)
        table->odd_place = MIN (table->odd_place, last);
      else
        g_array_set_size (table->places, table->places->len - 1);
    }
  if (ends_in_sums (table, FALSE) && table->total_lines->len == 0
      && !lab_counts_get_word (table, get_last (table->lines), table->name_place)->has_digit
      && lab_counts_get (table, get_last (table->lines), table->name_place).kind != LAB_GRID_WHOLE
      && table->places->len * table->lines->len >= 8)
    g_array_set_size (table->lines, table->lines->len - 1);
}

/* Most labels tell the kind. Across, a name beside the sides of a coin may head something else. */
static void
judge_labels (LabCounts *table)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  guint n_of_kind[LAB_LABELS_NAMES + 1] = { 0 };
  guint length = MIN (table->places->len, LAB_IMPORT_MOST_COLUMNS);

  for (guint i = 0; i < length; i++)
    {
      guint place = lab_index_at (table->places, i);
      guint64 identity =
          lab_frame_identify (table->frame, lab_counts_get (table, table->label_line, place));
      LabLabels label = classify (table, place);

      n_of_kind[label]++;
      if (label != LAB_LABELS_NONE)
        table->has_repeats |= !g_hash_table_add (seen, g_memdup2 (&identity, sizeof identity));
      if (!table->is_down && label == LAB_LABELS_NAMES && i >= 2
          && (n_of_kind[LAB_LABELS_KNOWN] == i
              || lab_counts_get_word (table, table->label_line, place)->role == LAB_ROLE_GROUP))
        table->odd_place = MIN (table->odd_place, place);
    }
  table->labels = table->label_line == LAB_GRID_NONE           ? LAB_LABELS_NONE
                  : 2 * n_of_kind[LAB_LABELS_NUMBERS] > length ? LAB_LABELS_NUMBERS
                  : n_of_kind[LAB_LABELS_KNOWN] == length
                          || (n_of_kind[LAB_LABELS_KNOWN] >= 2 && table->odd_place != LAB_GRID_NONE)
                      ? LAB_LABELS_KNOWN
                  : n_of_kind[LAB_LABELS_COLORS] == length ? LAB_LABELS_COLORS
                                                           : LAB_LABELS_NAMES;
}

/* Outcomes that come again are listed for each group, if another column tells the groups apart. */
static void
find_group_column (LabCounts *table)
{
  for (guint c = 0; c < lab_index_at (table->lines, 0) && table->lines->len == 1; c++)
    if (c != table->label_line && lab_frame_get_profile (table->frame, c)->n_cells > 0
        && !lab_role_is_summary (lab_frame_get_profile (table->frame, c)->header->role)
        && (lab_frame_get_profile (table->frame, c)->n_different < table->places->len
            || table->frame->grid->merges->len > 0))
      table->group_line = MIN (table->group_line, c);
}

static gboolean
find_with_labels (LabCounts *table, guint label_line, gsize most_rows)
{
  LabFrame *frame = table->frame;
  g_autoptr (GArray) lines = make_list ();

  table->label_line = label_line;
  if (table->is_down)
    {
      if (frame->rows.length > LAB_IMPORT_MOST_COLUMNS && !table->has_count_header)
        return FALSE;
      table->name_place = frame->header;
      for (guint c = frame->range.first_column;
           c < MIN (frame->range.end_column, frame->columns->len); c++)
        {
          const LabProfile *column = lab_frame_get_profile (frame, c);
          LabRole role = column->header->role;

          if (role == LAB_ROLE_COUNT
              || (c + 1 > label_line + 1
                  && (!lab_role_is_bookkeeping (role) || column->header->has_digit
                      || !column->is_orderly)))
            {
              g_array_append_val (lines, c);
              if (table->has_count_header ? role == LAB_ROLE_COUNT
                                          : has_counts (column) || role == LAB_ROLE_TOTAL)
                g_array_append_val (table->lines, c);
            }
        }
      find_rows (table);
    }
  else
    {
      guint first = label_line == frame->rows.items[0];

      g_array_append_vals (lines, frame->rows.items + first,
                           MIN (frame->rows.length, most_rows) - first);
      find_columns (table);
    }
  sort_lines (table, lines);
  if (table->places->len < 2 || table->lines->len == 0)
    return FALSE;
  find_unnamed_totals (table);
  judge_labels (table);
  if (table->has_repeats && table->is_down && table->has_count_header)
    find_group_column (table);
  return !table->has_repeats || table->has_count_header;
}

/* Whether a first row without a header's marks has each number of a range once. */
static gboolean
lists_faces (const LabFrame *frame)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint row = frame->rows.items[0];
  gboolean is_repeated = TRUE;
  gboolean counts_up = TRUE;
  double min = G_MAXDOUBLE;
  double max = 0;

  for (guint c = frame->range.first_column; c < frame->columns->len && frame->rows.length > 1; c++)
    {
      LabGridCell cell = lab_grid_get (frame->grid, row, c);

      if (cell.kind != LAB_GRID_WHOLE || c >= frame->range.end_column)
        continue;
      if (cell.number > LAB_DIE_MAX_SIDES
          || !g_hash_table_add (seen, GUINT_TO_POINTER (cell.number)))
        return FALSE;
      is_repeated &= lab_grid_get (frame->grid, frame->rows.items[1], c).number == cell.number;
      counts_up &= cell.number >= max;
      min = MIN (min, cell.number);
      max = MAX (max, cell.number);
    }
  return !is_repeated && min <= 3 && max - min + 1 == g_hash_table_size (seen)
         && (frame->rows.length == 2 || (counts_up && g_hash_table_size (seen) >= 3));
}

static void
start (LabCounts *table, LabFrame *frame, LabLayout layout)
{
  *table = (LabCounts){ frame,
                        layout == LAB_LAYOUT_DOWN,
                        .group_line = LAB_GRID_NONE,
                        .expected_line = LAB_GRID_NONE,
                        .name_place = LAB_GRID_NONE,
                        make_list (),
                        make_list (),
                        make_list (),
                        make_list (),
                        .odd_place = LAB_GRID_NONE };
}

gboolean
lab_counts_find (LabCounts *table, LabFrame *frame, LabLayout layout, gsize most_rows)
{
  guint label_line = frame->header;

  start (table, frame, layout);
  if (table->is_down)
    label_line = find_label_column (table);
  else if (frame->column != LAB_GRID_NONE)
    return FALSE;
  else if (label_line == LAB_GRID_NONE && lists_faces (frame))
    label_line = frame->rows.items[0];
  if (label_line != LAB_GRID_NONE && find_with_labels (table, label_line, most_rows))
    return TRUE;

  lab_counts_clear (table);
  start (table, frame, layout);
  if (table->is_down)
    find_label_column (table);
  return find_with_labels (table, LAB_GRID_NONE, most_rows);
}

void
lab_counts_clear (LabCounts *table)
{
  g_clear_pointer (&table->places, g_array_unref);
  g_clear_pointer (&table->lines, g_array_unref);
  g_clear_pointer (&table->total_places, g_array_unref);
  g_clear_pointer (&table->total_lines, g_array_unref);
}
