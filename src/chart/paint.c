#include "chart/paint.h"

#include <math.h>

#include "chart/canvas-private.h"

#define TEXT_PIXELS 13

static void
take_top (LabCanvas *canvas, double height)
{
  canvas->area.y += height;
  canvas->area.height -= height;
}

static void
draw_heading (LabCanvas *canvas, const char *text, LabColor color)
{
  LabBox box = { canvas->area.x, canvas->area.y, canvas->area.width, 0 };
  /* Its first letter decides, and may be one of dice notation. */
  g_autofree char *directed = g_strconcat (canvas->look->right_to_left ? "\u200f" : "", text, NULL);

  /* Pango puts right-to-left text on the right when it is asked for the left. */
  take_top (canvas, lab_canvas_paragraph (canvas, directed, box, PANGO_ALIGN_LEFT, color)
                        + 0.3 * canvas->em);
}

static void
draw_swatch (LabCanvas *canvas, const LabSeries *series, LabBox box)
{
  double middle = box.y + box.height / 2;

  if (series->style == LAB_STYLE_FIGURES)
    lab_canvas_fit_text (canvas, "#",
                         (LabBox){ box.x, middle - canvas->line / 2, box.width, canvas->line },
                         canvas->palette->inks[series->ink]);
  else if (series->has_markers || series->style == LAB_STYLE_DOTS)
    lab_canvas_marker (canvas, series->ink, box.x + box.width / 2, middle, 0.38 * canvas->em);
  else if (series->style == LAB_STYLE_BARS)
    {
      lab_canvas_rounded_box (canvas, box, 2);
      lab_canvas_fill_bar (canvas, series, FALSE);
    }
  else if (series->style == LAB_STYLE_BAND || series->style == LAB_STYLE_SPAN)
    {
      lab_canvas_rounded_box (canvas, box, 2);
      lab_color_set_source (
          canvas->cr,
          lab_canvas_tint (canvas, series->ink, series->style == LAB_STYLE_BAND ? 0.2 : 0.45));
      cairo_fill (canvas->cr);
    }
  else if (series->style == LAB_STYLE_WHISKERS && canvas->chart->kind != LAB_CHART_SPANS)
    {
      cairo_move_to (canvas->cr, box.x + box.width / 2, box.y);
      cairo_rel_line_to (canvas->cr, 0, box.height);
      for (int end = 0; end < 2; end++)
        {
          cairo_move_to (canvas->cr, box.x + box.width / 4, box.y + end * box.height);
          cairo_rel_line_to (canvas->cr, box.width / 2, 0);
        }
      lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 1.5, FALSE);
    }
  else
    {
      cairo_move_to (canvas->cr, box.x, middle);
      cairo_rel_line_to (canvas->cr, box.width, 0);
      lab_canvas_stroke (canvas, canvas->palette->inks[series->ink], 2.5, FALSE);
      if (series->style >= LAB_STYLE_LINE && series->style <= LAB_STYLE_RISING_STEPS)
        lab_canvas_marker (canvas, series->ink, box.x + box.width / 2, middle, 0.3 * canvas->em);
    }
}

/* Bars in the colours of their kinds explain themselves, and so do rows with names. */
static gboolean
needs_no_key (const LabChart *chart, const LabSeries *series)
{
  return (chart->color_column != 0 && series->ink == LAB_INK_OBSERVED)
         || g_strcmp0 (series->name, "") == 0;
}

static void
draw_legend (LabCanvas *canvas)
{
  const LabBox *area = &canvas->area;
  gboolean mirrored = canvas->look->right_to_left;
  double swatch = 1.3 * canvas->em;
  double used = 0;

  for (guint i = 0; i < canvas->chart->n_series; i++)
    {
      const char *name = lab_chart_get_series_name (canvas->chart, i);
      double width = swatch + 0.4 * canvas->em + lab_canvas_measure (canvas, name);
      double x;
      double y;

      if (needs_no_key (canvas->chart, &canvas->chart->series[i]))
        continue;
      if (used > 0 && used + width > area->width)
        {
          take_top (canvas, canvas->line);
          used = 0;
        }
      x = mirrored ? area->x + area->width - used - width : area->x + used;
      y = area->y + canvas->line / 2;
      draw_swatch (canvas, &canvas->chart->series[i],
                   (LabBox){ mirrored ? x + width - swatch : x + 1, y - 0.4 * canvas->em,
                             swatch - 1, 0.8 * canvas->em });
      lab_canvas_text (canvas, name, mirrored ? x : x + width, y, mirrored ? 0 : 1,
                       canvas->palette->faint_text);
      used += width + 1.2 * canvas->em;
    }
  if (used > 0 || canvas->chart->kind != LAB_CHART_SPANS)
    take_top (canvas, canvas->line + 0.3 * canvas->em);
}

static PangoLayout *
create_layout (cairo_t *cr, const LabChartLook *look)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family (
      font, look->font != NULL ? pango_font_description_get_family (look->font) : LAB_PRINT_FONT);
  pango_font_description_set_absolute_size (font, TEXT_PIXELS * look->scale * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

GArray *
lab_chart_paint (const LabChart *chart, const LabChartLook *look, cairo_t *cr, double width,
                 double height)
{
  static void (*const painters[]) (LabCanvas *) = {
    [LAB_CHART_BARS] = lab_paint_bars, [LAB_CHART_TREND] = lab_paint_trend,
    [LAB_CHART_GRID] = lab_paint_grid, [LAB_CHART_RANGES] = lab_paint_ranges,
    [LAB_CHART_TREE] = lab_paint_tree, [LAB_CHART_TWO_WAY] = lab_paint_two_way,
    [LAB_CHART_VENN] = lab_paint_venn, [LAB_CHART_SPANS] = lab_paint_spans,
  };
  g_autoptr (PangoLayout) layout = create_layout (cr, look);
  LabCanvas canvas = {
    .chart = chart,
    .look = look,
    .palette = look->palette,
    .cr = cr,
    .layout = layout,
    .em = TEXT_PIXELS * look->scale,
    .line = 1.35 * TEXT_PIXELS * look->scale,
    .area = { 0, 0, width, height },
    .regions = g_array_new (FALSE, FALSE, sizeof (LabRegion)),
  };

  cairo_save (cr);
  if (look->caption != NULL)
    {
      lab_canvas_set_bold (&canvas, TRUE);
      draw_heading (&canvas, chart->title, canvas.palette->text);
    }
  lab_canvas_set_bold (&canvas, FALSE);

  if (look->caption != NULL && *look->caption != '\0')
    draw_heading (&canvas, look->caption, canvas.palette->faint_text);
  if (chart->empty_text != NULL && !look->is_blank)
    lab_canvas_paragraph (&canvas, chart->empty_text, canvas.area, PANGO_ALIGN_CENTER,
                          canvas.palette->faint_text);
  else
    {
      if (!look->is_blank)
        draw_legend (&canvas);
      if (chart->note != NULL)
        draw_heading (&canvas, chart->note, canvas.palette->faint_text);
      painters[chart->kind](&canvas);
    }
  cairo_restore (cr);
  return canvas.regions;
}
