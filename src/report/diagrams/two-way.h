#pragma once

#include "report/diagrams/events.h"
#include "report/experiment/findings.h"

/* Adds the charts "two-way" and "venn", and the sentences on the marked event. */
void lab_two_way_report_add (LabReport *report, const LabFindings *findings);

/* Marks a row of the chart "two-way": a line as A, a place as B, or a cell's line and place. */
void lab_two_way_mark (const LabChart *chart, guint64 row, LabCrossMarks *marks);

/* Whether its places are the second draw, and whether its cells can then show what they record. */
gboolean lab_two_way_has_pairs (const LabExperiment *experiment, const LabStepView *view);
gboolean lab_two_way_has_records (const LabExperiment *experiment, const LabStepView *view);
/* What the table or the Venn diagram came to show. */
LabCellFigure lab_two_way_get_figure (const LabChart *chart);

/* Of the marked event. */
LabGist lab_two_way_find_gist (const LabFindings *findings);
