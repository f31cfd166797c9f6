#include "ui/views/objects/picture.h"

#include <math.h>

#include "report/model/format.h"
#include "setup/dice.h"
#include "setup/pages.h"
#include "ui/views/objects/die-shape-private.h"
#include "ui/views/objects/stage-picture-private.h"

static gboolean
lab_dice_picture_draw (const LabPen *pen, const LabSetup *base, double width, double height)
{
  const LabDiceSetup *setup = LAB_DICE_SETUP (base);
  double room = width / setup->n_dice;

  for (guint i = 0; i < setup->n_dice; i++)
    {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, (i + 0.5) * room, height / 2);
      lab_die_shape_draw (pen, setup->sides, setup->sides, lab_format_plain (setup->sides).text,
                          pen->palette->inks[i == 0 ? LAB_INK_OBSERVED : LAB_INK_SECOND],
                          fmin (room, height) / 2.1);
      cairo_restore (pen->cr);
    }
  return TRUE;
}

#define lab_pair_picture_draw lab_dice_picture_draw

static gboolean
lab_experiment_picture_draw (const LabPen *pen, const LabSetup *setup, double width, double height)
{
  g_autoptr (LabExperiment) experiment =
      lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &(LabFlaw){ 0 });
  LabTrialPicture picture =
      lab_trial_picture_make (LAB_EXPERIMENT_SETUP (setup), experiment, NULL, 0, NULL);

  lab_trial_picture_draw (&picture, pen, width, height, 0);
  return TRUE;
}

static gboolean
lab_odds_picture_draw (const LabPen *pen, const LabSetup *setup, double width, double height)
{
  return FALSE;
}

#define ROW(id) lab_##id##_picture_draw,

gboolean
lab_picture_draw (const LabPen *pen, const LabSetup *setup, double width, double height)
{
  static gboolean (*const painters[]) (const LabPen *, const LabSetup *, double,
                                       double) = { LAB_STEP_PAGES (ROW) };

  return painters[lab_setup_get_row (setup)](pen, setup, width, height);
}
