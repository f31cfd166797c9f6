/* The picture of a step: a table of painters, which all draw from the step's own trials. */
#pragma once

#include "core/engine/source.h"
#include "setup/lesson.h"
#include "ui/views/objects/pen.h"

#define LAB_N_DOORS 3

/* What a player has done at the doors. It changes no trial, only how the latest one is shown. */
typedef enum
{
  LAB_GAME_WATCHED,
  LAB_GAME_OPEN, /* A door is picked, and the trial is still to be made */
  LAB_GAME_STAYED,
  LAB_GAME_SWITCHED,
} LabGameState;

typedef struct
{
  LabGameState state;
  guint door;
} LabGame;

/* A moment of a step. */
typedef struct
{
  LabStep *step;
  LabRun *run;                     /* NULL for a step that makes no trials */
  guint64 number;                  /* How many that has */
  const LabExperiment *experiment; /* NULL unless the step is one */
  LabTrial *trial;                 /* Its latest, or NULL */
  GByteArray *notes;               /* What its scene has worked out beforehand */
  LabGame game;
  double done; /* How far the latest trial has been acted out, from 0 to 1 */
} LabShot;

/* The run may be NULL. */
LabShot *lab_shot_new (const LabStep *step, LabRun *run);

/* After a few trials that are always the same, or before any. */
LabShot *lab_shot_new_sample (const LabStep *step, gboolean has_trials);
void lab_shot_free (LabShot *shot);

/* That of its story if the set-up fits it, and else the plain one. */
LabSceneId lab_shot_get_scene (const LabShot *shot);
gboolean lab_shot_fits (const LabShot *shot, LabSceneId scene);

/* A step that does not tell its own story may count on its set-up being there in words. */
gboolean lab_shot_needs_reading (const LabShot *shot);

/* As large as fits, in the middle of the box. */
void lab_shot_paint (const LabShot *shot, const LabPen *pen, LabBox box);

/* The door under a point of such a box, whether or not the scene has doors. */
guint lab_shot_find_door (LabBox box, double x);

/* A sentence on the latest trial, or NULL if the report says it as well. */
char *lab_shot_dup_caption (const LabShot *shot);

/* The word on the button for one trial. */
const char *lab_shot_get_verb (const LabShot *shot);

/* A message for so many trials, with a %s for their number. */
typedef const char *(*LabCountFunc) (gulong n);
LabCountFunc lab_shot_get_count_func (const LabShot *shot);

const char *lab_scene_get_name (LabSceneId scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabShot, lab_shot_free)
