/* What the painters of all kinds of chart draw with. */
#pragma once

#include "chart/look.h"

typedef struct
{
  const LabChart *chart;
  const LabChartLook *look;
  const LabPalette *palette;
  cairo_t *cr;
  PangoLayout *layout;
  double em;   /* The size of text, and the unit of all spacing */
  double line; /* The height of a line of text */
  LabBox area; /* What is still free; it shrinks as the legend and the axes take their room */
  GArray *regions;
} LabCanvas;

void lab_canvas_set_bold (LabCanvas *canvas, gboolean bold);
double lab_canvas_measure (LabCanvas *canvas, const char *text);

/* Draws one line, centred on y. An align of 0 puts its left edge at x, and 1 its right edge. */
void lab_canvas_text (LabCanvas *canvas, const char *text, double x, double y, double align,
                      LabColor color);

/* Wraps text to the box's width, centred in the box unless its height is 0. Returns its height. */
double lab_canvas_paragraph (LabCanvas *canvas, const char *text, LabBox box, PangoAlignment align,
                             LabColor color);

/* Centres one line in the box. It shrinks to fit, and past that loses its middle, since names
 * mostly differ at an end. */
void lab_canvas_fit_text (LabCanvas *canvas, const char *text, LabBox box, LabColor color);
/* A line to write on, where the theory is hidden. */
void lab_canvas_blank (LabCanvas *canvas, LabBox box);

void lab_canvas_rounded_box (LabCanvas *canvas, LabBox box, double radius);
void lab_canvas_stroke (LabCanvas *canvas, LabColor color, double width, gboolean dashed);
/* A rim in the paper's colour keeps a line clear where it crosses a bar. */
void lab_canvas_stroke_with_rim (LabCanvas *canvas, LabInk ink, double width, gboolean dashed);

/* Fills a dot whose shape goes with the ink, so that colour is never the only difference. */
void lab_canvas_marker (LabCanvas *canvas, LabInk ink, double x, double y, double radius);

void lab_canvas_fill_bar (LabCanvas *canvas, const LabSeries *series, gboolean faded);

LabColor lab_canvas_tint (const LabCanvas *canvas, LabInk ink, double amount);
void lab_canvas_add_region (LabCanvas *canvas, LabBox box, guint64 row);
void lab_canvas_add_part (LabCanvas *canvas, LabBox box, guint64 row, guint part);

/* Axes, in axes.c */

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least the value. */
double lab_axes_round_step (double least);

/* Takes the room for the horizontal axis's labels, and draws its title. */
void lab_axes_reserve_x (LabCanvas *canvas);

/* Takes the room for the vertical axis's title, if there is one, and draws it. */
void lab_axes_title_y (LabCanvas *canvas);
/* Draws the title, the rules and the labels, and widens the range to round values. */
void lab_axes_draw_y (LabCanvas *canvas, double *lowest, double *highest);
/* Labels whole numbers below the area. The first is centred at x, and they are unit apart. */
void lab_axes_draw_places (LabCanvas *canvas, gint64 first, gint64 last, double x, double unit);

/* The painters */
void lab_paint_bars (LabCanvas *canvas);
void lab_paint_trend (LabCanvas *canvas);
void lab_paint_grid (LabCanvas *canvas);
void lab_paint_ranges (LabCanvas *canvas);
void lab_paint_spans (LabCanvas *canvas);
void lab_paint_tree (LabCanvas *canvas);
void lab_paint_two_way (LabCanvas *canvas);
void lab_paint_venn (LabCanvas *canvas);
