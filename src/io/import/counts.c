/* Counts a table, and checks it against its totals. */

#include <math.h>

#include "io/import/counts-private.h"

/* So many are no groups of a class, and only their pool is kept. */
#define MOST_GROUPS 200
#define NOT_LISTED G_MAXUINT

static gboolean
fail_at (const LabCounts *table, LabReadFault fault, guint line, guint place, guint64 number)
{
  return lab_frame_fail_at (table->frame, fault, LAB_COUNTS_AT (table, line, place), number);
}

static char *
dup_text (const LabCounts *table, guint line, guint place)
{
  return lab_grid_cell_dup_text (
      lab_grid_get_label (table->frame->grid, LAB_COUNTS_AT (table, line, place)));
}

/* Whether a line looks worked out from those before it: their highest or their lowest. Or it lists
 * further outcomes. */
static gboolean
looks_derived (const LabCounts *table, guint index)
{
  gboolean is_highest = index >= 2;
  gboolean is_lowest = index >= 2;
  gboolean counts_up = TRUE;
  guint line = lab_index_at (table->lines, index);

  for (guint p = 0; p < table->places->len; p++)
    {
      guint place = lab_index_at (table->places, p);
      double count = lab_counts_get_count (table, line, place);
      double highest = 0;
      double lowest = INFINITY;

      for (guint l = 0; l < index; l++)
        {
          highest =
              fmax (highest, lab_counts_get_count (table, lab_index_at (table->lines, l), place));
          lowest =
              fmin (lowest, lab_counts_get_count (table, lab_index_at (table->lines, l), place));
        }
      is_highest &= count == highest;
      is_lowest &= count == lowest;
      counts_up &= count == lab_counts_get_count (table, line, lab_index_at (table->places, 0)) + p;
    }
  return table->places->len >= 4 && (is_highest || is_lowest || counts_up);
}

/* Whether a line's counts are about the sums of the two or more just before it. */
static gboolean
is_subtotal (const LabCounts *table, guint index)
{
  g_autofree double *sums = g_new0 (double, table->places->len);

  for (guint l = index; l-- > 0;)
    {
      double error = 0;

      for (guint p = 0; p < table->places->len; p++)
        {
          guint place = lab_index_at (table->places, p);

          sums[p] += lab_counts_get_count (table, lab_index_at (table->lines, l), place);
          error += fabs (sums[p]
                         - lab_counts_get_count (table, lab_index_at (table->lines, index), place));
        }
      if (l + 2 <= index && error <= (l == 0 && index > 2))
        return TRUE;
    }
  return FALSE;
}

/* Lines are groups if a total or a header says so. Else there must be several, with equal sums if
 * they are few: two columns may as well be a guess and a result, or counts and percentages. */
static void
suspect_lines (LabCounts *table)
{
  const LabWord *corner = lab_counts_get_word (table, table->label_line, table->name_place);
  guint n_lines = table->lines->len;
  guint first = lab_index_at (table->lines, 0);
  gboolean are_alike = TRUE;
  gboolean have_equal_sums = TRUE;

  for (guint l = 1; l < n_lines && n_lines <= MOST_GROUPS; l++)
    {
      guint line = lab_index_at (table->lines, l);
      const LabWord *name = lab_counts_get_word (table, line, table->name_place);
      const LabWord *first_name = lab_counts_get_word (table, first, table->name_place);

      are_alike &= name->role == first_name->role
                   && (name->role == LAB_ROLE_GROUP || (name->text == NULL && !table->is_down)
                       || lab_counts_get (table, line, table->name_place).kind == LAB_GRID_WHOLE);
      have_equal_sums &= lab_counts_add_line (table, line) == lab_counts_add_line (table, first);
      if (name->die_sides != first_name->die_sides
          || (name->key != NULL && name->key == first_name->key && table->is_down)
          || (table->total_lines->len == 0 && (looks_derived (table, l) || is_subtotal (table, l))))
        lab_counts_suspect (table, LAB_AXIS_LINES, line);
    }
  if (n_lines >= 2 && n_lines <= (have_equal_sums ? 2 : 3) && table->total_lines->len == 0
      && !are_alike && (table->is_down || !lab_role_is_bookkeeping (corner->role)))
    lab_counts_suspect (table, LAB_AXIS_LINES, lab_index_at (table->lines, 1));
}

/* Offers the table up to what is suspect, each of a few columns alone, and all of it. Chosen cells
 * are the answer. */
static gboolean
check_suspect (LabFrame *frame, const LabCounts *table)
{
  LabReadOptions options = *frame->options;
  gboolean are_lines = table->suspect_axis == LAB_AXIS_LINES;

  if (table->suspect == LAB_GRID_NONE || options.cells.end_row != 0 || options.takes_all)
    return TRUE;
  options.layout = table->is_down ? LAB_LAYOUT_DOWN : LAB_LAYOUT_ACROSS;
  for (guint l = 0; l < table->lines->len && table->lines->len <= 4 && are_lines && table->is_down;
       l++)
    {
      g_autofree char *name = lab_frame_dup_column_name (frame, lab_index_at (table->lines, l));

      options.column = name;
      lab_frame_offer (frame, options, FALSE);
    }
  options.column = frame->options->column;
  options.cells = frame->range;
  if (are_lines == table->is_down)
    options.cells.end_column = table->suspect;
  else
    options.cells.end_row = table->suspect;
  lab_frame_offer (frame, options, FALSE);
  options.cells = frame->range;
  lab_frame_offer (frame, options, FALSE);
  return lab_frame_fail (frame, LAB_READ_WHICH_CELLS, NULL, 0);
}

/* Beside 6.25, 3.125 is a decimal too, unless the sum then falls short of the results. */
static gboolean
read_expected (const LabCounts *table, double *weights)
{
  guint length = table->places->len;
  double n_results = lab_counts_add_line (table, lab_index_at (table->lines, 0));
  double sums[2] = { 0, 0 };
  gboolean has_decimals = FALSE;

  for (guint p = 0; p < length; p++)
    {
      LabGridCell cell =
          lab_counts_get (table, table->expected_line, lab_index_at (table->places, p));

      weights[p] = cell.kind == LAB_GRID_WORDS ? lab_model_read_number (cell.text) : cell.number;
      if (!(weights[p] >= 0) || lab_grid_cell_is_gap (cell))
        return FALSE;
      has_decimals |= !cell.has_one_group;
      sums[0] += weights[p];
      sums[1] += weights[p] / (cell.has_one_group ? 1000 : 1);
    }
  has_decimals &= fabs (sums[0] / n_results - 1) > 0.01;
  for (guint p = 0; p < length; p++)
    {
      LabGridCell cell =
          lab_counts_get (table, table->expected_line, lab_index_at (table->places, p));

      weights[p] /= sums[has_decimals] * (has_decimals && cell.has_one_group ? 1000 : 1);
    }
  return sums[0] > 0;
}

/* Returns NULL if the table expects nothing. Outcomes that it expects never are left out. */
static LabModel *
dup_expected (const LabCounts *table, gboolean *are_equal)
{
  g_autofree double *weights = g_new (double, table->places->len);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *title = dup_text (table, table->expected_line, table->name_place);
  g_auto (GStrv) names = NULL;
  guint length = 0;

  if (table->expected_line == LAB_GRID_NONE || table->has_repeats
      || table->places->len > LAB_MODEL_MAX_OUTCOMES || !read_expected (table, weights))
    return NULL;
  *are_equal = TRUE;
  for (guint p = 0; p < table->places->len; p++)
    {
      g_autofree char *name =
          table->labels != LAB_LABELS_NONE
              ? dup_text (table, table->label_line, lab_index_at (table->places, p))
              : g_strdup_printf ("%u", p + 1);

      *are_equal &= fabs (weights[p] * table->places->len - 1) < 0.01;
      if (weights[p] > 0)
        {
          g_strv_builder_add (builder, name);
          weights[length++] = weights[p];
        }
    }
  names = g_strv_builder_end (builder);
  return length >= 2 ? lab_model_new (LAB_MODEL_NAMED, title, (const char *const *) names, weights)
                     : NULL;
}

/* A table that expects unequal counts is not tested against equal ones unasked. */
static gboolean
settle_model (LabReader *reader, const LabCounts *table)
{
  LabFrame *frame = reader->frame;
  LabReadOptions options = *frame->options;
  gboolean are_equal = TRUE;
  g_autoptr (LabModel) expected =
      options.model == NULL && options.sides == 0 ? dup_expected (table, &are_equal) : NULL;

  if (options.uses_expected)
    return (reader->model = g_steal_pointer (&expected)) != NULL
           || lab_frame_fail (frame, LAB_READ_NO_EXPECTED, NULL, 0);
  if (expected == NULL)
    return TRUE;
  options.uses_expected = TRUE;
  lab_frame_offer (frame, options, FALSE);
  if (are_equal)
    return TRUE;
  options.uses_expected = FALSE;
  options.sides = table->places->len;
  lab_frame_offer (frame, options, TRUE);
  return lab_frame_fail (frame, LAB_READ_WHICH_MODEL, expected->title, 0);
}

static gboolean
has_results (const LabCounts *table, guint place)
{
  for (guint l = 0; l < table->lines->len; l++)
    if (lab_counts_get_count (table, lab_index_at (table->lines, l), place) > 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_label (LabReader *reader, const LabCounts *table, guint index, guint *face)
{
  guint place = lab_index_at (table->places, index);
  guint first_line = lab_index_at (table->lines, 0);
  LabGridCell label = lab_counts_get (table, table->label_line, place);
  const LabWord *word = lab_counts_get_word (table, table->label_line, place);
  LabPlace seen;

  *face = NOT_LISTED;
  if (table->labels == LAB_LABELS_NONE)
    {
      guint most = reader->model != NULL ? reader->model->length
                   : reader->sides != 0  ? reader->sides
                                         : LAB_DIE_MAX_SIDES;

      if (index >= most)
        return fail_at (table, LAB_READ_NOT_A_COUNT, first_line, place, 0);
      lab_reader_see (reader, *face = index + 1, LAB_COUNTS_AT (table, first_line, place));
      reader->frame->import->notes |= LAB_NOTE_ASSUMED_ORDER;
    }
  else if (label.kind == LAB_GRID_EMPTY)
    return fail_at (table, LAB_READ_WRONG_TOTAL, first_line, place,
                    (guint64) (lab_counts_add_line (table, first_line)
                               - lab_counts_get_count (table, first_line, place)));
  /* A table may list what the model cannot give, as long as it never came. */
  else if (reader->model != NULL && table->group_line == LAB_GRID_NONE
           && !has_results (table, place)
           && lab_frame_find_outcome (reader->frame, reader->model, label, word) == 0)
    return TRUE;
  else if (!lab_reader_find_face (reader, LAB_COUNTS_AT (table, table->label_line, place), face))
    return FALSE;

  seen = reader->first_seen[*face];
  if ((table->is_down ? seen.row : seen.column) == place)
    reader->n_listed++;
  /* The last outcome of a model may stand for all higher numbers. */
  else if (table->group_line == LAB_GRID_NONE
           && (reader->model == NULL || *reader->model->names[*face - 1] != '>'))
    return fail_at (table, LAB_READ_REPEATED_FACE, table->label_line, place, 0);
  return TRUE;
}

/* Counts such as 111 and 11111 are strokes. */
static gboolean
check_spelling (const LabCounts *table, guint line)
{
  guint longest = lab_index_at (table->places, 0);
  gboolean are_strokes = TRUE;
  gboolean are_round = TRUE;
  gboolean are_equal = TRUE;

  for (guint p = 0; p < table->places->len; p++)
    {
      guint place = lab_index_at (table->places, p);
      double count = lab_counts_get_count (table, line, place);
      guint64 rest = (guint64) count;

      while (rest % 10 == 1)
        rest /= 10;
      are_strokes &= rest == 0;
      are_round &= count == 0 || lab_grid_cell_is_round (lab_counts_get (table, line, place));
      are_equal &= count == lab_counts_get_count (table, line, longest);
      longest = count > lab_counts_get_count (table, line, longest) ? place : longest;
    }
  if (are_strokes && !are_equal && lab_counts_get_count (table, line, longest) >= 111)
    return fail_at (table, LAB_READ_TALLY_MARKS, line, longest, 0);
  return !are_round || lab_counts_get_count (table, line, longest) == 0
         || fail_at (table, LAB_READ_AMBIGUOUS_COUNT, line, longest, 0);
}

/* An unquoted 1,204 among commas runs over into a column that has no header. */
static gboolean
runs_over (const LabCounts *table, guint line, guint place)
{
  const LabFrame *frame = table->frame;

  return table->is_down && frame->grid->name == NULL && frame->options->cells.end_row == 0
         && line + 1 == lab_grid_get_width (frame->grid, frame->header)
         && lab_counts_get (table, line + 1, place).kind == LAB_GRID_WHOLE
         && lab_counts_get_count (table, line, place) < 1000;
}

/* Returns NULL once there are too many. */
static guint64 *
find_group (LabReader *reader, GHashTable *indexes, char *name, gboolean is_new)
{
  guint index = is_new ? 0 : GPOINTER_TO_UINT (g_hash_table_lookup (indexes, name));

  if (index != 0 || reader->groups->len > MOST_GROUPS)
    g_free (name);
  else
    {
      g_array_set_size (reader->groups, index = reader->groups->len + 1);
      g_array_index (reader->groups, LabGroupCounts, index - 1).name = name;
      g_hash_table_insert (indexes, name, GUINT_TO_POINTER (index));
    }
  return index != 0 ? g_array_index (reader->groups, LabGroupCounts, index - 1).counts : NULL;
}

static gboolean
count_line (LabReader *reader, const LabCounts *table, guint line, const guint *faces,
            GHashTable *indexes)
{
  guint64 *group =
      table->group_line == LAB_GRID_NONE
          ? find_group (reader, indexes, dup_text (table, line, table->name_place), TRUE)
          : NULL;

  for (guint p = 0; p < table->places->len; p++)
    {
      guint place = lab_index_at (table->places, p);
      LabGridCell cell = lab_counts_get (table, line, place);

      if (table->group_line != LAB_GRID_NONE)
        group = find_group (reader, indexes, dup_text (table, table->group_line, place), FALSE);
      if (faces[p] == NOT_LISTED)
        continue;
      if (cell.kind == LAB_GRID_EMPTY || cell.kind == LAB_GRID_DASH)
        reader->frame->import->notes |= LAB_NOTE_BLANK_IS_ZERO;
      else if (cell.kind != LAB_GRID_WHOLE || runs_over (table, line, place)
               || cell.number + (double) reader->counts[faces[p]] > LAB_TALLY_MAX_COUNT)
        return fail_at (table, LAB_READ_NOT_A_COUNT, line, place, 0);
      else
        {
          reader->counts[faces[p]] += (guint64) cell.number;
          if (group != NULL)
            group[faces[p]] += (guint64) cell.number;
          lab_reader_mark (reader, LAB_COUNTS_AT (table, line, place));
        }
    }
  return check_spelling (table, line);
}

/* A total adds up all that stand before it, or those since the total before. */
static gboolean
check_totals (const LabCounts *table, LabAxis axis)
{
  gboolean of_places = axis == LAB_AXIS_PLACES;
  const GArray *totals = of_places ? table->total_places : table->total_lines;
  const GArray *summed = of_places ? table->places : table->lines;
  const GArray *along = of_places ? table->lines : table->places;

  for (guint a = 0; a < along->len && totals->len > 0; a++)
    {
      guint other = lab_index_at (along, a);
      double sum = 0;
      guint s = 0;

      for (guint t = 0; t < totals->len; t++)
        {
          guint total = lab_index_at (totals, t);
          LabGridCell cell = lab_counts_cross (table, axis, total, other);
          double before = sum;

          for (; s < summed->len && lab_index_at (summed, s) < total; s++)
            sum += lab_counts_cross (table, axis, lab_index_at (summed, s), other).number;
          if (cell.kind == LAB_GRID_WHOLE && s > 0 && cell.number != sum
              && cell.number != sum - before)
            return fail_at (table, LAB_READ_WRONG_TOTAL, of_places ? other : total,
                            of_places ? total : other, (guint64) sum);
        }
    }
  return TRUE;
}

gboolean
lab_counts_count (LabReader *reader, LabLayout layout)
{
  LabFrame *frame = reader->frame;
  g_auto (LabCounts) table = { 0 };
  g_autoptr (GHashTable) indexes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree guint *faces = NULL;
  /* Totals are of all rows, also of those that were left out. */
  gboolean is_whole = frame->options->cells.end_row == 0 && frame->options->where == NULL
                      && (frame->import->notes & LAB_NOTE_HIDDEN_ROWS) == 0;

  if (!lab_counts_find (&table, frame, layout, G_MAXSIZE))
    return lab_frame_fail (frame, LAB_READ_NO_ROLLS, NULL, 0);
  if (table.is_down && table.lines->len == 1)
    frame->import->column = lab_frame_describe_column (frame, lab_index_at (table.lines, 0));
  frame->import->notes |= table.has_gaps ? LAB_NOTE_GAPS : 0;
  frame->import->left_out = g_strdup (table.left_out);
  suspect_lines (&table);
  if (!check_suspect (frame, &table) || !settle_model (reader, &table))
    return FALSE;
  reader->reads_face_words = TRUE;
  if (table.labels > LAB_LABELS_KNOWN
      || (table.labels == LAB_LABELS_NUMBERS
          && lab_counts_get (&table, table.label_line, lab_index_at (table.places, 0)).kind
                 == LAB_GRID_NUMBER)
      || (table.labels == LAB_LABELS_KNOWN
          && lab_counts_get_word (&table, table.label_line, lab_index_at (table.places, 0))->kind
                 != LAB_WORD_FACE))
    lab_reader_read_names (reader);

  faces = g_new (guint, table.places->len);
  for (guint p = 0; p < table.places->len; p++)
    if (!read_label (reader, &table, p, &faces[p]))
      return FALSE;
  for (guint l = 0; l < table.lines->len; l++)
    if (!lab_frame_goes_on (frame, l)
        || !count_line (reader, &table, lab_index_at (table.lines, l), faces, indexes))
      return FALSE;
  if (reader->groups->len > MOST_GROUPS)
    g_array_set_size (reader->groups, 0);
  return !is_whole
         || (check_totals (&table, LAB_AXIS_PLACES)
             && (frame->column != LAB_GRID_NONE || check_totals (&table, LAB_AXIS_LINES)));
}
