#include "picture.h"

#include <math.h>

static GArray *noted;

/* The painter is linked to this instead of Pango's. */
void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  Label label = { g_strdup (pango_layout_get_text (layout)) };
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  cairo_get_current_point (cr, &label.box.x, &label.box.y);
  cairo_user_to_device (cr, &label.box.x, &label.box.y);
  label.box = (LabBox){ label.box.x + extents.x, label.box.y, extents.width, extents.height };
  g_array_append_val (noted, label);
}

static void
clear_label (gpointer label)
{
  g_free (((Label *) label)->text);
}

Picture
picture_paint (const LabChart *chart, int width, int height, gboolean right_to_left)
{
  LabChartLook look = { lab_palette_get (FALSE, FALSE), NULL, 1, right_to_left, FALSE };
  Picture picture = { cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height),
                      g_array_new (FALSE, FALSE, sizeof (Label)), NULL, look.palette };
  cairo_t *cr = cairo_create (picture.surface);

  g_array_set_clear_func (picture.labels, clear_label);
  noted = picture.labels;
  lab_color_set_source (cr, look.palette->paper);
  cairo_paint (cr);
  picture.regions = lab_chart_paint (chart, &look, cr, width, height);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return picture;
}

void
picture_clear (Picture *picture)
{
  cairo_surface_destroy (picture->surface);
  g_array_unref (picture->labels);
  g_array_unref (picture->regions);
}

const Label *
picture_find (const Picture *picture, const char *text)
{
  for (guint i = picture->labels->len; i-- > 0;)
    if (g_str_equal (g_array_index (picture->labels, Label, i).text, text))
      return &g_array_index (picture->labels, Label, i);
  return NULL;
}

static LabBox
need_box (const Picture *picture, const char *text)
{
  const Label *label = picture_find (picture, text);

  if (label == NULL)
    g_error ("The chart has no label “%s”", text);
  return label->box;
}

double
picture_x (const Picture *picture, const char *text)
{
  return need_box (picture, text).x + need_box (picture, text).width / 2;
}

double
picture_y (const Picture *picture, const char *text)
{
  return need_box (picture, text).y + need_box (picture, text).height / 2;
}

LabColor
picture_color (const Picture *picture, double x, double y)
{
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture->surface);

  return pixels[(int) y * cairo_image_surface_get_width (picture->surface) + (int) x] & 0xffffff;
}

static int
measure_distance (LabColor one, LabColor other)
{
  int distance = 0;

  for (int shift = 0; shift < 24; shift += 8)
    distance += abs ((int) (one >> shift & 0xff) - (int) (other >> shift & 0xff));
  return distance;
}

gboolean
picture_scan (const Picture *picture, double x, double y, LabColor color, double *top,
              double *bottom)
{
  *top = *bottom = NAN;
  /* A thin line covers no pixel wholly. */
  for (int row = (int) y; row < cairo_image_surface_get_height (picture->surface); row++)
    if (3 * measure_distance (picture_color (picture, x, row), color)
        < measure_distance (picture->palette->paper, color))
      {
        *top = fmin (*top, row);
        *bottom = row + 1;
      }
  return !isnan (*top);
}
