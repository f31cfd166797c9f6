/* Draws a chart. Hovering or the arrow keys show a row's exact values, and a click or Enter emits
 * "row-activated" with its number, and that of the part that was hit, or 0. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_CHART_VIEW (lab_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (LabChartView, lab_chart_view, LAB, CHART_VIEW, GtkWidget)

/* The chart is a part of the report, or NULL. */
void lab_chart_view_set_chart (LabChartView *self, LabReport *report, const LabChart *chart);
