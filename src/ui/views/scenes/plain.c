/* Each kind of step as its page shows it. */
#include "core/odds/roll.h"
#include "core/trials/dice.h"
#include "setup/dice.h"
#include "setup/odds.h"
#include "setup/pages.h"
#include "setup/throws.h"
#include "ui/views/objects/die-shape.h"
#include "ui/views/objects/draws.h"
#include "ui/views/objects/stage-picture.h"
#include "ui/views/scenes/scene-private.h"

static void
put_die (const LabPen *pen, guint sides, guint face, guint place, guint n_dice, double rest)
{
  double room = (double) LAB_STAGE_WIDTH / n_dice;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, (place + 0.5) * room, LAB_STAGE_HEIGHT / 2.0);
  cairo_rotate (pen->cr, -G_PI * rest);
  lab_die_shape_draw (pen, sides, face, lab_format_plain (face).text,
                      pen->palette->inks[place == 0 ? LAB_INK_OBSERVED : LAB_INK_SECOND],
                      fmin (room, 260) / 2.2 * (1 - 0.2 * sqrt (rest)));
  cairo_restore (pen->cr);
}

static void
paint_dice (const LabShot *shot, const LabPen *pen)
{
  const LabDiceSetup *setup = LAB_DICE_SETUP (shot->step->setup);

  for (guint i = 0; i < setup->n_dice; i++)
    {
      g_autoptr (LabDie) die = lab_dice_dup_die (shot->run, shot->number, i);

      put_die (pen, setup->sides, shot->number > 0 ? lab_die_get_value (die) : setup->sides, i,
               setup->n_dice, pow (lab_shot_get_rest (shot), 3));
    }
}

static const LabScene lab_dice_painter = { paint_dice, .count = lab_count_rolls };
#define lab_pair_painter lab_dice_painter

static void
paint_experiment (const LabShot *shot, const LabPen *pen)
{
  const LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (shot->step->setup);
  LabTrialPicture objects =
      lab_trial_picture_make (setup, shot->experiment, shot->trial, shot->number, NULL);
  LabDraws draws = lab_draws_make (setup, shot->experiment, shot->trial);
  gboolean has_row = (draws.length > 0 && shot->experiment->n_draws != 1)
                     || shot->experiment->n_picks > 0
                     || lab_object_get_form (setup->stages->object) == LAB_FORM_BAG;
  double top = lab_draws_are_tossed (setup, shot->experiment) ? 0
               : has_row ? (draws.length > 10 ? 0.55 : 0.7) * LAB_STAGE_HEIGHT
                         : LAB_STAGE_HEIGHT;
  double rest = pow (lab_shot_get_rest (shot), 3);

  lab_trial_picture_draw (&objects, pen, LAB_STAGE_WIDTH, top, rest);
  lab_draws_paint (&draws, pen, (LabBox){ 0, top + 8, LAB_STAGE_WIDTH, LAB_STAGE_HEIGHT - top - 8 },
                   180, rest);
}

static const LabScene lab_experiment_painter = { paint_experiment };

/* Each expression, with its latest total. */
static void
paint_odds (const LabShot *shot, const LabPen *pen)
{
  GStrv texts = LAB_ODDS_SETUP (shot->step->setup)->expressions;
  double room = (double) LAB_STAGE_HEIGHT / g_strv_length (texts);

  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_autofree char *start = lab_format_quotable (texts[i]);
      g_autoptr (LabExpression) expression =
          lab_expression_parse (texts[i], &(LabSyntaxFault){ 0 });

      lab_pen_label (pen, start,
                     (LabBox){ 0, (i + 0.12) * room, LAB_STAGE_WIDTH, fmin (0.35 * room, 56) },
                     pen->palette->text);
      lab_pen_label (
          pen,
          shot->number > 0
              ? lab_format_integer (
                    lab_roll_total (expression, lab_roll_get_seed (lab_run_get_seed (shot->run), i),
                                    shot->number - 1))
                    .text
              : "?",
          (LabBox){ 0, (i + 0.45) * room, LAB_STAGE_WIDTH, 0.45 * room }, lab_pen_get_blue (pen));
    }
}

static const LabScene lab_odds_painter = { paint_odds, .count = lab_count_rolls };

/* Tally marks. */
static void
paint_throws (const LabShot *shot, const LabPen *pen)
{
  for (int mark = 0; mark < 7; mark++)
    {
      double x = 50 + 48 * mark + (mark > 4 ? 10 : 0);

      cairo_move_to (pen->cr, mark == 4 ? 25 : x, mark == 4 ? 220 : 70);
      cairo_line_to (pen->cr, mark == 4 ? 220 : x, mark == 4 ? 100 : 250);
    }
  lab_pen_stroke (pen, lab_pen_get_blue (pen), 16);
}

static const LabScene lab_throws_painter = { paint_throws };

/* A sheet with lines. */
static void
paint_text (const LabShot *shot, const LabPen *pen)
{
  lab_pen_trace_box (pen, (LabBox){ 100, 30, 200, 260 }, 12);
  for (int line = 0; line < 5; line++)
    {
      cairo_move_to (pen->cr, 135, 80 + 40 * line);
      cairo_rel_line_to (pen->cr, line < 4 ? 130 : 70, 0);
    }
  lab_pen_stroke (pen, pen->palette->faint_text, 10);
}

static const LabScene lab_text_painter = { paint_text };

#define ROW(id) &lab_##id##_painter,

const LabScene *
lab_plain_scene_get (const LabStep *step)
{
  static const LabScene *const painters[] = { LAB_STEP_KINDS (ROW) };

  return painters[lab_setup_get_row (step->setup)];
}
