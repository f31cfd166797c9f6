#include <math.h>

#include "chart/canvas-private.h"

static void
draw_row_axis (LabCanvas *canvas, int size)
{
  LabBox *area = &canvas->area;
  g_autofree char *widest = lab_chart_format_place (size);
  double room = lab_canvas_measure (canvas, widest) + 0.5 * canvas->em;
  double unit = area->height / size;
  int step = (int) fmax (1, lab_axes_round_step (canvas->line / unit));

  lab_axes_title_y (canvas);
  area->x += room;
  area->width -= room;
  for (int place = step; place <= size; place += step)
    {
      g_autofree char *label = lab_chart_format_place (place);

      lab_canvas_text (canvas, label, area->x - 0.5 * canvas->em,
                       area->y + area->height - (place - 0.5) * unit, 1, canvas->palette->text);
    }
}

static gboolean
labels_fit (LabCanvas *canvas, guint64 widest_row, double width, double height)
{
  g_autofree char *label =
      lab_chart_dup_text (canvas->chart, widest_row, canvas->chart->series[0].label_column);

  return height >= 0.85 * canvas->line && lab_canvas_measure (canvas, label) <= width - 4;
}

void
lab_paint_grid (LabCanvas *canvas)
{
  const LabChart *chart = canvas->chart;
  const LabSeries *series = &chart->series[0];
  const LabBox *area = &canvas->area;
  int size = (int) lab_chart_get_value (chart, chart->end_row - 1, 0);

  double highest = 1;
  double width;
  double height;
  double gap;
  gboolean has_labels;

  lab_axes_reserve_x (canvas);
  if (area->height < 1)
    return;
  draw_row_axis (canvas, size);
  if (area->width < 1)
    return;
  width = area->width / size;
  height = area->height / size;
  gap = fmin (width, height) > 8 ? 2 : 0;
  lab_axes_draw_places (canvas, 1, size, area->x + width / 2, width);

  for (guint64 row = 0; row < chart->end_row; row++)
    highest = fmax (highest, lab_chart_get_value (chart, row, series->column));
  has_labels = !canvas->look->is_blank && labels_fit (canvas, chart->end_row - 1, width, height);

  for (guint64 row = 0; row < chart->end_row; row++)
    {
      double x = area->x + (lab_chart_get_value (chart, row, 1) - 1) * width;
      double y = area->y + area->height - lab_chart_get_value (chart, row, 0) * height;
      gboolean is_marked = !canvas->look->is_blank && chart->n_series > 1
                           && lab_chart_get_value (chart, row, chart->series[1].column) == 1;
      LabColor color =
          is_marked ? canvas->palette->inks[chart->series[1].ink]
                    : lab_canvas_tint (canvas, series->ink,
                                       0.06
                                           + (canvas->look->is_blank ? 0 : 0.44)
                                                 * lab_chart_get_value (chart, row, series->column)
                                                 / highest);
      /* On whole pixels, so that small squares have no seams. */
      LabBox box = { round (x), round (y), round (x + width) - round (x) - gap,
                     round (y + height) - round (y) - gap };

      lab_canvas_rounded_box (canvas, box, 1.5 * gap);
      lab_color_set_source (canvas->cr, color);
      cairo_fill (canvas->cr);
      lab_canvas_add_region (canvas, box, row);

      if (has_labels)
        {
          g_autofree char *label = lab_chart_dup_text (chart, row, series->label_column);

          lab_canvas_set_bold (canvas, is_marked);
          lab_canvas_text (canvas, label, box.x + box.width / 2, box.y + box.height / 2, 0.5,
                           lab_color_for_text_on (color));
        }
    }
}
