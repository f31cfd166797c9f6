#pragma once

/* A lesson as a value: texts, and steps that each hold what one page shows. No text is NULL. */

#include "setup/story.h"
#include "setup/view.h"

#define LAB_LESSON_MAX_STEPS 100
#define LAB_LESSON_MAX_CHARACTERS 4000

typedef struct
{
  LabSetup *setup; /* Without a seed of its own, it holds the one that was drawn for this time */
  guint64 n_done;
  LabStepView view;
  char *question;
  char *answer;
  gboolean hides_expected;
  LabStory story;
  char *prediction; /* These two are the pupil's. A number is spelt as in a set-up */
  char *response;
  guint run; /* By which a workspace knows its trials. It is not stored */
} LabStep;

typedef struct
{
  char *title;
  char *instructions;
  gboolean is_activity; /* Its texts are messages of the catalog, and not yet translated */
  GPtrArray *steps;
  char *summary; /* These two are for the gallery */
  guint age;
  gboolean is_handout; /* It holds no answers, and cannot be edited */
  char *pupil;
} LabLesson;

/* Takes the set-up. */
LabStep *lab_step_new (LabSetup *setup);
LabStep *lab_step_copy (const LabStep *step);
void lab_step_unref (LabStep *step);
LabMystery lab_step_get_mystery (const LabStep *step);

/* Whether it has a mystery at all, and whether that is closed. */
gboolean lab_step_is_mystery (const LabStep *step);
gboolean lab_step_hides_bag (const LabStep *step);
/* Turns the theory on, and opens a mystery. */
void lab_step_reveal (LabStep *step);

/* What pupils are asked to predict. That takes a question, and for a choice something to choose. */
LabPredict lab_step_get_predict (const LabStep *step);

/* Takes out what a pupil has predicted, guessed and written. */
void lab_step_clear_work (LabStep *step);

/* Takes its first step, unless that is NULL. */
LabLesson *lab_lesson_new (LabStep *first);
LabLesson *lab_lesson_copy (const LabLesson *lesson);
/* A copy with the very same steps, which must then not be changed. */
LabLesson *lab_lesson_share (const LabLesson *lesson);
void lab_lesson_free (LabLesson *lesson);

/* The copy for pupils. It draws the results of its mysteries, which takes a moment. */
LabLesson *lab_lesson_dup_handout (const LabLesson *lesson);

/* A text of all that working through a lesson leaves alone. */
char *lab_lesson_dup_plan (const LabLesson *lesson);

static inline LabStep *
lab_lesson_get_step (const LabLesson *lesson, guint index)
{
  return g_ptr_array_index (lesson->steps, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabStep, lab_step_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabLesson, lab_lesson_free)
