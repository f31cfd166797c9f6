#pragma once

#include "report/model/diagrams.h"
#include "report/model/report.h"

/* A table with the columns that every diagram starts with. */
LabTable *lab_diagram_table_new (const char *id, const char *title, const char *name_title,
                                 const char *theory_title);
/* Adds the table and its chart to the report. */
LabChart *lab_diagram_add (LabReport *report, LabTable *table, LabChartKind kind,
                           gboolean has_theory);
