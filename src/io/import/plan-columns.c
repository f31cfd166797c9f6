#include <math.h>

#include "io/import/plan-private.h"

GArray *
lab_candidates_list (const LabSurvey *survey)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint c = 0; c < survey->columns->len; c++)
    if (lab_column_is_numeric (lab_survey_column (survey, c)))
      g_array_append_val (candidates, c);
  /* Faces or row numbers are not the data, even if nothing beside them can be read. */
  if (candidates->len == 1)
    {
      guint next = g_array_index (candidates, guint, 0) + 1;
      const LabSurveyColumn *only = lab_survey_column (survey, next - 1);

      if (next < survey->columns->len && only->values->len >= 4 && lab_column_rises (only, 1, 1)
          && (2 * lab_survey_column (survey, next)->n_others >= only->values->len
              || lab_survey_column (survey, next)->hint != LAB_HEADER_UNKNOWN
              || only->hint == LAB_HEADER_FACE || only->hint == LAB_HEADER_INDEX))
        g_array_append_val (candidates, next);
    }
  /* Mostly words: reading the first column with a number reports the first of them. */
  for (guint c = 0; c < survey->columns->len && candidates->len == 0; c++)
    if (lab_survey_column (survey, c)->values->len > 0)
      g_array_append_val (candidates, c);
  return candidates;
}

void
lab_candidates_bring_faces_forward (GArray *candidates, const LabSurvey *survey)
{
  const LabSurveyColumn *first = lab_candidate (survey, candidates, 0);

  for (guint i = 1; i < candidates->len && !lab_column_lists_faces (first)
                    && first->hint != LAB_HEADER_FACE && !lab_column_is_bookkeeping (first);
       i++)
    {
      guint c = g_array_index (candidates, guint, i);
      const LabSurveyColumn *column = lab_survey_column (survey, c);

      if (column->hint != LAB_HEADER_COUNT && lab_column_lists_faces (column)
          && lab_column_rises (column, 1, 1)
          && (column->values->len >= 4 || column->hint == LAB_HEADER_FACE))
        {
          g_array_prepend_val (g_array_remove_index (candidates, i), c);
          return;
        }
    }
}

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
    if (is_out (lab_candidate (survey, candidates, i)))
      g_array_remove_index (candidates, i);
}

/* Numbers in a column that the header does not reach. */
static gboolean
is_unnamed (const LabSurveyColumn *column)
{
  return column->name == NULL;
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

void
lab_candidates_narrow_to_counts (GArray *candidates, const LabSurvey *survey, guint n_faces)
{
  if (lab_candidate (survey, candidates, 0)->hint == LAB_HEADER_COUNT)
    remove_if_others_remain (candidates, survey, is_unnamed);
  remove_if_others_remain (candidates, survey, lab_column_has_derived_name);
  for (guint i = candidates->len; i-- > 0;)
    for (guint j = 0; j < candidates->len; j++)
      {
        const LabSurveyColumn *column = lab_candidate (survey, candidates, i);

        if (i != j && column->hint != LAB_HEADER_COUNT
            && is_derived (column, lab_candidate (survey, candidates, j), n_faces))
          {
            g_array_remove_index (candidates, i);
            break;
          }
      }
  remove_if_others_remain (candidates, survey, is_expectation);
}

void
lab_candidates_narrow_to_rolls (GArray *candidates, const LabSurvey *survey)
{
  remove_if_others_remain (candidates, survey, lab_column_cannot_be_rolls);
}

gboolean
lab_candidates_end_in_sums (const GArray *candidates, const LabSurvey *survey)
{
  const LabSurveyColumn *last = lab_candidate (survey, candidates, candidates->len - 1);

  for (guint row = 0; row < last->values->len; row++)
    {
      guint64 sum = 0;

      for (guint i = 0; i + 1 < candidates->len; i++)
        if (row < lab_candidate (survey, candidates, i)->values->len)
          sum += lab_column_value (lab_candidate (survey, candidates, i), row);
      if (sum != lab_column_value (last, row))
        return FALSE;
    }
  return candidates->len >= 3 && last->values->len >= 4;
}
