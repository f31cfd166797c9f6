#include "ui/views/die-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/motion.h"

struct _LabDieView
{
  GtkWidget parent_instance;

  guint sides;
  guint n_pips; /* 0 if it shows the text instead */
  char *text;
  LabMotion motion;
};

G_DEFINE_FINAL_TYPE (LabDieView, lab_die_view, GTK_TYPE_WIDGET)

/* Everything is drawn in a square from -1 to 1. */

static void
trace_polygon (cairo_t *cr, int corners, double radius, double turn, double rounding)
{
  for (int i = 0; i < corners; i++)
    {
      double angle = turn - G_PI_2 + 2 * G_PI * i / corners;

      cairo_arc (cr, radius * cos (angle), radius * sin (angle), rounding, angle - G_PI / corners,
                 angle + G_PI / corners);
    }
}

static void
draw_body (cairo_t *cr, guint sides)
{
  if (sides == 2)
    cairo_arc (cr, 0, 0, 0.96, 0, 2 * G_PI);
  else if (sides <= 6)
    trace_polygon (cr, 4, 0.6 * G_SQRT2, G_PI_4, 0.3);
  else
    trace_polygon (cr,
                   sides <= 10   ? 4
                   : sides <= 12 ? 5
                   : sides <= 20 ? 6
                                 : 8,
                   0.85, sides <= 20 ? 0 : G_PI / 8, 0.15);
  cairo_fill (cr);
}

void
lab_die_view_draw_pips (cairo_t *cr, guint value)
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
draw_number (LabDieView *self, cairo_t *cr, double radius)
{
  const char *text = self->text;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoRectangle ink;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (pango_units_from_double (
                                          radius * (strlen (text) > 2 ? 0.58 : 0.85))));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_scale (cr, 1 / radius, 1 / radius);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

static void
lab_die_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabDieView *self = LAB_DIE_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double left = lab_motion_get_rest (&self->motion);
  double radius = MIN (width, height) / 2.0 * (1 - 0.22 * sqrt (left));
  GdkRGBA color = lab_widget_get_color (widget);
  guint sides = self->sides;
  cairo_t *cr;

  if (self->text == NULL || radius < 1)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, radius, radius);
  if (sides == 2)
    cairo_scale (cr, fmax (0.05, fabs (cos (G_PI * left))), 1);
  else
    cairo_rotate (cr, -G_PI * left);
  gdk_cairo_set_source_rgba (cr, &color);
  draw_body (cr, sides);

  lab_color_set_source (cr, lab_widget_get_palette (widget)->paper);
  if (sides == 2)
    {
      cairo_arc (cr, 0, 0, 0.76, 0, 2 * G_PI);
      cairo_set_line_width (cr, 0.05);
      cairo_stroke (cr);
    }
  if (self->n_pips > 0)
    lab_die_view_draw_pips (cr, self->n_pips);
  else
    draw_number (self, cr, radius);
  cairo_destroy (cr);
}

static void
show (LabDieView *self, const LabFaceList *list, int face, char *text, gboolean was_rolled)
{
  guint sides = lab_face_list_weigh (list, list->span);
  gboolean is_fudge = list->below == NULL && list->span.first < 0;
  /* Translators: The spoken name of a drawn die: its sides, and the face that is up. */
  g_autofree char *name = g_strdup_printf (_ ("A d%s showing %s"),
                                           is_fudge ? "F" : lab_format_plain (sides).text, text);

  self->sides = sides;
  self->n_pips = list->below == NULL && !is_fudge && sides != 2 && sides <= 6 ? face : 0;
  g_free (self->text);
  self->text = text;
  lab_widget_set_name (self, name);
  if (was_rolled)
    lab_motion_start (&self->motion, GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lab_die_view_show_die (LabDieView *self, const LabDie *die, gboolean was_rolled)
{
  show (self, &(LabFaceList){ { 1, (int) lab_die_get_sides (die) } }, (int) lab_die_get_value (die),
        lab_die_to_string (die), was_rolled);
}

void
lab_die_view_show_face (LabDieView *self, const LabFaceList *faces, int face)
{
  show (self, faces, face, g_strdup_printf ("%d", face), TRUE);
}

static void
lab_die_view_finalize (GObject *object)
{
  g_free (LAB_DIE_VIEW (object)->text);

  G_OBJECT_CLASS (lab_die_view_parent_class)->finalize (object);
}

static void
lab_die_view_class_init (LabDieViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lab_die_view_finalize;
  widget_class->snapshot = lab_die_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "die");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lab_die_view_init (LabDieView *self)
{
}
