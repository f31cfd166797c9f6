/* Decides from a survey which cells hold the data, and whether they are rolls or counts. */
#pragma once

#include "io/import/reading.h"
#include "io/import/survey-private.h"

#define LAB_PLAN_NONE G_MAXUINT

typedef struct
{
  LabLayout layout;
  guint data;          /* A column, or LAB_PLAN_NONE for all cells */
  guint index;         /* The column of faces or row numbers, or LAB_PLAN_NONE */
  guint sums;          /* With all cells: a column that adds up each row, or LAB_PLAN_NONE */
  gboolean has_labels; /* With all cells: the first column holds names */
  guint8 is_left_out[LAB_SPLITTER_MOST_COLUMNS]; /* With all cells: columns that hold no data */
} LabPlan;

/* Fills in the reading's columns, and its fault if there is no one plan. */
LabPlan lab_plan_make (const LabSurvey *survey, LabReadOptions options, LabImport *import);

/* In plan-columns.c: the columns that could hold the data, by their guint indices. */

#define lab_candidate(survey, candidates, i)                                                       \
  lab_survey_column (survey, g_array_index (candidates, guint, i))

/* The columns of numbers, from left to right. */
GArray *lab_candidates_list (const LabSurvey *survey);

/* Faces may also stand to the right of their counts. This moves them to the front. */
void lab_candidates_bring_faces_forward (GArray *candidates, const LabSurvey *survey);

/* Each of these two leaves at least one. */
void lab_candidates_narrow_to_counts (GArray *candidates, const LabSurvey *survey, guint n_faces);
void lab_candidates_narrow_to_rolls (GArray *candidates, const LabSurvey *survey);

/* Whether the last adds up the others, row by row. */
gboolean lab_candidates_end_in_sums (const GArray *candidates, const LabSurvey *survey);

/* In plan-layout.c: whether numbers are single rolls or counts. Where both are plausible, the
 * answer is LAB_LAYOUT_UNKNOWN. The sides are 0 unless the user gave them. */

/* For data beside a column that lists faces or counts up. */
LabLayout lab_layout_judge_pair (const LabSurveyColumn *index, const LabSurveyColumn *data,
                                 guint sides);

/* For numbers with no faces beside them: "23 17 21 19 40 12" could be six rolls or six counts. The
 * candidates are the indices of their columns. */
LabLayout lab_layout_judge_alone (const LabSurvey *survey, const GArray *candidates, guint sides);
