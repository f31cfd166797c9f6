#include "io/import/column-private.h"

#include "core/base/die.h"

gboolean
lab_column_is_numeric (const LabSurveyColumn *column)
{
  return column->values->len > 0 && column->values->len >= column->n_others;
}

gboolean
lab_column_rises (const LabSurveyColumn *column, guint64 least, guint64 most)
{
  for (guint i = 1; i < column->values->len; i++)
    if (lab_column_value (column, i) < lab_column_value (column, i - 1) + least
        || lab_column_value (column, i) - lab_column_value (column, i - 1) > most)
      return FALSE;
  return column->values->len > 1;
}

gboolean
lab_column_lists_faces (const LabSurveyColumn *column)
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

gboolean
lab_column_is_bookkeeping (const LabSurveyColumn *column)
{
  return column->hint == LAB_HEADER_INDEX
         || (column->values->len >= 3 && lab_column_rises (column, 1, 1))
         || (column->values->len >= 12
             && lab_column_rises (column, column->hint >= LAB_HEADER_RESULT ? 1 : 0, G_MAXUINT64));
}

gboolean
lab_column_cannot_be_rolls (const LabSurveyColumn *column)
{
  return lab_column_is_bookkeeping (column) || column->min > LAB_DIE_MAX_SIDES
         || (column->values->len >= 8 && column->min == column->max);
}

gboolean
lab_column_has_derived_name (const LabSurveyColumn *column)
{
  return column->name != NULL && lab_header_is_derived (column->name);
}

guint64
lab_column_sum (const LabSurveyColumn *column, guint n)
{
  guint64 sum = 0;

  for (guint i = 0; i < MIN (n, column->values->len); i++)
    sum += lab_column_value (column, i);
  return sum;
}
