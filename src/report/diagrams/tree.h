#pragma once

#include "report/experiment/findings.h"

/* Adds the chart "tree", and the sentences "tree-hits" and "tree-sum" about the marked paths. */
void lab_tree_report_add (LabReport *report, const LabFindings *findings);
