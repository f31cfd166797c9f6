#pragma once

#include "report/model/diagrams.h"
#include "report/model/report.h"

/* A table with the columns that every diagram starts with. */
LabTable *lab_diagram_table_new (const char *id, const char *title, const char *name_title,
                                 const char *theory_title);
/* Adds the table and its chart to the report. */
LabChart *lab_diagram_add (LabReport *report, LabTable *table, LabChartKind kind);
/* Has the chart write a column's figures. A name of NULL takes the column's title. */
void lab_diagram_show (LabChart *chart, guint column, const char *name);
