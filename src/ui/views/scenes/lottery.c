/* Lottery balls, and a ticket on which the counted numbers are crossed. */
#include "ui/views/scenes/scene-private.h"

#define MOST_NUMBERS 100
#define MOST_BALLS 10

static gboolean
fits (const LabShot *shot)
{
  return lab_shot_has_range (shot, 1, 0, LAB_MEASURE_COUNT)
         && shot->experiment->last->bags->keeps_out
         && shot->experiment->kinds.length <= MOST_NUMBERS && shot->experiment->n_draws > 0
         && shot->experiment->n_draws <= MOST_BALLS;
}

static gboolean
has_come (const LabShot *shot, guint kind)
{
  for (gsize i = 0; i < lab_shot_count_shown (shot); i++)
    if (shot->trial->draws[i] == kind)
      return TRUE;
  return FALSE;
}

static void
draw_ticket (const LabShot *shot, const LabPen *pen)
{
  const LabColor pencil = 0x1a5fb4;
  guint n_across = (guint) ceil (sqrt (shot->experiment->kinds.length));
  double size = 224.0 / n_across;

  lab_pen_trace_box (pen, (LabBox){ 80, 78, 240, 240 }, 8);
  lab_pen_fill (pen, 0xfff6d6, 1.5);
  for (guint kind = 0; kind < shot->experiment->kinds.length; kind++)
    {
      guint line = kind / n_across;
      LabBox box = { 88 + size * (kind % n_across) + 1.5, 86 + size * line + 1.5, size - 3,
                     size - 3 };
      gboolean is_crossed = shot->experiment->is_counted[kind];
      gboolean is_hit = is_crossed && has_come (shot, kind);

      lab_pen_trace_box (pen, box, 3);
      lab_pen_fill (pen, is_hit ? pencil : 0xffffff, 0.6);
      for (int stroke = 0; stroke < 2 && is_crossed && !is_hit; stroke++)
        {
          cairo_move_to (pen->cr, box.x + 3, box.y + (stroke == 0 ? 3 : box.height - 3));
          cairo_rel_line_to (pen->cr, box.width - 6, (stroke == 0 ? 1 : -1) * (box.height - 6));
        }
      lab_pen_stroke (pen, lab_color_mix (pencil, 0xffffff, 0.45), 3);
      lab_pen_label (pen, lab_format_plain (kind + 1).text,
                     (LabBox){ box.x, box.y + 0.2 * box.height, box.width, 0.6 * box.height },
                     is_hit       ? 0xffffff
                     : is_crossed ? 0
                                  : 0x77767b);
    }
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  double size = fmin (66, (double) LAB_STAGE_WIDTH / shot->experiment->n_draws);

  draw_ticket (shot, pen);
  for (guint i = 0; i < shot->experiment->n_draws; i++)
    {
      gboolean is_drawn = i < lab_shot_count_shown (shot);
      gboolean is_hit = is_drawn && shot->experiment->is_counted[shot->trial->draws[i]];
      double x = LAB_STAGE_WIDTH / 2.0 + (i - (shot->experiment->n_draws - 1) / 2.0) * size;

      lab_pen_trace_oval (pen, x, 34, 0.45 * size, 0.45 * size);
      lab_pen_fill (pen, is_hit ? 0x1a5fb4 : 0xf6f5f4, is_hit ? 4 : 1.5);
      lab_pen_label (pen, is_drawn ? lab_format_plain (shot->trial->draws[i] + 1).text : "?",
                     (LabBox){ x - 0.35 * size, 34 - 0.27 * size, 0.7 * size, 0.54 * size },
                     is_hit ? 0xffffff : 0x241f31);
    }
}

const LabScene lab_lottery_scene = { paint, N_ ("Lottery ticket"), fits };
