#include <math.h>

#include "chart/canvas-private.h"

static double
measure_column (LabCanvas *canvas, guint column)
{
  double widest = 0;

  for (guint64 row = 0; row < canvas->chart->end_row; row++)
    {
      g_autofree char *text = lab_chart_dup_text (canvas->chart, row, column);

      widest = fmax (widest, lab_canvas_measure (canvas, text));
    }
  return widest + 0.8 * canvas->em;
}

void
lab_paint_ranges (LabCanvas *canvas)
{
  const LabChart *chart = canvas->chart;
  const LabSeries *series = &chart->series[0];
  LabBox *area = &canvas->area;
  LabBox whole = *area;
  double first = lab_chart_get_value (chart, 0, series->low_column);
  double last = lab_chart_get_value (chart, 0, series->high_column);
  double name_width = measure_column (canvas, 0);
  double thickness = 0.7 * canvas->em;
  double pitch;
  double unit;

  lab_axes_reserve_x (canvas);
  pitch = fmin (area->height / (double) chart->end_row, 3 * canvas->em);
  area->height = pitch * (double) chart->end_row;
  area->x += name_width;
  area->width -= name_width + measure_column (canvas, series->label_column);
  if (area->width < 1 || area->height < 1)
    return;
  unit = area->width / (last - first + 1);
  lab_axes_draw_places (canvas, (gint64) first, (gint64) last, area->x + unit / 2, unit);

  for (guint64 row = 0; row < chart->end_row; row++)
    {
      g_autofree char *name = lab_chart_dup_text (chart, row, 0);
      g_autofree char *label = lab_chart_dup_text (chart, row, series->label_column);
      double y = area->y + ((double) row + 0.5) * pitch;
      double low = lab_chart_get_value (chart, row, series->low_column) - first;
      double high = lab_chart_get_value (chart, row, series->high_column) - first;
      double value = lab_chart_get_value (chart, row, series->column) - first;

      lab_canvas_text (canvas, name, whole.x, y, 0, canvas->palette->text);
      lab_canvas_text (canvas, label, whole.x + whole.width, y, 1, canvas->palette->faint_text);

      lab_canvas_rounded_box (
          canvas, (LabBox){ area->x, y - thickness / 2, area->width, thickness }, thickness);
      lab_color_set_source (canvas->cr, canvas->palette->rule);
      cairo_fill (canvas->cr);
      lab_canvas_rounded_box (
          canvas,
          (LabBox){ area->x + low * unit, y - thickness / 2, (high - low + 1) * unit, thickness },
          thickness);
      lab_color_set_source (canvas->cr, lab_canvas_tint (canvas, series->ink, 0.45));
      cairo_fill (canvas->cr);
      lab_canvas_marker (canvas, series->ink, area->x + (value + 0.5) * unit, y, 0.45 * canvas->em);
      lab_canvas_add_region (canvas, (LabBox){ whole.x, y - pitch / 2, whole.width, pitch }, row);
    }
}
