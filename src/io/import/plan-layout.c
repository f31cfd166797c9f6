#include "io/import/plan-private.h"

#include <math.h>

#include "core/base/die.h"
#include "io/import/plan-private.h"

/* The logarithm of how much likelier the first n numbers are as rolls of the smallest die that has
 * them than as counts, which scatter as Poisson's law has it. */
static double
weigh_rolls (const LabSurveyColumn *data, guint n)
{
  guint sides = lab_common_dice_fit (data->max);
  double mean = (double) lab_column_sum (data, n) / n;
  double evidence = 0;
  int sign;

  if (data->min == 0 || sides == 0)
    return -INFINITY;
  for (guint i = 0; i < MIN (n, data->values->len); i++)
    {
      double k = (double) lab_column_value (data, i);

      evidence += -log (sides) - (k * log (mean) - mean - lgamma_r (k + 1, &sign));
    }
  return evidence;
}

/* For a table with as many rows as a common die has faces. */
static gboolean
could_be_rolls (const LabSurveyColumn *index, const LabSurveyColumn *data)
{
  guint n_rows = index->values->len;

  if (index->hint == LAB_HEADER_ROLL && data->min > 0 && data->max <= MAX (n_rows, 6))
    return TRUE;
  if (!lab_column_rises (index, 1, 1) && data->max <= n_rows)
    return TRUE;
  return n_rows >= 8 && lab_common_dice_fit (data->max) <= n_rows
         && weigh_rolls (data, n_rows) > -2;
}

/* For any other table: an uncommon die's, or one with a row missing. */
static gboolean
could_be_counts (const LabSurveyColumn *index, const LabSurveyColumn *data)
{
  return index->max <= 30 && index->values->len >= 3 && data->max > 6 && data->min > 0
         && data->values->len == index->values->len
         && weigh_rolls (data, data->values->len) < -0.2 * data->values->len;
}

LabLayout
lab_layout_judge_pair (const LabSurveyColumn *index, const LabSurveyColumn *data, guint sides)
{
  guint n_rows = index->values->len;
  guint n_above = 0;
  guint64 max = 0; /* Without any total */

  for (guint i = 0; i < MIN (n_rows, data->values->len); i++)
    max = MAX (max, lab_column_value (data, i));

  if (data->hint == LAB_HEADER_COUNT
      || (index->hint == LAB_HEADER_FACE
          && (data->hint == LAB_HEADER_UNKNOWN || lab_column_lists_faces (index))
          && index->max <= LAB_DIE_MAX_SIDES))
    return LAB_LAYOUT_COUNTS;
  /* The headers say throws, but the numbers look like the counts of a small die. */
  if ((index->hint == LAB_HEADER_INDEX || data->hint != LAB_HEADER_UNKNOWN)
      && lab_column_lists_faces (index) && lab_common_dice_include (n_rows) && n_rows <= 20
      && max > (sides != 0 ? sides : MAX (n_rows, 6)))
    return n_rows == sides ? LAB_LAYOUT_COUNTS : LAB_LAYOUT_UNKNOWN;
  if (index->hint == LAB_HEADER_INDEX || data->hint != LAB_HEADER_UNKNOWN)
    return LAB_LAYOUT_ROLLS;
  /* A few large numbers beside some of the faces may be counts with a row missing. */
  if (!lab_column_lists_faces (index))
    return (sides == 0 ? (index->max <= 20 && max > 20) || could_be_counts (index, data)
                       : index->max <= sides && could_be_counts (index, data))
               ? LAB_LAYOUT_UNKNOWN
               : LAB_LAYOUT_ROLLS;
  if ((data->values->len == n_rows + 1 ? lab_column_value (data, n_rows) : data->summary)
          == lab_column_sum (data, n_rows)
      && (lab_common_dice_include (n_rows) || n_rows == sides))
    return LAB_LAYOUT_COUNTS;

  if (sides != 0)
    {
      for (guint i = 0; i < data->values->len; i++)
        n_above += lab_column_value (data, i) > sides;
      return n_rows == sides || (n_rows < sides && 2 * n_above > n_rows) ? LAB_LAYOUT_COUNTS
                                                                         : LAB_LAYOUT_ROLLS;
    }
  if (lab_common_dice_include (n_rows))
    return could_be_rolls (index, data) ? LAB_LAYOUT_UNKNOWN : LAB_LAYOUT_COUNTS;
  if (data->min > 20 && (n_rows < 20 || max > 100))
    return LAB_LAYOUT_COUNTS;
  return (n_rows < 20 && (max > 20 || data->min == 0)) || could_be_counts (index, data)
             ? LAB_LAYOUT_UNKNOWN
             : LAB_LAYOUT_ROLLS;
}

LabLayout
lab_layout_judge_alone (const LabSurvey *survey, const GArray *candidates, guint sides)
{
  const LabSurveyColumn *first = lab_candidate (survey, candidates, 0);
  guint n_numbers = 0;
  guint n_above = 0;

  if (first->hint == LAB_HEADER_COUNT)
    return LAB_LAYOUT_COUNTS;
  if (first->hint != LAB_HEADER_UNKNOWN || (candidates->len > 1 && first->values->len > 1))
    return LAB_LAYOUT_ROLLS;

  for (guint c = 0; c < candidates->len; c++)
    n_numbers += lab_candidate (survey, candidates, c)->values->len;
  for (guint i = 0; i < survey->cells->len; i++)
    n_above += lab_text_cell_at (survey->cells, i)->value > MAX (n_numbers, 6) && !first->all_round
               && !lab_text_cell_at (survey->cells, i)->is_summary;
  /* One name beside each number may be a face in words. */
  if (candidates->len == 1 && lab_survey_column (survey, 0)->n_others == n_numbers
      && n_numbers >= 6)
    n_above = n_numbers;
  return (sides != 0 ? n_numbers == sides : lab_common_dice_include (n_numbers) && n_numbers <= 20)
                 && 2 * n_above > n_numbers
             ? LAB_LAYOUT_UNKNOWN
             : LAB_LAYOUT_ROLLS;
}
