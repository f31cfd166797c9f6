/* The parts of the report on a study, each from its own file. */
#pragma once

#include "report/experiment/study.h"

void lab_study_add_results (LabReport *report, const LabStudy *study);
void lab_study_add_trend (LabReport *report, const LabStudy *study);
void lab_study_add_mystery (LabReport *report, const LabStudy *study);
