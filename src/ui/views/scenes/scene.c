#include "report/experiment/findings.h"
#include "report/experiment/objects.h"
#include "report/experiment/words.h"
#include "report/lessons/step.h"
#include "ui/views/scenes/scene-private.h"

#define SAMPLE_SEED 11
#define SAMPLE_TRIALS 60

static const LabScene *const scenes[LAB_N_SCENES] = {
  [LAB_SCENE_DOORS] = &lab_doors_scene,       [LAB_SCENE_GALTON] = &lab_galton_scene,
  [LAB_SCENE_PIN] = &lab_pin_scene,           [LAB_SCENE_PAIRS] = &lab_pairs_scene,
  [LAB_SCENE_ROULETTE] = &lab_roulette_scene, [LAB_SCENE_LOTTERY] = &lab_lottery_scene,
  [LAB_SCENE_CALENDAR] = &lab_calendar_scene, [LAB_SCENE_CROWD] = &lab_crowd_scene,
  [LAB_SCENE_WALK] = &lab_walk_scene,         [LAB_SCENE_PURSE] = &lab_purse_scene,
  [LAB_SCENE_RACE] = &lab_race_scene,         [LAB_SCENE_ALBUM] = &lab_album_scene,
};

const char *
lab_scene_get_name (LabSceneId scene)
{
  /* Translators: The picture of a step that shows its coins, dice or bags, and no scene. */
  return scene == LAB_SCENE_PLAIN ? _ ("Its objects") : _ (scenes[scene]->name);
}

gboolean
lab_shot_fits (const LabShot *shot, LabSceneId scene)
{
  return scene == LAB_SCENE_PLAIN || scenes[scene]->fits (shot);
}

LabSceneId
lab_shot_get_scene (const LabShot *shot)
{
  return lab_shot_fits (shot, shot->step->story.scene) ? shot->step->story.scene : LAB_SCENE_PLAIN;
}

gboolean
lab_shot_needs_reading (const LabShot *shot)
{
  return lab_shot_get_scene (shot) == LAB_SCENE_PLAIN && shot->step->story.sentence == NULL
         && !lab_step_is_mystery (shot->step);
}

static const LabScene *
find_scene (const LabShot *shot)
{
  LabSceneId scene = lab_shot_get_scene (shot);

  return scene == LAB_SCENE_PLAIN ? lab_plain_scene_get (shot->step) : scenes[scene];
}

gboolean
lab_shot_has_even_bag (const LabShot *shot, guint n_kinds, LabMeasureId measure)
{
  const LabExperiment *experiment = shot->experiment;

  if (experiment == NULL || lab_step_is_mystery (shot->step)
      || !lab_experiment_has_paths (experiment) || experiment->n_stages > 1
      || experiment->sequence != NULL || (n_kinds != 0 && experiment->kinds.length != n_kinds)
      || (experiment->unpaid != NULL ? experiment->unpaid : experiment)->measure
             != lab_measure_get (measure))
    return FALSE;
  for (guint kind = 1; kind < experiment->kinds.length; kind++)
    if (experiment->last->bags->weights[kind] != experiment->last->bags->weights[0])
      return FALSE;
  return TRUE;
}

gboolean
lab_shot_has_range (const LabShot *shot, gint64 first, guint n_kinds, LabMeasureId measure)
{
  if (!lab_shot_has_even_bag (shot, n_kinds, measure))
    return FALSE;
  for (guint kind = 0; kind < shot->experiment->kinds.length; kind++)
    if (!lab_value_equal (lab_kinds_get_value (&shot->experiment->kinds, kind),
                          lab_value_whole (first + kind)))
      return FALSE;
  return TRUE;
}

LabShot *
lab_shot_new (const LabStep *step, LabRun *run)
{
  LabShot *shot = g_new0 (LabShot, 1);

  shot->step = lab_step_copy (step);
  shot->notes = g_byte_array_new ();
  shot->done = 1;
  if (run == NULL)
    return shot;
  shot->run = lab_run_ref (run);
  shot->number = lab_run_get_length (run);
  if (step->setup->kind == &lab_experiment_setup_kind)
    shot->experiment = lab_experiment_run_get_experiment (run);
  if (shot->experiment != NULL && shot->number > 0)
    shot->trial = lab_experiment_run_dup_trial (run, shot->number - 1);
  if (find_scene (shot)->prepare != NULL)
    find_scene (shot)->prepare (shot);
  return shot;
}

LabShot *
lab_shot_new_sample (const LabStep *step, gboolean has_trials)
{
  g_autoptr (LabSource) source = lab_step_dup_source (step);
  g_autoptr (LabRun) run = source != NULL ? lab_run_new (source, SAMPLE_SEED) : NULL;

  if (run != NULL && has_trials)
    lab_run_extend (
        run, step->story.scene == LAB_SCENE_CROWD ? step->setup->n_trials : SAMPLE_TRIALS, 1, NULL);
  return lab_shot_new (step, run);
}

void
lab_shot_free (LabShot *shot)
{
  g_clear_pointer (&shot->trial, lab_trial_free);
  g_clear_pointer (&shot->run, lab_run_unref);
  g_byte_array_unref (shot->notes);
  lab_step_unref (shot->step);
  g_free (shot);
}

static double
find_scale (LabBox box)
{
  return fmin (box.width / LAB_STAGE_WIDTH, box.height / LAB_STAGE_HEIGHT);
}

void
lab_shot_paint (const LabShot *shot, const LabPen *pen, LabBox box)
{
  double scale = find_scale (box);

  if (scale < 0.01)
    return;
  cairo_save (pen->cr);
  cairo_new_path (pen->cr);
  cairo_translate (pen->cr, box.x + (box.width - scale * LAB_STAGE_WIDTH) / 2,
                   box.y + (box.height - scale * LAB_STAGE_HEIGHT) / 2);
  cairo_scale (pen->cr, scale, scale);
  find_scene (shot)->paint (shot, pen);
  cairo_restore (pen->cr);
}

guint
lab_shot_find_door (LabBox box, double x)
{
  double across = 0.5 + (x - box.x - box.width / 2) / fmax (find_scale (box) * LAB_STAGE_WIDTH, 1);

  return (guint) CLAMP (across * LAB_N_DOORS, 0, LAB_N_DOORS - 1);
}

char *
lab_shot_dup_caption (const LabShot *shot)
{
  if (find_scene (shot)->dup_caption != NULL)
    return find_scene (shot)->dup_caption (shot);
  if (shot->trial == NULL || shot->step->story.axis == NULL
      || !lab_experiment_has_numbers (shot->experiment))
    return NULL;
  return g_strdup_printf (C_ ("name and value", "%s: %s"), shot->step->story.axis,
                          lab_words_format_value (shot->experiment, shot->trial->value).text);
}

const char *
lab_shot_get_verb (const LabShot *shot)
{
  return find_scene (shot)->verb != NULL ? _ (find_scene (shot)->verb)
         : shot->experiment != NULL
             ? lab_objects_get_verb (LAB_EXPERIMENT_SETUP (shot->step->setup))
             : _ ("Roll");
}

static const char *
count_trials (gulong n)
{
  return ngettext ("%s trial", "%s trials", n);
}

const char *
lab_count_rolls (gulong n)
{
  return ngettext ("%s roll", "%s rolls", n);
}

LabCountFunc
lab_shot_get_count_func (const LabShot *shot)
{
  return find_scene (shot)->count != NULL ? find_scene (shot)->count : count_trials;
}
