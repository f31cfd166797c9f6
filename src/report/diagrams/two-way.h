#pragma once

#include "report/diagrams/events.h"
#include "report/experiment/findings.h"

/* Adds the charts "two-way" and "venn", and the sentences on the marked event. */
void lab_two_way_report_add (LabReport *report, const LabFindings *findings);

/* Marks a row of the chart "two-way": a line as A, a place as B, or a cell's line and place. */
void lab_two_way_mark (const LabChart *chart, guint64 row, LabCrossMarks *marks);
