/* Monty Hall. A trial is one draw: what is behind the door that was picked. That settles the game,
 * since the host always opens a goat's door. Which of the other two he opens has no bearing on it,
 * so that goes by the trial's number. */
#include "ui/views/scenes/scene-private.h"

#define WOOD 0x986a44
#define GOAT 0x9a9996
#define DARK 0x3d3846
#define ROOM 0xf1ebe0

static gboolean
fits (const LabShot *shot)
{
  const LabBag *bag = shot->experiment != NULL ? shot->experiment->last->bags : NULL;

  return bag != NULL && !lab_step_is_mystery (shot->step) && shot->experiment->n_stages == 1
         && shot->experiment->n_draws == 1 && bag->length == 2
         && bag->weights[1] == 2 * bag->weights[0];
}

static guint
find_opened (const LabShot *shot)
{
  guint64 number = shot->number + (shot->game.state == LAB_GAME_OPEN);

  return (shot->game.door + 1 + (number * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 63))
         % LAB_N_DOORS;
}

static gboolean
is_car_picked (const LabShot *shot)
{
  return shot->trial->draws[0] == 0;
}

static void
draw_goat (const LabPen *pen)
{
  for (int leg = 0; leg < 4; leg++)
    {
      cairo_move_to (pen->cr, (const double[]){ -12, -3, 20, 29 }[leg], -38);
      cairo_rel_line_to (pen->cr, 0, 36);
    }
  cairo_move_to (pen->cr, 36, -52);
  cairo_rel_line_to (pen->cr, 6, -9);
  lab_pen_stroke (pen, GOAT, 5);
  cairo_move_to (pen->cr, -12, -50);
  cairo_line_to (pen->cr, -22, -72);
  lab_pen_stroke (pen, GOAT, 14);
  lab_pen_trace_oval (pen, 9, -46, 30, 17);
  lab_pen_trace_oval (pen, -28, -74, 15, 10);
  lab_pen_paint (pen, GOAT);
  for (int horn = 0; horn < 2; horn++)
    {
      cairo_move_to (pen->cr, -25 + 7 * horn, -82);
      cairo_rel_curve_to (pen->cr, 1, -10, 6, -15, 12, -16);
    }
  cairo_move_to (pen->cr, -36, -66);
  cairo_rel_line_to (pen->cr, 0, 9);
  lab_pen_stroke (pen, DARK, 3);
  lab_pen_trace_oval (pen, -30, -77, 2, 2);
  lab_pen_paint (pen, DARK);
}

static void
draw_car (const LabPen *pen)
{
  lab_pen_trace_box (pen, (LabBox){ -28, -60, 56, 40 }, 14);
  lab_pen_trace_box (pen, (LabBox){ -48, -38, 96, 26 }, 9);
  lab_pen_paint (pen, 0xc01c28);
  lab_pen_trace_box (pen, (LabBox){ -21, -54, 19, 15 }, 4);
  lab_pen_trace_box (pen, (LabBox){ 2, -54, 19, 15 }, 4);
  lab_pen_paint (pen, 0xd6e8fb);
  for (int side = -1; side <= 1; side += 2)
    {
      lab_pen_trace_oval (pen, 27 * side, -11, 11, 11);
      lab_pen_paint (pen, DARK);
      lab_pen_trace_oval (pen, 27 * side, -11, 4, 4);
      lab_pen_paint (pen, ROOM);
    }
}

/* It swings from shut at 0 to wide open at 1. */
static void
draw_door (const LabPen *pen, guint door, double swing, gboolean has_car)
{
  LabBox frame = { -56, -230, 112, 230 };

  lab_pen_trace_box (pen, frame, 6);
  lab_pen_paint (pen, ROOM);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, 0, -12);
  if (swing > 0)
    (has_car ? draw_car : draw_goat) (pen);
  cairo_restore (pen->cr);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, frame.x, 0);
  cairo_scale (pen->cr, 1 - 0.95 * swing, 1);
  lab_pen_trace_box (pen, (LabBox){ 0, frame.y, frame.width, frame.height }, 6);
  lab_pen_paint (pen, WOOD);
  lab_pen_trace_box (pen, (LabBox){ 16, -210, 80, 80 }, 4);
  lab_pen_paint (pen, lab_color_mix (WOOD, 0, 0.15));
  lab_pen_trace_oval (pen, 96, -105, 6, 6);
  lab_pen_paint (pen, 0xf5c211);
  cairo_restore (pen->cr);
  lab_pen_label (pen, lab_format_plain (door + 1).text, (LabBox){ -40, -198, 80, 56 },
                 swing < 0.3 ? 0xffffff : WOOD);
  lab_pen_trace_box (pen, frame, 6);
  lab_pen_stroke (pen, WOOD, 4);
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  gboolean is_open = shot->game.state == LAB_GAME_OPEN;
  gboolean is_over = !is_open && shot->trial != NULL;
  guint opened = find_opened (shot);
  guint other = LAB_N_DOORS - shot->game.door - opened;
  guint chosen = shot->game.state == LAB_GAME_SWITCHED ? other : shot->game.door;
  double swing = 1 - lab_shot_get_rest (shot);

  for (guint door = 0; door < LAB_N_DOORS; door++)
    {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, (door + 0.5) * LAB_STAGE_WIDTH / LAB_N_DOORS, 295);
      draw_door (pen, door,
                 is_over                     ? (door == opened ? 1 : swing)
                 : is_open && door == opened ? swing
                                             : 0,
                 is_over && door == (is_car_picked (shot) ? shot->game.door : other));
      if (door == chosen && (is_open || is_over))
        {
          lab_pen_trace_box (pen, (LabBox){ -60, -234, 120, 238 }, 9);
          lab_pen_stroke (pen, lab_pen_get_blue (pen), 5);
          lab_pen_label (pen, _ ("Your door"), (LabBox){ -64, -270, 128, 26 },
                         lab_pen_get_blue (pen));
        }
      cairo_restore (pen->cr);
    }
}

static char *
dup_caption (const LabShot *shot)
{
  switch (shot->trial != NULL || shot->game.state == LAB_GAME_OPEN ? shot->game.state
                                                                   : LAB_GAME_WATCHED)
    {
    case LAB_GAME_OPEN:
      /* Translators: The numbers of two doors. */
      return g_strdup_printf (_ ("You pick door %s. The host opens door %s."),
                              lab_format_plain (shot->game.door + 1).text,
                              lab_format_plain (find_opened (shot) + 1).text);
    case LAB_GAME_STAYED:
      return g_strdup (is_car_picked (shot) ? _ ("You stay, and win the car.")
                                            : _ ("You stay, and get a goat."));
    case LAB_GAME_SWITCHED:
      return g_strdup (is_car_picked (shot) ? _ ("You switch, and get a goat.")
                                            : _ ("You switch, and win the car."));
    case LAB_GAME_WATCHED:
      break;
    }
  return g_strdup (shot->trial == NULL    ? _ ("Click a door to pick it.")
                   : is_car_picked (shot) ? _ ("Staying wins this game.")
                                          : _ ("Switching wins this game."));
}

const char *
lab_count_games (gulong n)
{
  return ngettext ("%s game", "%s games", n);
}

const LabScene lab_doors_scene = { paint,           N_ ("Three doors"), fits,
                                   N_ ("New Game"), lab_count_games,    dup_caption };
