/* How a chart is to look, and where its parts came to lie. */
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
