/* A roulette wheel, and the pockets that a trial's balls fell into. Those that are counted win. */
#include "ui/views/scenes/scene-private.h"

#define N_POCKETS 37
#define MOST_BALLS 12

static const guint8 pockets[N_POCKETS] = { 0,  32, 15, 19, 4,  21, 2,  25, 17, 34, 6, 27, 13,
                                           36, 11, 30, 8,  23, 10, 5,  24, 16, 33, 1, 20, 14,
                                           31, 9,  22, 18, 29, 7,  28, 12, 35, 3,  26 };

static gboolean
fits (const LabShot *shot)
{
  return lab_shot_has_range (shot, 0, N_POCKETS, LAB_MEASURE_COUNT)
         && !shot->experiment->last->bags->keeps_out && shot->experiment->n_draws > 0
         && shot->experiment->n_draws <= MOST_BALLS;
}

static guint
find_place (guint number)
{
  guint place = 0;

  while (pockets[place] != number)
    place++;
  return place;
}

/* Past the green 0, red and black take turns. */
static LabColor
get_color (guint place)
{
  return place == 0 ? 0x1a7a4d : place % 2 == 1 ? 0xc01c28 : 0x241f31;
}

static void
draw_wheel (const LabShot *shot, const LabPen *pen)
{
  const double pocket = 2 * G_PI / N_POCKETS;

  lab_pen_trace_oval (pen, 0, 0, 130, 130);
  lab_pen_fill (pen, 0x865e3c, 2);
  for (guint place = 0; place < N_POCKETS; place++)
    {
      cairo_save (pen->cr);
      cairo_rotate (pen->cr, place * pocket);
      cairo_arc (pen->cr, 0, 0, 122, -G_PI_2 - pocket / 2, -G_PI_2 + pocket / 2);
      cairo_line_to (pen->cr, 0, 0);
      lab_pen_paint (pen, get_color (place));
      lab_pen_label (pen, lab_format_plain (pockets[place]).text, (LabBox){ -8, -119, 16, 16 },
                     0xffffff);
      cairo_restore (pen->cr);
    }
  lab_pen_trace_oval (pen, 0, 0, 78, 78);
  lab_pen_fill (pen, 0xb5835a, 2);
  lab_pen_trace_box (pen, (LabBox){ -44, -4, 88, 8 }, 4);
  lab_pen_trace_box (pen, (LabBox){ -4, -44, 8, 88 }, 4);
  lab_pen_trace_oval (pen, 0, 0, 13, 13);
  lab_pen_paint (pen, 0xf5c211);
  if (shot->trial == NULL)
    return;
  cairo_rotate (pen->cr, find_place (shot->trial->draws[shot->trial->length - 1]) * pocket
                             - 4 * G_PI * lab_shot_get_rest (shot));
  lab_pen_trace_oval (pen, 0, -90 - 34 * lab_shot_get_rest (shot), 7, 7);
  lab_pen_fill (pen, 0xffffff, 1);
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  double size = fmin (40, (double) LAB_STAGE_WIDTH / shot->experiment->n_draws);

  for (guint i = 0; i < lab_shot_count_shown (shot); i++)
    {
      guint number = shot->trial->draws[i];
      double x = LAB_STAGE_WIDTH / 2.0 + (i - (shot->experiment->n_draws - 1) / 2.0) * size;

      lab_pen_trace_oval (pen, x, 290, 0.44 * size, 0.44 * size);
      lab_pen_fill (pen, get_color (find_place (number)), 1);
      lab_pen_label (pen, lab_format_plain (number).text,
                     (LabBox){ x - 0.35 * size, 290 - 0.28 * size, 0.7 * size, 0.56 * size },
                     0xffffff);
      if (shot->experiment->is_counted[number])
        cairo_rectangle (pen->cr, x - 0.4 * size, 313, 0.8 * size, 5);
      lab_pen_paint (pen, lab_pen_get_blue (pen));
    }
  cairo_translate (pen->cr, LAB_STAGE_WIDTH / 2.0, 132);
  draw_wheel (shot, pen);
}

const LabScene lab_roulette_scene = { paint, N_ ("Roulette wheel"), fits, N_ ("Spin") };
