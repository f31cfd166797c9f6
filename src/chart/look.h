/* How a chart is to look, and where its parts came to lie. */
#pragma once

#include <pango/pangocairo.h>

#include "chart/palette.h"

/* For files and paper: the first of these that the system has. */
#define LAB_PRINT_FONT "Cantarell,Segoe UI,Sans"

typedef struct
{
  const LabPalette *palette;
  const PangoFontDescription *font; /* Only its family counts; may be NULL */
  double scale;                     /* 1 gives text of 13 pixels */
  gboolean right_to_left;           /* Mirrors the title and the legend, but no number line */
  const char *caption;              /* If not NULL, the title is drawn, and this under it */
  gboolean is_blank;                /* To be filled in: it has no legend, bars or counts */
} LabChartLook;

typedef struct
{
  double x, y, width, height;
} LabBox;

typedef enum
{
  LAB_REGION_ROW,
  LAB_REGION_PART,    /* A small thing that can be clicked by itself: a dot, or a node's fold */
  LAB_REGION_LANDING, /* Where the latest trial came to rest */
} LabRegionRole;

/* Where a row of the chart's table was drawn, or something in it. */
typedef struct
{
  LabBox box;
  guint64 row;
  LabRegionRole role;
  guint part; /* From 1 */
} LabRegion;
