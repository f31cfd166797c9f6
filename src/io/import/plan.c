#include "io/import/plan-private.h"

#include <string.h>

static guint
count_named (const LabSurvey *survey, const char *name)
{
  guint n = 0;

  for (guint c = 0; c < survey->columns->len && name != NULL; c++)
    n += g_strcmp0 (lab_survey_column (survey, c)->name, name) == 0;
  return n;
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
  const LabSurveyColumn *first = lab_candidate (survey, numeric, 0);
  gboolean has_counts = options.layout == LAB_LAYOUT_COUNTS;

  if (numeric->len < 2 || first->hint == LAB_HEADER_COUNT
      || (first->values->len < 2 && first->name == NULL))
    return FALSE;
  for (guint i = 1; i < numeric->len; i++)
    has_counts |= lab_candidate (survey, numeric, i)->hint == LAB_HEADER_COUNT;

  if (has_counts || first->hint == LAB_HEADER_FACE || lab_column_is_bookkeeping (first)
      || (first->hint == LAB_HEADER_ROLL && first->min == 1 && first->max == first->values->len))
    return TRUE;
  /* All the faces, or most of them in order */
  return numeric->len == 2
         && (lab_column_lists_faces (first)
             || (first->values->len >= 5 && lab_column_rises (first, 1, 3)));
}

/* Many rolls to a line: no headers, and nothing that sets one column apart from the next. */
static gboolean
is_grid (const LabSurvey *survey, const GArray *candidates, gboolean is_likely)
{
  const LabSurveyColumn *first = lab_candidate (survey, candidates, 0);

  for (guint c = 0; c < survey->columns->len; c++)
    {
      const LabSurveyColumn *column = lab_survey_column (survey, c);

      if (column->name != NULL && lab_column_is_numeric (column))
        return FALSE;
      if (is_likely || candidates->len > 3)
        continue;
      if (column->n_others > column->values->len
          || (column->values->len >= 4 && lab_column_rises (column, 1, G_MAXUINT64))
          || (column->values->len >= 12
              && (lab_column_cannot_be_rolls (column)
                  || 2 * MIN (column->max, first->max) < MAX (column->max, first->max))))
        return FALSE;
    }
  return TRUE;
}

/* A form that nobody has filled in has only its row numbers. */
static gboolean
is_blank (const LabSurvey *survey, const GArray *candidates)
{
  return candidates->len == 0
         || (candidates->len == 1 && lab_candidate (survey, candidates, 0)->hint == LAB_HEADER_INDEX
             && lab_column_rises (lab_candidate (survey, candidates, 0), 1, 1));
}

static void
offer (LabImport *import, const LabSurvey *survey, const GArray *candidates)
{
  g_array_set_size (import->columns, 0);
  for (guint i = 0; i < candidates->len; i++)
    {
      guint c = g_array_index (candidates, guint, i);
      const char *name = lab_survey_column (survey, c)->name;
      LabReadColumn column = { c + 1, count_named (survey, name) == 1 ? g_strdup (name) : NULL };

      g_array_append_val (import->columns, column);
    }
}

static const LabSurveyColumn *
pick_witness (const LabSurvey *survey, const GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    if (lab_candidate (survey, candidates, i)->hint == LAB_HEADER_COUNT)
      return lab_candidate (survey, candidates, i);
  return lab_candidate (survey, candidates, 0);
}

/* Numbered lines of many numbers, as "Group 1: 5 3 6", hold rolls. */
static gboolean
has_line_labels (const LabSurvey *survey, const GArray *candidates, const LabPlan *plan)
{
  return plan->index != LAB_PLAN_NONE && lab_survey_column (survey, plan->index)->has_labels
         && candidates->len >= 3;
}

static LabLayout
judge_layout (const LabSurvey *survey, const GArray *candidates, const LabPlan *plan, guint sides)
{
  if (!survey->is_whole || has_line_labels (survey, candidates, plan))
    return LAB_LAYOUT_ROLLS;
  if (plan->index == LAB_PLAN_NONE)
    return lab_layout_judge_alone (survey, candidates, sides);
  return lab_layout_judge_pair (lab_survey_column (survey, plan->index),
                                plan->data != LAB_PLAN_NONE ? lab_survey_column (survey, plan->data)
                                                            : pick_witness (survey, candidates),
                                sides);
}

static gboolean
takes_all_cells (const LabSurvey *survey, const GArray *candidates, const LabPlan *plan,
                 gboolean is_layout_given)
{
  if (plan->index != LAB_PLAN_NONE
      && !(plan->layout == LAB_LAYOUT_ROLLS && lab_survey_column (survey, plan->index)->has_labels))
    return FALSE;
  return candidates->len > 1
         && is_grid (survey, candidates,
                     is_layout_given || has_line_labels (survey, candidates, plan));
}

/* Returns FALSE if several columns remain. */
static gboolean
pick_data (const LabSurvey *survey, GArray *candidates, LabPlan *plan)
{
  if (plan->layout == LAB_LAYOUT_COUNTS && plan->index != LAB_PLAN_NONE)
    lab_candidates_narrow_to_counts (candidates, survey,
                                     lab_survey_column (survey, plan->index)->values->len);
  else
    lab_candidates_narrow_to_rolls (candidates, survey);
  if (candidates->len == 1)
    plan->data = g_array_index (candidates, guint, 0);
  return candidates->len == 1;
}

/* The user has asked for all columns, which leaves out those that only number or add up. */
static void
take_columns (const LabSurvey *survey, const GArray *candidates, LabPlan *plan)
{
  memset (plan->is_left_out, TRUE, sizeof plan->is_left_out);
  for (guint i = 0; i < candidates->len; i++)
    {
      const char *name = lab_candidate (survey, candidates, i)->name;

      plan->is_left_out[g_array_index (candidates, guint, i)] =
          (name != NULL && lab_header_is_summary (name, strlen (name)))
          || lab_column_has_derived_name (lab_candidate (survey, candidates, i))
          || (i + 1 == candidates->len && lab_candidates_end_in_sums (candidates, survey));
    }
}

LabPlan
lab_plan_make (const LabSurvey *survey, LabReadOptions options, LabImport *import)
{
  g_autoptr (GArray) candidates = lab_candidates_list (survey);
  LabPlan plan = { options.layout,
                   options.column != NULL ? find_column (survey, options.column) : LAB_PLAN_NONE,
                   LAB_PLAN_NONE, LAB_PLAN_NONE };

  offer (import, survey, candidates);
  if (is_blank (survey, candidates))
    import->fault = LAB_READ_NO_ROLLS;
  else if (options.column != NULL && plan.data == LAB_PLAN_NONE)
    import->fault =
        import->n_columns > LAB_SPLITTER_MOST_COLUMNS ? LAB_READ_TOO_WIDE : LAB_READ_NO_SUCH_COLUMN;
  else if (count_named (survey, options.column) > 1)
    import->fault = LAB_READ_WHICH_COLUMN;
  if (import->fault != LAB_READ_OK)
    return plan;

  plan.has_labels = !lab_column_is_numeric (lab_survey_column (survey, 0));
  lab_candidates_bring_faces_forward (candidates, survey);
  if (plan.data != g_array_index (candidates, guint, 0) && is_index (survey, candidates, options))
    {
      plan.index = g_array_index (candidates, guint, 0);
      g_array_remove_index (candidates, 0);
    }

  if (plan.layout == LAB_LAYOUT_UNKNOWN)
    plan.layout = judge_layout (survey, candidates, &plan, options.sides);
  if (plan.layout == LAB_LAYOUT_UNKNOWN)
    import->fault = LAB_READ_WHICH_LAYOUT;
  if (import->fault != LAB_READ_OK || plan.data != LAB_PLAN_NONE)
    return plan;

  if (takes_all_cells (survey, candidates, &plan, options.layout != LAB_LAYOUT_UNKNOWN))
    {
      if (plan.layout == LAB_LAYOUT_ROLLS && lab_candidates_end_in_sums (candidates, survey))
        plan.sums = g_array_index (candidates, guint, candidates->len - 1);
    }
  else if (pick_data (survey, candidates, &plan))
    return plan;
  else if (plan.layout == LAB_LAYOUT_ROLLS && options.takes_all)
    take_columns (survey, candidates, &plan);
  else
    {
      import->fault = LAB_READ_WHICH_COLUMN;
      offer (import, survey, candidates);
    }
  return plan;
}
