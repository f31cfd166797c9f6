/* A two-way table, and a Venn diagram. */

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

/* In radii from the middle, for one, two and three sets. */
static const struct
{
  double width; /* Of a radius, in widths and heights of the area */
  double height;
  double centers[3][2];
  LabBox regions[8]; /* By their middles. The first is placed apart */
} layouts[] = {
  { 0.25, 0.44, { { 0, 0 } }, { { 0 }, { 0, 0, 1.4, 1.3 } } },
  { 0.21,
    0.44,
    { { -0.55, 0 }, { 0.55, 0 } },
    { { 0 }, { -0.98, 0, 0.92, 1.15 }, { 0.98, 0, 0.92, 1.15 }, { 0, 0, 0.72, 1.05 } } },
  { 0.22,
    0.335,
    { { -0.5, -0.4 }, { 0.5, -0.4 }, { 0, 0.4 } },
    { { 0 },
      { -0.98, -0.6, 0.85, 0.75 },
      { 0.98, -0.6, 0.85, 0.75 },
      { 0, -0.86, 0.62, 0.48 },
      { 0, 0.95, 1.2, 0.62 },
      { -0.62, 0.28, 0.62, 0.5 },
      { 0.62, 0.28, 0.62, 0.5 },
      { 0, -0.15, 0.75, 0.7 } } },
};

typedef struct
{
  guint length;
  double x; /* The middle */
  double y;
  double width; /* A radius. From right to left it is negative */
  double height;
} Ovals;

static void
trace_oval (cairo_t *cr, const Ovals *ovals, guint set)
{
  const double *center = layouts[ovals->length - 1].centers[set];

  cairo_save (cr);
  cairo_translate (cr, ovals->x, ovals->y);
  cairo_scale (cr, ovals->width, ovals->height);
  cairo_new_sub_path (cr);
  cairo_arc (cr, center[0], center[1], 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

/* Each region paints over those with lower numbers. */
static void
shade_region (LabCanvas *canvas, const Ovals *ovals, guint region)
{
  cairo_save (canvas->cr);
  for (guint set = 0; set < ovals->length; set++)
    if (region >> set & 1)
      {
        trace_oval (canvas->cr, ovals, set);
        cairo_clip (canvas->cr);
      }
  lab_canvas_rounded_box (canvas, canvas->area, 8);
  lab_color_set_source (canvas->cr, get_shade (canvas, get_flags (canvas, region)));
  cairo_fill (canvas->cr);
  cairo_restore (canvas->cr);
}

/* The margin beside the ovals, at the start of a line or at its end. */
static LabBox
find_margin (const LabCanvas *canvas, const Ovals *ovals, gboolean is_at_end, double radii)
{
  LabBox box = canvas->area;

  box.width = box.width / 2 - radii * fabs (ovals->width) - 4;
  box.x += is_at_end == (ovals->width > 0) ? canvas->area.width - box.width - 4 : 4;
  return box;
}

static void
draw_set_name (LabCanvas *canvas, const Ovals *ovals, guint set)
{
  LabBox box = find_margin (canvas, ovals, set == 1, set < 2 ? 1.1 : 0.85);

  box.y += set < 2 ? 2 : box.height - canvas->line - 2;
  box.height = canvas->line;
  lab_canvas_set_bold (canvas, TRUE);
  lab_canvas_fit_text (canvas, canvas->chart->set_names[set], box, canvas->palette->text);
}

/* The members go under the figure if there is room. Lines are never quite full. */
static void
draw_region (LabCanvas *canvas, guint region, LabBox box)
{
  g_autofree char *members = lab_chart_dup_text (canvas->chart, region, LAB_DIAGRAM_LABEL);
  double height;

  lab_canvas_add_region (canvas, box, region);
  lab_canvas_set_bold (canvas, FALSE);
  height = canvas->line
           * ceil (lab_canvas_measure (canvas, members) / fmax (1, box.width - 1.2 * canvas->em));
  if (*members != '\0' && !canvas->look->is_blank && height + canvas->line <= box.height)
    {
      box.y += (box.height - height - canvas->line) / 2;
      box.height = canvas->line;
      lab_canvas_paragraph (canvas, members, (LabBox){ box.x, box.y + canvas->line, box.width, 0 },
                            PANGO_ALIGN_CENTER, canvas->palette->text);
    }
  draw_figure (canvas, region, box);
}

void
lab_paint_venn (LabCanvas *canvas)
{
  LabBox *area = &canvas->area;
  guint length = canvas->chart->set_names != NULL ? g_strv_length (canvas->chart->set_names) : 0;
  Ovals ovals = { length, area->x + area->width / 2, area->y + area->height / 2 };

  if (length == 0 || area->width < 30 || area->height < 15)
    return;
  ovals.width = layouts[length - 1].width * area->width * (canvas->look->right_to_left ? -1 : 1);
  ovals.height = layouts[length - 1].height * area->height;
  *area = (LabBox){ area->x + 1, area->y + 1, area->width - 2, area->height - 2 };
  for (guint region = 0; region < 1U << length; region++)
    shade_region (canvas, &ovals, region);
  lab_canvas_rounded_box (canvas, *area, 8);
  for (guint set = 0; set < length; set++)
    trace_oval (canvas->cr, &ovals, set);
  lab_canvas_stroke (canvas, canvas->palette->text, 1.5, FALSE);

  for (guint set = 0; set < length; set++)
    draw_set_name (canvas, &ovals, set);
  for (guint region = 0; region < 1U << length; region++)
    {
      LabBox place = layouts[length - 1].regions[region];
      LabBox box = { ovals.x + place.x * ovals.width - place.width * fabs (ovals.width) / 2,
                     ovals.y + (place.y - place.height / 2) * ovals.height,
                     place.width * fabs (ovals.width), place.height * ovals.height };

      if (region == 0)
        {
          box = find_margin (canvas, &ovals, TRUE, length == 1 ? 1 : 1.55);
          box.y += canvas->line + 2;
          box.height -= canvas->line + 2;
        }
      draw_region (canvas, region, box);
    }
}
