/* A horse for each total of two dice, which goes on a length whenever that is rolled. */
#include "core/trials/pair.h"
#include "setup/dice.h"
#include "ui/views/scenes/scene-private.h"

#define MOST_SIDES 8
#define LEAST_LENGTHS 20

static gboolean
fits (const LabShot *shot)
{
  return shot->step->setup->kind == &lab_pair_setup_kind
         && LAB_DICE_SETUP (shot->step->setup)->sides <= MOST_SIDES;
}

/* About 40 long and 26 high, with its nose at 0, 0. */
static void
draw_horse (const LabPen *pen, LabColor color, double stride)
{
  for (int leg = 0; leg < 4; leg++)
    {
      cairo_move_to (pen->cr, leg < 2 ? -29 : -15, 3);
      cairo_rel_line_to (pen->cr, (leg % 2 == 0 ? -1 : 1) * (2 + 5 * stride), 9);
    }
  cairo_move_to (pen->cr, -33, -1);
  cairo_rel_curve_to (pen->cr, -4, -2, -6, 1, -7, 6);
  cairo_move_to (pen->cr, -9, -9);
  cairo_rel_line_to (pen->cr, -1, -3);
  lab_pen_stroke (pen, color, 2.2);
  cairo_move_to (pen->cr, -14, 0);
  cairo_line_to (pen->cr, -9, -8);
  cairo_line_to (pen->cr, -3, -5);
  lab_pen_stroke (pen, color, 5);
  lab_pen_trace_oval (pen, -22, 1, 12, 5);
  lab_pen_paint (pen, color);
}

static guint
find_latest (const LabShot *shot)
{
  guint total = 0;

  for (guint i = 0; i < 2 && shot->number > 0; i++)
    {
      g_autoptr (LabDie) die = lab_dice_dup_die (shot->run, shot->number, i);

      total += lab_die_get_value (die);
    }
  return total;
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  guint n_lanes = 2 * lab_dice_get_sides (shot->run) - 1;
  double height = (double) LAB_STAGE_HEIGHT / n_lanes;
  double size = fmin (height, 32);
  guint latest = find_latest (shot);
  guint64 lead = LEAST_LENGTHS;

  for (guint lane = 0; lane < n_lanes; lane++)
    lead = MAX (lead, lab_pair_count_total (shot->run, lane + 2).count);
  for (guint lane = 0; lane < n_lanes; lane++)
    {
      double rest = lane + 2 == latest ? lab_shot_get_rest (shot) : 0;
      double lengths = (double) lab_pair_count_total (shot->run, lane + 2).count - rest;

      cairo_rectangle (pen->cr, 0, lane * height, LAB_STAGE_WIDTH, height);
      lab_pen_paint (pen,
                     lab_color_mix (pen->palette->paper, 0x2ec27e, lane % 2 == 0 ? 0.22 : 0.1));
      lab_pen_label (pen, lab_format_plain (lane + 2).text,
                     (LabBox){ 2, (lane + 0.5) * height - 0.4 * size, 28, 0.8 * size },
                     pen->palette->text);
      cairo_save (pen->cr);
      cairo_translate (pen->cr, 80 + (LAB_STAGE_WIDTH - 84) * lengths / (double) lead,
                       (lane + 0.5) * height);
      cairo_scale (pen->cr, size / 28, size / 28);
      draw_horse (pen,
                  lane + 2 == latest ? lab_pen_get_blue (pen)
                                     : lab_color_mix (0x986a44, pen->palette->text, 0.2),
                  fabs (sin (2 * G_PI * rest)));
      cairo_restore (pen->cr);
    }
  cairo_move_to (pen->cr, 81, 0);
  cairo_rel_line_to (pen->cr, 0, LAB_STAGE_HEIGHT);
  lab_pen_stroke (pen, pen->palette->faint_text, 0.7);
}

static char *
dup_caption (const LabShot *shot)
{
  g_autoptr (LabDie) first = lab_dice_dup_die (shot->run, shot->number, 0);
  guint total = find_latest (shot);
  g_autofree char *sum = g_strdup_printf ("%u + %u = %u", lab_die_get_value (first),
                                          total - lab_die_get_value (first), total);

  return shot->number > 0 ? lab_format_isolate (sum) : g_strdup ("");
}

const LabScene lab_race_scene = {
  paint, N_ ("Horse race"), fits, NULL, lab_count_rolls, dup_caption
};
