#include "io/plan.h"

#include <math.h>

#include "core/die.h"

guint
lab_plan_fit_common_die (guint64 face)
{
  static const guint sizes[] = { 2, 4, 6, 8, 10, 12, 20, 100 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (face <= sizes[i])
      return sizes[i];
  return 0;
}

static gboolean
is_common (guint64 sides)
{
  return lab_plan_fit_common_die (sides) == sides;
}

static gboolean
is_numeric (const LabSurveyColumn *column)
{
  return column->values->len > 0 && column->values->len >= column->n_others;
}

/* Whether each value is from least to most above the one before. */
static gboolean
rises (const LabSurveyColumn *column, guint64 least, guint64 most)
{
  for (guint i = 1; i < column->values->len; i++)
    if (lab_column_value (column, i) < lab_column_value (column, i - 1) + least
        || lab_column_value (column, i) - lab_column_value (column, i - 1) > most)
      return FALSE;
  return column->values->len > 1;
}

/* Each of 1 to n once, in any order; or each of 0 to 9. */
static gboolean
lists_faces (const LabSurveyColumn *column)
{
  gboolean seen[LAB_DIE_MAX_SIDES + 1] = { 0 };
  guint n = column->values->len;

  if (n < 2 || n > LAB_DIE_MAX_SIDES
      || !((column->min == 1 && column->max == n) || (n == 10 && column->max == 9)))
    return FALSE;
  for (guint i = 0; i < n; i++)
    if (seen[lab_column_value (column, i)]++)
      return FALSE;
  return TRUE;
}

/* Row numbers, dates and group numbers rise, as rolls do not for long unless they were sorted. */
static gboolean
is_bookkeeping (const LabSurveyColumn *column)
{
  return column->hint == LAB_HEADER_INDEX || (column->values->len >= 3 && rises (column, 1, 1))
         || (column->values->len >= 12
             && rises (column, column->hint >= LAB_HEADER_RESULT ? 1 : 0, G_MAXUINT64));
}

static guint64
sum_of (const LabSurveyColumn *column, guint n)
{
  guint64 sum = 0;

  for (guint i = 0; i < MIN (n, column->values->len); i++)
    sum += lab_column_value (column, i);
  return sum;
}

/* Whether a column is the percentages of another, to within rounding, its running sum, or the
 * same again, as the total of a single group is. */
static gboolean
is_derived (const LabSurveyColumn *column, const LabSurveyColumn *from, guint n)
{
  double total = (double) sum_of (from, n);
  double scale = (double) sum_of (column, n) > 1000 ? 100000 : 100;
  gboolean is_share = total > 0;
  gboolean is_running = TRUE;
  gboolean is_copy = column > from;

  for (guint i = 0; i < MIN (n, MIN (column->values->len, from->values->len)); i++)
    {
      is_share &= fabs ((double) lab_column_value (column, i)
                        - scale * (double) lab_column_value (from, i) / total)
                  <= 0.51;
      is_copy &= lab_column_value (column, i) == lab_column_value (from, i);
      is_running &= lab_column_value (column, i) == sum_of (from, i + 1);
    }
  return is_share || is_running || is_copy;
}

static void
remove_if_others_remain (GArray *candidates, const LabSurvey *survey,
                         gboolean (*is_out) (const LabSurveyColumn *))
{
  for (guint i = candidates->len; i-- > 0 && candidates->len > 1;)
    if (is_out (lab_survey_column (survey, g_array_index (candidates, guint, i))))
      g_array_remove_index (candidates, i);
}

static gboolean
cannot_be_rolls (const LabSurveyColumn *column)
{
  return is_bookkeeping (column) || column->min > LAB_DIE_MAX_SIDES
         || (column->values->len >= 8 && column->min == column->max);
}

static gboolean
is_expectation (const LabSurveyColumn *column)
{
  guint n = column->values->len;

  /* The last may be a total. */
  return column->hint != LAB_HEADER_COUNT
         && (column->min == column->max
             || (n > 2 && sum_of (column, n - 1) == column->min * (n - 1)));
}

static void
narrow_counts (GArray *candidates, const LabSurvey *survey, guint n_faces)
{
  for (guint i = candidates->len; i-- > 0;)
    for (guint j = 0; j < candidates->len; j++)
      {
        const LabSurveyColumn *column =
            lab_survey_column (survey, g_array_index (candidates, guint, i));

        if (i != j && column->hint != LAB_HEADER_COUNT
            && is_derived (column, lab_survey_column (survey, g_array_index (candidates, guint, j)),
                           n_faces))
          {
            g_array_remove_index (candidates, i);
            break;
          }
      }
  remove_if_others_remain (candidates, survey, is_expectation);
}

/* Whether the numbers fit rolls of a smaller die about as well as they fit counts, which scatter as
 * Poisson's law has it. */
static gboolean
could_be_rolls (const LabSurveyColumn *data, guint n_rows)
{
  guint sides = lab_plan_fit_common_die (data->max);
  double mean = (double) sum_of (data, n_rows) / n_rows;
  double evidence = 0;
  int sign;

  if (data->min == 0 || sides == 0 || sides > n_rows || n_rows < 8)
    return FALSE;
  for (guint i = 0; i < data->values->len; i++)
    {
      double k = (double) lab_column_value (data, i);

      evidence += -log (sides) - (k * log (mean) - mean - lgamma_r (k + 1, &sign));
    }
  return evidence > -2;
}

/* For a first column that lists faces or counts up. */
static LabLayout
judge_pair (const LabSurveyColumn *index, const LabSurveyColumn *data, guint sides)
{
  guint n_rows = index->values->len;
  guint n_above = 0;
  guint64 max = 0; /* Without any total */

  for (guint i = 0; i < MIN (n_rows, data->values->len); i++)
    max = MAX (max, lab_column_value (data, i));

  if (data->hint == LAB_HEADER_COUNT
      || (index->hint == LAB_HEADER_FACE
          && (data->hint == LAB_HEADER_UNKNOWN || lists_faces (index))
          && index->max <= LAB_DIE_MAX_SIDES))
    return LAB_LAYOUT_COUNTS;
  /* The headers say throws, but the numbers look like the counts of a small die. */
  if ((index->hint == LAB_HEADER_INDEX || data->hint != LAB_HEADER_UNKNOWN) && lists_faces (index)
      && is_common (n_rows) && n_rows <= 20 && max > (sides != 0 ? sides : MAX (n_rows, 6)))
    return n_rows == sides ? LAB_LAYOUT_COUNTS : LAB_LAYOUT_UNKNOWN;
  if (index->hint == LAB_HEADER_INDEX || data->hint != LAB_HEADER_UNKNOWN)
    return LAB_LAYOUT_ROLLS;
  /* A few large numbers beside some of the faces may be counts with a row missing. */
  if (!lists_faces (index))
    return index->max <= 20 && max > 20 && sides == 0 ? LAB_LAYOUT_UNKNOWN : LAB_LAYOUT_ROLLS;
  if (data->values->len == n_rows + 1 && lab_column_value (data, n_rows) == sum_of (data, n_rows)
      && (is_common (n_rows) || n_rows == sides))
    return LAB_LAYOUT_COUNTS;

  if (sides != 0)
    {
      for (guint i = 0; i < data->values->len; i++)
        n_above += lab_column_value (data, i) > sides;
      return n_rows == sides || (n_rows < sides && 2 * n_above > n_rows) ? LAB_LAYOUT_COUNTS
                                                                         : LAB_LAYOUT_ROLLS;
    }
  if (is_common (n_rows))
    return could_be_rolls (data, n_rows) || (!rises (index, 1, 1) && data->max <= n_rows)
               ? LAB_LAYOUT_UNKNOWN
               : LAB_LAYOUT_COUNTS;
  if (data->min > 20 && (n_rows < 20 || max > 100))
    return LAB_LAYOUT_COUNTS;
  return n_rows < 20 && (max > 20 || data->min == 0) ? LAB_LAYOUT_UNKNOWN : LAB_LAYOUT_ROLLS;
}

/* For numbers with no faces beside them: "23 17 21 19 40 12" could be six rolls or six counts. */
static LabLayout
judge_alone (const LabSurvey *survey, const GArray *candidates, guint sides)
{
  const LabSurveyColumn *first = lab_survey_column (survey, g_array_index (candidates, guint, 0));
  guint n_numbers = 0;
  guint n_above = 0;

  if (first->hint == LAB_HEADER_COUNT)
    return LAB_LAYOUT_COUNTS;
  if (first->hint != LAB_HEADER_UNKNOWN || (candidates->len > 1 && first->values->len > 1))
    return LAB_LAYOUT_ROLLS;

  for (guint c = 0; c < candidates->len; c++)
    n_numbers += lab_survey_column (survey, g_array_index (candidates, guint, c))->values->len;
  for (guint i = 0; i < survey->cells->len; i++)
    n_above += g_array_index (survey->cells, LabSheetCell, i).value > MAX (n_numbers, 6)
               && !first->all_round;
  /* One name beside each number may be a face in words. */
  if (candidates->len == 1 && lab_survey_column (survey, 0)->n_others == n_numbers
      && n_numbers >= 6)
    n_above = n_numbers;
  return (sides != 0 ? n_numbers == sides : is_common (n_numbers) && n_numbers <= 20)
                 && 2 * n_above > n_numbers
             ? LAB_LAYOUT_UNKNOWN
             : LAB_LAYOUT_ROLLS;
}

static guint
find_column (const LabSurvey *survey, const char *wanted)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (wanted, -1));
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  guint64 number;

  if (g_ascii_string_to_unsigned (valid, 10, 1, MAX (survey->columns->len, 1), &number, NULL))
    return number - 1;
  for (guint c = 0; c < survey->columns->len; c++)
    {
      const char *name = lab_survey_column (survey, c)->name;
      g_autofree char *other = name != NULL ? g_utf8_casefold (name, -1) : NULL;

      if (g_strcmp0 (other, folded) == 0)
        return c;
    }
  return LAB_PLAN_NONE;
}

static gboolean
is_index (const LabSurvey *survey, const GArray *numeric, LabReadOptions options)
{
  const LabSurveyColumn *first = lab_survey_column (survey, g_array_index (numeric, guint, 0));
  gboolean has_counts = options.layout == LAB_LAYOUT_COUNTS;

  if (numeric->len < 2 || first->hint == LAB_HEADER_COUNT
      || (first->values->len < 2 && first->name == NULL))
    return FALSE;
  for (guint i = 1; i < numeric->len; i++)
    has_counts |=
        lab_survey_column (survey, g_array_index (numeric, guint, i))->hint == LAB_HEADER_COUNT;

  if (has_counts || first->hint == LAB_HEADER_FACE || is_bookkeeping (first)
      || (first->hint == LAB_HEADER_ROLL && first->min == 1 && first->max == first->values->len))
    return TRUE;
  return lists_faces (first) && numeric->len == 2;
}

/* Many rolls to a line: no headers, and nothing that sets one column apart from the next. */
static gboolean
is_grid (const LabSurvey *survey, const GArray *candidates, LabReadOptions options)
{
  const LabSurveyColumn *first = lab_survey_column (survey, g_array_index (candidates, guint, 0));

  for (guint c = 0; c < survey->columns->len; c++)
    {
      const LabSurveyColumn *column = lab_survey_column (survey, c);

      if (column->name != NULL && is_numeric (column))
        return FALSE;
      if (options.layout != LAB_LAYOUT_UNKNOWN || candidates->len > 3)
        continue;
      if (column->n_others > column->values->len
          || (column->values->len >= 4 && rises (column, 1, G_MAXUINT64))
          || (column->values->len >= 12
              && (cannot_be_rolls (column)
                  || 2 * MIN (column->max, first->max) < MAX (column->max, first->max))))
        return FALSE;
    }
  return TRUE;
}

static GArray *
list_numeric_columns (const LabSurvey *survey)
{
  GArray *numeric = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint c = 0; c < survey->columns->len; c++)
    if (is_numeric (lab_survey_column (survey, c)))
      g_array_append_val (numeric, c);
  /* Faces or row numbers are not the data, even if nothing beside them can be read. */
  if (numeric->len == 1)
    {
      guint next = g_array_index (numeric, guint, 0) + 1;
      const LabSurveyColumn *only = lab_survey_column (survey, next - 1);

      if (next < survey->columns->len && only->values->len >= 4 && rises (only, 1, 1)
          && 2 * lab_survey_column (survey, next)->n_others >= only->values->len)
        g_array_append_val (numeric, next);
    }
  /* Mostly words: reading the first column with a number reports the first of them. */
  for (guint c = 0; c < survey->columns->len && numeric->len == 0; c++)
    if (lab_survey_column (survey, c)->values->len > 0)
      g_array_append_val (numeric, c);
  return numeric;
}

/* Faces may also stand to the right of their counts. */
static void
bring_faces_forward (GArray *numeric, const LabSurvey *survey)
{
  const LabSurveyColumn *first = lab_survey_column (survey, g_array_index (numeric, guint, 0));

  for (guint i = 1; i < numeric->len && !lists_faces (first) && first->hint != LAB_HEADER_FACE
                    && !is_bookkeeping (first);
       i++)
    {
      guint c = g_array_index (numeric, guint, i);
      const LabSurveyColumn *column = lab_survey_column (survey, c);

      if (column->hint != LAB_HEADER_COUNT && lists_faces (column) && rises (column, 1, 1)
          && (column->values->len >= 4 || column->hint == LAB_HEADER_FACE))
        {
          g_array_prepend_val (g_array_remove_index (numeric, i), c);
          return;
        }
    }
}

static void
offer (LabReading *reading, const LabSurvey *survey, const GArray *candidates)
{
  g_array_set_size (reading->columns, 0);
  for (guint i = 0; i < candidates->len; i++)
    {
      guint c = g_array_index (candidates, guint, i);
      LabReadColumn column = { c + 1, g_strdup (lab_survey_column (survey, c)->name) };

      g_array_append_val (reading->columns, column);
    }
}

static const LabSurveyColumn *
pick_witness (const LabSurvey *survey, const GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    if (lab_survey_column (survey, g_array_index (candidates, guint, i))->hint == LAB_HEADER_COUNT)
      return lab_survey_column (survey, g_array_index (candidates, guint, i));
  return lab_survey_column (survey, g_array_index (candidates, guint, 0));
}

LabPlan
lab_plan_make (const LabSurvey *survey, LabReadOptions options, LabReading *reading)
{
  g_autoptr (GArray) candidates = list_numeric_columns (survey);
  LabPlan plan = { options.layout,
                   options.column != NULL ? find_column (survey, options.column) : LAB_PLAN_NONE,
                   LAB_PLAN_NONE };
  gboolean takes_all;

  offer (reading, survey, candidates);
  if (candidates->len == 0 || (options.column != NULL && plan.data == LAB_PLAN_NONE))
    {
      reading->fault = candidates->len == 0 ? LAB_READ_NO_ROLLS : LAB_READ_NO_SUCH_COLUMN;
      return plan;
    }

  bring_faces_forward (candidates, survey);
  if (plan.data != g_array_index (candidates, guint, 0) && is_index (survey, candidates, options))
    {
      plan.index = g_array_index (candidates, guint, 0);
      g_array_remove_index (candidates, 0);
    }
  if (plan.layout == LAB_LAYOUT_UNKNOWN && !survey->is_whole)
    plan.layout = LAB_LAYOUT_ROLLS;
  else if (plan.layout == LAB_LAYOUT_UNKNOWN && plan.index != LAB_PLAN_NONE)
    plan.layout = judge_pair (lab_survey_column (survey, plan.index),
                              plan.data != LAB_PLAN_NONE ? lab_survey_column (survey, plan.data)
                                                         : pick_witness (survey, candidates),
                              options.sides);
  else if (plan.layout == LAB_LAYOUT_UNKNOWN)
    plan.layout = judge_alone (survey, candidates, options.sides);

  takes_all =
      (plan.index == LAB_PLAN_NONE
       || (plan.layout == LAB_LAYOUT_ROLLS && lab_survey_column (survey, plan.index)->has_labels))
      && candidates->len > 1 && is_grid (survey, candidates, options);
  plan.has_labels = !is_numeric (lab_survey_column (survey, 0));
  if (plan.layout == LAB_LAYOUT_COUNTS && plan.index != LAB_PLAN_NONE)
    narrow_counts (candidates, survey, lab_survey_column (survey, plan.index)->values->len);
  else if (!takes_all)
    remove_if_others_remain (candidates, survey, cannot_be_rolls);
  if (plan.layout == LAB_LAYOUT_UNKNOWN)
    reading->fault = LAB_READ_WHICH_LAYOUT;
  else if (plan.data == LAB_PLAN_NONE && candidates->len == 1)
    plan.data = g_array_index (candidates, guint, 0);
  else if (plan.data == LAB_PLAN_NONE && !takes_all)
    {
      reading->fault = LAB_READ_WHICH_COLUMN;
      offer (reading, survey, candidates);
    }
  return plan;
}
