/* Looks at the start of a text: where its data begins, and what each column holds. */
#pragma once

#include "io/cells/splitter.h"
#include "io/import/words-private.h"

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

typedef struct
{
  GArray *cells;     /* The first LabTextCells of the data, without titles and header */
  LabSplitter rest;  /* Goes on after them */
  gboolean is_whole; /* Whether there is no more */
  GArray *columns;   /* LabSurveyColumn */

  guint row; /* Of the last cell that was looked at */
  gboolean in_summary;

} LabSurvey;

/* A table that runs across is turned, so that it runs down. */
LabSurvey lab_survey_take (LabSplitter splitter);
/* The first cells as they stand, gaps included. Enough for the counts of the largest die. */
GArray *lab_survey_sample (LabSplitter *splitter, gboolean *is_whole);
void lab_survey_clear (LabSurvey *survey);

/* Goes through all cells of the data. The position starts at 0. */
gboolean lab_survey_next (LabSurvey *survey, guint *position, LabTextCell *cell);

/* Gets the cell that lab_survey_next() would, without moving on. */
gboolean lab_survey_peek (const LabSurvey *survey, guint position, LabTextCell *cell);

/* Whether the cell is written as 4.000, like every number in its column. */
gboolean lab_survey_is_round (const LabSurvey *survey, const LabTextCell *cell);

#define lab_survey_column(survey, index)                                                           \
  (&g_array_index ((survey)->columns, LabSurveyColumn, index))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabSurvey, lab_survey_clear)

/* In body.c. Leaves only the data in a list of LabTextCell, and returns the cells of the row above
 * it. If the list is the whole text, a table that runs across is turned, so that it runs down. */
GArray *lab_body_isolate (GArray *cells, gboolean is_whole);
