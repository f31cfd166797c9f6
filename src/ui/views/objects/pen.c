#include "ui/views/objects/pen.h"

#include <math.h>

#include "ui/kit/widgets.h"

LabPen
lab_pen_begin (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return (LabPen){ gtk_snapshot_append_cairo (
                       snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                      gtk_widget_get_height (widget))),
                   gtk_widget_create_pango_layout (widget, NULL), lab_widget_get_palette (widget) };
}

void
lab_pen_end (LabPen *pen)
{
  cairo_destroy (pen->cr);
  g_object_unref (pen->layout);
}

void
lab_pen_fill (const LabPen *pen, LabColor color, double rim)
{
  lab_color_set_source (pen->cr, color);
  cairo_fill_preserve (pen->cr);
  lab_color_set_source (pen->cr, lab_color_mix (color, pen->palette->text, 0.4));
  cairo_set_line_width (pen->cr, rim);
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (pen->cr);
}

/* It is laid out large and then scaled, so that its shape does not depend on its size. */
static void
set_text (const LabPen *pen, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (100 * PANGO_SCALE));
  pango_layout_set_attributes (pen->layout, attributes);
  pango_layout_set_text (pen->layout, text, -1);
}

void
lab_pen_write (const LabPen *pen, const char *text, double radius, LabColor color)
{
  PangoRectangle ink;
  double scale;

  set_text (pen, text);
  pango_layout_get_pixel_extents (pen->layout, &ink, NULL);
  scale = fmin (radius / 75, 1.9 * radius / fmax (hypot (ink.width, ink.height), 1));
  if (scale < 0.01)
    return;

  cairo_save (pen->cr);
  cairo_scale (pen->cr, scale, scale);
  cairo_move_to (pen->cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (pen->cr, pen->layout);
  lab_color_set_source (pen->cr, color);
  cairo_fill (pen->cr);
  cairo_restore (pen->cr);
}

void
lab_pen_label (const LabPen *pen, const char *text, LabBox room, LabColor color)
{
  int width;
  int height;
  double scale;

  set_text (pen, text);
  pango_layout_get_pixel_size (pen->layout, &width, &height);
  scale = fmin (room.height / 120, room.width / MAX (width, 1));
  cairo_save (pen->cr);
  cairo_translate (pen->cr, room.x + room.width / 2, room.y + room.height / 2);
  cairo_scale (pen->cr, scale, scale);
  cairo_move_to (pen->cr, -width / 2.0, -height / 2.0);
  pango_cairo_layout_path (pen->cr, pen->layout);
  lab_pen_paint (pen, color);
  cairo_restore (pen->cr);
}

void
lab_pen_trace_box (const LabPen *pen, LabBox box, double rounding)
{
  cairo_new_sub_path (pen->cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (pen->cr, corner % 3 == 0 ? box.x + box.width - rounding : box.x + rounding,
               corner < 2 ? box.y + box.height - rounding : box.y + rounding, rounding,
               corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (pen->cr);
}

void
lab_pen_trace_oval (const LabPen *pen, double x, double y, double across, double down)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, y);
  cairo_scale (pen->cr, across, down);
  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (pen->cr);
}

void
lab_pen_paint (const LabPen *pen, LabColor color)
{
  lab_color_set_source (pen->cr, color);
  cairo_fill (pen->cr);
}

void
lab_pen_stroke (const LabPen *pen, LabColor color, double width)
{
  lab_color_set_source (pen->cr, color);
  cairo_set_line_width (pen->cr, width);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (pen->cr);
}
