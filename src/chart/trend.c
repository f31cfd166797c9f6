#include <math.h>

#include "chart/canvas-private.h"

typedef struct
{
  LabCanvas *canvas;
  double decades;
  double top;
} Plot;

static double
get_x (const Plot *plot, guint64 row)
{
  const LabBox *area = &plot->canvas->area;

  return area->x
         + area->width * log10 (lab_chart_get_value (plot->canvas->chart, row, 0)) / plot->decades;
}

static void
line_to_row (const Plot *plot, guint64 row, guint column)
{
  const LabBox *area = &plot->canvas->area;
  double value = lab_chart_get_value (plot->canvas->chart, row, column);

  cairo_line_to (plot->canvas->cr, get_x (plot, row),
                 area->y + area->height * (1 - value / plot->top));
}

/* The first few values swing over the whole range. Leaving them room would flatten the rest, so
 * once there is a rest they may run off the top. */
static double
find_highest (const LabChart *chart, double last)
{
  double settled = last < 100 ? 0 : fmax (10, pow (last, 0.25));
  double highest = 0;

  for (guint64 row = chart->first_row; row < chart->end_row; row++)
    for (guint i = 0; i < chart->n_series && lab_chart_get_value (chart, row, 0) >= settled; i++)
      {
        const LabSeries *series = &chart->series[i];

        highest = fmax (highest,
                        lab_chart_get_value (chart, row,
                                             series->style == LAB_STYLE_BAND ? series->high_column
                                                                             : series->column));
      }
  return fmin (1, 1.1 * highest);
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
  double unit = area->width / plot->decades;
  int step = (int) ceil (3.6 * canvas->em / unit);

  for (int power = 0; power <= plot->decades + 1e-9; power += step)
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
      lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 2, TRUE);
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
  Plot plot = { canvas, fmax (1, log10 (last)), 0 };

  lab_axes_reserve_x (canvas);
  area->width -= canvas->em;
  plot.top = lab_axes_draw_y (canvas, find_highest (chart, last));
  if (area->width < 1 || area->height < 1)
    return;
  draw_powers (&plot);

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, area->x - margin, area->y - margin, area->width + 2 * margin,
                   area->height + 2 * margin);
  cairo_clip (canvas->cr);
  for (guint i = 0; i < chart->n_series; i++)
    draw_series (&plot, &chart->series[i]);
  cairo_restore (canvas->cr);

  for (guint64 row = chart->first_row; row < chart->end_row; row++)
    lab_canvas_add_region (canvas, (LabBox){ get_x (&plot, row) - 1, area->y, 2, area->height },
                           row);
}
