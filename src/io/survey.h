/* Looks at the start of a sheet: where its data begins, and what each column holds. */
#pragma once

#include "io/sheet.h"

typedef enum
{
  LAB_HEADER_UNKNOWN,
  LAB_HEADER_FACE,
  LAB_HEADER_COUNT,
  LAB_HEADER_INDEX, /* Numbers the throws */
  LAB_HEADER_RESULT,
  LAB_HEADER_ROLL, /* Either of the last two */
} LabHeaderHint;

typedef struct
{
  char *name; /* Or NULL */
  LabHeaderHint hint;
  GArray *values; /* guint64: its whole numbers */
  guint n_others;
  gboolean has_labels;
  guint64 min;
  guint64 max;
  gboolean all_round; /* Every number is written as 4.000; the values above are then 4 */
} LabSurveyColumn;

typedef struct
{
  GArray *cells;     /* The first LabSheetCells of the data, without titles and header */
  LabSheet rest;     /* Goes on after them */
  gboolean is_whole; /* Whether there is no more */
  GArray *columns;   /* LabSurveyColumn */
} LabSurvey;

/* A table that runs across is turned, so that it runs down. */
LabSurvey lab_survey_take (LabSheet sheet);
void lab_survey_clear (LabSurvey *survey);

/* Goes through all cells of the data. The position starts at 0. */
gboolean lab_survey_next (LabSurvey *survey, guint *position, LabSheetCell *cell);

#define lab_survey_column(survey, index)                                                           \
  (&g_array_index ((survey)->columns, LabSurveyColumn, index))
#define lab_column_value(column, index) g_array_index ((column)->values, guint64, index)

/* Knows the usual words of the app's languages and of a few more. */
LabHeaderHint lab_header_get_hint (const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabSurvey, lab_survey_clear)
