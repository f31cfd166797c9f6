/* A card with the report's chart of the id in "chart", and Details in its place on request. With
 * "tabbed" it offers all charts that have a tab. "plain" leaves out all but the chart and its
 * answer. A widget in "heading" takes the place of those or of the title, and one in "answer"
 * stands under the chart. It passes "row-activated" on from the chart, and "edited" and "found"
 * from Details. */

#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_CHART_CARD (lab_chart_card_get_type ())
G_DECLARE_FINAL_TYPE (LabChartCard, lab_chart_card, LAB, CHART_CARD, GtkBox)

/* What it has in front. They are parts of the latest report, or NULL. */
const LabChart *lab_chart_card_get_chart (LabChartCard *self);
const LabTable *lab_chart_card_get_table (LabChartCard *self);

/* Opens Details on the table of this id, ready for the number of a row. */
void lab_chart_card_open_table (LabChartCard *self, const char *table);
