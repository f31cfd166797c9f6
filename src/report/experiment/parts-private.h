/* The parts of the report on an experiment, each from its own file. */
#pragma once

#include "report/experiment/findings.h"

void lab_findings_add_results (LabReport *report, const LabFindings *findings);
void lab_findings_add_trend (LabReport *report, const LabFindings *findings);
void lab_findings_add_mystery (LabReport *report, const LabFindings *findings);
