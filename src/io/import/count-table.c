/* The rule for a table whose headers are the outcomes, or whose first column is. Each further line
 * of it holds one group's counts. Here a line is a row or a column, and a place is the other. */

#include <string.h>

#include "io/import/table-private.h"

enum
{
  MOST_CELLS = 400000,
  MOST_LINES_BEFORE = 12
};

const LabTextCell *
lab_grid_get_cell (const LabGrid *table, guint line, guint place)
{
  guint row = table->runs_down ? place : line;
  guint column = table->runs_down ? line : place;

  return row < table->n_rows && column < table->n_columns
             ? table->cells[(gsize) row * table->n_columns + column]
             : NULL;
}

char *
lab_grid_dup_name (const LabGrid *table, guint line)
{
  const LabTextCell *cell = NULL;

  for (guint place = table->first; place-- > 0 && cell == NULL && place + 3 >= table->first;)
    cell = lab_grid_get_cell (table, line, place);
  return cell != NULL ? lab_splitter_dup_text (cell) : NULL;
}

static LabHeaderHint
get_hint (const LabGrid *table, guint line)
{
  g_autofree char *name = lab_grid_dup_name (table, line);

  return name != NULL ? lab_header_get_hint (name) : LAB_HEADER_UNKNOWN;
}

gboolean
lab_text_cell_is_total (const LabTextCell *cell)
{
  return cell != NULL && cell->kind == LAB_TEXT_WORDS
         && lab_header_is_summary (cell->text, cell->length);
}

LabLabels
lab_grid_classify (const LabGrid *table, const LabTextCell *cell)
{
  static const LabLabels kinds[] = { NAMES, FACE_WORDS, COIN_WORDS, COLORS };
  g_autofree char *text = cell != NULL ? lab_splitter_dup_text (cell) : NULL;

  if (cell == NULL || lab_text_cell_is_total (cell))
    return NO_LABEL;
  if (table->reader->model != NULL && lab_reader_find_in_model (table->reader, cell) > 0)
    return OUTCOMES;
  if (cell->kind != LAB_TEXT_WORDS)
    return cell->kind == LAB_TEXT_WHOLE && table->reader->model == NULL ? NUMBERS : NO_LABEL;
  if (g_ascii_strcasecmp (text, "face") != 0
      && lab_word_classify (text, &(guint){ 0 }) != LAB_WORD_UNKNOWN)
    return kinds[lab_word_classify (text, &(guint){ 0 })];
  return strpbrk (text, "0123456789") == NULL && lab_header_get_hint (text) == LAB_HEADER_UNKNOWN
                 && !lab_header_is_derived (text)
             ? NAMES
             : NO_LABEL;
}

static gboolean
repeats_label (const LabGrid *table, guint first, guint place)
{
  const LabTextCell *cell = lab_grid_get_cell (table, table->line, place);

  for (guint i = first; i < place; i++)
    if (lab_grid_get_cell (table, table->line, i)->length == cell->length
        && memcmp (lab_grid_get_cell (table, table->line, i)->text, cell->text, cell->length) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_count_after (const LabGrid *table, guint place)
{
  for (guint line = table->line + 1; line < (table->runs_down ? table->n_columns : table->n_rows);
       line++)
    if (lab_grid_get_cell (table, line, place) != NULL
        && lab_grid_get_cell (table, line, place)->kind == LAB_TEXT_WHOLE)
      return TRUE;
  return FALSE;
}

/* The labels are different, of one kind, and the last thing in their line but for totals and the
 * like. Numbers count up. Among names, a colour is a name. */
static gboolean
find_labels (LabGrid *table)
{
  guint n_places = table->runs_down ? table->n_rows : table->n_columns;

  table->first = table->end = 0;
  for (guint first = 0, end; first < MIN (n_places, MOST_LINES_BEFORE);
       first = MAX (end, first + 1))
    {
      const LabTextCell *start = lab_grid_get_cell (table, table->line, first);
      LabLabels labels = lab_grid_classify (table, start);

      for (end = first; end < n_places && end - first <= LAB_DIE_MAX_SIDES && labels != NO_LABEL;
           end++)
        {
          LabLabels next = lab_grid_classify (table, lab_grid_get_cell (table, table->line, end));

          if (end > first
              && ((labels == NAMES && next == COLORS) || (labels == COLORS && next == NAMES)))
            next = labels = NAMES;
          if (next != labels
              || (labels == NUMBERS ? lab_grid_get_cell (table, table->line, end)->value
                                          != start->value + end - first
                                    : repeats_label (table, first, end))
              || (labels == NAMES && !has_count_after (table, end)))
            break;
        }
      if (end - first > table->end - table->first)
        {
          table->first = first;
          table->end = end;
          table->labels = labels;
        }
    }
  for (guint place = table->end;
       place < n_places && !lab_text_cell_is_total (lab_grid_get_cell (table, table->line, place));
       place++)
    if (lab_grid_classify (table, lab_grid_get_cell (table, table->line, place)) == table->labels
        || (table->runs_down && has_count_after (table, place)
            && lab_grid_get_cell (table, table->line, place) != NULL))
      return FALSE;
  return table->end - table->first
         >= (table->labels == FACE_WORDS && get_hint (table, table->line) != LAB_HEADER_FACE ? 4
                                                                                             : 2);
}

static guint64
get_count (const LabGrid *table, guint line, guint place)
{
  const LabTextCell *cell = lab_grid_get_cell (table, line, place);

  return cell != NULL && cell->kind == LAB_TEXT_WHOLE ? MIN (cell->value, LAB_TALLY_MAX_COUNT + 1)
                                                      : 0;
}

guint64
lab_grid_add_line (const LabGrid *table, guint line)
{
  guint64 sum = 0;

  for (guint place = table->first; place < table->end; place++)
    sum += get_count (table, line, place);
  return sum;
}

guint64
lab_grid_add_place (const LabGrid *table, guint place)
{
  guint64 sum = 0;

  for (guint i = 0; i < table->groups->len; i++)
    sum += get_count (table, g_array_index (table->groups, guint, i), place);
  return sum;
}

static gboolean
adds_up_groups (const LabGrid *table, guint line)
{
  for (guint place = table->first; place < table->end; place++)
    if (get_count (table, line, place) != lab_grid_add_place (table, place))
      return FALSE;
  return table->groups->len >= 2;
}

/* Lines of mostly whole numbers, without percentages, expectations and what follows the totals. */
static void
find_groups (LabGrid *table)
{
  g_array_set_size (table->groups, 0);
  table->totals = 0;
  for (guint line = table->line + 1;
       line < (table->runs_down ? table->n_columns : table->n_rows) && table->totals == 0; line++)
    {
      g_autofree char *name = lab_grid_dup_name (table, line);
      int balance = 0;

      for (guint place = table->first; place < table->end; place++)
        if (lab_grid_get_cell (table, line, place) != NULL
            && !lab_grid_get_cell (table, line, place)->is_gap)
          balance += lab_grid_get_cell (table, line, place)->kind == LAB_TEXT_WHOLE ? 2 : -1;
      if (balance <= 0 || (name != NULL && lab_header_is_derived (name)))
        continue;
      if (adds_up_groups (table, line)
          || (name != NULL && table->groups->len > 0
              && lab_header_is_summary (name, strlen (name))))
        table->totals = line;
      else
        g_array_append_val (table->groups, line);
    }
}

typedef struct
{
  guint64 min;
  guint64 max;
  gboolean has_equal_sums;
  gboolean has_count_hint;
} Facts;

static Facts
find_facts (const LabGrid *table)
{
  Facts facts = { G_MAXUINT64, 0, table->groups->len >= 2 };

  for (guint i = 0; i < table->groups->len; i++)
    {
      guint line = g_array_index (table->groups, guint, i);

      facts.has_equal_sums &= lab_grid_add_line (table, line)
                              == lab_grid_add_line (table, g_array_index (table->groups, guint, 0));
      facts.has_count_hint |= get_hint (table, line) == LAB_HEADER_COUNT;
      for (guint place = table->first; place < table->end; place++)
        if (lab_grid_get_cell (table, line, place) != NULL
            && lab_grid_get_cell (table, line, place)->kind == LAB_TEXT_WHOLE)
          {
            facts.min = MIN (facts.min, get_count (table, line, place));
            facts.max = MAX (facts.max, get_count (table, line, place));
          }
    }
  return facts;
}

/* Numbers along the top may number the throws instead. Groups that rolled equally often, a 0, or a
 * number that no small die has tell counts from rolls. */
static LabLayout
judge_numbers (const LabGrid *table, Facts facts)
{
  const LabReader *reader = table->reader;
  LabHeaderHint corner = get_hint (table, table->line);
  guint length = table->end - table->first;
  gboolean is_die =
      reader->model != NULL ? 2 * length > reader->model->length
      : reader->sides != 0
          ? length == reader->sides
          : lab_common_dice_include (length)
                || (length == 11
                    && lab_grid_get_cell (table, table->line, table->first)->value == 2);

  /* One list of counts, with what is derived from it, is the plan's to read. */
  if (reader->model == NULL
      && (table->groups->len < 2
          || (reader->import->fault == LAB_READ_OK && reader->plan.layout == LAB_LAYOUT_COUNTS
              && reader->plan.index != LAB_PLAN_NONE && reader->options.cells.end_row == 0)))
    return LAB_LAYOUT_ROLLS;
  if (reader->options.layout == LAB_LAYOUT_COUNTS || corner == LAB_HEADER_FACE
      || facts.has_count_hint)
    return LAB_LAYOUT_COUNTS;
  if (!is_die || (table->runs_down && (corner == LAB_HEADER_INDEX || corner == LAB_HEADER_ROLL)))
    return LAB_LAYOUT_ROLLS;
  if ((facts.has_equal_sums && (table->groups->len > 2 || facts.max > MAX (length, 6)))
      || (facts.min == 0 && facts.max != 9) || (facts.min > 20 && facts.max > 100)
      || (reader->model != NULL && table->groups->len == 1))
    return LAB_LAYOUT_COUNTS;
  return facts.max > MAX (length, 6) && (table->first > 0 || !table->runs_down) ? LAB_LAYOUT_UNKNOWN
                                                                                : LAB_LAYOUT_ROLLS;
}

/* Words under a list of numbers are its total and remarks. */
static gboolean
trails_numbers (const LabGrid *table)
{
  guint n_numbers = 0;

  for (guint place = 0; place < table->first; place++)
    n_numbers += lab_grid_get_cell (table, table->line, place) != NULL
                 && lab_grid_get_cell (table, table->line, place)->kind == LAB_TEXT_WHOLE;
  return table->runs_down && table->labels == NAMES && n_numbers >= 2;
}

/* LAB_LAYOUT_ROLLS means that this is no such table. */
static LabLayout
judge (const LabGrid *table)
{
  const LabReader *reader = table->reader;
  Facts facts = find_facts (table);
  const LabTextCell *first = lab_grid_get_cell (table, table->line, table->first);
  gboolean has_numbers = first->kind != LAB_TEXT_WORDS;

  if (table->groups->len == 0 || trails_numbers (table)
      || (has_numbers && reader->options.column != NULL))
    return LAB_LAYOUT_ROLLS;
  if (has_numbers && reader->model == NULL
      && (first->value > 2 || (first->value == 2) != (table->end - table->first == 11)
          || (table->end - table->first < 4
              && lab_grid_get_cell (table, table->line, table->first - 1) == NULL)))
    return LAB_LAYOUT_ROLLS;
  if (has_numbers)
    return judge_numbers (table, facts);
  if (table->labels != COLORS && table->labels != NAMES)
    return LAB_LAYOUT_COUNTS;

  /* Colours and other names may be those of dice, or of pupils. */
  if (table->labels == NAMES
      && (get_hint (table, table->line) == LAB_HEADER_INDEX) == table->runs_down
      && table->runs_down)
    return LAB_LAYOUT_ROLLS;
  if (reader->options.layout == LAB_LAYOUT_COUNTS || facts.has_count_hint)
    return LAB_LAYOUT_COUNTS;
  if (get_hint (table, g_array_index (table->groups, guint, 0)) >= LAB_HEADER_RESULT
      || reader->options.column != NULL)
    return LAB_LAYOUT_ROLLS;
  if (facts.has_equal_sums && table->groups->len > 2
      && (table->labels == COLORS || !table->runs_down))
    return LAB_LAYOUT_COUNTS;
  if (table->groups->len > 1)
    return LAB_LAYOUT_ROLLS;
  if (table->labels == COLORS)
    return facts.max > 6 || facts.min == 0 ? LAB_LAYOUT_COUNTS : LAB_LAYOUT_UNKNOWN;
  return facts.max > 20 && table->end - table->first <= 12

             ? LAB_LAYOUT_UNKNOWN
             : LAB_LAYOUT_ROLLS;
}

/* Only titles stand above a table, and only notes or a numbering to its left. */
static gboolean
follows_data (const LabGrid *table)
{
  for (guint line = 0; line < table->line && !table->runs_down; line++)
    {
      int balance = 0;

      for (guint place = 0; place < table->n_columns; place++)
        if (lab_grid_get_cell (table, line, place) != NULL)
          balance += lab_grid_get_cell (table, line, place)->kind == LAB_TEXT_WHOLE ? 1 : -1;
      if (balance > 0)
        return TRUE;
    }
  return FALSE;
}

static LabLayout
find_table (LabGrid *table)
{
  LabLayout best = LAB_LAYOUT_ROLLS;

  for (guint turn = 0; turn < 2; turn++)
    {
      table->runs_down = turn == 0;
      for (table->line = 0;
           table->line < (table->runs_down ? MIN (3, table->n_columns)
                                           : MIN (MOST_LINES_BEFORE, table->n_rows));
           table->line++)
        if (!follows_data (table) && find_labels (table))
          {
            LabLayout layout;

            find_groups (table);
            layout = judge (table);
            if (layout == LAB_LAYOUT_COUNTS)
              return layout;
            best = layout == LAB_LAYOUT_UNKNOWN ? layout : best;
            if (table->groups->len > 0)
              break;
          }
    }
  return best;
}

gboolean
lab_reader_try_table (LabReader *reader)
{
  const GArray *sample = reader->sample;
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree const LabTextCell **cells = NULL;
  LabGrid table = { reader, NULL,
                    sample->len > 0 ? lab_text_cell_at (sample, sample->len - 1)->row + 1 : 0,
                    reader->import->n_columns, .groups = groups };
  LabLayout layout;

  if (!reader->is_whole || table.n_rows == 0 || reader->options.layout == LAB_LAYOUT_ROLLS
      || (guint64) table.n_rows * table.n_columns > MOST_CELLS)
    return FALSE;
  table.cells = cells = g_new0 (const LabTextCell *, (gsize) table.n_rows *table.n_columns);
  for (guint i = 0; i < sample->len; i++)
    cells[(gsize) lab_text_cell_at (sample, i)->row * table.n_columns
          + lab_text_cell_at (sample, i)->column] = lab_text_cell_at (sample, i);

  layout = find_table (&table);
  if (layout == LAB_LAYOUT_ROLLS)
    return FALSE;
  reader->import->fault = layout == LAB_LAYOUT_UNKNOWN ? LAB_READ_WHICH_LAYOUT : LAB_READ_OK;
  reader->import->layout = layout;
  if (layout == LAB_LAYOUT_COUNTS && lab_grid_read (&table) && reader->options.cells.end_row != 0
      && lab_reader_sum_counts (reader) == 0)
    reader->import->fault = LAB_READ_NO_ROLLS;
  return TRUE;
}
