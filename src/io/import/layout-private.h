/* Judges whether a text's numbers are single rolls or counts. Where both are plausible, the answer
 * is LAB_LAYOUT_UNKNOWN. The sides are 0 unless the user gave them. */
#pragma once

#include "io/import/import.h"
#include "io/import/survey-private.h"

/* For data beside a column that lists faces or counts up. */
LabLayout lab_layout_judge_pair (const LabSurveyColumn *index, const LabSurveyColumn *data,
                                 guint sides);

/* For numbers with no faces beside them: "23 17 21 19 40 12" could be six rolls or six counts. The
 * candidates are the indices of their columns. */
LabLayout lab_layout_judge_alone (const LabSurvey *survey, const GArray *candidates, guint sides);
