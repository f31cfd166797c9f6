/* The description of a chart: which columns of a table to draw, and how. Column 0 gives the
 * places along the axis. This is all that the painter knows of the rest of the app. */
#pragma once

#include "report/model/table.h"

#define LAB_CHART_MAX_SERIES 6

typedef enum
{
  LAB_CHART_BARS,   /* Over whole numbers, or over names */
  LAB_CHART_TREND,  /* Over a log axis */
  LAB_CHART_GRID,   /* Columns 0 and 1 place a square, and the one series shades it */
  LAB_CHART_RANGES, /* A number line for each row */
} LabChartKind;

typedef enum
{
  LAB_STYLE_BARS,
  LAB_STYLE_MARKS, /* A stroke across each bar */
  LAB_STYLE_LEVEL, /* One dashed line */
  LAB_STYLE_LINE,
  LAB_STYLE_BAND,     /* From low to high */
  LAB_STYLE_WHISKERS, /* From low to high */
  LAB_STYLE_SPAN,     /* From low to high, with a dot at the value */
} LabStyle;

typedef enum
{
  LAB_INK_OBSERVED,
  LAB_INK_EXPECTED,
  LAB_INK_SECOND,
  LAB_INK_THIRD,
  LAB_INK_NEUTRAL,
  LAB_N_INKS
} LabInk;

typedef struct
{
  LabStyle style;
  LabInk ink;
  guint column;
  guint low_column;
  guint high_column;
  guint label_column;   /* Printed at the bar or span if there is room; 0 for none */
  const char *name;     /* In the legend; NULL takes the column's title */
  gboolean has_markers; /* Bars get the ink's shape on top, to tell them apart without colour */
} LabSeries;

typedef struct
{
  const char *id;
  LabChartKind kind;
  const LabTable *table; /* Borrowed from the same report */
  char *title;
  char *note;             /* Or NULL */
  const char *empty_text; /* If not NULL, there is nothing to draw yet, and this says why */
  const char *x_title;
  const char *y_title;
  gboolean plots_counts;  /* Instead of shares */
  gboolean overlays_bars; /* Instead of putting them side by side */
  guint64 first_row;
  guint64 end_row;
  guint64 first_marked; /* If any rows are marked, the others fade */
  guint64 end_marked;
  guint n_series;
  LabSeries series[LAB_CHART_MAX_SERIES];
} LabChart;

/* Plots all the rows that the table has now. */
LabChart *lab_chart_new (const char *id, LabChartKind kind, const char *title,
                         const LabTable *table);
void lab_chart_free (LabChart *chart);
void lab_chart_add_series (LabChart *chart, LabSeries series);

/* Drops the series whose columns the table hides. */
void lab_chart_drop_hidden (LabChart *chart);

double lab_chart_get_value (const LabChart *chart, guint64 row, guint column);

/* Gives the row's place, and FALSE if that is a name. It is exact, which a double would not be. */
gboolean lab_chart_get_place (const LabChart *chart, guint64 row, gint64 *place);

char *lab_chart_dup_text (const LabChart *chart, guint64 row, guint column);
const char *lab_chart_get_series_name (const LabChart *chart, guint index);
char *lab_chart_format_place (gint64 place);
char *lab_chart_format_tick (const LabChart *chart, double value, double step);
