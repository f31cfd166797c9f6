/* Judges how well a table of counts fits. The same cells may be rolls, numbered by its "outcomes".
 */

#include <math.h>

#include "core/base/stats.h"
#include "io/import/counts-private.h"
#include "io/import/dice-private.h"

#define JUDGED_ROWS 500

/* Logarithms of how much likelier one reading makes the numbers than the other */
#define CLEAR 7 /* A thousand times */
#define GOOD 3  /* Twenty times */

typedef struct
{
  guint n_cells;
  double min;
  double max;
  guint n_impossible; /* As rolls */
  double for_rolls;   /* The evidence, as such a logarithm */
  gboolean is_large;  /* Some number is past the outcomes, and past an ordinary die */
  gboolean has_equal_sums;
} Numbers;

#define FOR_EACH_COUNT(table, cell)                                                                \
  for (guint l = 0; l < (table)->lines->len; l++)                                                  \
    for (guint p = 0; p < MIN ((table)->places->len, LAB_IMPORT_MOST_COLUMNS); p++)                \
      if (((cell) = lab_counts_get (table, lab_index_at ((table)->lines, l),                       \
                                    lab_index_at ((table)->places, p)))                            \
              .kind                                                                                \
          == LAB_GRID_WHOLE)

/* Groups that made equally many trials. It takes more of them where few sums are possible, and one
 * group may have miscounted. */
static gboolean
has_equal_sums (const LabCounts *table, const double *sums, const Numbers *numbers)
{
  guint n_lines = table->lines->len;
  guint least = !numbers->is_large ? 4 : table->places->len <= 6 || numbers->max > 20 ? 2 : 3;

  for (guint first = 0; first < MIN (n_lines, 3); first++)
    {
      guint n_equal = 0;

      for (guint l = 0; l < n_lines; l++)
        n_equal += sums[l] == sums[first];
      if (n_equal >= least + 3 * (n_lines - n_equal)
          && numbers->min < numbers->max + (numbers->max == 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
could_be_rolled (const LabReadOptions *options, double number, double max)
{
  g_autofree char *digits = options->model != NULL ? g_strdup_printf ("%.0f", number) : NULL;

  if (options->model != NULL)
    return lab_model_find (options->model, digits) != 0;
  if (number == 0)
    return options->sides != 0 ? options->sides % LAB_ZERO_STANDS_FOR == 0 || options->sides == 2
                               : max == 1 || max == 9;
  return number <= (options->sides != 0 ? options->sides : 100);
}

/* Rolls are spread evenly over the smallest die that has them. Counts scatter around their group's
 * mean, by Poisson's law. */
static Numbers
weigh (const LabCounts *table)
{
  const LabReadOptions *options = table->frame->options;
  g_autofree double *sums = g_new0 (double, table->lines->len);
  Numbers numbers = { .min = INFINITY };
  LabGridCell cell;
  double sides;

  FOR_EACH_COUNT (table, cell)
    {
      numbers.n_cells++;
      numbers.min = fmin (numbers.min, cell.number);
      numbers.max = fmax (numbers.max, cell.number);
      sums[l] += cell.number;
    }
  sides = options->model != NULL ? options->model->length
          : options->sides != 0  ? options->sides
                                 : lab_common_dice_fit ((guint64) fmin (numbers.max, 100));
  FOR_EACH_COUNT (table, cell)
    {
      double mean = fmax (sums[l] / table->places->len, 0.1);
      gboolean is_possible = could_be_rolled (options, cell.number, numbers.max);

      numbers.n_impossible += !is_possible;
      numbers.for_rolls +=
          (is_possible ? -log (sides) : -CLEAR) + lab_stats_rarity (cell.number, mean);
    }
  /* Each group's mean was fitted, which flatters the counts. */
  numbers.for_rolls += (table->lines->len - 1) / 2.0;
  numbers.is_large = numbers.max > MAX (table->places->len, LAB_DIE_DEFAULT_SIDES);
  numbers.has_equal_sums = has_equal_sums (table, sums, &numbers);
  return numbers;
}

/* Nobody tests a die with six rolls, or with fewer rolls than its numbers go to. */
static gboolean
cannot_be_rolls (const LabCounts *table, const Numbers *numbers)
{
  return 4 * numbers->n_impossible >= numbers->n_cells || numbers->has_equal_sums
         || (numbers->for_rolls < -CLEAR
             && (numbers->is_large || numbers->n_impossible > 0 || numbers->min == 0))
         || (numbers->n_cells <= 6 && (numbers->is_large || numbers->n_impossible > 0))
         || (numbers->n_cells <= 2 && table->labels == LAB_LABELS_NUMBERS)
         || (table->lines->len == 1 && numbers->is_large
             && numbers->for_rolls < (numbers->max > 20 ? GOOD : -GOOD));
}

typedef enum
{
  NO_FACES,
  SOME_FACES, /* A range, or most of one in order */
  ALL_FACES,  /* Those of a common die or its totals, or of what the user named */
} Faces;

static Faces
judge_faces (const LabCounts *table)
{
  const LabReadOptions *options = table->frame->options;
  guint length = table->places->len;
  guint n_numbers = 0;
  guint n_outcomes = 0;
  gboolean rises = TRUE;
  double min = INFINITY;
  double max = 0;

  for (guint p = 0; p < length; p++)
    {
      LabGridCell cell = lab_counts_get (table, table->label_line, lab_index_at (table->places, p));

      if (table->labels == LAB_LABELS_NONE)
        cell = (LabGridCell){ NULL, p + 1, .kind = LAB_GRID_WHOLE };
      if (cell.kind == LAB_GRID_WORDS || lab_grid_cell_is_gap (cell))
        continue;
      rises &= n_numbers++ == 0 || cell.number > max;
      min = fmin (min, cell.number);
      max = fmax (max, cell.number);
      n_outcomes +=
          options->model != NULL && length <= options->model->length + 2
          && lab_frame_find_outcome (table->frame, options->model, cell, &(LabWord){ 0 }) != 0;
    }
  if (options->model != NULL && 2 * n_outcomes > options->model->length && n_outcomes + 2 >= length)
    return ALL_FACES;
  if (max - min + 1 != length || min > 4)
    return rises && length >= 3 && max <= 2 * length ? SOME_FACES : NO_FACES;
  if (options->model != NULL)
    return SOME_FACES;
  return (options->sides != 0
              ? length == options->sides
              : (min <= 1 && lab_common_dice_include (length)) || (min > 1 && max == 6 * min))
             ? ALL_FACES
             : SOME_FACES;
}

static LabFit
make_fit (guint rank, gboolean is_doubtful)
{
  return (LabFit){ rank, is_doubtful };
}

static LabFit
make_rival (gboolean is_likely)
{
  return make_fit (is_likely ? LAB_RANK_LIKELY : LAB_RANK_POSSIBLE, TRUE);
}

static gboolean
says_rolls (LabRole role)
{
  return role == LAB_ROLE_RESULT || role == LAB_ROLE_ROLL || role == LAB_ROLE_FACE
         || role == LAB_ROLE_DIE;
}

/* Under a corner that we do not know, the numbers may be the groups, and the names
 * the outcomes. */
static gboolean
may_number_groups (const LabCounts *table, const Numbers *numbers)
{
  const LabWord *corner = lab_counts_get_word (table, table->label_line, table->name_place);

  return table->lines->len > 1 && !numbers->has_equal_sums && corner->text != NULL
         && !lab_role_is_bookkeeping (corner->role);
}

static LabFit
rank_numbers (const LabCounts *table, const Numbers *numbers, LabRole labels, const LabWord *first)
{
  Faces faces = judge_faces (table);
  gboolean is_named =
      labels == LAB_ROLE_FACE || labels == LAB_ROLE_TOTAL || labels == LAB_ROLE_RESULT;
  gboolean is_numbering = lab_role_is_bookkeeping (labels) || labels == LAB_ROLE_ROLL;
  /* "Roll,Total" and "1,Heads" have something else than counts of the numbers. */
  gboolean says_other = says_rolls (first->role) || (first->role == LAB_ROLE_TOTAL && is_numbering)
                        || first->kind == LAB_WORD_COIN || first->kind == LAB_WORD_FACE;

  if (is_named && faces != NO_FACES && table->labels != LAB_LABELS_NONE)
    return make_fit (LAB_RANK_CERTAIN, FALSE);
  if (faces == NO_FACES)
    return make_rival (FALSE);
  if (cannot_be_rolls (table, numbers) && faces == ALL_FACES)
    return make_fit (is_numbering && table->lines->len > 1 ? LAB_RANK_LIKELY : LAB_RANK_SURE,
                     says_other || is_numbering || may_number_groups (table, numbers));
  if (says_other || (is_numbering && table->lines->len == 1)
      || (table->is_down
          && (lab_role_is_bookkeeping (labels)
              || (table->lines->len >= 3
                  && lab_frame_get_profile (table->frame, table->label_line)->n_labels > 0))))
    return make_rival (FALSE);
  if (faces == ALL_FACES)
    return make_rival (numbers->is_large || numbers->for_rolls < CLEAR);
  return make_rival (table->places->len <= 30
                     && numbers->for_rolls < (numbers->is_large ? GOOD : -CLEAR));
}

/* Colours and other names may be those of dice, or of pupils. */
static LabFit
rank_names (const LabCounts *table, const Numbers *numbers, LabRole labels, const LabWord *first)
{
  gboolean are_colors = table->labels == LAB_LABELS_COLORS;
  gboolean are_groups = lab_role_is_bookkeeping (labels) && !are_colors;
  gboolean is_single = table->lines->len == 1;

  for (guint p = 0;
       p < table->places->len && !table->is_down && !numbers->has_equal_sums && !are_colors; p++)
    if (says_rolls (
            lab_counts_get_word (table, table->label_line, lab_index_at (table->places, p))->role)
        && !(is_single && numbers->is_large))
      return make_rival (FALSE);
  if (says_rolls (first->role) && !numbers->has_equal_sums)
    return make_fit (is_single && numbers->is_large && are_colors && numbers->n_cells <= 6
                         ? LAB_RANK_SURE
                         : LAB_RANK_POSSIBLE,
                     TRUE);
  if (labels == LAB_ROLE_FACE || labels == LAB_ROLE_RESULT
      || (is_single && (are_colors || labels == LAB_ROLE_DIE)))
    /* "Face,1,2,3,4,5,6" may as well head the first row. */
    return are_colors || !table->frame->has_numbered_header || numbers->has_equal_sums
               ? make_fit (LAB_RANK_CERTAIN, FALSE)
               : make_fit (LAB_RANK_SURE, TRUE);
  if (!cannot_be_rolls (table, numbers)
      && !(are_colors && table->is_down && table->total_lines->len > 0))
    return make_rival (
        !are_groups && (are_colors || is_single) && table->places->len <= 12
        && (numbers->is_large || numbers->n_impossible > 0 || numbers->for_rolls < -GOOD));
  if (are_colors
      || (!table->is_down && table->total_places->len > 0
          && lab_counts_get_word (table, table->label_line, table->name_place)->role
                 == LAB_ROLE_GROUP))
    return make_fit (LAB_RANK_SURE, FALSE);
  if (is_single && numbers->n_cells <= 6 && first->kind == LAB_WORD_UNKNOWN
      && table->frame->header != LAB_GRID_NONE)
    return make_fit (LAB_RANK_SURE, are_groups);
  return make_fit (LAB_RANK_LIKELY, are_groups || !numbers->has_equal_sums);
}

/* Without labels, only a header or equal sums tell counts. A few large numbers raise the question.
 */
static LabFit
rank_bare (const LabCounts *table, const Numbers *numbers)
{
  gboolean is_die = judge_faces (table) == ALL_FACES;
  gboolean is_single = table->lines->len == 1;
  guint n_large = 0;
  LabGridCell cell;

  FOR_EACH_COUNT (table, cell)
    n_large += cell.number > MAX (table->places->len, LAB_DIE_DEFAULT_SIDES)
               && !lab_grid_cell_is_round (cell);
  if (table->has_count_header)
    return make_fit (LAB_RANK_LIKELY, FALSE);
  return make_rival (
      is_die && table->places->len <= 20
      && (is_single
              ? 2 * n_large > numbers->n_cells
                    && !says_rolls (lab_counts_get_word (table, lab_index_at (table->lines, 0),
                                                         table->name_place)
                                        ->role)
              : !table->is_down && numbers->n_impossible > 1 && cannot_be_rolls (table, numbers)));
}

void
lab_counts_add_fit (const LabFrame *frame, LabLayout layout, GArray *fits)
{
  g_auto (LabCounts) table = { 0 };
  const LabWord *first;
  LabRole labels;
  Numbers numbers;
  LabFit fit;

  if (!lab_counts_find (&table, frame, layout, JUDGED_ROWS))
    return;
  numbers = weigh (&table);
  first = lab_counts_get_word (&table, lab_index_at (table.lines, 0), table.name_place);
  /* The corner heads the first column. It tells of the first row only if there is just one more. */
  labels = lab_counts_get_word (&table, table.label_line, table.name_place)->role;
  if (!table.is_down && (labels == LAB_ROLE_GROUP || table.lines->len > 1))
    labels = LAB_ROLE_NONE;

  if (table.labels == LAB_LABELS_NONE)
    fit = rank_bare (&table, &numbers);
  else if (table.has_repeats && table.group_line == LAB_GRID_NONE)
    fit = make_fit (
        table.is_down && lab_frame_get_profile (frame, lab_index_at (table.lines, 0))->counts_up
            ? LAB_RANK_POSSIBLE
            : LAB_RANK_CERTAIN,
        FALSE);
  else if (table.has_repeats && !table.has_count_header)
    fit = make_fit (LAB_RANK_CERTAIN,
                    lab_frame_get_profile (frame, table.group_line)->header->role != LAB_ROLE_GROUP
                        || table.places->len < 12);
  else if (frame->options->model != NULL && table.labels >= LAB_LABELS_COLORS
           && !table.has_count_header)
    fit = make_rival (FALSE);
  else if (table.labels == LAB_LABELS_KNOWN)
    fit = make_fit (LAB_RANK_CERTAIN, FALSE);
  else if (table.has_count_header)
    fit = make_fit (LAB_RANK_CERTAIN,
                    (lab_role_is_bookkeeping (labels) && table.labels != LAB_LABELS_COLORS
                     && !lab_counts_get_word (&table, table.label_line, table.name_place)->is_vague)
                        || (table.has_repeats && frame->column == LAB_GRID_NONE
                            && lab_frame_get_profile (frame, table.group_line)->header->role
                                   != LAB_ROLE_GROUP));
  else
    fit = (table.labels == LAB_LABELS_NUMBERS ? rank_numbers : rank_names) (&table, &numbers,
                                                                            labels, first);

  /* A table beside a longer list may be a summary of something else. */
  for (guint c = frame->range.first_column; table.is_down && c < frame->end_column; c++)
    if (lab_frame_get_profile (frame, c)->n_wholes
        > 2 * (table.places->len + table.total_places->len))
      fit = make_fit (MIN (fit.rank, LAB_RANK_LIKELY), TRUE);
  if (numbers.has_equal_sums
      && (fit.rank > LAB_RANK_POSSIBLE
          || (table.labels == LAB_LABELS_NONE && table.lines->len > 2)))
    fit.rank++;
  fit.layout = layout;
  fit.column = table.has_repeats && table.is_down ? table.label_line : LAB_GRID_NONE;
  fit.is_bare = table.labels == LAB_LABELS_NONE;
  g_array_append_val (fits, fit);
}
