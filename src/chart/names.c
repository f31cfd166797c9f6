/* The labels under a chart of bars whose places are not whole numbers. */

#include <math.h>

#include "chart/plot-private.h"

static double
measure_names (LabCanvas *canvas, guint column, gint64 step)
{
  double widest = 0;

  for (guint64 row = canvas->chart->first_row; row < canvas->chart->end_row; row++)
    {
      g_autofree char *name = (canvas->chart->first_step + (gint64) row) % step == 0
                                  ? lab_chart_dup_text (canvas->chart, row, column)
                                  : NULL;

      if (name != NULL)
        widest = fmax (widest, lab_canvas_measure (canvas, name));
    }
  return widest;
}

/* Names get a second line to wrap into. If that is not enough, they stand upright. */
void
lab_plot_reserve_names (LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  double slot_width = (canvas->area.width - 4 * canvas->em)
                      / (double) (canvas->chart->end_row - canvas->chart->first_row);
  double widest = canvas->chart->tick_column == 0 ? measure_names (canvas, 0, 1) : 0;

  if (canvas->chart->short_column != 0 && widest >= slot_width - 4)
    {
      plot->name_column = canvas->chart->short_column;
      widest = measure_names (canvas, plot->name_column, 1);
    }
  if (widest < slot_width - 4)
    return;
  if (widest > 1.5 * slot_width || slot_width < 4 * canvas->em)
    plot->name_length = fmax (canvas->line, fmin (widest + 1, 0.36 * canvas->area.height));
  canvas->area.height -=
      plot->name_length > 0 ? plot->name_length - 0.9 * canvas->line : canvas->line;
}

/* Of the steps that leave room, the one with the shortest labels has the roundest values. */
static gint64
choose_step (const LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  double shortest = INFINITY;
  gint64 best = 1;

  for (gint64 step = 1;
       step < plot->slots->len && (isinf (shortest) || step <= plot->slots->len / 3); step++)
    {
      double width = measure_names (canvas, canvas->chart->tick_column, step);

      /* A histogram's bins are round already, and so are 2, 5 or 10 of them. */
      if (width + canvas->em <= (double) step * plot->slot_width && width < shortest - 2
          && (!canvas->chart->is_histogram || 100 % step == 0))
        {
          shortest = width;
          best = step;
        }
      if (!isinf (shortest) && step >= 3 * best)
        break;
    }
  return best;
}

static void
draw_ticks (const LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;
  gint64 step = choose_step (plot);

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      g_autofree char *label = lab_chart_dup_text (chart, slot->row, chart->tick_column);
      double x = slot->x - (chart->has_edge_ticks ? plot->slot_width / 2 : 0);
      double base = canvas->area.y + canvas->area.height;

      if ((chart->first_step + (gint64) slot->row) % step != 0
          || x + lab_canvas_measure (canvas, label) / 2 > canvas->area.x + canvas->area.width + 1)
        continue;
      cairo_move_to (canvas->cr, x, base);
      cairo_rel_line_to (canvas->cr, 0, 0.25 * canvas->em);
      lab_canvas_stroke (canvas, canvas->palette->faint_text, 1, FALSE);
      lab_canvas_text (canvas, label, x, base + 0.7 * canvas->line, 0.5, canvas->palette->text);
    }
}

static void
draw_upright (const LabPlot *plot, const char *name, double x)
{
  LabCanvas *canvas = plot->canvas;
  double length = fmin (lab_canvas_measure (canvas, name) + 1, plot->name_length);
  double height = fmax (plot->slot_width, 0.75 * canvas->line);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, x, canvas->area.y + canvas->area.height + 0.25 * canvas->line);
  cairo_rotate (canvas->cr, -G_PI_2);
  lab_canvas_fit_text (canvas, name, (LabBox){ -length, -height / 2, length, height },
                       canvas->palette->text);
  cairo_restore (canvas->cr);
}

void
lab_plot_draw_names (LabPlot *plot)
{
  LabCanvas *canvas = plot->canvas;
  guint every =
      plot->name_length > 0 ? (guint) ceil (0.8 * canvas->line / fmax (plot->slot_width, 1)) : 1;

  if (canvas->chart->tick_column != 0)
    {
      draw_ticks (plot);
      return;
    }
  for (guint i = 0; i < plot->slots->len; i += every)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      g_autofree char *name = lab_chart_dup_text (canvas->chart, slot->row, plot->name_column);
      LabBox box = { slot->x - plot->slot_width / 2,
                     canvas->area.y + canvas->area.height + 0.2 * canvas->line, plot->slot_width,
                     0 };

      if (plot->name_length > 0)
        draw_upright (plot, name, slot->x);
      else
        lab_canvas_paragraph (canvas, name, box, PANGO_ALIGN_CENTER, canvas->palette->text);
    }
}
