/* Finds the outcomes, the groups and the totals of a table of counts. Whole numbers are passed over
 * only where a header or a sum explains them. Any others are kept, and marked as suspect. */

#include <math.h>

#include "io/import/counts-private.h"
#include "io/import/dice-private.h"

/* What a line has at all outcomes, or a place in all lines. */
typedef struct
{
  guint n_wholes;
  guint n_fractions;
  guint n_missing;
  guint n_words;
} Strip;

static GArray *
make_list (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static Strip
look_along (const LabCounts *table, LabAxis axis, guint index, const GArray *along)
{
  Strip strip = { 0 };

  for (guint i = 0; i < MIN (along->len, LAB_IMPORT_MOST_COLUMNS); i++)
    {
      LabGridCell cell = lab_counts_cross (table, axis, index, lab_index_at (along, i));

      strip.n_wholes += cell.kind == LAB_GRID_WHOLE;
      strip.n_fractions += cell.kind == LAB_GRID_NUMBER;
      strip.n_missing += cell.kind == LAB_GRID_MISSING;
      strip.n_words += cell.kind == LAB_GRID_WORDS;
    }
  return strip;
}

double
lab_counts_add_line (const LabCounts *table, guint line)
{
  double sum = 0;

  for (guint i = 0; i < table->places->len; i++)
    sum += lab_counts_get_count (table, line, lab_index_at (table->places, i));
  return sum;
}

static void
leave_out (LabCounts *table, const LabWord *name)
{
  table->left_out = table->left_out != NULL ? table->left_out : name->text;
}

static LabLabels
classify (const LabCounts *table, guint place)
{
  const LabFrame *frame = table->frame;
  LabGridCell cell = lab_counts_get (table, table->label_line, place);
  const LabWord *word = lab_lexicon_look_up (frame->lexicon, cell);

  if (cell.kind != LAB_GRID_WORDS)
    return lab_grid_cell_is_gap (cell) ? LAB_LABELS_NONE : LAB_LABELS_NUMBERS;
  /* Face is tails beside the French for heads, and else the header of the outcomes. */
  if (word->kind == LAB_WORD_COIN && word->role == LAB_ROLE_FACE && !table->is_down
      && (!lab_profile_is_numeric (lab_frame_get_profile (frame, place))
          || (lab_counts_get_word (table, table->label_line, place + 1)->kind != LAB_WORD_COIN
              && lab_counts_get_word (table, table->label_line, place - 1)->kind != LAB_WORD_COIN)))
    return LAB_LABELS_NAMES;
  if (word->kind == LAB_WORD_FACE || word->kind == LAB_WORD_COIN
      || (frame->options->model != NULL && lab_model_find (frame->options->model, word->text) != 0))
    return LAB_LABELS_KNOWN;
  return word->kind == LAB_WORD_COLOR ? LAB_LABELS_COLORS : LAB_LABELS_NAMES;
}

/* How much a column looks like a list of the outcomes. */
typedef enum
{
  UNLIKE,
  BOOKKEEPING,
  ANY,
  RANGE,
  NAMES,
  RESULTS,
  HEADED,
} Rating;

static Rating
rate_labels (const LabProfile *column)
{
  LabRole role = column->header->role;
  gboolean are_different = column->n_different == column->n_cells;
  gboolean is_range = column->counts_up && column->n_cells >= 3 && column->min <= 3;

  if (column->n_cells < 2 || role == LAB_ROLE_DERIVED || role == LAB_ROLE_EXPECTED)
    return UNLIKE;
  /* "Number of heads" may head outcomes too. */
  if (role == LAB_ROLE_COUNT)
    return is_range && column->header->is_number_of ? RANGE : UNLIKE;
  if (role == LAB_ROLE_FACE && column->header->kind != LAB_WORD_FACE
      && (column->header->number != 1 || is_range)) /* Cara is also a name */
    return HEADED;
  if (lab_role_is_bookkeeping (role))
    return 2 * (column->n_known + column->n_colors) > column->n_cells ? NAMES : BOOKKEEPING;
  if (role != LAB_ROLE_NONE && role != LAB_ROLE_ROLL && role != LAB_ROLE_FACE
      && (are_different || role != LAB_ROLE_TOTAL))
    return are_different ? RESULTS : NAMES;
  if ((are_different && column->n_words > column->n_with_digit)
      || 2 * (column->n_known + column->n_colors) > column->n_cells)
    return NAMES;
  return is_range ? RANGE
         : column->n_wholes + column->n_words - column->n_with_digit > column->n_cells / 2
             ? ANY
             : BOOKKEEPING;
}

/* The outcomes are the column that looks most like them. They stand before the counts, unless they
 * are known as outcomes. Of two that look alike, the first numbers the rows. */
static guint
find_label_column (LabCounts *table)
{
  const LabFrame *frame = table->frame;
  guint counts = LAB_GRID_NONE;
  guint found = LAB_GRID_NONE;
  Rating best = UNLIKE;

  for (guint c = frame->end_column; c-- > frame->range.first_column;)
    if (lab_frame_get_profile (frame, c)->header->role == LAB_ROLE_COUNT
        && lab_frame_get_profile (frame, c)->n_wholes > 0
        && (counts == LAB_GRID_NONE || rate_labels (lab_frame_get_profile (frame, c)) == UNLIKE))
      counts = c;
  table->has_count_header = counts != LAB_GRID_NONE;
  if (table->has_count_header && frame->column < counts)
    return lab_frame_get_profile (frame, frame->column + 1)->n_cells > 0
                   && lab_frame_get_profile (frame, frame->column)->n_cells
                          <= lab_frame_get_profile (frame, counts)->n_cells + 1
               ? frame->column
               : LAB_GRID_NONE;

  for (guint c = 0; c < frame->end_column; c++)
    {
      const LabProfile *column = lab_frame_get_profile (frame, c);
      Rating rating = c != frame->column && c != counts ? rate_labels (column) : UNLIKE;
      gboolean is_before_counts = table->has_count_header
                                      ? c < counts
                                      : c == 0 || (c + 1 < frame->end_column && rating >= RANGE);
      gboolean is_known = rating == HEADED
                          || (c == 1 && best < RANGE
                              && (rating == RANGE || column->n_known + column->n_colors > 0));

      if (rating != UNLIKE && (is_before_counts || is_known) && rating >= best + (rating > RANGE))
        {
          found = c;
          best = rating;
        }
    }
  return found;
}

/* Whether a column that comes before any outcome names the rows. */
static gboolean
names_rows (const LabCounts *table, guint column)
{
  const LabProfile *profile = lab_frame_get_profile (table->frame, column);
  LabLabels next = classify (table, column + 1);

  if (!lab_profile_is_numeric (profile) || profile->n_labels > 0
      || profile->header->role == LAB_ROLE_GROUP
      || (profile->counts_up && (profile->n_cells > 3 || profile->min == 1))
      || (profile->is_orderly && profile->n_cells == table->frame->sample->len))
    return TRUE;
  return table->label_line != LAB_GRID_NONE
         && (classify (table, column) == LAB_LABELS_NONE || next == LAB_LABELS_NUMBERS
             || (profile->header->role != LAB_ROLE_NONE && next != LAB_LABELS_NAMES));
}

/* Sorts a place whose label is no outcome that we know. Returns whether it may still be one. */
static gboolean
sort_place (LabCounts *table, guint place, const GArray *lines)
{
  const LabWord *word = lab_counts_get_word (table, table->label_line, place);
  Strip strip = look_along (table, LAB_AXIS_PLACES, place, lines);
  gboolean is_first = table->places->len == 0;
  LabLabels others =
      is_first ? LAB_LABELS_NAMES : classify (table, lab_index_at (table->places, 0));
  gboolean is_after_total = table->total_places->len > 0;

  if (word->text == NULL && table->is_down)
    word = lab_frame_get_word (table->frame, place, 0);
  if (is_first && !table->is_down && names_rows (table, place))
    {
      const LabProfile *column = lab_frame_get_profile (table->frame, place);

      if (column->n_cells > 0
          && (table->name_place == LAB_GRID_NONE || column->n_different == column->n_cells))
        table->name_place = place;
      return FALSE;
    }
  if (word->role == LAB_ROLE_TOTAL && !is_first)
    {
      g_array_append_val (table->total_places, place);
      return FALSE;
    }
  /* Without counts it is a remark or a share. But one name among others is an outcome, whose cells
   * are at fault, and so is a gap among counts that have no labels. */
  if (strip.n_wholes == 0 || strip.n_wholes < strip.n_fractions)
    {
      gboolean is_blank = strip.n_fractions + strip.n_missing + strip.n_words == 0;

      if (table->label_line == LAB_GRID_NONE)
        return !is_blank && !is_after_total && (table->is_down || strip.n_missing > 0);
      return others >= LAB_LABELS_COLORS && word->text != NULL && word->role == LAB_ROLE_NONE
             && !is_after_total
             && (is_blank ? lab_counts_suspect (table, LAB_AXIS_PLACES, place)
                          : table->is_down || strip.n_missing > 0);
    }
  if (others < LAB_LABELS_COLORS
      && ((word->role != LAB_ROLE_NONE && word->role <= LAB_ROLE_ROLL
           && word->role != LAB_ROLE_FACE)
          || is_after_total
          || (others == LAB_LABELS_NUMBERS && !word->has_digit
              && lab_counts_get_count (table, lab_index_at (lines, 0), place) == 0
              && lines->len == 1)))
    {
      leave_out (table, word);
      return FALSE;
    }
  if (!is_first && word->text != NULL && others != LAB_LABELS_NUMBERS
      && (others == LAB_LABELS_KNOWN || is_after_total
          || (table->is_down && others == LAB_LABELS_COLORS
              && place > lab_index_at (table->places, table->places->len - 1) + 1)
          || lab_role_is_summary (word->role)
          || (word->role == LAB_ROLE_GROUP && !word->has_digit)))
    lab_counts_suspect (table, LAB_AXIS_PLACES, place);
  return TRUE;
}

static void
sort_line (LabCounts *table, guint line, gboolean needs_count_header)
{
  const LabFrame *frame = table->frame;
  const LabWord *name = lab_counts_get_word (table, line, table->name_place);
  Strip strip = look_along (table, LAB_AXIS_LINES, line, table->places);

  if (name->role == LAB_ROLE_NONE && !table->is_down
      && lab_role_is_summary (lab_counts_get_word (table, line, 0)->role))
    name = lab_counts_get_word (table, line, 0);
  table->has_gaps |= strip.n_missing > 0;

  if (name->role == LAB_ROLE_EXPECTED)
    table->expected_line = MIN (table->expected_line, line);
  else if (name->role == LAB_ROLE_TOTAL && table->lines->len > 0 && !name->is_vague)
    g_array_append_val (table->total_lines, line);
  else if (strip.n_wholes == 0 || (needs_count_header && name->role != LAB_ROLE_COUNT)
           || (frame->column != LAB_GRID_NONE && frame->column != line
               && frame->column != table->label_line))
    return;
  else if (name->role != LAB_ROLE_COUNT
           && (strip.n_fractions > strip.n_wholes
               || (name->role == LAB_ROLE_DERIVED && (!name->is_vague || strip.n_fractions > 0))))
    {
      if (!table->is_down)
        leave_out (table, name);
    }
  else
    {
      if (lab_role_is_summary (name->role) && table->lines->len > 0)
        lab_counts_suspect (table, LAB_AXIS_LINES, line);
      g_array_append_val (table->lines, line);
      table->has_count_header |= name->role == LAB_ROLE_COUNT;
    }
}

/* How far one of a list is from the sum of the others, all along the other list. */
static double
measure_sum (const LabCounts *table, LabAxis axis, guint index)
{
  const GArray *summed = axis == LAB_AXIS_PLACES ? table->places : table->lines;
  const GArray *along = axis == LAB_AXIS_PLACES ? table->lines : table->places;
  double error = summed->len >= 3 ? 0 : INFINITY;

  for (guint a = 0; a < along->len && error <= 2; a++)
    {
      double rest = 0;

      for (guint s = 0; s < summed->len; s++)
        rest += (s == index ? -1 : 1)
                * lab_counts_cross (table, axis, lab_index_at (summed, s), lab_index_at (along, a))
                      .number;
      error += fabs (rest);
    }
  return error;
}

/* A total need not have a name that we know, and may come first. But one name among others may be
 * their sum by chance. */
static void
find_unnamed_total (LabCounts *table, guint index)
{
  guint place = lab_index_at (table->places, index);
  LabLabels label = classify (table, place);
  guint sides = table->frame->options->sides;
  guint n_others = table->places->len - 1;
  double error = measure_sum (table, LAB_AXIS_PLACES, index);

  if (table->label_line == LAB_GRID_NONE
          ? index == 0 || (sides != 0 ? n_others != sides : !lab_common_dice_include (n_others))
          : label != LAB_LABELS_NAMES && label != LAB_LABELS_NONE)
    return;
  if (error == 0
      && (label == LAB_LABELS_NONE || table->lines->len >= 2
          || classify (table, lab_index_at (table->places, 1)) < LAB_LABELS_COLORS))
    {
      g_array_remove_index (table->places, index);
      if (table->suspect_axis == LAB_AXIS_PLACES && table->suspect == place)
        table->suspect = LAB_GRID_NONE;
    }
  else if (error <= 2 && label == LAB_LABELS_NAMES && index > 0 && (error == 0 || n_others > 2))
    lab_counts_suspect (table, LAB_AXIS_PLACES, place);
}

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
    }
  table->labels = LAB_LABELS_NAMES;
  for (LabLabels kind = LAB_LABELS_NONE; kind < LAB_LABELS_NAMES; kind++)
    if (kind == LAB_LABELS_COLORS
            ? n_of_kind[kind] + (table->suspect != LAB_GRID_NONE) >= MAX (length, 3)
                  || n_of_kind[kind] == length
            : 2 * n_of_kind[kind] > length)
      table->labels = kind;
}

/* Outcomes that come again are listed for each group, if another column tells the groups apart. */
static void
find_group_column (LabCounts *table)
{
  for (guint c = lab_index_at (table->lines, 0); table->lines->len == 1 && c-- > 0;)
    {
      const LabProfile *column = lab_frame_get_profile (table->frame, c);

      if (c != table->label_line && column->n_cells > 0
          && !lab_role_is_summary (column->header->role)
          && column->n_different < table->places->len)
        table->group_line = c;
    }
}

/* In a log, a group would have some result twice. */
static gboolean
lists_each_once (const LabCounts *table)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  LabRole role =
      lab_counts_get_word (table, lab_index_at (table->lines, 0), table->name_place)->role;

  for (guint p = 0; p < table->places->len; p++)
    {
      guint row = lab_index_at (table->places, p);
      g_autofree char *group =
          lab_grid_cell_dup_text (lab_grid_get_label (table->frame->grid, row, table->group_line));
      g_autofree char *label =
          lab_grid_cell_dup_text (lab_counts_get (table, table->label_line, row));

      if (!g_hash_table_add (seen, g_strjoin ("\n", group, label, NULL)))
        return FALSE;
    }
  return role == LAB_ROLE_NONE || role == LAB_ROLE_TOTAL;
}

static gboolean
find_with_labels (LabCounts *table, guint label_line, gsize most_rows)
{
  const LabFrame *frame = table->frame;
  g_autoptr (GArray) rows = make_list ();
  g_autoptr (GArray) columns = make_list ();
  g_autoptr (GArray) with_counts = make_list ();
  const GArray *lines = table->is_down ? columns : rows;
  const GArray *places = table->is_down ? rows : columns;
  gboolean has_count_header = table->has_count_header;
  guint first_row = !table->is_down && label_line == frame->rows.items[0];

  table->label_line = label_line;
  table->name_place = table->is_down ? frame->header : LAB_GRID_NONE;
  if (table->is_down && frame->rows.length > LAB_IMPORT_MOST_COLUMNS && !has_count_header)
    return FALSE;
  g_array_append_vals (rows, frame->rows.items + first_row,
                       MIN (frame->rows.length, table->is_down ? G_MAXSIZE : most_rows)
                           - first_row);
  /* Labels may lie outside the chosen cells. Before them stand only notes, unless they come last.
   */
  for (guint c = table->is_down ? frame->range.first_column : 0; c < frame->end_column; c++)
    {
      const LabProfile *column = lab_frame_get_profile (frame, c);
      gboolean is_after =
          label_line == LAB_GRID_NONE || c > label_line || label_line + 1 == frame->end_column;

      if (!table->is_down
          || (c != label_line && (column->header->role == LAB_ROLE_COUNT || is_after)
              && !(lab_role_is_bookkeeping (column->header->role) && column->is_orderly
                   && !column->header->has_digit)))
        g_array_append_val (columns, c);
    }
  for (guint i = 0; i < columns->len; i++)
    {
      const LabProfile *column = lab_frame_get_profile (frame, lab_index_at (columns, i));

      if (has_count_header ? column->header->role == LAB_ROLE_COUNT
                           : lab_profile_is_numeric (column))
        g_array_append_val (with_counts, lab_index_at (columns, i));
    }
  if (lines->len == 0 || (table->is_down && with_counts->len == 0))
    return FALSE;

  for (guint p = 0; p < places->len; p++)
    {
      guint place = lab_index_at (places, p);
      LabLabels label = classify (table, place);

      if (((label != LAB_LABELS_NONE && label != LAB_LABELS_NAMES)
           || sort_place (table, place, table->is_down ? with_counts : rows))
          && (table->is_down || place >= frame->range.first_column))
        g_array_append_val (table->places, place);
    }
  for (guint l = 0; l < lines->len && table->places->len >= 2; l++)
    sort_line (table, lab_index_at (lines, l), has_count_header);
  if (table->lines->len == 0)
    return FALSE;
  find_unnamed_total (table, table->places->len - 1);
  find_unnamed_total (table, 0);
  if (table->lines->len >= 4 && table->places->len >= 3 && table->total_lines->len == 0
      && measure_sum (table, LAB_AXIS_LINES, table->lines->len - 1) == 0)
    {
      leave_out (table,
                 lab_counts_get_word (table, lab_index_at (table->lines, table->lines->len - 1),
                                      table->name_place));
      g_array_set_size (table->lines, table->lines->len - 1);
    }
  judge_labels (table);
  if (table->has_repeats && table->is_down)
    find_group_column (table);
  return !table->has_repeats || table->has_count_header
         || (table->group_line != LAB_GRID_NONE && lists_each_once (table));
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

  for (guint c = frame->range.first_column; c < frame->end_column && frame->rows.length > 1; c++)
    {
      LabGridCell cell = lab_grid_get (frame->grid, row, c);

      if (cell.kind != LAB_GRID_WHOLE)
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

gboolean
lab_counts_find (LabCounts *table, const LabFrame *frame, LabLayout layout, gsize most_rows)
{
  /* The second try is without labels. */
  for (int try = 0; try < 2 && (layout == LAB_LAYOUT_DOWN || frame->column == LAB_GRID_NONE); try++)
    {
      guint label_line = frame->header;

      lab_counts_clear (table);
      *table = (LabCounts){ frame,
                            layout == LAB_LAYOUT_DOWN,
                            make_list (),
                            make_list (),
                            make_list (),
                            make_list (),
                            .group_line = LAB_GRID_NONE,
                            .expected_line = LAB_GRID_NONE,
                            .suspect = LAB_GRID_NONE };
      if (table->is_down)
        label_line = find_label_column (table);
      else if (label_line == LAB_GRID_NONE && lists_faces (frame))
        label_line = frame->rows.items[0];
      if (find_with_labels (table, try == 0 ? label_line : LAB_GRID_NONE, most_rows))
        return TRUE;
    }
  return FALSE;
}

void
lab_counts_clear (LabCounts *table)
{
  g_clear_pointer (&table->places, g_array_unref);
  g_clear_pointer (&table->lines, g_array_unref);
  g_clear_pointer (&table->total_places, g_array_unref);
  g_clear_pointer (&table->total_lines, g_array_unref);
}
