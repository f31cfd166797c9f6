/* The description of a chart: which columns of a table to draw, and how. Column 0 gives the
 * places along the axis. This is all that the painter knows of the rest of the app. */
#pragma once

#include "report/model/table.h"

#define LAB_CHART_MAX_SERIES 8

typedef enum
{
  LAB_CHART_BARS,  /* Over whole numbers, or over names */
  LAB_CHART_TREND, /* Over a number of trials, on a log axis once that is large */
  LAB_CHART_GRID,  /* Columns 0 and 1 place a square. The first series shades it, and a second marks
                      it where it is 1 */
  LAB_CHART_RANGES, /* A number line for each row */
  LAB_CHART_SPANS,  /* Stretches of any numbers, one above the other. Its means are in those numbers
                     */
  LAB_CHART_TREE,   /* The tables of these three have the columns that diagrams.h lists */
  LAB_CHART_TWO_WAY,
  LAB_CHART_VENN,
} LabChartKind;

typedef enum
{
  LAB_STYLE_BARS,
  LAB_STYLE_DOTS,  /* A pile with as many as the label column counts */
  LAB_STYLE_MARKS, /* A stroke across each bar */
  LAB_STYLE_LEVEL, /* The same across a whole trend */
  LAB_STYLE_LINE,
  LAB_STYLE_PEAKS,         /* A line that is 0 wherever there is no row */
  LAB_STYLE_FALLING_STEPS, /* Between rows it has the value of the next */
  LAB_STYLE_RISING_STEPS,  /* Between rows it keeps the value of the last */
  LAB_STYLE_CURVE,         /* Smooth, and without markers */
  LAB_STYLE_OUTLINE,       /* Along the tops of bars that touch */
  LAB_STYLE_BAND,          /* From low to high */
  LAB_STYLE_WHISKERS,      /* From low to high */
  LAB_STYLE_SPAN,          /* From low to high, with a dot at the value */
  LAB_STYLE_POINTS,        /* A marker on each bar */
  LAB_STYLE_FIGURES,       /* Numbers in a diagram */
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
  gboolean is_light;    /* Bars that lines of the same ink must show on */
} LabSeries;

/* A shaded stretch of a chart of bars, measured in rows. Its inner edges can be dragged. */
typedef struct
{
  double from;
  double to;
  char *label; /* NULL for no stretch */
} LabCut;

/* An upright line in a chart of bars, at a place that is measured in rows. */
typedef struct
{
  double place;
  LabInk ink;
  char label[128];
} LabMean;

typedef struct
{
  const char *id;
  LabChartKind kind;
  const LabTable *table; /* Borrowed from the same report */
  char *title;
  const char *tab;        /* A short name, if the page offers it beside others */
  const char *mode_of;    /* The id of the chart whose tab it shares, or NULL */
  const char *details;    /* The id of a table that says more than its own, or NULL */
  char *note;             /* Or NULL */
  const char *empty_text; /* If not NULL, there is nothing to draw yet, and this says why */
  const char *x_title;
  const char *y_title;
  gboolean plots_counts; /* Instead of shares */
  gboolean has_scales;   /* It could plot the other of those */
  gboolean plots_values; /* Any numbers, instead of shares */
  double least_top;      /* The vertical axis reaches at least this high */
  guint least_lines;     /* The lines of text that the chart needs in height, if it has many */

  guint tick_column;  /* If not 0, names that are steps of a scale get this as a label, where there
                         is room */
  guint short_column; /* If not 0, it has names for where there is little room */
  guint color_column; /* If not 0, what happened has this colour, as 0xRRGGBB */
  guint ink_column;   /* Of spans: the ink of the series that draw each row */
  gboolean is_histogram;   /* Its bars touch */
  gboolean is_detail;      /* It stands over its table under Details */
  gboolean has_edge_ticks; /* That label names where the row starts, instead of its middle */
  gint64 first_step;       /* The step of the first row, so that round steps can be labelled */
  LabCut cut;
  GArray *shades;      /* More of those, which have no label and stay where they are; or NULL */
  gboolean has_bounds; /* Unless this says that their edges can be dragged too */
  GStrv set_names;     /* Of a Venn diagram's one to three sets */
  guint n_means;
  LabMean means[2];

  guint64 latest; /* If not 0, the number of the trial that is shown. It is the dot or bar below */
  guint64 latest_row;
  guint latest_dot; /* From 1, or 0 for a bar */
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
