/* A drawing pin. It lands with its point up if the draw is the kind that is asked about. */
#include "ui/views/scenes/scene-private.h"

static gboolean
fits (const LabShot *shot)
{
  return shot->experiment != NULL && shot->experiment->n_stages == 1
         && shot->experiment->n_draws == 1 && shot->experiment->kinds.length == 2
         && g_strv_length (LAB_EXPERIMENT_SETUP (shot->step->setup)->target) == 1;
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  /* On its side, the rim of its head and its point both touch the table. */
  const double head = 85;
  const double length = 150;
  const double table = 265;
  gboolean is_up = shot->trial == NULL
                   || g_str_equal (shot->experiment->kinds.names[shot->trial->draws[0]],
                                   LAB_EXPERIMENT_SETUP (shot->step->setup)->target[0]);
  double tilt = is_up ? 0 : G_PI_2 + atan2 (head, length);
  double rest = lab_shot_get_rest (shot);

  cairo_move_to (pen->cr, 30, table + 2);
  cairo_rel_line_to (pen->cr, LAB_STAGE_WIDTH - 60, 0);
  lab_pen_stroke (pen, pen->palette->faint_text, 4);
  cairo_translate (pen->cr, LAB_STAGE_WIDTH / 2.0 - (is_up ? 0 : 40),
                   table - (is_up ? 32 : head * sin (tilt)) - 70 * sin (G_PI * sqrt (rest)));
  cairo_rotate (pen->cr, tilt - 3 * G_PI * rest);
  cairo_move_to (pen->cr, -6, 0);
  cairo_line_to (pen->cr, -6, 24 - length);
  cairo_line_to (pen->cr, 0, -length);
  cairo_line_to (pen->cr, 6, 24 - length);
  cairo_line_to (pen->cr, 6, 0);
  lab_pen_fill (pen, 0xc0bfbc, 2);
  cairo_move_to (pen->cr, -head, 0);
  cairo_curve_to (pen->cr, -0.7 * head, 42, 0.7 * head, 42, head, 0);
  cairo_close_path (pen->cr);
  lab_pen_fill (pen, 0xc01c28, 2);
}

static const char *
count (gulong n)
{
  return ngettext ("%s toss", "%s tosses", n);
}

/* Translators: A drawing pin is a thumbtack. The button throws one onto the table. */
const LabScene lab_pin_scene = { paint, N_ ("Drawing pin"), fits, N_ ("Toss"), count };
