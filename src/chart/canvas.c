#include "chart/canvas-private.h"

#include <math.h>

void
lab_canvas_set_bold (LabCanvas *canvas, gboolean bold)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_attr_list_insert (attributes,
                          pango_attr_weight_new (bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes (canvas->layout, attributes);
}

double
lab_canvas_measure (LabCanvas *canvas, const char *text)
{
  int width;

  pango_layout_set_text (canvas->layout, text, -1);
  pango_layout_get_pixel_size (canvas->layout, &width, NULL);
  return width;
}

static void
show_layout (LabCanvas *canvas, double x, double y, LabColor color)
{
  lab_color_set_source (canvas->cr, color);
  cairo_move_to (canvas->cr, round (x), round (y));
  pango_cairo_show_layout (canvas->cr, canvas->layout);
  cairo_new_path (canvas->cr);
}

void
lab_canvas_text (LabCanvas *canvas, const char *text, double x, double y, double align,
                 LabColor color)
{
  int width;
  int height;

  pango_layout_set_text (canvas->layout, text, -1);
  pango_layout_get_pixel_size (canvas->layout, &width, &height);
  show_layout (canvas, x - align * width, y - height / 2.0, color);
}

double
lab_canvas_paragraph (LabCanvas *canvas, const char *text, LabBox box, PangoAlignment align,
                      LabColor color)
{
  int height;

  pango_layout_set_text (canvas->layout, text, -1);
  pango_layout_set_width (canvas->layout, pango_units_from_double (fmax (box.width, 1)));
  pango_layout_set_alignment (canvas->layout, align);
  pango_layout_get_pixel_size (canvas->layout, NULL, &height);
  show_layout (canvas, box.x, box.y + fmax (0, (box.height - height) / 2), color);
  pango_layout_set_width (canvas->layout, -1);
  pango_layout_set_alignment (canvas->layout, PANGO_ALIGN_LEFT);
  return height;
}

void
lab_canvas_fit_text (LabCanvas *canvas, const char *text, LabBox box, LabColor color)
{
  double width = lab_canvas_measure (canvas, text);
  double scale =
      fmin (fmax (0.7, box.width / fmax (width, 1)), fmin (1, 1.15 * box.height / canvas->line));

  if (box.width < 2 || box.height < 2)
    return;
  if (width * scale > box.width + 0.01)
    {
      pango_layout_set_ellipsize (canvas->layout, PANGO_ELLIPSIZE_MIDDLE);
      pango_layout_set_width (canvas->layout, pango_units_from_double (box.width / scale));
    }
  if (scale == 1)
    lab_canvas_text (canvas, text, box.x + box.width / 2, box.y + box.height / 2, 0.5, color);
  else
    {
      PangoRectangle extents;

      pango_layout_get_pixel_extents (canvas->layout, NULL, &extents);
      cairo_save (canvas->cr);
      cairo_translate (canvas->cr, box.x + box.width / 2, box.y + box.height / 2);
      cairo_scale (canvas->cr, scale, scale);
      show_layout (canvas, -extents.x - extents.width / 2.0, -extents.height / 2.0, color);
      cairo_restore (canvas->cr);
    }
  pango_layout_set_width (canvas->layout, -1);
  pango_layout_set_ellipsize (canvas->layout, PANGO_ELLIPSIZE_NONE);
}

void
lab_canvas_blank (LabCanvas *canvas, LabBox box)
{
  double width = fmin (0.7 * box.width, 4 * canvas->em);

  cairo_move_to (canvas->cr, box.x + (box.width - width) / 2,
                 box.y + box.height / 2 + 0.4 * canvas->em);
  cairo_rel_line_to (canvas->cr, width, 0);
  lab_canvas_stroke (canvas, lab_canvas_tint (canvas, LAB_INK_EXPECTED, 0.5), 1, TRUE);
}

void
lab_canvas_rounded_box (LabCanvas *canvas, LabBox box, double radius)
{
  cairo_t *cr = canvas->cr;
  double r = fmin (radius, fmin (box.width, box.height) / 2);

  if (r < 1)
    {
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      return;
    }
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
  cairo_arc (cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
lab_canvas_stroke (LabCanvas *canvas, LabColor color, double width, gboolean dashed)
{
  double dashes[] = { 0.5 * canvas->em, 0.3 * canvas->em };

  lab_color_set_source (canvas->cr, color);
  cairo_set_line_width (canvas->cr, width * canvas->look->scale);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_dash (canvas->cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (canvas->cr);
}

void
lab_canvas_stroke_with_rim (LabCanvas *canvas, LabInk ink, double width, gboolean dashed)
{
  cairo_path_t *path = cairo_copy_path (canvas->cr);

  lab_canvas_stroke (canvas, canvas->palette->paper, width + 2, dashed);
  cairo_append_path (canvas->cr, path);
  lab_canvas_stroke (canvas, canvas->palette->inks[ink], width, dashed);
  cairo_path_destroy (path);
}

void
lab_canvas_marker (LabCanvas *canvas, LabInk ink, double x, double y, double radius)
{
  static const struct
  {
    int corners;
    double turn;
  } shapes[LAB_N_INKS] = { { 16, 0 }, { 4, 0 }, { 4, G_PI_4 }, { 3, 0 }, { 3, G_PI } };
  double reach = shapes[ink].corners > 4 ? radius : 1.3 * radius;

  cairo_new_sub_path (canvas->cr);
  for (int i = 0; i < shapes[ink].corners; i++)
    {
      double angle = shapes[ink].turn + 2 * G_PI * i / shapes[ink].corners;

      cairo_line_to (canvas->cr, x + reach * sin (angle), y - reach * cos (angle));
    }
  lab_color_set_source (canvas->cr, canvas->palette->inks[ink]);
  cairo_fill (canvas->cr);
}

LabColor
lab_canvas_tint (const LabCanvas *canvas, LabInk ink, double amount)
{
  return lab_color_mix (canvas->palette->paper, canvas->palette->inks[ink], amount);
}

void
lab_canvas_fill_bar (LabCanvas *canvas, const LabSeries *series, gboolean faded)
{
  lab_color_set_source (
      canvas->cr,
      lab_canvas_tint (canvas, series->ink, (series->is_light ? 0.5 : 1) * (faded ? 0.7 : 1)));
  cairo_fill (canvas->cr);
}

void
lab_canvas_add_region (LabCanvas *canvas, LabBox box, guint64 row)
{
  LabRegion region = { box, row };

  g_array_append_val (canvas->regions, region);
}

void
lab_canvas_add_part (LabCanvas *canvas, LabBox box, guint64 row, guint part)
{
  LabRegion region = { box, row, LAB_REGION_PART, part };

  g_array_append_val (canvas->regions, region);
}
