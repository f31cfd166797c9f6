/* Rolls of two dice, from a bag of their 36 pairs in order. Those that are counted stand out. */
#include "ui/views/objects/die-shape.h"
#include "ui/views/scenes/scene-private.h"

#define MOST_PAIRS 36

static gboolean
fits (const LabShot *shot)
{
  return lab_shot_has_even_bag (shot, 36, LAB_MEASURE_COUNT)
         && !shot->experiment->last->bags->keeps_out && shot->experiment->n_draws > 0
         && shot->experiment->n_draws <= MOST_PAIRS;
}

static void
draw_pair (const LabPen *pen, guint kind, LabColor color, double radius)
{
  for (int die = 0; die < 2; die++)
    {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, radius * (2 * die - 1), 0);
      lab_die_shape_draw (pen, 6, kind == LAB_NO_KIND ? 0 : 1 + (die == 0 ? kind / 6 : kind % 6),
                          "?", color, radius);
      cairo_restore (pen->cr);
    }
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  guint n_across = (guint) ceil (sqrt (shot->experiment->n_draws / 1.6));
  guint n_lines = (shot->experiment->n_draws + n_across - 1) / n_across;
  double width = (double) LAB_STAGE_WIDTH / n_across;
  double height = (double) LAB_STAGE_HEIGHT / n_lines;
  double radius = fmin (width / 4.8, height / 2.5);

  for (guint i = 0; i < shot->experiment->n_draws; i++)
    {
      guint kind = i < lab_shot_count_shown (shot) ? shot->trial->draws[i] : LAB_NO_KIND;
      gboolean is_counted = kind != LAB_NO_KIND && shot->experiment->is_counted[kind];
      guint line = i / n_across;

      cairo_save (pen->cr);
      cairo_translate (pen->cr, (i % n_across + 0.5) * width, (line + 0.5) * height);
      draw_pair (pen, kind,
                 is_counted ? lab_pen_get_blue (pen)
                            : lab_color_mix (pen->palette->paper, pen->palette->faint_text, 0.65),
                 radius);
      if (is_counted)
        {
          lab_pen_trace_box (pen,
                             (LabBox){ -2.25 * radius, -1.2 * radius, 4.5 * radius, 2.4 * radius },
                             0.4 * radius);
          lab_pen_stroke (pen, lab_pen_get_blue (pen), 3);
        }
      cairo_restore (pen->cr);
    }
}

const LabScene lab_pairs_scene = { paint, N_ ("Pairs of dice"), fits, N_ ("Roll") };
