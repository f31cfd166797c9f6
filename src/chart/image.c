#include "chart/image.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "chart/paint.h"

enum
{
  WIDTH = 900,
  HEIGHT = 540,
  MARGIN = 24,
  LINE = 23,
  PNG_PIXELS_PER_POINT = 2
};

LabImageFormat
lab_image_format_for_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (g_str_has_suffix (lower, ".png"))
    return LAB_IMAGE_PNG;
  if (g_str_has_suffix (lower, ".svg"))
    return LAB_IMAGE_SVG;
  return g_str_has_suffix (lower, ".pdf") ? LAB_IMAGE_PDF : LAB_IMAGE_UNKNOWN;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (LabImageFormat format, int height, GByteArray *bytes)
{
  cairo_surface_t *surface;

  if (format == LAB_IMAGE_SVG)
    return cairo_svg_surface_create_for_stream (append_bytes, bytes, WIDTH, height);
  if (format == LAB_IMAGE_PDF)
    return cairo_pdf_surface_create_for_stream (append_bytes, bytes, WIDTH, height);

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * PNG_PIXELS_PER_POINT,
                                        height * PNG_PIXELS_PER_POINT);
  cairo_surface_set_device_scale (surface, PNG_PIXELS_PER_POINT, PNG_PIXELS_PER_POINT);
  return surface;
}

GBytes *
lab_image_render (const LabChart *chart, const char *caption, LabImageFormat format,
                  gboolean right_to_left)
{
  LabChartLook look = { lab_palette_get (FALSE, FALSE), NULL, 1.3, right_to_left, caption };
  GByteArray *bytes = g_byte_array_new ();
  int height = MAX (HEIGHT, (int) (chart->least_lines + 5) * LINE + 2 * MARGIN);
  cairo_surface_t *surface = create_surface (format, height, bytes);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  g_array_unref (lab_chart_paint (chart, &look, cr, WIDTH - 2 * MARGIN, height - 2 * MARGIN));
  cairo_destroy (cr);

  if (format == LAB_IMAGE_PNG)
    cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
