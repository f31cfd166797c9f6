#pragma once

#include "report/diagrams/outline.h"
#include "report/experiment/study.h"

/* Adds the chart "tree", and the sentences "tree-hits" and "tree-sum" about the marked paths. The
 * run must count the outline's tree. Unless out_of is 0, the theory is given as the frequencies to
 * expect in so many trials. */
void lab_tree_report_add (LabReport *report, const LabStudy *study, const LabOutline *outline,
                          guint out_of);
