/* Stretches of a number line, one above the other: intervals and box plots. */

#include <math.h>

#include "chart/canvas-private.h"

/* More rows than this have no names, and keep their height as their number grows. */
#define MOST_NAMED 20

typedef struct
{
  LabCanvas *canvas;
  double low;
  double high;
  double pitch;
} Axis;

static double
get_x (const Axis *axis, double value)
{
  return axis->canvas->area.x
         + axis->canvas->area.width * (value - axis->low) / (axis->high - axis->low);
}

static void
find_range (Axis *axis)
{
  const LabChart *chart = axis->canvas->chart;

  axis->low = chart->n_means > 0 ? chart->means->place : INFINITY;
  axis->high = chart->n_means > 0 ? chart->means->place : -INFINITY;
  for (guint i = 0; i < chart->n_series; i++)
    for (guint64 row = 0; row < chart->end_row; row++)
      {
        axis->low = fmin (axis->low, lab_chart_get_value (chart, row, chart->series[i].low_column));
        axis->high =
            fmax (axis->high, lab_chart_get_value (chart, row, chart->series[i].high_column));
      }
  if (!(axis->low < axis->high))
    {
      axis->low = isfinite (axis->low) ? axis->low - fmax (0.5, 1e-9 * fabs (axis->low)) : 0;
      axis->high = axis->low + fmax (1, 2e-9 * fabs (axis->low));
    }
}

/* Widens the range to round values. */
static void
draw_axis (Axis *axis)
{
  LabCanvas *canvas = axis->canvas;
  LabBox *area = &canvas->area;
  double room = CLAMP (floor (area->width / (5 * canvas->em)), 2, 10);
  double step = lab_axes_round_step ((axis->high - axis->low) / room);
  double first = floor (axis->low / step + 1e-9);
  int n_steps = (int) CLAMP (ceil (axis->high / step - 1e-9) - first, 1, room + 2);
  g_autofree char *last = lab_chart_format_tick (canvas->chart, (first + n_steps) * step, step);
  double margin = lab_canvas_measure (canvas, last) / 2 + 0.3 * canvas->em;

  area->x += margin;
  area->width -= 2 * margin;
  axis->low = first * step;
  axis->high = (first + n_steps) * step;
  for (int i = 0; i <= n_steps; i++)
    {
      g_autofree char *label = lab_chart_format_tick (canvas->chart, (first + i) * step, step);
      double x = round (get_x (axis, (first + i) * step)) + 0.5;

      cairo_move_to (canvas->cr, x, area->y);
      cairo_rel_line_to (canvas->cr, 0, area->height);
      lab_canvas_stroke (canvas, canvas->palette->rule, 1, FALSE);
      lab_canvas_text (canvas, label, x, area->y + area->height + 0.7 * canvas->line, 0.5,
                       canvas->palette->text);
    }
}

static void
draw_names (LabCanvas *canvas, double pitch)
{
  LabBox *area = &canvas->area;
  double widest = 0;

  for (guint64 row = 0; row < canvas->chart->end_row; row++)
    {
      g_autofree char *name = lab_chart_dup_text (canvas->chart, row, 0);

      widest = fmin (fmax (widest, lab_canvas_measure (canvas, name) + 2), area->width / 3);
    }
  for (guint64 row = 0; row < canvas->chart->end_row; row++)
    {
      g_autofree char *name = lab_chart_dup_text (canvas->chart, row, 0);

      lab_canvas_fit_text (canvas, name,
                           (LabBox){ area->x, area->y + (double) row * pitch, widest, pitch },
                           canvas->palette->text);
    }
  area->x += widest;
  area->width -= widest;
}

/* An end that is not known lies past the edge. */
static void
draw_whiskers (const Axis *axis, const LabSeries *series, double ends[2], double value, double y)
{
  LabCanvas *canvas = axis->canvas;
  double cap = axis->pitch > 0.8 * canvas->em ? fmin (axis->pitch / 5, 0.5 * canvas->em) : 0;
  double width = CLAMP (axis->pitch * (series->has_markers ? 0.8 : 0.5), 1, 2.5);

  cairo_move_to (canvas->cr, get_x (axis, isnan (ends[0]) ? axis->low : ends[0]), y);
  cairo_line_to (canvas->cr, get_x (axis, isnan (ends[1]) ? axis->high : ends[1]), y);
  /* In a dense stack, those with markers stand out. */
  lab_canvas_stroke (canvas,
                     cap > 0 || series->has_markers ? canvas->palette->inks[series->ink]
                                                    : lab_canvas_tint (canvas, series->ink, 0.55),
                     width, isnan (ends[0] + ends[1]));
  for (guint i = 0; i < 2; i++)
    if (!isnan (ends[i]))
      {
        cairo_move_to (canvas->cr, get_x (axis, ends[i]), y - cap);
        cairo_rel_line_to (canvas->cr, 0, 2 * cap);
      }
  lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], width, FALSE);
  if (!isnan (value) && (series->has_markers || cap > 0))
    lab_canvas_marker (canvas, series->ink, get_x (axis, value), y,
                       fmax (cap * 0.7, 0.25 * canvas->em));
}

static void
draw_box (const Axis *axis, const LabSeries *series, double ends[2], double value, double y)
{
  LabCanvas *canvas = axis->canvas;
  double height = fmin (0.7 * axis->pitch, 2.4 * canvas->em);

  cairo_rectangle (canvas->cr, get_x (axis, ends[0]), y - height / 2,
                   get_x (axis, ends[1]) - get_x (axis, ends[0]), height);
  lab_color_set_source (canvas->cr, lab_canvas_tint (canvas, series->ink, 0.3));
  cairo_fill_preserve (canvas->cr);
  lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 1.5, FALSE);
  cairo_move_to (canvas->cr, get_x (axis, value), y - height / 2);
  cairo_rel_line_to (canvas->cr, 0, height);
  lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 3.5, FALSE);
}

static void
draw_row (const Axis *axis, guint64 row)
{
  LabCanvas *canvas = axis->canvas;
  const LabChart *chart = canvas->chart;
  LabBox box = { canvas->area.x, canvas->area.y + (double) row * axis->pitch, canvas->area.width,
                 axis->pitch };

  for (const LabSeries *series = chart->series; series < chart->series + chart->n_series; series++)
    if (lab_chart_get_value (chart, row, chart->ink_column) == series->ink)
      (series->style == LAB_STYLE_SPAN ? draw_box : draw_whiskers) (
          axis, series,
          (double[]){ lab_chart_get_value (chart, row, series->low_column),
                      lab_chart_get_value (chart, row, series->high_column) },
          lab_chart_get_value (chart, row, series->column), box.y + box.height / 2);
  lab_canvas_add_region (canvas, box, row);
}

static void
draw_mean (const Axis *axis, const LabMean *mean)
{
  LabCanvas *canvas = axis->canvas;
  const LabBox *area = &canvas->area;
  double half;

  cairo_move_to (canvas->cr, get_x (axis, mean->place), area->y);
  cairo_rel_line_to (canvas->cr, 0, area->height);
  lab_canvas_stroke (canvas, canvas->palette->inks[mean->ink], 2.5, FALSE);
  lab_canvas_set_bold (canvas, TRUE);
  half = lab_canvas_measure (canvas, mean->label) / 2;
  lab_canvas_text (
      canvas, mean->label,
      fmax (area->x + half, fmin (get_x (axis, mean->place), area->x + area->width - half)),
      area->y - 0.55 * canvas->line, 0.5, canvas->palette->inks[mean->ink]);
  lab_canvas_set_bold (canvas, FALSE);
}

void
lab_paint_spans (LabCanvas *canvas)
{
  const LabChart *chart = canvas->chart;
  gboolean has_names = chart->y_title == NULL && chart->end_row <= MOST_NAMED;
  Axis axis = { canvas };

  find_range (&axis);
  lab_axes_reserve_x (canvas);
  canvas->area.y += chart->n_means * 1.1 * canvas->line;
  canvas->area.height -= chart->n_means * 1.1 * canvas->line;
  lab_axes_title_y (canvas);
  axis.pitch = canvas->area.height / (double) MAX (chart->end_row, has_names ? 1 : MOST_NAMED);
  if (canvas->area.width < 1 || canvas->area.height < 1)
    return;
  if (has_names)
    draw_names (canvas, axis.pitch);
  draw_axis (&axis);
  for (guint64 row = 0; row < chart->end_row && !canvas->look->is_blank; row++)
    draw_row (&axis, row);
  for (guint i = 0; i < chart->n_means; i++)
    draw_mean (&axis, &chart->means[i]);
}
