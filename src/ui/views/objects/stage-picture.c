#include "ui/views/objects/stage-picture.h"

#include <math.h>

#include "core/experiment/sequence.h"
#include "report/model/format.h"
#include "report/model/language.h"

#define MOST_MARBLES 18
#define GOLDEN 0.6180339887
#define CLOTH 0xc8965a

typedef struct
{
  LabObject object;
  const LabKinds *kinds;
  const LabBag *bag;
  const guint16 *draws;
  gsize n_draws;
} Stage;

static void
list_sectors (LabStagePicture *picture, const LabExperimentSetup *setup, const Stage *stage,
              guint64 trial)
{
  const LabBag *bag = stage->bag;
  gboolean has_sectors = bag->n_present <= LAB_STAGE_PICTURE_MAX_ITEMS;
  double start = 0;

  for (guint entry = 0; entry < bag->length; entry++)
    {
      double share = (double) bag->weights[entry] / (double) bag->total;

      if (stage->n_draws > 0 && bag->kinds[entry] == stage->draws[stage->n_draws - 1])
        picture->pointer =
            start + share * (0.15 + 0.7 * fmod (GOLDEN * (double) (trial % 1000), 1));
      if (share > 0 && has_sectors)
        {
          picture->tokens[picture->n_items] =
              lab_tokens_make (setup, stage->object, stage->kinds, bag->kinds[entry]);
          picture->shares[picture->n_items++] = share;
        }
      start += share;
    }
}

/* Where they are too many, evenly spaced ones stand for all. */
static void
list_marbles (LabStagePicture *picture, const LabExperimentSetup *setup, const Stage *stage)
{
  const LabBag *bag = stage->bag;
  g_autofree guint64 *gone = g_new0 (guint64, stage->kinds->length);
  guint64 total = lab_bag_weigh_rest (bag, stage->n_draws);
  guint length = bag->has_counts ? MIN (total, MOST_MARBLES) : MOST_MARBLES;
  guint64 passed = 0;

  for (gsize i = 0; stage->bag->keeps_out && i < stage->n_draws; i++)
    gone[stage->draws[i]]++;
  for (guint entry = 0; entry < bag->length; entry++)
    {
      passed += bag->weights[entry] - gone[bag->kinds[entry]];
      while (picture->n_items < length
             && (picture->n_items + 0.5) / length * (double) total < (double) passed)
        picture->tokens[picture->n_items++] =
            lab_tokens_make (setup, stage->object, stage->kinds, bag->kinds[entry]);
    }
  picture->n_left = bag->has_counts && total > length ? total : 0;
}

static guint
find_first_kind (const LabBag *bag)
{
  guint entry = 0;

  while (bag->weights[entry] == 0)
    entry++;
  return bag->kinds[entry];
}

static LabStagePicture
make_stage (const LabExperimentSetup *setup, const Stage *stage, guint64 trial)
{
  LabForm form = lab_object_get_form (stage->object);
  LabStagePicture picture = { stage->object, lab_mystery_is_closed (setup->mystery),
                              stage->bag->keeps_out, .has_result = stage->n_draws > 0 };

  if (picture.has_result)
    picture.result =
        lab_tokens_make (setup, stage->object, stage->kinds, stage->draws[stage->n_draws - 1]);
  else if (!picture.is_hidden && (form == LAB_FORM_COIN || form == LAB_FORM_DIE))
    picture.result =
        lab_tokens_make (setup, stage->object, stage->kinds, find_first_kind (stage->bag));

  if (!picture.is_hidden && form == LAB_FORM_SPINNER)
    list_sectors (&picture, setup, stage, trial);
  else if (!picture.is_hidden && form == LAB_FORM_BAG)
    list_marbles (&picture, setup, stage);
  return picture;
}

static void
write_at (const LabPen *pen, const char *text, double x, double y, double radius, LabColor color)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, y);
  lab_pen_write (pen, text, radius, color);
  cairo_restore (pen->cr);
}

static void
draw_spinner (const LabStagePicture *picture, const LabPen *pen, double radius, double rest)
{
  cairo_t *cr = pen->cr;
  double start = -G_PI_2;

  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  lab_pen_fill (pen, pen->palette->rule, 1);
  if (picture->n_items == 0)
    write_at (pen, picture->has_result ? picture->result.text : "?", 0, 0.55 * radius, 0.3 * radius,
              pen->palette->text);
  for (guint i = 0; i < picture->n_items; i++)
    {
      LabColor color = lab_tokens_get_rgb (picture->tokens[i].color);
      double angle = 2 * G_PI * picture->shares[i];

      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, radius, start, start + angle);
      cairo_close_path (cr);
      lab_pen_fill (pen, color, 1);
      write_at (pen, picture->tokens[i].text, 0.76 * radius * cos (start + angle / 2),
                0.76 * radius * sin (start + angle / 2), radius * fmin (0.2, 0.36 * angle),
                lab_color_for_text_on (color));
      start += angle;
    }

  cairo_rotate (cr, 2 * G_PI * (picture->pointer - 1.5 * rest));
  cairo_move_to (cr, 0, -0.62 * radius);
  cairo_arc (cr, 0, 0, 0.1 * radius, -0.2, G_PI + 0.2);
  cairo_close_path (cr);
  lab_color_set_source (cr, 0xffffff);
  cairo_fill_preserve (cr);
  lab_color_set_source (cr, 0);
  cairo_set_line_width (cr, fmax (1, 0.025 * radius));
  cairo_stroke (cr);
}

static void
draw_sack (const LabPen *pen, double radius, gboolean is_closed)
{
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cairo_scale (cr, radius, radius);
  cairo_move_to (cr, -0.28, -0.66);
  cairo_curve_to (cr, -0.8, -0.35, -1, 0.2, -0.95, 0.6);
  cairo_curve_to (cr, -0.92, 0.98, -0.6, 0.98, 0, 0.98);
  cairo_curve_to (cr, 0.6, 0.98, 0.92, 0.98, 0.95, 0.6);
  cairo_curve_to (cr, 1, 0.2, 0.8, -0.35, 0.28, -0.66);
  cairo_line_to (cr, 0.44, -0.96);
  cairo_curve_to (cr, 0.2, -0.86, -0.2, -0.86, -0.44, -0.96);
  cairo_close_path (cr);
  cairo_line_to (cr, 0.28, -0.66);
  cairo_restore (cr);
  lab_pen_fill (pen, lab_color_mix (pen->palette->paper, CLOTH, is_closed ? 1 : 0.3),
                fmax (1, 0.03 * radius));
}

static void
draw_bag (const LabStagePicture *picture, const LabPen *pen, double radius, double rest)
{
  guint n_across = picture->n_items <= 6 ? 3 : picture->n_items <= 10 ? 4 : 6;
  double size = radius * fmin (0.24, 0.8 / n_across);
  double done = 1 - sqrt (rest);

  draw_sack (pen, radius, picture->is_hidden);
  if (picture->is_hidden)
    write_at (pen, "?", 0, 0.25 * radius, 0.5 * radius, 0);
  if (picture->n_left > 0)
    write_at (pen, lab_format_count (picture->n_left).text, 0, -0.4 * radius, 0.2 * radius,
              pen->palette->text);
  /* A stride that shares no factor with their number mixes the marbles. */
  for (guint i = 0, place = 0, row = 0; i < picture->n_items; i++)
    {
      guint item = (guint) ((picture->n_items % 7 != 0 ? 7UL : 5UL) * i % picture->n_items);

      lab_pen_put_piece (pen, LAB_OBJECT_BAG, &picture->tokens[item],
                         2 * size * (place - (n_across - row - 1) / 2.0),
                         0.86 * radius - size * (1 + 1.76 * row), 0.96 * size);
      if (++place == n_across - row)
        {
          place = 0;
          row++;
        }
    }

  /* The drawn marble comes up through the neck, and then either stays out or drops back in. */
  if (picture->has_result && picture->keeps_out)
    lab_pen_put_piece (pen, LAB_OBJECT_BAG, &picture->result, 0.8 * radius * pow (done, 4),
                       -0.76 * radius * fmin (1, 1.5 * done), 0.22 * radius);
  else if (picture->has_result && rest > 0)
    lab_pen_put_piece (pen, LAB_OBJECT_BAG, &picture->result, 0, -0.76 * radius * sin (G_PI * done),
                       0.22 * radius);
}

static void
draw_deck (const LabStagePicture *picture, const LabPen *pen, double radius, double rest)
{
  double left = picture->has_result ? -0.58 * radius : 0;

  for (int i = 2; i >= 0; i--)
    lab_pen_put_piece (pen, picture->object, NULL, left + (i - 1) * 0.04 * radius,
                       (i - 1) * 0.04 * radius, 0.72 * radius);
  if (picture->has_result)
    lab_pen_put_piece (pen, picture->object, &picture->result, -left * (1 - 2 * rest), 0,
                       0.72 * radius);
}

static void
draw_tossed (const LabStagePicture *picture, const LabPen *pen, double radius, double rest)
{
  lab_pen_draw_piece (pen, picture->object,
                      picture->is_hidden && !picture->has_result ? NULL : &picture->result,
                      radius * (1 - 0.22 * sqrt (rest)));
}

static void
draw_stage (const LabStagePicture *picture, const LabPen *pen, double radius, double rest)
{
  cairo_save (pen->cr);
  cairo_new_path (pen->cr);
  switch (lab_object_get_form (picture->object))
    {
    case LAB_FORM_COIN:
      cairo_scale (pen->cr, 1, fmax (0.05, fabs (cos (2 * G_PI * rest))));
      draw_tossed (picture, pen, radius, rest);
      break;
    case LAB_FORM_DIE:
      cairo_rotate (pen->cr, -G_PI * rest);
      draw_tossed (picture, pen, radius, rest);
      break;
    case LAB_FORM_SPINNER:
      draw_spinner (picture, pen, radius, rest);
      break;
    case LAB_FORM_BAG:
      draw_bag (picture, pen, radius, rest);
      break;
    case LAB_FORM_DECK:
      draw_deck (picture, pen, radius, rest);
      break;
    case LAB_FORM_SCALE:
      g_assert_not_reached ();
    }
  cairo_restore (pen->cr);
}

/* A trial's draws from one object. Of a chain, the second shows only the last draw. */
static void
find_draws (const LabExperiment *experiment, const LabTrial *trial, guint object, Stage *stage)
{
  const LabSequence *sequence = experiment->sequence;
  gsize first = 0;
  gsize end;

  while (first < trial->length && lab_experiment_find_object (experiment, first) < object)
    first++;
  for (end = first; end < trial->length && lab_experiment_find_object (experiment, end) == object;)
    end++;
  if (end == first)
    return;
  if (sequence != NULL && sequence->link == LAB_LINK_CHAIN)
    first = end - 1;
  stage->bag = sequence != NULL
                   ? lab_sequence_find_bag (sequence, lab_turn_after (trial->draws, first))
                   : lab_experiment_find_bag (experiment, object, trial->draws);
  stage->draws = trial->draws + first;
  stage->n_draws = end - first;
}

static const LabBag *
find_picked (const LabExperiment *experiment, const char *after)
{
  const LabKinds *kinds = experiment->stages->kinds;

  for (guint kind = 0; kind < kinds->length; kind++)
    if (g_str_equal (kinds->names[kind], after))
      return experiment->sequence != NULL
                 ? lab_sequence_find_bag (experiment->sequence, (LabTurn){ 1, kind })
                 : lab_experiment_find_bag (experiment, 1, &(guint16){ kind });
  return NULL;
}

LabTrialPicture
lab_trial_picture_make (const LabExperimentSetup *setup, const LabExperiment *experiment,
                        const LabTrial *trial, guint64 number, const char *after)
{
  const LabSequence *sequence = experiment != NULL ? experiment->sequence : NULL;
  LabTrialPicture picture = { experiment == NULL ? 0
                              : sequence != NULL ? setup->n_stages
                                                 : experiment->n_stages };

  if (experiment != NULL && !lab_experiment_setup_has_bags (setup))
    return (LabTrialPicture){ .scale = lab_scale_picture_make (setup, experiment, trial) };
  for (guint i = 0; i < picture.length; i++)
    {
      Stage stage = { setup->stages[i].object, lab_experiment_get_kinds (experiment, i),
                      sequence != NULL ? &sequence->bags[i] : experiment->stages[i].bags };
      const LabBag *picked = after != NULL && i == 1 ? find_picked (experiment, after) : NULL;

      if (picked != NULL)
        stage.bag = picked;
      else if (trial != NULL)
        find_draws (experiment, trial, i, &stage);
      picture.items[i] = make_stage (setup, &stage, number);
    }
  return picture;
}

void
lab_trial_picture_draw (const LabTrialPicture *picture, const LabPen *pen, double width,
                        double height, double rest)
{
  if (picture->scale.n_rows > 0)
    lab_scale_picture_draw (&picture->scale, pen, width, height, rest);
  for (guint i = 0; i < picture->length; i++)
    {
      guint place = lab_language_is_right_to_left () ? picture->length - 1 - i : i;
      double room = width / picture->length;
      double radius = fmin (
          room / (lab_object_get_form (picture->items[i].object) == LAB_FORM_DECK ? 2.4 : 2.15),
          height / 2.08);

      if (radius < 4)
        return;
      cairo_save (pen->cr);
      cairo_translate (pen->cr, (place + 0.5) * room, height / 2);
      draw_stage (&picture->items[i], pen, radius, rest);
      cairo_restore (pen->cr);
    }
}
