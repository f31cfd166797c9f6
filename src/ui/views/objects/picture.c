#include "ui/views/objects/picture.h"

#include <math.h>

#include "report/model/format.h"
#include "setup/dice.h"
#include "ui/views/objects/die-shape-private.h"
#include "ui/views/objects/prop-private.h"

static void
draw_dice (const LabPen *pen, const LabDiceSetup *setup, double width, double height)
{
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
}

gboolean
lab_picture_draw (const LabPen *pen, const LabSetup *setup, double width, double height)
{
  if (setup->kind == &lab_experiment_setup_kind)
    {
      g_autoptr (LabExperiment) experiment =
          lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &(LabFlaw){ 0 });
      LabProps props = lab_props_make (LAB_EXPERIMENT_SETUP (setup), experiment, NULL, 0);

      lab_props_draw (&props, pen, width, height, 0);
    }
  else if (setup->kind == &lab_dice_setup_kind || setup->kind == &lab_pair_setup_kind)
    draw_dice (pen, LAB_DICE_SETUP (setup), width, height);
  else
    return FALSE;
  return TRUE;
}
