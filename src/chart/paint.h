/* Paints a chart on any cairo context. */
#pragma once

#include <pango/pangocairo.h>

#include "chart/palette.h"

typedef struct
{
  const LabPalette *palette;
  const PangoFontDescription *font; /* Only its family counts; may be NULL */
  double scale;                     /* 1 gives text of 13 pixels */
  gboolean right_to_left;           /* Mirrors the title and the legend, but no number line */
  gboolean with_title;
} LabChartLook;

typedef struct
{
  double x, y, width, height;
} LabBox;

/* Where a row of the chart's table was drawn. */
typedef struct
{
  LabBox box;
  guint64 row;
} LabRegion;

/* Paints over the context's background. Returns the LabRegions, in the order of their rows. Where
 * several rows share a pixel, one stands for all. */
GArray *lab_chart_paint (const LabChart *chart, const LabChartLook *look, cairo_t *cr, double width,
                         double height);
