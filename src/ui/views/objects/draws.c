#include "ui/views/objects/draws.h"

#include <math.h>
#include <string.h>

#include "report/model/language.h"

#define LAST_PIECES 8

static void
add_pieces (LabDraws *draws, const LabExperimentSetup *setup, const LabExperiment *experiment,
            const LabTrial *trial)
{
  g_autofree guint8 *marks = lab_trial_dup_marks (trial, experiment);
  gboolean has_marks = memchr (marks, TRUE, trial->length) != NULL;

  for (gsize i = 0; i < trial->length; i++)
    {
      LabObject object;

      if (trial->length > LAB_DRAWS_MAX_PIECES && i == LAB_DRAWS_MAX_PIECES - LAST_PIECES - 1)
        {
          draws->pieces[draws->length++] = (LabPiece){ .is_gap = TRUE };
          i = trial->length - LAST_PIECES;
        }
      object = lab_experiment_setup_get_object (setup, experiment, i);
      draws->pieces[draws->length++] =
          (LabPiece){ object,
                      lab_tokens_make (setup, object, lab_experiment_get_kinds (experiment, i),
                                       trial->draws[i]),
                      .is_marked = marks[i], has_marks && !marks[i] && i >= experiment->n_picks };
    }
}

LabDraws
lab_draws_make (const LabExperimentSetup *setup, const LabExperiment *experiment,
                const LabTrial *trial)
{
  LabDraws draws = { 0 };

  if (!lab_experiment_setup_has_bags (setup))
    return draws;
  if (trial != NULL)
    add_pieces (&draws, setup, experiment, trial);
  for (; trial == NULL && draws.length < CLAMP (experiment->n_draws, 1, LAB_DRAWS_MAX_PIECES);
       draws.length++)
    draws.pieces[draws.length] =
        (LabPiece){ lab_experiment_setup_get_object (setup, experiment, draws.length),
                    .is_unknown = TRUE };
  return draws;
}

gboolean
lab_draws_are_tossed (const LabExperimentSetup *setup, const LabExperiment *experiment)
{
  for (guint stage = 0; stage < setup->n_stages; stage++)
    if (setup->stages[stage].object != LAB_OBJECT_COIN
        && setup->stages[stage].object != LAB_OBJECT_DIE)
      return FALSE;
  return experiment->n_picks == 0 && experiment->n_draws != 1;
}

static void
draw_piece (const LabPen *pen, const LabPiece *piece, double size, double rest)
{
  if (piece->is_gap)
    {
      lab_pen_write (pen, "…", size / 2, pen->palette->faint_text);
      return;
    }
  cairo_push_group (pen->cr);
  cairo_scale (pen->cr, 1, fmax (0.05, fabs (cos (G_PI * rest))));
  lab_pen_draw_piece (pen, piece->object, piece->is_unknown ? NULL : &piece->token, 0.46 * size);
  cairo_pop_group_to_source (pen->cr);
  cairo_paint_with_alpha (pen->cr, piece->is_pale ? 0.5 : 1);
  if (piece->is_marked)
    {
      cairo_rectangle (pen->cr, -0.42 * size, 0.52 * size, 0.84 * size, 0.11 * size);
      lab_color_set_source (pen->cr, pen->palette->inks[LAB_INK_OBSERVED]);
      cairo_fill (pen->cr);
    }
}

void
lab_draws_paint (const LabDraws *draws, const LabPen *pen, LabBox box, double largest, double rest)
{
  double forward = lab_language_is_right_to_left () ? -1 : 1;
  double size = 0;
  guint n_across = 1;
  guint n_lines = 1;

  /* Another line must make the pieces clearly larger. */
  for (guint lines = 1; lines <= 8 && draws->length > 0; lines++)
    {
      guint across = (draws->length + lines - 1) / lines;
      double fitting = fmin (fmin (box.width / across, box.height / lines / 1.18), largest);

      if (fitting > 1.25 * size)
        {
          size = fitting;
          n_across = across;
          n_lines = lines;
        }
    }
  for (guint i = 0; i < draws->length && size > 2; i++)
    {
      guint line = i / n_across;

      cairo_save (pen->cr);
      cairo_translate (
          pen->cr, box.x + box.width / 2 + forward * size * (i % n_across - (n_across - 1) / 2.0),
          box.y + box.height / 2 + size * (1.18 * (line - (n_lines - 1) / 2.0) - 0.08));
      cairo_rectangle (pen->cr, -size / 2, -size / 2, size, 1.18 * size);
      cairo_clip (pen->cr);
      draw_piece (pen, &draws->pieces[i], size, rest);
      cairo_restore (pen->cr);
    }
}
