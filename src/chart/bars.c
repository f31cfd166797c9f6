#include <math.h>

#include "chart/plot-private.h"

static void
find_range (LabPlot *plot)
{
  const LabChart *chart = plot->canvas->chart;

  plot->top = chart->least_top;
  for (guint i = 0; i < chart->n_series; i++)
    {
      const LabSeries *series = &chart->series[i];
      guint column = series->style == LAB_STYLE_WHISKERS ? series->high_column : series->column;

      for (guint64 row = chart->first_row; row < chart->end_row; row++)
        {
          double value = lab_chart_get_value (chart, row, column);

          plot->top = fmax (plot->top, value);
          plot->bottom = fmin (plot->bottom, value);
        }
    }
}

static guint64
get_offset (const LabChart *chart, guint64 row, gint64 first)
{
  gint64 place;

  lab_chart_get_place (chart, row, &place);
  return (guint64) place - (guint64) first;
}

static void
add_to_slots (LabPlot *plot, guint64 row, double x)
{
  const LabChart *chart = plot->canvas->chart;
  GArray *slots = plot->slots;
  LabSlot *slot;

  if (slots->len == 0 || x - g_array_index (slots, LabSlot, slots->len - 1).x >= 0.99)
    {
      LabSlot next = { row, x, { NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN } };

      g_array_append_val (slots, next);
    }
  slot = &g_array_index (slots, LabSlot, slots->len - 1);
  for (guint i = 0; i < chart->n_series; i++)
    slot->values[i] =
        fmax (slot->values[i], lab_chart_get_value (chart, row, chart->series[i].column));
}

static void
place_slots (LabPlot *plot)
{
  const LabChart *chart = plot->canvas->chart;
  const LabBox *area = &plot->canvas->area;
  gint64 first;
  gboolean has_numbers = lab_chart_get_place (chart, chart->first_row, &first);
  guint64 span = get_offset (chart, chart->end_row - 1, first);
  guint64 gap = MAX (span, 1);
  double unit;

  for (guint64 row = chart->first_row + 1; row < chart->end_row; row++)
    gap = MIN (gap, get_offset (chart, row, first) - get_offset (chart, row - 1, first));

  unit = area->width / ((double) span + (double) gap);
  plot->unit = unit;
  plot->slot_width = unit * (double) gap;
  for (guint64 row = chart->first_row; row < chart->end_row; row++)
    add_to_slots (plot, row,
                  area->x + plot->slot_width / 2 + unit * (double) get_offset (chart, row, first));

  if (has_numbers)
    lab_axes_draw_places (plot->canvas, first, (gint64) (first + span),
                          area->x + plot->slot_width / 2, unit);
  else
    lab_plot_draw_names (plot);

  /* Crowded slots stand one to two pixels apart, and should touch. */
  if (plot->slot_width < 1)
    plot->slot_width *= fmin (ceil (0.99 / plot->slot_width), 2 / plot->slot_width);
}

static double
get_group_width (const LabPlot *plot)
{
  return plot->slot_width < 4                ? plot->slot_width + 0.5
         : plot->canvas->chart->is_histogram ? plot->slot_width - 1
                                             : fmin (0.78 * plot->slot_width, 9 * plot->canvas->em);
}

/* The highest and the lowest stroke across a slot, which a label must keep clear of. */
static void
find_strokes (const LabPlot *plot, const LabSlot *slot, double *highest, double *lowest)
{
  const LabChart *chart = plot->canvas->chart;

  *highest = INFINITY;
  *lowest = -INFINITY;
  for (guint i = 0; i < chart->n_series; i++)
    if (chart->series[i].style == LAB_STYLE_MARKS)
      {
        *highest = fmin (*highest, lab_plot_get_y (plot, slot->values[i]));
        *lowest = fmax (*lowest, lab_plot_get_y (plot, slot->values[i]));
      }
}

/* A label goes inside its bar, or above a short one and its strokes. All are left out if one would
 * not fit. */
static void
draw_labels (LabPlot *plot, guint index, double shift, double width)
{
  LabCanvas *canvas = plot->canvas;
  const LabSeries *series = &canvas->chart->series[index];
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  double base = lab_plot_get_y (plot, 0);
  double room = 1.4 * canvas->line;

  for (guint i = 0; i < plot->slots->len; i++)
    {
      g_ptr_array_add (labels, lab_chart_dup_text (canvas->chart,
                                                   g_array_index (plot->slots, LabSlot, i).row,
                                                   series->label_column));
      if (lab_canvas_measure (canvas, g_ptr_array_index (labels, i)) > width - 4)
        return;
    }
  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      double top = lab_plot_get_y (plot, fmax (slot->values[index], 0));
      double highest;
      double lowest;
      double foot;

      find_strokes (plot, slot, &highest, &lowest);
      foot = base - top > room && base - lowest > room ? base
             : top - lowest > room                     ? top
                                                       : fmin (top, highest);
      lab_canvas_text (canvas, g_ptr_array_index (labels, i), slot->x + shift,
                       foot - 0.7 * canvas->line, 0.5,
                       foot > top ? lab_color_for_text_on (lab_plot_get_color (plot, slot, series))
                                  : canvas->palette->text);
    }
}

LabColor
lab_plot_get_color (const LabPlot *plot, const LabSlot *slot, const LabSeries *series)
{
  const LabChart *chart = plot->canvas->chart;
  double own =
      chart->color_column != 0 ? lab_chart_get_value (chart, slot->row, chart->color_column) : NAN;

  return isnan (own) ? plot->canvas->palette->inks[series->ink] : (LabColor) own;
}

/* A rim keeps white on white paper, and black on dark, in sight. */
void
lab_plot_fill (const LabPlot *plot, LabColor color)
{
  LabCanvas *canvas = plot->canvas;

  lab_color_set_source (canvas->cr, color);
  cairo_fill_preserve (canvas->cr);
  if (lab_color_contrast (color, canvas->palette->paper) < 3)
    lab_canvas_stroke (canvas, canvas->palette->faint_text, 1, FALSE);
  cairo_new_path (canvas->cr);
}

static gboolean
is_faded (const LabChart *chart, const LabSlot *slot)
{
  return chart->end_marked > chart->first_marked
         && (slot->row < chart->first_marked || slot->row >= chart->end_marked);
}

static void
draw_bars (LabPlot *plot, guint index)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;
  double width = get_group_width (plot);
  double shift = 0;
  guint n_bars = 0;
  guint position = 0;

  for (guint i = 0; i < chart->n_series; i++)
    if (chart->series[i].style == LAB_STYLE_BARS)
      {
        n_bars++;
        position += i < index;
      }
  width /= n_bars;
  shift = (position - (n_bars - 1) / 2.0) * width;

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      double height = lab_plot_get_y (plot, 0) - lab_plot_get_y (plot, slot->values[index]);

      if (!(height > 0))
        continue;
      lab_canvas_rounded_box (
          canvas,
          (LabBox){ slot->x + shift - width / 2, lab_plot_get_y (plot, 0) - height, width, height },
          width / 10 > 1 && !chart->is_histogram ? 0.25 * canvas->em : 0);
      if (chart->color_column != 0)
        lab_plot_fill (plot, lab_plot_get_color (plot, slot, &chart->series[index]));
      else
        lab_canvas_fill_bar (canvas, &chart->series[index], is_faded (chart, slot));
      if (chart->series[index].has_markers)
        lab_canvas_marker (canvas, chart->series[index].ink, slot->x + shift,
                           lab_plot_get_y (plot, 0) - height - 0.45 * canvas->em,
                           0.25 * canvas->em);
    }

  if (chart->series[index].label_column != 0)
    {
      lab_canvas_set_bold (canvas, TRUE);
      draw_labels (plot, index, shift, width);
      lab_canvas_set_bold (canvas, FALSE);
    }
}

/* With nothing under them, strokes would seem to float. */
static void
draw_shadows (LabPlot *plot, guint index, double width)
{
  LabCanvas *canvas = plot->canvas;
  const LabChart *chart = canvas->chart;

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      double top = lab_plot_get_y (plot, slot->values[index]);
      gboolean is_marked = chart->end_marked > chart->first_marked && !is_faded (chart, slot);

      if (isnan (top))
        continue;
      cairo_rectangle (canvas->cr, slot->x - width / 2, top, width, lab_plot_get_y (plot, 0) - top);
      lab_color_set_source (
          canvas->cr, lab_canvas_tint (canvas, chart->series[index].ink, is_marked ? 0.55 : 0.2));
      cairo_fill (canvas->cr);
    }
}

static void
draw_marks (LabPlot *plot, guint index)
{
  double width = plot->slot_width < 4 ? get_group_width (plot) : get_group_width (plot) * 1.15;

  if (index == 0)
    draw_shadows (plot, index, width);

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);

      if (isnan (slot->values[index]))
        continue;
      cairo_move_to (plot->canvas->cr, slot->x - width / 2,
                     lab_plot_get_y (plot, slot->values[index]));
      cairo_rel_line_to (plot->canvas->cr, width, 0);
    }
  lab_canvas_stroke_with_rim (plot->canvas, plot->canvas->chart->series[index].ink, 3, FALSE);
}

static void
draw_outline (LabPlot *plot, guint index)
{
  cairo_t *cr = plot->canvas->cr;
  double before = 0;

  for (guint i = 0; i <= plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, MIN (i, plot->slots->len - 1));
      double value = i < plot->slots->len ? fmax (slot->values[index], 0) : 0;
      double edge = slot->x + plot->slot_width * (i < plot->slots->len ? -0.5 : 0.5);

      if (before > 0 || value > 0)
        {
          (before > 0 ? cairo_line_to : cairo_move_to) (cr, edge, lab_plot_get_y (plot, before));
          cairo_line_to (cr, edge, lab_plot_get_y (plot, value));
        }
      before = value;
    }
  lab_canvas_stroke_with_rim (plot->canvas, plot->canvas->chart->series[index].ink, 2, FALSE);
}

static void
draw_points (LabPlot *plot, guint index)
{
  LabCanvas *canvas = plot->canvas;

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      double x = slot->x + get_group_width (plot) / 3;
      double y = lab_plot_get_y (plot, slot->values[index]);

      if (isnan (y))
        continue;
      cairo_arc (canvas->cr, x, y, 0.75 * canvas->em, 0, 2 * G_PI);
      lab_color_set_source (canvas->cr, canvas->palette->paper);
      cairo_fill (canvas->cr);
      lab_canvas_marker (canvas, canvas->chart->series[index].ink, x, y, 0.45 * canvas->em);
    }
}

static void
draw_whiskers (LabPlot *plot, const LabSeries *series)
{
  LabCanvas *canvas = plot->canvas;
  double cap = fmin (get_group_width (plot) / 4, 0.5 * canvas->em);

  for (guint i = 0; i < plot->slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (plot->slots, LabSlot, i);
      double low =
          lab_plot_get_y (plot, lab_chart_get_value (canvas->chart, slot->row, series->low_column));
      double high = lab_plot_get_y (
          plot, lab_chart_get_value (canvas->chart, slot->row, series->high_column));

      cairo_move_to (canvas->cr, slot->x - cap, low);
      cairo_rel_line_to (canvas->cr, 2 * cap, 0);
      cairo_move_to (canvas->cr, slot->x, low);
      cairo_line_to (canvas->cr, slot->x, high);
      cairo_move_to (canvas->cr, slot->x - cap, high);
      cairo_rel_line_to (canvas->cr, 2 * cap, 0);
    }
  lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], fmin (1.5, plot->slot_width / 6),
                     FALSE);
}

static void
draw_series (LabPlot *plot, guint index)
{
  LabCanvas *canvas = plot->canvas;
  const LabSeries *series = &canvas->chart->series[index];

  switch (series->style)
    {
    case LAB_STYLE_BARS:
      draw_bars (plot, index);
      break;
    case LAB_STYLE_DOTS:
      lab_plot_draw_dots (plot, index);
      break;
    case LAB_STYLE_CURVE:
      lab_plot_draw_curve (plot, index);
      break;
    case LAB_STYLE_OUTLINE:
      draw_outline (plot, index);
      break;
    case LAB_STYLE_POINTS:
      draw_points (plot, index);
      break;
    case LAB_STYLE_MARKS:
      draw_marks (plot, index);
      break;
    case LAB_STYLE_WHISKERS:
      draw_whiskers (plot, series);
      break;
    case LAB_STYLE_LEVEL:
    case LAB_STYLE_LINE:
    case LAB_STYLE_PEAKS:
    case LAB_STYLE_FALLING_STEPS:
    case LAB_STYLE_RISING_STEPS:
    case LAB_STYLE_BAND:
    case LAB_STYLE_SPAN:
    case LAB_STYLE_FIGURES:
      lab_plot_draw_line (plot, index);
    }
}

void
lab_paint_bars (LabCanvas *canvas)
{
  g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (LabSlot));
  const LabChart *chart = canvas->chart;
  LabPlot plot = { canvas, slots };
  gboolean labels_cut = chart->cut.label != NULL && *chart->cut.label != '\0';
  gint64 place;

  find_range (&plot);
  /* The top of an empty chart should not give the tallest bar away. */
  if (canvas->look->is_blank)
    plot.top = chart->plots_values || chart->plots_counts ? 1.5 * plot.top
               : plot.top > 0.2                           ? 1
                                                          : 0.5;
  lab_axes_reserve_x (canvas);
  if (!lab_chart_get_place (chart, chart->first_row, &place))
    lab_plot_reserve_names (&plot);
  canvas->area.y += (labels_cut || chart->n_means > 0) * 0.6 * canvas->line;
  canvas->area.height -= (labels_cut || chart->n_means > 0) * 0.6 * canvas->line;
  lab_axes_draw_y (canvas, &plot.bottom, &plot.top);
  if (canvas->area.width < 1 || canvas->area.height < 1)
    return;

  place_slots (&plot);
  if (canvas->look->is_blank)
    return;
  if (chart->cut.label != NULL)
    lab_plot_shade_cut (&plot, &chart->cut);
  for (guint i = 0; chart->shades != NULL && i < chart->shades->len; i++)
    lab_plot_shade_cut (&plot, &g_array_index (chart->shades, LabCut, i));
  for (guint i = 0; i < chart->n_series; i++)
    draw_series (&plot, i);
  lab_plot_draw_means (&plot);
  if (labels_cut)
    lab_plot_label_cut (&plot);
  if (chart->latest != 0)
    lab_plot_add_landing (&plot);
  for (guint i = 0; i < slots->len; i++)
    {
      const LabSlot *slot = &g_array_index (slots, LabSlot, i);

      lab_canvas_add_region (canvas,
                             (LabBox){ slot->x - plot.slot_width / 2, canvas->area.y,
                                       plot.slot_width, canvas->area.height },
                             slot->row);
    }
}
