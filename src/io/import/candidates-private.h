/* Lists the columns that could hold a text's data, by their guint indices, and weeds them out. */
#pragma once

#include "io/import/survey-private.h"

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
