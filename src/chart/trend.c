#include <math.h>

#include "chart/canvas-private.h"

/* Up to here the trials stand on a plain axis. */
#define MOST_LINEAR 1000

typedef struct
{
  LabCanvas *canvas;
  double last; /* The trials at the end of the axis */
  double bottom;
  double top;
} Plot;

static double
get_x (const Plot *plot, guint64 row)
{
  const LabBox *area = &plot->canvas->area;
  double trials = lab_chart_get_value (plot->canvas->chart, row, 0);

  return area->x
         + area->width
               * (plot->last <= MOST_LINEAR ? trials / plot->last
                                            : log10 (trials) / log10 (plot->last));
}

static void
line_to_row (const Plot *plot, guint64 row, guint column)
{
  const LabBox *area = &plot->canvas->area;
  double value = lab_chart_get_value (plot->canvas->chart, row, column);

  cairo_line_to (plot->canvas->cr, get_x (plot, row),
                 area->y
                     + area->height * (1 - (value - plot->bottom) / (plot->top - plot->bottom)));
}

/* The first few values swing over the whole range. Leaving them room would flatten the rest, so
 * once there is a rest they may run off the chart. */
static void
find_range (Plot *plot)
{
  const LabChart *chart = plot->canvas->chart;
  double settled = plot->last < 100 ? 0 : fmax (10, pow (plot->last, 0.25));
  double lowest = INFINITY;
  double highest = -INFINITY;
  double margin;

  for (guint64 row = chart->first_row; row < chart->end_row; row++)
    for (guint i = 0; i < chart->n_series && lab_chart_get_value (chart, row, 0) >= settled; i++)
      {
        const LabSeries *series = &chart->series[i];
        double value = lab_chart_get_value (
            chart, row, series->style == LAB_STYLE_BAND ? series->high_column : series->column);

        lowest = fmin (lowest, value);
        highest = fmax (highest, value);
      }
  margin = highest > lowest ? fmax (0.1 * (highest - lowest), 1e-9 * fabs (highest))
                            : fmax (1, 1e-9 * fabs (highest));
  plot->bottom = chart->plots_values ? lowest - margin : 0;
  plot->top = chart->plots_values ? highest + margin : fmin (1, 1.1 * highest);
  /* The axis of an empty chart should not give away where the line will settle. */
  if (plot->canvas->look->is_blank)
    {
      plot->bottom = fmin (0, 3 * plot->bottom);
      plot->top = chart->plots_values ? fmax (0, 3 * plot->top) : 1;
    }
}

static char *
format_power (int power)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  if (power <= 4)
    return lab_chart_format_place ((gint64) pow (10, power));
  return g_strconcat ("10", power >= 10 ? raised[power / 10] : "", raised[power % 10], NULL);
}

static void
draw_powers (const Plot *plot)
{
  LabCanvas *canvas = plot->canvas;
  const LabBox *area = &canvas->area;
  double decades = log10 (plot->last);
  double unit = area->width / decades;
  int step = (int) ceil (3.6 * canvas->em / unit);

  for (int power = 0; power <= decades + 1e-9; power += step)
    {
      g_autofree char *label = format_power (power);
      double limit = area->x + area->width + canvas->em - lab_canvas_measure (canvas, label) / 2;

      lab_canvas_text (canvas, label, fmin (area->x + power * unit, limit),
                       area->y + area->height + 0.7 * canvas->line, 0.5, canvas->palette->text);
    }
}

static void
draw_series (const Plot *plot, const LabSeries *series)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;
  gboolean is_band = series->style == LAB_STYLE_BAND;
  double x;
  double y;

  for (guint64 row = chart->first_row; row < chart->end_row; row++)
    line_to_row (plot, row, is_band ? series->high_column : series->column);
  cairo_get_current_point (canvas->cr, &x, &y);

  if (is_band)
    {
      for (guint64 row = chart->end_row; row-- > chart->first_row;)
        line_to_row (plot, row, series->low_column);
      lab_color_set_source (canvas->cr, lab_canvas_tint (canvas, series->ink, 0.2));
      cairo_fill (canvas->cr);
    }
  else if (series->style == LAB_STYLE_LEVEL)
    {
      cairo_line_to (canvas->cr, canvas->area.x + canvas->area.width, y);
      lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 2.5, FALSE);
    }
  else
    {
      lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 2, FALSE);
      lab_canvas_marker (canvas, series->ink, x, y, 0.28 * canvas->em);
    }
}

void
lab_paint_trend (LabCanvas *canvas)
{
  const LabChart *chart = canvas->chart;
  LabBox *area = &canvas->area;
  double last = lab_chart_get_value (chart, chart->end_row - 1, 0);
  double margin = 0.35 * canvas->em;
  Plot plot = { canvas, fmax (10, last) };

  lab_axes_reserve_x (canvas);
  area->width -= canvas->em;
  find_range (&plot);
  lab_axes_draw_y (canvas, &plot.bottom, &plot.top);
  if (area->width < 1 || area->height < 1)
    return;
  if (plot.last > MOST_LINEAR)
    draw_powers (&plot);
  else
    lab_axes_draw_places (canvas, 0, (gint64) plot.last, area->x, area->width / plot.last);

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, area->x - margin, area->y - margin, area->width + 2 * margin,
                   area->height + 2 * margin);
  cairo_clip (canvas->cr);
  for (guint i = 0; i < chart->n_series && !canvas->look->is_blank; i++)
    draw_series (&plot, &chart->series[i]);
  cairo_restore (canvas->cr);

  for (guint64 row = chart->first_row; row < chart->end_row; row++)
    lab_canvas_add_region (canvas, (LabBox){ get_x (&plot, row) - 1, area->y, 2, area->height },
                           row);
}
