/* How a step is told to pupils: its picture, what they predict, and its own words. None of it
 * changes a trial. */
#pragma once

#include "setup/keys.h"

#define LAB_STORY_MAX_CHOICES 12

typedef enum
{
  LAB_SCENE_PLAIN, /* The step's objects, as its page shows them */
  LAB_SCENE_DOORS,
  LAB_SCENE_GALTON,
  LAB_SCENE_PIN,
  LAB_SCENE_PAIRS,
  LAB_SCENE_ROULETTE,
  LAB_SCENE_LOTTERY,
  LAB_SCENE_CALENDAR,
  LAB_SCENE_CROWD,
  LAB_SCENE_WALK,
  LAB_SCENE_PURSE,
  LAB_SCENE_RACE,
  LAB_SCENE_ALBUM,
} LabSceneId;

#define LAB_N_SCENES (LAB_SCENE_ALBUM + 1)

typedef enum
{
  LAB_PREDICT_NUMBER,
  LAB_PREDICT_PERCENTAGE,
  LAB_PREDICT_CHOICE,
  LAB_PREDICT_NOTHING,
} LabPredict;

/* Whatever it does not have is NULL. */
typedef struct
{
  LabSceneId scene;
  LabPredict predict;
  GStrv choices;
  char *axis;     /* What stands along the bottom of the chart */
  char *counted;  /* What its bars count */
  GStrv bars;     /* Two names, for a chart of just "not that" against what is asked about */
  char *sentence; /* On the result, with words in square brackets for its figures */
  GStrv marks;    /* The bars or paths that the answer speaks of */
} LabStory;

LabStory lab_story_copy (const LabStory *story);
void lab_story_clear (LabStory *story);

void lab_story_encode (const LabStory *story, LabKeys *keys);
void lab_story_decode (LabStory *story, LabKeys *keys);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabStory, lab_story_clear)
