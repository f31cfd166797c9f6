/* One column of a survey, and the patterns that its numbers can show. */
#pragma once

#include "io/import/headers-private.h"

typedef struct
{
  char *name; /* Or NULL */
  guint name_line;
  LabHeaderHint hint;
  GArray *values; /* guint64: its whole numbers */
  guint n_others;
  guint64 summary; /* Its first number in a row such as Total, which is not among the values */
  gboolean has_labels;
  guint64 min;
  guint64 max;
  gboolean all_round; /* Every number is written as 4.000; the values above are then 4 */
} LabSurveyColumn;

#define lab_column_value(column, index) g_array_index ((column)->values, guint64, index)

/* Whether at least half of its cells are whole numbers. */
gboolean lab_column_is_numeric (const LabSurveyColumn *column);

/* Whether each value is from least to most above the one before. */
gboolean lab_column_rises (const LabSurveyColumn *column, guint64 least, guint64 most);

/* Each of 1 to n once, in any order; or each of 0 to 9. */
gboolean lab_column_lists_faces (const LabSurveyColumn *column);

/* Row numbers, dates and group numbers rise, as rolls do not for long unless they were sorted. */
gboolean lab_column_is_bookkeeping (const LabSurveyColumn *column);

/* Bookkeeping, numbers that no die has, or always the same. */
gboolean lab_column_cannot_be_rolls (const LabSurveyColumn *column);

/* Whether it is headed Percent, Expected or the like. */
gboolean lab_column_has_derived_name (const LabSurveyColumn *column);

/* Of its first n values. */
guint64 lab_column_sum (const LabSurveyColumn *column, guint n);
