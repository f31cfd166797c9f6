/* A chart of bars once its rows have their places, as bars.c and the files that help it see it. */
#pragma once

#include "chart/canvas-private.h"

/* One place on the axis. Where rows crowd into one pixel, it has the highest value of each series.
 */
typedef struct
{
  guint64 row;
  double x;
  double values[LAB_CHART_MAX_SERIES];
} LabSlot;

typedef struct
{
  LabCanvas *canvas;
  GArray *slots;
  double slot_width;
  double top; /* The value at the top of the area */

  double name_length; /* If they stand upright */
  double bottom;      /* The value at its foot */
  double unit;        /* The width of a step of 1 */
  guint name_column;
} LabPlot;

static inline double
lab_plot_get_y (const LabPlot *plot, double value)
{
  return plot->canvas->area.y
         + plot->canvas->area.height * (1 - (value - plot->bottom) / (plot->top - plot->bottom));
}

/* In bars.c. The colour of a slot's bar or dots, and a way to fill the path with it. */
LabColor lab_plot_get_color (const LabPlot *plot, const LabSlot *slot, const LabSeries *series);
void lab_plot_fill (const LabPlot *plot, LabColor color);

/* In names.c. The first takes the room that the names need below the axis. */
void lab_plot_reserve_names (LabPlot *plot);
void lab_plot_draw_names (LabPlot *plot);

/* In trials.c */
void lab_plot_shade_cut (LabPlot *plot, const LabCut *cut);
void lab_plot_label_cut (LabPlot *plot);
void lab_plot_draw_means (LabPlot *plot);
void lab_plot_draw_dots (LabPlot *plot, guint index);
void lab_plot_add_landing (LabPlot *plot);

/* In lines.c */
void lab_plot_draw_line (LabPlot *plot, guint index);
void lab_plot_draw_curve (LabPlot *plot, guint index);
