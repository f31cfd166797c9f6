#include <math.h>

#include "chart/canvas-private.h"

double
lab_axes_round_step (double least)
{
  double power = pow (10, floor (log10 (least)));
  double digit = least / power * (1 - 1e-9);

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

void
lab_axes_reserve_x (LabCanvas *canvas)
{
  LabBox *area = &canvas->area;
  const char *title = canvas->chart->x_title;

  if (title != NULL && *title != '\0')
    {
      area->height -= canvas->line;
      lab_canvas_text (canvas, title, area->x + area->width / 2,
                       area->y + area->height + canvas->line / 2, 0.5, canvas->palette->faint_text);
    }
  area->height -= (title != NULL && *title != '\0' ? 1.2 : 1.4) * canvas->line;
}

void
lab_axes_title_y (LabCanvas *canvas)
{
  LabBox *area = &canvas->area;

  if (canvas->chart->y_title == NULL)
    return;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, area->x + canvas->line / 2, area->y + area->height / 2);
  cairo_rotate (canvas->cr, -G_PI_2);
  lab_canvas_fit_text (canvas, canvas->chart->y_title,
                       (LabBox){ -area->height / 2, -canvas->line / 2, area->height, canvas->line },
                       canvas->palette->faint_text);
  cairo_restore (canvas->cr);
  area->x += 1.3 * canvas->line;
  area->width -= 1.3 * canvas->line;
}

void
lab_axes_draw_y (LabCanvas *canvas, double *lowest, double *highest)
{
  const LabChart *chart = canvas->chart;
  LabBox *area = &canvas->area;
  double room = CLAMP (floor (area->height / (1.6 * canvas->line)), 2, 6);
  double step = fmax (lab_axes_round_step ((*highest > *lowest ? *highest - *lowest : 1) / room),
                      chart->plots_counts ? 1 : 0);
  double first = floor (*lowest / step + 1e-9);
  int n_steps = (int) CLAMP (ceil (*highest / step - 1e-9) - first, 1, room + 2);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  double widest = 0;

  lab_axes_title_y (canvas);
  for (int i = 0; i <= n_steps; i++)
    {
      g_ptr_array_add (labels, lab_chart_format_tick (chart, (first + i) * step, step));
      widest = fmax (widest, lab_canvas_measure (canvas, g_ptr_array_index (labels, i)));
    }
  area->x += widest + 0.6 * canvas->em;
  area->width -= widest + 0.6 * canvas->em;
  area->y += canvas->line / 2;
  area->height -= canvas->line / 2;

  for (int i = 0; i <= n_steps; i++)
    {
      double y = round (area->y + area->height * (1 - (double) i / n_steps)) + 0.5;

      cairo_move_to (canvas->cr, area->x, y);
      cairo_rel_line_to (canvas->cr, area->width, 0);
      lab_canvas_stroke (canvas, canvas->palette->rule, 1, FALSE);
      lab_canvas_text (canvas, g_ptr_array_index (labels, i), area->x - 0.6 * canvas->em, y, 1,
                       canvas->palette->faint_text);
    }
  *lowest = first * step;
  *highest = (first + n_steps) * step;
}

static double
measure_place (LabCanvas *canvas, gint64 place)
{
  g_autofree char *label = lab_chart_format_place (place);

  return lab_canvas_measure (canvas, label);
}

void
lab_axes_draw_places (LabCanvas *canvas, gint64 first, gint64 last, double x, double unit)
{
  const LabBox *area = &canvas->area;
  double room =
      fmax (measure_place (canvas, first), measure_place (canvas, last)) + 0.6 * canvas->em;
  gint64 step = room <= unit ? 1 : (gint64) fmin (lab_axes_round_step (1.4 * room / unit), 5e18);
  gint64 rest = first % step;
  guint64 span = (guint64) last - (guint64) first;

  /* Offsets are unsigned, because the places may span all of the 64 bits. */
  for (guint64 offset = rest > 0 ? step - rest : -rest; offset <= span; offset += step)
    {
      g_autofree char *label = lab_chart_format_place ((gint64) (first + offset));
      double half = lab_canvas_measure (canvas, label) / 2;
      double centre = fmax (half, fmin (x + (double) offset * unit, area->x + area->width - half));

      lab_canvas_text (canvas, label, centre, area->y + area->height + 0.7 * canvas->line, 0.5,
                       canvas->palette->text);
      if (span - offset < (guint64) step)
        break;
    }
}
