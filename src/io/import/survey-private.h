/* Looks at the start of a text: where its data begins, and what each column holds. */
#pragma once

#include "io/cells/splitter.h"
#include "io/import/column-private.h"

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
