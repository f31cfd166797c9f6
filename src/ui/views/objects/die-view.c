#include "ui/views/objects/die-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/motion.h"
#include "ui/views/objects/die-shape.h"

struct _LabDieView
{
  GtkWidget parent_instance;

  guint sides;
  guint n_pips; /* 0 if its faces are not 1, 2, 3 and so on */
  char *text;
  LabMotion motion;
};

G_DEFINE_FINAL_TYPE (LabDieView, lab_die_view, GTK_TYPE_WIDGET)

static void
lab_die_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabDieView *self = LAB_DIE_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double left = lab_motion_get_rest (&self->motion);
  double radius = MIN (width, height) / 2.0 * (1 - 0.22 * sqrt (left));
  GdkRGBA color = lab_widget_get_color (widget);
  g_auto (LabPen) pen = lab_pen_begin (widget, snapshot);

  if (self->text == NULL || radius < 1)
    return;
  cairo_translate (pen.cr, width / 2.0, height / 2.0);
  if (self->sides == 2)
    cairo_scale (pen.cr, fmax (0.05, fabs (cos (G_PI * left))), 1);
  else
    cairo_rotate (pen.cr, -G_PI * left);
  lab_die_shape_draw (&pen, self->sides, self->n_pips, self->text,
                      lroundf (255 * color.red) << 16 | lroundf (255 * color.green) << 8
                          | lroundf (255 * color.blue),
                      radius);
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
  self->n_pips = list->below == NULL && !is_fudge ? face : 0;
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
