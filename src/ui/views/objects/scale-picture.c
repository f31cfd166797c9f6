#include "ui/views/objects/scale-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/experiment/measurement.h"
#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/spec.h"

/* How many standard deviations the line reaches to either side. */
#define REACH 3.5
#define MOST_DOTS_HIGH 6
/* A narrower picture has no words. */
#define LEAST_WIDTH 120

typedef struct
{
  double low;
  double high;
} Line;

static double
find_place (Line line, double value)
{
  return line.high > line.low ? (value - line.low) / (line.high - line.low) : 0.5;
}

static guint *
find_pile (LabScaleRow *row, Line line, double value)
{
  return &row->piles[lround (CLAMP (find_place (line, value), 0, 1) * (LAB_SCALE_N_PILES - 1))];
}

static void
set_tick (LabScalePicture *picture, guint tick, Line line, double value)
{
  picture->ticks[tick] = find_place (line, value);
  g_strlcpy (picture->numbers[tick], lab_words_format_decimal (value).text,
             sizeof picture->numbers[tick]);
}

static LabScalePicture
make_measurement (const LabMeasurement *measurement, const LabTrial *trial)
{
  double first = lab_value_to_double (measurement->first);
  double second = lab_value_to_double (measurement->second);
  gboolean is_normal = measurement->curve == LAB_CURVE_NORMAL;
  Line line = is_normal ? (Line){ first - REACH * second, first + REACH * second }
                        : (Line){ first, second };
  LabScalePicture picture = { 1, { { .mark = NAN } }, measurement->curve };
  LabMeasureId measure = measurement->measure;

  set_tick (&picture, 0, line, is_normal ? first - 2 * second : first);
  set_tick (&picture, 1, line, is_normal ? first + 2 * second : second);
  for (gsize i = 0; trial != NULL && i < trial->length; i++)
    (*find_pile (picture.rows, line, trial->readings[i]))++;
  if (trial != NULL && measure != LAB_MEASURE_TOTAL && measure != LAB_MEASURE_RANGE
      && measure != LAB_MEASURE_PRODUCT)
    picture.rows->mark = CLAMP (find_place (line, lab_value_to_double (trial->value)), 0, 1);
  return picture;
}

static double
get_number (const LabExperiment *experiment, guint kind)
{
  return lab_value_to_double (lab_kinds_get_value (&experiment->kinds, kind));
}

/* Piles up the first group, and returns its sum. */
static double
deal_first (LabScaleRow *row, Line line, const LabExperimentSetup *setup,
            const LabExperiment *experiment, const LabTrial *trial)
{
  const GArray *given = lab_edit_get_bag (setup, 0, NULL)->rows;
  double sum = 0;

  for (gsize i = 0; i < (trial != NULL ? trial->length : given->len); i++)
    {
      LabValue value = lab_value_whole (0);
      LabValue count = lab_value_whole (1);

      if (trial != NULL)
        value = lab_kinds_get_value (&experiment->kinds, trial->draws[i]);
      else if (!lab_spec_read_value (lab_bag_rows_get (given, i)->weight, &count)
               || !lab_spec_read_value (lab_bag_rows_get (given, i)->name, &value))
        continue;
      *find_pile (row, line, lab_value_to_double (value)) += count.number;
      sum += lab_value_to_double (value) * (double) count.number;
    }
  return sum;
}

static LabScalePicture
make_groups (const LabExperimentSetup *setup, const LabExperiment *experiment,
             const LabTrial *trial)
{
  const LabBag *pool = experiment->last->bags;
  const double sizes[2] = { experiment->n_draws, (double) (pool->total - experiment->n_draws) };
  LabScalePicture picture = { 2 };
  Line line = { INFINITY, -INFINITY };
  double sums[2];

  for (guint kind = 0; kind < pool->length; kind++)
    line = (Line){ fmin (line.low, get_number (experiment, kind)),
                   fmax (line.high, get_number (experiment, kind)) };
  set_tick (&picture, 0, line, line.low);
  set_tick (&picture, 1, line, line.high);
  sums[0] = deal_first (picture.rows, line, setup, experiment, trial);
  sums[1] = (double) experiment->pooled_total / (double) experiment->kinds.unit - sums[0];
  for (guint kind = 0; kind < pool->length; kind++)
    *find_pile (&picture.rows[1], line, get_number (experiment, kind)) += pool->weights[kind];
  for (guint pile = 0; pile < LAB_SCALE_N_PILES; pile++)
    picture.rows[1].piles[pile] -= picture.rows[0].piles[pile];

  for (guint group = 0; group < 2; group++)
    {
      g_autofree char *name = lab_words_dup_group (setup, group);
      /* Translators: A group's name, and the mean of its values. */
      g_autofree char *label = g_strdup_printf (
          _ ("%s: mean %s"), name, lab_words_format_figure (sums[group] / sizes[group]).text);

      picture.rows[group].mark = find_place (line, sums[group] / sizes[group]);
      g_utf8_strncpy (picture.rows[group].label, label, sizeof picture.rows->label / 4 - 1);
    }
  return picture;
}

LabScalePicture
lab_scale_picture_make (const LabExperimentSetup *setup, const LabExperiment *experiment,
                        const LabTrial *trial)
{
  return experiment->measurement != NULL ? make_measurement (experiment->measurement, trial)
                                         : make_groups (setup, experiment, trial);
}

static void
draw_curve (const LabPen *pen, LabCurve curve, LabBox box)
{
  cairo_move_to (pen->cr, box.x, box.y + box.height);
  for (int step = 0; step <= 70; step++)
    {
      double z = REACH * (step / 35.0 - 1);

      cairo_line_to (pen->cr, box.x + box.width * step / 70,
                     box.y
                         + box.height * (1 - (curve == LAB_CURVE_NORMAL ? exp (-z * z / 2) : 0.7)));
    }
  cairo_line_to (pen->cr, box.x + box.width, box.y + box.height);
  lab_color_set_source (
      pen->cr, lab_color_mix (pen->palette->paper, pen->palette->inks[LAB_INK_EXPECTED], 0.15));
  cairo_fill_preserve (pen->cr);
  lab_pen_stroke (pen, pen->palette->inks[LAB_INK_EXPECTED], fmax (1.5, box.width / 120));
}

/* How the piles of all rows are drawn. */
typedef struct
{
  guint most;     /* In one of them */
  guint n_across; /* The dots that stand side by side in it */
  guint gap;      /* The fewest steps from one to the next */
} Piling;

static Piling
find_piling (const LabScalePicture *picture)
{
  Piling piling = { 1, 1, LAB_SCALE_N_PILES };
  int last = -LAB_SCALE_N_PILES;

  for (int pile = 0; pile < LAB_SCALE_N_PILES; pile++)
    {
      guint count = MAX (picture->rows[0].piles[pile], picture->rows[1].piles[pile]);

      if (count == 0)
        continue;
      piling.most = MAX (piling.most, count);
      piling.gap = MIN (piling.gap, (guint) (pile - last));
      last = pile;
    }
  /* Counts of yes and no make two piles, with room between them. */
  if (picture->n_rows == 2 && piling.gap >= LAB_SCALE_N_PILES - 1)
    piling.n_across = 5;
  return piling;
}

/* Piles that are too high for dots become bars. They come from so far above their place. */
static void
draw_piles (const LabPen *pen, const LabScaleRow *row, Piling piling, LabBox box, double lift,
            LabColor color)
{
  double step = box.width / (LAB_SCALE_N_PILES - 1);
  guint n_high = (piling.most + piling.n_across - 1) / piling.n_across;
  double size = fmin (step * CLAMP (piling.gap, 1.3, 2.6), box.height / n_high);

  for (guint pile = 0; pile < LAB_SCALE_N_PILES; pile++)
    {
      double x = box.x + pile * step;
      double floor = box.y + box.height - lift;
      double inward = 2 * pile < LAB_SCALE_N_PILES ? 1 : -1;
      double height = box.height * row->piles[pile] / piling.most;

      if (n_high > MOST_DOTS_HIGH)
        cairo_rectangle (pen->cr, x - 0.45 * step * MIN (piling.gap, 3), floor - height,
                         0.9 * step * MIN (piling.gap, 3), height);
      for (guint dot = 0, level = 0; n_high <= MOST_DOTS_HIGH && dot < row->piles[pile];
           level = ++dot / piling.n_across)
        lab_pen_trace_oval (pen, x + inward * size * (dot % piling.n_across),
                            floor - size * (level + 0.5), 0.46 * size, 0.46 * size);
    }
  lab_pen_paint (pen, color);
}

static void
draw_line (const LabPen *pen, const LabScalePicture *picture, const LabScaleRow *row, LabBox box,
           double unit, LabColor color)
{
  double y = box.y + box.height;

  cairo_move_to (pen->cr, box.x - unit / 2, y);
  cairo_rel_line_to (pen->cr, box.width + unit, 0);
  for (guint tick = 0; tick < 2; tick++)
    {
      cairo_move_to (pen->cr, box.x + box.width * picture->ticks[tick], y);
      cairo_rel_line_to (pen->cr, 0, 0.35 * unit);
    }
  lab_pen_stroke (pen, pen->palette->faint_text, fmax (1, unit / 12));
  if (isnan (row->mark))
    return;
  cairo_move_to (pen->cr, box.x + box.width * row->mark, y);
  cairo_rel_line_to (pen->cr, 0.4 * unit, 0.65 * unit);
  cairo_rel_line_to (pen->cr, -0.8 * unit, 0);
  lab_pen_paint (pen, color);
}

void
lab_scale_picture_draw (const LabScalePicture *picture, const LabPen *pen, double width,
                        double height, double rest)
{
  double used = fmin (height, 0.95 * width);
  double unit = fmin (width / 13, used / (picture->n_rows == 2 ? 9 : 6));
  double room = (used - 1.2 * unit) / picture->n_rows;
  double heading = picture->n_rows == 2 ? 1.3 * unit : 0.2 * unit;
  Piling piling = find_piling (picture);
  LabBox box = { 1.3 * unit, 0, width - 2.6 * unit, room - heading - 0.8 * unit };

  for (guint i = 0; i < picture->n_rows && unit > 1; i++)
    {
      LabColor color = pen->palette->inks[i == 0 ? LAB_INK_OBSERVED : LAB_INK_SECOND];

      box.y = (height - used) / 2 + i * room + heading;
      if (picture->n_rows == 1)
        draw_curve (pen, picture->curve, box);
      else if (width >= LEAST_WIDTH)
        lab_pen_label (pen, picture->rows[i].label,
                       (LabBox){ 0, box.y - heading, width, 1.2 * unit }, color);
      draw_line (pen, picture, &picture->rows[i], box, unit, color);
      /* Two groups are dealt out from between their lines. */
      draw_piles (pen, &picture->rows[i], piling, box,
                  rest * room * (picture->n_rows == 2 && i == 0 ? -0.5 : 0.5), color);
    }
  for (guint tick = 0; tick < 2 && width >= LEAST_WIDTH; tick++)
    lab_pen_label (pen, picture->numbers[tick],
                   (LabBox){ box.x + box.width * picture->ticks[tick] - 1.3 * unit,
                             box.y + box.height + 0.7 * unit, 2.6 * unit, 1.2 * unit },
                   pen->palette->text);
}
