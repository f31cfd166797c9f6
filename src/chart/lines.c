/* Lines over the places of a chart of bars. */

#include <math.h>

#include "chart/plot-private.h"

/* Leads the path from one point toward the next, as the style has it. */
static void
cross_gap (const LabPlot *plot, LabStyle style, double from_x, double from_y, double to_x,
           double to_y)
{
  cairo_t *cr = plot->canvas->cr;
  double corner = style == LAB_STYLE_RISING_STEPS ? to_x - plot->unit / 2 : from_x + plot->unit / 2;

  if (style == LAB_STYLE_RISING_STEPS || style == LAB_STYLE_FALLING_STEPS)
    {
      cairo_line_to (cr, corner, from_y);
      cairo_line_to (cr, corner, to_y);
    }
  else if (style == LAB_STYLE_PEAKS && to_x - from_x > fmax (1.5 * plot->unit, 3))
    {
      cairo_line_to (cr, from_x + plot->unit, lab_plot_get_y (plot, 0));
      cairo_line_to (cr, to_x - plot->unit, lab_plot_get_y (plot, 0));
    }
}

void
lab_plot_draw_line (LabPlot *plot, guint index)
{
  LabCanvas *canvas = plot->canvas;
  const LabSeries *series = &canvas->chart->series[index];
  const LabSlot *slots = (LabSlot *) plot->slots->data;
  guint every = (guint) ceil (1.2 * canvas->em / plot->slot_width);
  const LabSlot *last = NULL;

  for (const LabSlot *slot = slots; slot < slots + plot->slots->len; slot++)
    if (!isnan (slot->values[index]))
      {
        if (last != NULL)
          cross_gap (plot, series->style, last->x, lab_plot_get_y (plot, last->values[index]),
                     slot->x, lab_plot_get_y (plot, slot->values[index]));
        cairo_line_to (canvas->cr, slot->x, lab_plot_get_y (plot, slot->values[index]));
        last = slot;
      }
  lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 2, FALSE);

  for (guint i = 0, n_points = 0; i < plot->slots->len; i++)
    if ((series->style == LAB_STYLE_LINE ? !isnan (slots[i].values[index])
                                         : slots[i].values[index] > 0)
        && n_points++ % every == 0)
      lab_canvas_marker (canvas, series->ink, slots[i].x,
                         lab_plot_get_y (plot, slots[i].values[index]), 0.3 * canvas->em);
}

/* A Catmull-Rom spline through the points. */
void
lab_plot_draw_curve (LabPlot *plot, guint index)
{
  const LabSlot *slots = (LabSlot *) plot->slots->data;
  guint last = plot->slots->len - 1;

  cairo_move_to (plot->canvas->cr, slots[0].x, lab_plot_get_y (plot, slots[0].values[index]));
  for (guint i = 0; i < last; i++)
    {
      double from = slots[i].values[index];
      double to = slots[i + 1].values[index];

      cairo_curve_to (
          plot->canvas->cr, slots[i].x + plot->slot_width / 3,
          lab_plot_get_y (plot, from + (to - slots[i - (i > 0)].values[index]) / 6),
          slots[i + 1].x - plot->slot_width / 3,
          lab_plot_get_y (plot, to - (slots[MIN (i + 2, last)].values[index] - from) / 6),
          slots[i + 1].x, lab_plot_get_y (plot, to));
    }
  lab_canvas_stroke_with_rim (plot->canvas, plot->canvas->chart->series[index].ink, 2, FALSE);
}
