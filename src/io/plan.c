#include "io/plan.h"

#include <math.h>

#include "core/die.h"
#include "io/layout.h"

/* Whether a column is the percentages of another, to within rounding, its running sum, or the
 * same again, as the total of a single group is. */
static gboolean
is_derived (const LabSurveyColumn *column, const LabSurveyColumn *from, guint n)
{
  double total = (double) lab_column_sum (from, n);
  double scale = (double) lab_column_sum (column, n) > 1000 ? 100000 : 100;
  gboolean is_share = total > 0;
  gboolean is_running = TRUE;
  gboolean is_copy = column > from;

  for (guint i = 0; i < MIN (n, MIN (column->values->len, from->values->len)); i++)
    {
      is_share &= fabs ((double) lab_column_value (column, i)
                        - scale * (double) lab_column_value (from, i) / total)
                  <= 0.51;
      is_copy &= lab_column_value (column, i) == lab_column_value (from, i);
      is_running &= lab_column_value (column, i) == lab_column_sum (from, i + 1);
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
  return lab_column_is_bookkeeping (column) || column->min > LAB_DIE_MAX_SIDES
         || (column->values->len >= 8 && column->min == column->max);
}

static gboolean
is_expectation (const LabSurveyColumn *column)
{
  guint n = column->values->len;

  /* The last may be a total. */
  return column->hint != LAB_HEADER_COUNT
         && (column->min == column->max
             || (n > 2 && lab_column_sum (column, n - 1) == column->min * (n - 1)));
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

  if (has_counts || first->hint == LAB_HEADER_FACE || lab_column_is_bookkeeping (first)
      || (first->hint == LAB_HEADER_ROLL && first->min == 1 && first->max == first->values->len))
    return TRUE;
  return lab_column_lists_faces (first) && numeric->len == 2;
}

/* Many rolls to a line: no headers, and nothing that sets one column apart from the next. */
static gboolean
is_grid (const LabSurvey *survey, const GArray *candidates, LabReadOptions options)
{
  const LabSurveyColumn *first = lab_survey_column (survey, g_array_index (candidates, guint, 0));

  for (guint c = 0; c < survey->columns->len; c++)
    {
      const LabSurveyColumn *column = lab_survey_column (survey, c);

      if (column->name != NULL && lab_column_is_numeric (column))
        return FALSE;
      if (options.layout != LAB_LAYOUT_UNKNOWN || candidates->len > 3)
        continue;
      if (column->n_others > column->values->len
          || (column->values->len >= 4 && lab_column_rises (column, 1, G_MAXUINT64))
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
    if (lab_column_is_numeric (lab_survey_column (survey, c)))
      g_array_append_val (numeric, c);
  /* Faces or row numbers are not the data, even if nothing beside them can be read. */
  if (numeric->len == 1)
    {
      guint next = g_array_index (numeric, guint, 0) + 1;
      const LabSurveyColumn *only = lab_survey_column (survey, next - 1);

      if (next < survey->columns->len && only->values->len >= 4 && lab_column_rises (only, 1, 1)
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

  for (guint i = 1; i < numeric->len && !lab_column_lists_faces (first)
                    && first->hint != LAB_HEADER_FACE && !lab_column_is_bookkeeping (first);
       i++)
    {
      guint c = g_array_index (numeric, guint, i);
      const LabSurveyColumn *column = lab_survey_column (survey, c);

      if (column->hint != LAB_HEADER_COUNT && lab_column_lists_faces (column)
          && lab_column_rises (column, 1, 1)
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
    plan.layout =
        lab_layout_judge_pair (lab_survey_column (survey, plan.index),
                               plan.data != LAB_PLAN_NONE ? lab_survey_column (survey, plan.data)
                                                          : pick_witness (survey, candidates),
                               options.sides);
  else if (plan.layout == LAB_LAYOUT_UNKNOWN)
    plan.layout = lab_layout_judge_alone (survey, candidates, options.sides);

  takes_all =
      (plan.index == LAB_PLAN_NONE
       || (plan.layout == LAB_LAYOUT_ROLLS && lab_survey_column (survey, plan.index)->has_labels))
      && candidates->len > 1 && is_grid (survey, candidates, options);
  plan.has_labels = !lab_column_is_numeric (lab_survey_column (survey, 0));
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
