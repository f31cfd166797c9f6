/* A Galton board: each draw sends the ball left or right, and the counted kind is right. */
#include "ui/views/scenes/scene-private.h"

#define MOST_ROWS 24
#define TOP 16
#define BINS 190

static gboolean
fits (const LabShot *shot)
{
  return lab_shot_has_even_bag (shot, 2, LAB_MEASURE_COUNT) && shot->experiment->unpaid == NULL
         && !shot->experiment->last->bags->keeps_out && shot->experiment->n_draws >= 2
         && shot->experiment->n_draws <= MOST_ROWS
         && shot->experiment->is_counted[0] != shot->experiment->is_counted[1];
}

static double
get_gap (const LabShot *shot)
{
  return fmin (48, (LAB_STAGE_WIDTH - 20.0) / (shot->experiment->n_draws + 1));
}

/* Of a peg, or past the last row of a bin. */
static double
get_x (const LabShot *shot, double row, double n_rights)
{
  return LAB_STAGE_WIDTH / 2.0 + (n_rights - row / 2) * get_gap (shot);
}

static double
get_y (const LabShot *shot, double row)
{
  return TOP + 12 + row * (BINS - TOP - 12) / shot->experiment->n_draws;
}

/* The balls lie in it one by one for as long as they fit, and then it is the chart's bar. */
static void
draw_pile (const LabShot *shot, const LabPen *pen, guint bin, guint64 count, guint64 most)
{
  double x = get_x (shot, shot->experiment->n_draws, bin);
  double size = get_gap (shot) / 2.3;
  double depth = LAB_STAGE_HEIGHT - 4 - BINS - 8;

  if ((double) most <= 2 * floor (depth / size))
    for (guint ball = 0; ball < count; ball++)
      lab_pen_trace_oval (pen, x + size * (ball % 2 - 0.5),
                          LAB_STAGE_HEIGHT - 4 - size * (floor (ball / 2.0) + 0.5), 0.47 * size,
                          0.47 * size);
  else
    cairo_rectangle (pen->cr, x - size, LAB_STAGE_HEIGHT - 4, 2 * size,
                     -depth * (double) count / (double) most);
  lab_pen_paint (pen, lab_pen_get_blue (pen));
}

static void
draw_bins (const LabShot *shot, const LabPen *pen)
{
  guint n_rows = shot->experiment->n_draws;
  guint64 counts[MOST_ROWS + 1];
  guint64 most = 0;

  for (guint bin = 0; bin <= n_rows; bin++)
    {
      counts[bin] = lab_histogram_count (lab_run_get_histogram (shot->run), LAB_TAIL_EXACTLY,
                                         lab_value_whole (bin));
      most = MAX (most, counts[bin]);
    }
  if (shot->done < 1 && shot->trial != NULL)
    counts[shot->trial->value.number]--;
  for (guint bin = 0; bin <= n_rows; bin++)
    draw_pile (shot, pen, bin, counts[bin], most);
  for (guint wall = 0; wall <= n_rows + 1; wall++)
    {
      cairo_move_to (pen->cr, get_x (shot, n_rows, wall - 0.5), BINS + 4);
      cairo_line_to (pen->cr, get_x (shot, n_rows, wall - 0.5), LAB_STAGE_HEIGHT - 3);
    }
  cairo_line_to (pen->cr, get_x (shot, n_rows, -0.5), LAB_STAGE_HEIGHT - 3);
  lab_pen_stroke (pen, pen->palette->faint_text, 1.5);
}

static void
draw_ball (const LabShot *shot, const LabPen *pen)
{
  double reached = shot->done * (double) shot->trial->length;
  double n_rights = 0;
  double x;
  double y;

  cairo_move_to (pen->cr, get_x (shot, 0, 0), get_y (shot, 0) - 7);
  for (guint row = 0; row < reached; row++)
    {
      double part = fmin (1, reached - row);

      n_rights += part * shot->experiment->is_counted[shot->trial->draws[row]];
      cairo_line_to (pen->cr, get_x (shot, row + part, n_rights),
                     get_y (shot, row + part * part) - 7);
    }
  cairo_get_current_point (pen->cr, &x, &y);
  lab_pen_stroke (pen, lab_color_mix (pen->palette->paper, lab_pen_get_blue (pen), 0.6), 3);
  lab_pen_trace_oval (pen, x, y, 6, 6);
  lab_pen_paint (pen, lab_pen_get_blue (pen));
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  for (guint row = 0; row < shot->experiment->n_draws; row++)
    for (guint peg = 0; peg <= row; peg++)
      lab_pen_trace_oval (pen, get_x (shot, row, peg), get_y (shot, row), 2.5, 2.5);
  lab_pen_paint (pen, pen->palette->faint_text);
  draw_bins (shot, pen);
  if (shot->trial != NULL)
    draw_ball (shot, pen);
}

static const char *
count (gulong n)
{
  return ngettext ("%s ball", "%s balls", n);
}

/* Translators: The board, and “Drop” is a button that lets a ball fall through it. */
const LabScene lab_galton_scene = { paint, N_ ("Galton board"), fits, N_ ("Drop"), count };
