/* A two-way table, and its four regions as a Venn diagram. */

#include <math.h>

#include "chart/canvas-private.h"
#include "report/model/diagrams.h"

static guint
get_flags (const LabCanvas *canvas, guint64 row)
{
  return (guint) lab_chart_get_value (canvas->chart, row, LAB_DIAGRAM_FLAGS);
}

/* The condition is light, and the event stronger. Its figures are bold too. */
static LabColor
get_shade (const LabCanvas *canvas, guint flags)
{
  return lab_canvas_tint (canvas, LAB_INK_SECOND,
                          flags & LAB_DIAGRAM_MARKED  ? 0.16
                          : flags & LAB_DIAGRAM_GIVEN ? 0.06
                                                      : 0);
}

static void
draw_figure (LabCanvas *canvas, guint64 row, LabBox box)
{
  const LabSeries *series = canvas->chart->series;
  g_autofree char *text = NULL;

  if (canvas->chart->n_series == 0 || canvas->look->is_blank)
    {
      lab_canvas_blank (canvas, box);
      return;
    }
  text = lab_chart_dup_text (canvas->chart, row, series->column);
  lab_canvas_set_bold (canvas, (get_flags (canvas, row) & LAB_DIAGRAM_MARKED) != 0);
  lab_canvas_fit_text (canvas, text, (LabBox){ box.x + 2, box.y, box.width - 4, box.height },
                       series->ink == LAB_INK_NEUTRAL ? canvas->palette->text
                                                      : canvas->palette->inks[series->ink]);
  lab_canvas_set_bold (canvas, FALSE);
}

static void
draw_header (LabCanvas *canvas, guint64 row, LabBox box)
{
  guint flags = get_flags (canvas, row);
  g_autofree char *name = lab_chart_dup_text (canvas->chart, row, LAB_DIAGRAM_LABEL);
  g_autofree char *label = g_strconcat (flags & LAB_DIAGRAM_IN_A   ? "A: "
                                        : flags & LAB_DIAGRAM_IN_B ? "B: "
                                                                   : "",
                                        name, NULL);

  lab_canvas_rounded_box (canvas, (LabBox){ box.x + 1, box.y + 1, box.width - 2, box.height - 2 },
                          4);
  lab_color_set_source (canvas->cr,
                        flags != 0 ? canvas->palette->inks[LAB_INK_SECOND] : canvas->palette->rule);
  cairo_fill (canvas->cr);
  lab_canvas_set_bold (canvas, TRUE);
  lab_canvas_fit_text (canvas, label, (LabBox){ box.x + 2, box.y, box.width - 4, box.height },
                       flags != 0 ? canvas->palette->paper : canvas->palette->text);
  lab_canvas_set_bold (canvas, FALSE);
}

static void
draw_cell (LabCanvas *canvas, guint64 row, LabBox box, gboolean is_total)
{
  guint flags = get_flags (canvas, row);

  lab_canvas_rounded_box (canvas, (LabBox){ box.x + 1, box.y + 1, box.width - 2, box.height - 2 },
                          3);
  lab_color_set_source (canvas->cr, get_shade (canvas, flags));
  cairo_fill_preserve (canvas->cr);
  if (flags & (LAB_DIAGRAM_MARKED | LAB_DIAGRAM_GIVEN))
    lab_canvas_stroke (canvas, canvas->palette->inks[LAB_INK_SECOND], 1.3,
                       !(flags & LAB_DIAGRAM_MARKED));
  else
    lab_canvas_stroke (canvas, canvas->palette->rule, is_total ? 0 : 1, FALSE);
  draw_figure (canvas, row, box);
}

static double
measure_names (LabCanvas *canvas)
{
  double widest = lab_canvas_measure (canvas, canvas->chart->y_title);

  for (guint64 row = 0; row < canvas->chart->end_row; row++)
    if (lab_chart_get_value (canvas->chart, row, LAB_TWO_WAY_PLACE) == 0)
      {
        g_autofree char *name = lab_chart_dup_text (canvas->chart, row, LAB_DIAGRAM_LABEL);

        widest = fmax (widest, lab_canvas_measure (canvas, name) + 2.5 * canvas->em);
      }
  return widest;
}

static LabBox
mirror (const LabCanvas *canvas, LabBox box)
{
  box.x = canvas->area.x
          + (canvas->look->right_to_left ? canvas->area.width - box.x - box.width : box.x);
  return box;
}

void
lab_paint_two_way (LabCanvas *canvas)
{
  const LabChart *chart = canvas->chart;
  const LabBox *area = &canvas->area;
  /* What the cells record does not add up. */
  gboolean has_totals = chart->n_series == 0 || chart->series->column != LAB_DIAGRAM_LABEL;
  double n_lines = lab_chart_get_value (chart, chart->end_row - 1, LAB_TWO_WAY_LINE) - !has_totals;
  double n_places =
      lab_chart_get_value (chart, chart->end_row - 1, LAB_TWO_WAY_PLACE) - !has_totals;
  double name_width = fmin (measure_names (canvas), area->width * (n_places > 8 ? 0.14 : 0.3));
  double width = (area->width - name_width) / n_places;
  double header_y = area->y + canvas->line;
  double top = header_y + 1.4 * canvas->line;
  double height = fmin ((area->y + area->height - top) / n_lines, 4 * canvas->line);

  if (width < 5 || height < 5)
    return;
  lab_canvas_fit_text (
      canvas, chart->x_title,
      mirror (canvas, (LabBox){ name_width, area->y, area->width - name_width - has_totals * width,
                                canvas->line }),
      canvas->palette->faint_text);
  lab_canvas_fit_text (canvas, chart->y_title,
                       mirror (canvas, (LabBox){ 0, header_y, name_width, top - header_y }),
                       canvas->palette->faint_text);

  for (guint64 row = 0; row < chart->end_row; row++)
    {
      double line = lab_chart_get_value (chart, row, LAB_TWO_WAY_LINE);
      double place = lab_chart_get_value (chart, row, LAB_TWO_WAY_PLACE);
      LabBox box = mirror (canvas, (LabBox){ place == 0 ? 0 : name_width + (place - 1) * width,
                                             line == 0 ? header_y : top + (line - 1) * height,
                                             place == 0 ? name_width : width,
                                             line == 0 ? top - header_y : height });

      if (line > n_lines || place > n_places)
        continue;
      if (line == 0 || place == 0)
        draw_header (canvas, row, box);
      else
        draw_cell (canvas, row, box, has_totals && (line == n_lines || place == n_places));
      lab_canvas_add_region (canvas, box, row);
    }
}

typedef struct
{
  double a; /* The centres of the two ovals */
  double b;
  double y;
  double width; /* From a centre to the rim */
  double height;
} Ovals;

static void
trace_oval (cairo_t *cr, const Ovals *ovals, double x)
{
  cairo_save (cr);
  cairo_translate (cr, x, ovals->y);
  cairo_scale (cr, ovals->width, ovals->height);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

/* Each region paints over those with lower numbers. */
static void
shade_region (LabCanvas *canvas, const Ovals *ovals, guint region)
{
  cairo_save (canvas->cr);
  for (guint flag = LAB_DIAGRAM_IN_A; flag <= LAB_DIAGRAM_IN_B; flag++)
    if (region & flag)
      {
        trace_oval (canvas->cr, ovals, flag == LAB_DIAGRAM_IN_A ? ovals->a : ovals->b);
        cairo_clip (canvas->cr);
      }
  lab_canvas_rounded_box (canvas, canvas->area, 8);
  lab_color_set_source (canvas->cr, get_shade (canvas, get_flags (canvas, region)));
  cairo_fill (canvas->cr);
  cairo_restore (canvas->cr);
}

void
lab_paint_venn (LabCanvas *canvas)
{
  LabBox *area = &canvas->area;
  double middle = area->x + area->width / 2;
  double reach = fmin (0.24 * area->width, 0.65 * area->height);
  double forward = canvas->look->right_to_left ? -reach : reach;
  Ovals ovals = { middle - 0.55 * forward, middle + 0.55 * forward, area->y + area->height / 2,
                  reach, 0.44 * area->height };
  double places[] = { (area->width / 2 + 1.55 * reach) / 2 / reach, -1, 1, 0 };

  if (reach < 5)
    return;
  *area = (LabBox){ area->x + 1, area->y + 1, area->width - 2, area->height - 2 };
  for (guint region = 0; region < G_N_ELEMENTS (places); region++)
    shade_region (canvas, &ovals, region);
  lab_canvas_rounded_box (canvas, *area, 8);
  trace_oval (canvas->cr, &ovals, ovals.a);
  trace_oval (canvas->cr, &ovals, ovals.b);
  lab_canvas_stroke (canvas, canvas->palette->text, 1.5, FALSE);

  lab_canvas_set_bold (canvas, TRUE);
  lab_canvas_text (canvas, "A", middle - 0.85 * forward, ovals.y - 0.68 * ovals.height, 0.5,
                   canvas->palette->text);
  lab_canvas_text (canvas, "B", middle + 0.85 * forward, ovals.y - 0.68 * ovals.height, 0.5,
                   canvas->palette->text);
  for (guint region = 0; region < G_N_ELEMENTS (places); region++)
    {
      double width = region == 0 ? area->width / 2 - 1.55 * reach : 0.84 * reach;
      LabBox box = { middle + places[region] * forward - width / 2, ovals.y - 0.6 * ovals.height,
                     width, 1.2 * ovals.height };

      draw_figure (canvas, region, box);
      lab_canvas_add_region (canvas, box, region);
    }
}
