#include "ui/views/objects/die-shape.h"

#include <math.h>

#define MOST_POINTS 10

/* In a square from -1 to 1. */
typedef struct
{
  double x, y;
} Point;

/* Each corner of the face that is up has edges to the corners of the outline that are this near. */
typedef struct
{
  guint sides;
  int n_outline;
  int n_face;
  double reach;
  double text_y;
  double text_size;
  Point outline[MOST_POINTS];
  Point face[5];
} Solid;

static const Solid solids[] = {
  { 4, 3, 0, 0, 0.26, 0.42, { { 0, -0.86 }, { 0.97, 0.82 }, { -0.97, 0.82 } } },
  { 8,
    6,
    3,
    0,
    0.02,
    0.42,
    { { 0, -0.97 },
      { 0.84, -0.49 },
      { 0.84, 0.49 },
      { 0, 0.97 },
      { -0.84, 0.49 },
      { -0.84, -0.49 } },
    { { 0, -0.97 }, { 0.84, 0.49 }, { -0.84, 0.49 } } },
  { 10,
    6,
    4,
    0.55,
    0.02,
    0.38,
    { { 0, -0.97 }, { 0.95, -0.1 }, { 0.95, 0.3 }, { 0, 0.97 }, { -0.95, 0.3 }, { -0.95, -0.1 } },
    { { 0, -0.97 }, { 0.58, 0.28 }, { 0, 0.58 }, { -0.58, 0.28 } } },
  { 12,
    10,
    5,
    0.4,
    0.02,
    0.44,
    { { 0, -0.97 },
      { 0.57, -0.78 },
      { 0.92, -0.3 },
      { 0.92, 0.3 },
      { 0.57, 0.78 },
      { 0, 0.97 },
      { -0.57, 0.78 },
      { -0.92, 0.3 },
      { -0.92, -0.3 },
      { -0.57, -0.78 } },
    { { 0, -0.64 }, { 0.61, -0.2 }, { 0.38, 0.52 }, { -0.38, 0.52 }, { -0.61, -0.2 } } },
  { 20,
    6,
    3,
    0.9,
    0.07,
    0.33,
    { { 0, -0.97 },
      { 0.84, -0.49 },
      { 0.84, 0.49 },
      { 0, 0.97 },
      { -0.84, 0.49 },
      { -0.84, -0.49 } },
    { { 0, -0.68 }, { 0.59, 0.34 }, { -0.59, 0.34 } } },
};

void
lab_die_shape_draw_pips (cairo_t *cr, guint value)
{
  /* A bit for each place of a three-by-three grid, row by row. */
  static const guint16 patterns[] = { 0020, 0104, 0124, 0505, 0525, 0555 };

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (patterns[value - 1] & (1U << (3 * row + column)))
        {
          cairo_arc (cr, 0.46 * (column - 1), 0.46 * (row - 1), 0.16, 0, 2 * G_PI);
          cairo_fill (cr);
        }
}

static void
trace (cairo_t *cr, const Point *points, int length)
{
  for (int i = 0; i < length; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
}

static void
draw_solid (const LabPen *pen, const Solid *solid, LabColor color)
{
  cairo_t *cr = pen->cr;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.06);
  trace (cr, solid->outline, solid->n_outline);
  lab_color_set_source (cr, lab_color_mix (color, 0, solid->n_face > 0 ? 0.22 : 0));
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  if (solid->n_face == 0)
    return;

  trace (cr, solid->face, solid->n_face);
  lab_color_set_source (cr, color);
  cairo_fill_preserve (cr);
  for (const Point *from = solid->face; from < solid->face + solid->n_face; from++)
    for (const Point *to = solid->outline; to < solid->outline + solid->n_outline; to++)
      if (hypot (to->x - from->x, to->y - from->y) < solid->reach)
        {
          cairo_move_to (cr, from->x, from->y);
          cairo_line_to (cr, to->x, to->y);
        }
  lab_color_set_source (cr, lab_color_mix (color, pen->palette->paper, 0.6));
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
}

/* A coin, a cube, or for all the rest an octagon. */
static void
draw_plain (const LabPen *pen, guint sides, LabColor color)
{
  int corners = sides <= 6 ? 4 : 8;
  double radius = sides == 2 ? 0 : sides <= 6 ? 0.6 * G_SQRT2 : 0.85;

  for (int i = 0; i < corners; i++)
    {
      double angle = G_PI * (2 * i + 1) / corners;

      cairo_arc (pen->cr, radius * cos (angle), radius * sin (angle),
                 sides == 2   ? 0.96
                 : sides <= 6 ? 0.3
                              : 0.15,
                 angle - G_PI / corners, angle + G_PI / corners);
    }
  lab_color_set_source (pen->cr, color);
  cairo_fill (pen->cr);
  lab_color_set_source (pen->cr, pen->palette->paper);
  if (sides != 2)
    return;
  cairo_arc (pen->cr, 0, 0, 0.76, 0, 2 * G_PI);
  cairo_set_line_width (pen->cr, 0.05);
  cairo_stroke (pen->cr);
}

void
lab_die_shape_draw (const LabPen *pen, guint sides, guint n_pips, const char *text, LabColor color,
                    double radius)
{
  const Solid *solid = NULL;
  gboolean has_pips;

  for (gsize i = 0; i < G_N_ELEMENTS (solids); i++)
    solid = solids[i].sides == sides ? &solids[i] : solid;
  has_pips = solid == NULL && sides != 2 && sides <= 6 && n_pips > 0;
  cairo_save (pen->cr);
  cairo_new_path (pen->cr);
  cairo_scale (pen->cr, radius, radius);
  if (solid != NULL)
    draw_solid (pen, solid, color);
  else
    draw_plain (pen, sides, color);
  if (has_pips)
    lab_die_shape_draw_pips (pen->cr, n_pips);
  cairo_restore (pen->cr);
  if (has_pips)
    return;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, 0, solid != NULL ? solid->text_y * radius : 0);
  lab_pen_write (pen, text, (solid != NULL ? solid->text_size : 0.64) * radius,
                 pen->palette->paper);
  cairo_restore (pen->cr);
}
