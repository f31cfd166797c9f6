/* Reads a report as its views do: parts by id, and cells by their column's id or title. */
#pragma once

#include "report/model/report.h"
#include "report/run/run.h"
#include "support/support.h"

/* NAN if the cell is empty. */
double figure_at (const LabReport *report, const char *table, guint64 row, const char *column);

/* A summary's figure, by the id of its row. */
double summary_figure (const LabReport *report, const char *name);

/* A row or a column as people get it, with | between the cells. Valid until the next call. */
const char *row_text (const LabReport *report, const char *table, guint64 row);
const char *column_text (const LabReport *report, const char *table, const char *column);

/* NULL if the report does not say it. */
const char *sentence (const LabReport *report, const char *id);

/* What a chart's series of this style plots for a row. The index counts series of that style. */
double plotted (const LabReport *report, const char *chart, LabStyle style, guint index,
                guint64 row);

const LabSeries *find_series (const LabChart *chart, LabStyle style, guint index);

/* The report on a run of one die, whose trend follows the face, or of two. */
LabReport *report_on_dice (LabRun *run, guint face, gboolean shows_shares);
