/* The rows of the table of scenes. */
#pragma once

#include <glib/gi18n.h>
#include <math.h>

#include "report/model/format.h"
#include "setup/experiment/experiment.h"
#include "ui/views/objects/pieces.h"
#include "ui/views/scenes/scene.h"

/* Every painter draws on a stage of this size. */
#define LAB_STAGE_WIDTH 400
#define LAB_STAGE_HEIGHT 320

/* All but the painter may be NULL. */
typedef struct
{
  void (*paint) (const LabShot *shot, const LabPen *pen);
  const char *name; /* Not yet translated, as the verb is not */
  gboolean (*fits) (const LabShot *shot);
  const char *verb;
  LabCountFunc count;
  char *(*dup_caption) (const LabShot *shot); /* Also before the first trial */
  void (*prepare) (LabShot *shot);
} LabScene;

extern const LabScene lab_album_scene, lab_calendar_scene, lab_crowd_scene, lab_doors_scene,
    lab_galton_scene, lab_lottery_scene, lab_pairs_scene, lab_pin_scene, lab_purse_scene,
    lab_race_scene, lab_roulette_scene, lab_walk_scene;

/* By the kind of the step. */
const LabScene *lab_plain_scene_get (const LabStep *step);

/* Whether it is an experiment with one open bag of so many equally likely kinds, or for 0 of any
 * number of them, which records this. */
gboolean lab_shot_has_even_bag (const LabShot *shot, guint n_kinds, LabMeasureId measure);

/* The same, where the kinds are the whole numbers from the first one on. */
gboolean lab_shot_has_range (const LabShot *shot, gint64 first, guint n_kinds,
                             LabMeasureId measure);

/* How many draws of the latest trial have been acted out. */
static inline gsize
lab_shot_count_shown (const LabShot *shot)
{
  return shot->trial != NULL ? (gsize) ceil (shot->done * (double) shot->trial->length) : 0;
}

/* From 1 down to 0, slowing as it goes. */
static inline double
lab_shot_get_rest (const LabShot *shot)
{
  return (1 - shot->done) * (1 - shot->done);
}

static inline LabColor
lab_pen_get_blue (const LabPen *pen)
{
  return pen->palette->inks[LAB_INK_OBSERVED];
}

const char *lab_count_rolls (gulong n);
const char *lab_count_games (gulong n);
