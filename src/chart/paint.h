/* Paints a chart on any cairo context. */
#pragma once

#include "chart/look.h"

/* Paints over the context's background. Returns the LabRegions, each role's in the order of their
 * rows. Where several rows share a pixel, one stands for all. */
GArray *lab_chart_paint (const LabChart *chart, const LabChartLook *look, cairo_t *cr, double width,
                         double height);
