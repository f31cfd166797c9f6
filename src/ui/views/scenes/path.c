/* The running total of a trial whose draws are 1 and −1: a walk, or between two limits a purse. */
#include "ui/views/scenes/scene-private.h"

#define MOST_POINTS 2000
#define MOST_COINS 40

typedef struct
{
  LabBox box;
  gint64 low; /* The totals at its foot and its top */
  gint64 high;
  gsize length; /* The draws at its end */
} Plot;

static gboolean
has_steps (const LabShot *shot)
{
  return lab_shot_has_even_bag (shot, 2, LAB_MEASURE_TOTAL) && shot->experiment->kinds.unit == 1
         && shot->experiment->kinds.numbers[0] * shot->experiment->kinds.numbers[1] == -1;
}

static gboolean
fits_walk (const LabShot *shot)
{
  return has_steps (shot) && shot->experiment->n_draws > 0;
}

static gboolean
fits_purse (const LabShot *shot)
{
  const LabExperiment *experiment = shot->experiment;

  return has_steps (shot) && experiment->rule == lab_rule_get (LAB_RULE_TOTAL)
         && experiment->low < 0 && experiment->low > -MOST_COINS && experiment->high > 0
         && experiment->high <= MOST_COINS + experiment->low;
}

static double
get_y (const Plot *plot, gint64 total)
{
  return plot->box.y
         + plot->box.height * (double) (plot->high - total) / (double) (plot->high - plot->low);
}

static void
draw_level (const LabPen *pen, const Plot *plot, gint64 total, gint64 label, gboolean is_strong)
{
  cairo_move_to (pen->cr, plot->box.x, get_y (plot, total));
  cairo_rel_line_to (pen->cr, plot->box.width, 0);
  lab_pen_stroke (pen, is_strong ? pen->palette->faint_text : pen->palette->rule,
                  is_strong ? 2 : 1);
  lab_pen_label (pen, lab_format_integer (label).text,
                 (LabBox){ 0, get_y (plot, total) - 10, plot->box.x - 6, 20 },
                 pen->palette->faint_text);
}

/* Returns the total so far. */
static gint64
draw_path (const LabShot *shot, const LabPen *pen, const Plot *plot)
{
  gsize n_shown = lab_shot_count_shown (shot);
  gint64 total = 0;
  double x;
  double y;

  cairo_move_to (pen->cr, plot->box.x, get_y (plot, 0));
  for (gsize i = 0; i < n_shown; i++)
    {
      total += shot->experiment->kinds.numbers[shot->trial->draws[i]];
      if (i % (1 + plot->length / MOST_POINTS) == 0 || i + 1 == n_shown)
        cairo_line_to (pen->cr,
                       plot->box.x + plot->box.width * (double) (i + 1) / (double) plot->length,
                       get_y (plot, total));
    }
  cairo_get_current_point (pen->cr, &x, &y);
  lab_pen_stroke (pen, lab_pen_get_blue (pen), plot->length > 100 ? 2 : 4);
  lab_pen_trace_oval (pen, x, y, 8, 8);
  lab_pen_fill (pen, lab_pen_get_blue (pen), 1);
  return total;
}

static void
paint_walk (const LabShot *shot, const LabPen *pen)
{
  gint64 reach =
      MIN (shot->experiment->n_draws, 2 * (gint64) ceil (sqrt (shot->experiment->n_draws)));
  gint64 total = 0;
  Plot plot;

  for (gsize i = 0; shot->trial != NULL && i < shot->trial->length; i++)
    {
      total += shot->experiment->kinds.numbers[shot->trial->draws[i]];
      reach = MAX (reach, ABS (total));
    }
  reach += reach % 2;
  plot = (Plot){ { 44, 14, LAB_STAGE_WIDTH - 56, LAB_STAGE_HEIGHT - 28 },
                 -reach,
                 reach,
                 shot->experiment->n_draws };
  for (gint64 level = -reach; level <= reach; level += reach / 2)
    draw_level (pen, &plot, level, level, level == 0);
  draw_path (shot, pen, &plot);
}

/* The purse starts with what the low limit lets it lose. */
static void
paint_purse (const LabShot *shot, const LabPen *pen)
{
  Plot plot = { { 36, 14, LAB_STAGE_WIDTH - 120, LAB_STAGE_HEIGHT - 28 },
                shot->experiment->low,
                shot->experiment->high,
                MAX (shot->trial != NULL ? shot->trial->length : 0, 12) };
  double thickness = get_y (&plot, 0) - get_y (&plot, 1);
  gint64 total;

  draw_level (pen, &plot, 0, -plot.low, FALSE);
  draw_level (pen, &plot, plot.low, 0, TRUE);
  draw_level (pen, &plot, plot.high, plot.high - plot.low, TRUE);
  total = draw_path (shot, pen, &plot);
  for (gint64 coin = plot.low + 1; coin <= total; coin++)
    {
      lab_pen_trace_box (
          pen, (LabBox){ LAB_STAGE_WIDTH - 66, get_y (&plot, coin) + 1, 62, thickness - 2 },
          fmin (6, thickness / 3));
      lab_pen_fill (pen, 0xf5c211, 1.5);
    }
}

static const char *
count_walks (gulong n)
{
  return ngettext ("%s walk", "%s walks", n);
}

/* Translators: A random walk, and a button that makes one. */
const LabScene lab_walk_scene = { paint_walk, N_ ("Path of a walk"), fits_walk, N_ ("Walk"),
                                  count_walks };
const LabScene lab_purse_scene = { paint_purse, N_ ("Gambler’s purse"), fits_purse, N_ ("New Game"),
                                   lab_count_games };
