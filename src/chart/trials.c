/* What a chart of bars has for single trials and for a question: dots, a shaded cut, and means. */

#include <math.h>

#include "chart/plot-private.h"

static double
get_edge (const LabPlot *plot, double rows)
{
  return plot->canvas->area.x + rows * plot->slot_width;
}

void
lab_plot_shade_cut (LabPlot *plot, const LabCut *cut)
{
  LabCanvas *canvas = plot->canvas;
  LabColor ink = canvas->palette->inks[LAB_INK_EXPECTED];

  cairo_rectangle (canvas->cr, get_edge (plot, cut->from), canvas->area.y,
                   get_edge (plot, cut->to) - get_edge (plot, cut->from), canvas->area.height);
  cairo_set_source_rgba (canvas->cr, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0,
                         (ink & 0xff) / 255.0, 0.13);
  cairo_fill (canvas->cr);
  for (guint side = 0; side < 2 && (cut->label != NULL || canvas->chart->has_bounds); side++)
    {
      double edge = side == 0 ? cut->from : cut->to;

      if (edge <= 0 || edge >= plot->slots->len)
        continue;
      cairo_move_to (canvas->cr, get_edge (plot, edge), canvas->area.y);
      cairo_rel_line_to (canvas->cr, 0, canvas->area.height);
      lab_canvas_stroke (canvas, canvas->palette->text, 1.5, TRUE);
    }
}

/* The label stands over the plot, in a line that bars.c has left free. */
void
lab_plot_label_cut (LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  const LabCut *cut = &canvas->chart->cut;
  const LabBox *area = &canvas->area;
  g_autofree char *label = g_strconcat ("‹ ", cut->label, " ›", NULL);
  double width = lab_canvas_measure (canvas, label) + canvas->em;
  double x = cut->from <= 0 && cut->to > 1 ? get_edge (plot, cut->to) - width
             : cut->to >= plot->slots->len ? get_edge (plot, cut->from)
                                           : get_edge (plot, (cut->from + cut->to) / 2) - width / 2;
  LabBox box = { fmax (area->x, fmin (x, area->x + area->width - width)),
                 area->y - 1.1 * canvas->line, width, 1.1 * canvas->line };

  lab_canvas_rounded_box (canvas, box, 5);
  lab_color_set_source (canvas->cr, lab_canvas_tint (canvas, LAB_INK_EXPECTED, 0.2));
  cairo_fill (canvas->cr);
  lab_canvas_fit_text (canvas, label, box, canvas->palette->text);
}

/* Their labels stand back to back in the free line. A line ends above the labels in the bars. */
void
lab_plot_draw_means (LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;
  const LabBox *area = &canvas->area;
  gboolean is_swapped = chart->n_means == 2 && chart->means[0].place > chart->means[1].place;
  double free_from = area->x;
  double free_to = area->x + area->width;

  lab_canvas_set_bold (canvas, TRUE);
  for (guint i = 0; i < chart->n_means; i++)
    free_to -= lab_canvas_measure (canvas, chart->means[i].label) + canvas->em / 2;
  for (guint i = 0; i < chart->n_means; i++)
    {
      const LabMean *mean = &chart->means[i ^ is_swapped];
      double x = get_edge (plot, mean->place);
      double width = lab_canvas_measure (canvas, mean->label) + canvas->em / 2;
      double left = x - width * (chart->n_means == 1 ? 0.5 : i == 0);

      cairo_move_to (canvas->cr, x, area->y);
      cairo_rel_line_to (canvas->cr, 0, area->height - 1.4 * canvas->line);
      lab_canvas_stroke_with_rim (canvas, mean->ink, 2, TRUE);
      left = fmax (free_from, fmin (left, free_to));
      lab_canvas_text (canvas, mean->label, left + width / 2, area->y - 0.55 * canvas->line, 0.5,
                       canvas->palette->inks[mean->ink]);
      free_from = left + width;
      free_to += width;
    }
  lab_canvas_set_bold (canvas, FALSE);
}

static LabBox
place_dot (const LabPlot *plot, const LabSlot *slot, double dot)
{
  double size =
      fmax (2, fmin (0.95 * plot->canvas->area.height / plot->top, 0.9 * plot->slot_width));

  return (LabBox){ slot->x - size / 2, lab_plot_get_y (plot, dot - 0.5) - size / 2, size, size };
}

/* A pile of n dots reaches up to n on the axis, as a bar would. */
void
lab_plot_draw_dots (LabPlot *plot, guint index)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);

      for (guint dot = 1; dot <= slot->values[index]; dot++)
        {
          LabBox box = place_dot (plot, slot, dot);

          lab_canvas_rounded_box (canvas, box, box.width);
          lab_plot_fill (plot, lab_plot_get_color (plot, slot, &chart->series[index]));
          if (slot->row == chart->latest_row && dot == chart->latest_dot)
            {
              lab_canvas_rounded_box (canvas, box, box.width);
              lab_canvas_stroke (canvas, canvas->palette->text, 2.5, FALSE);
            }
          lab_canvas_add_part (canvas, box, slot->row, dot);
        }
    }
}

void
lab_plot_add_landing (LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      double size = fmin (canvas->em, plot->slot_width);
      LabRegion region = { { slot->x - size / 2, lab_plot_get_y (plot, slot->values[0]) - size,
                             size, size },
                           slot->row,
                           LAB_REGION_LANDING };

      if (slot->row != chart->latest_row)
        continue;
      if (chart->latest_dot > 0)
        region.box = place_dot (plot, slot, chart->latest_dot);
      g_array_append_val (canvas->regions, region);
    }
}
