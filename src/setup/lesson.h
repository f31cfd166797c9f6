#pragma once

/* A lesson as a value: texts, and steps that each hold what one page shows. No text is NULL. */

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
  guint run; /* By which a workspace knows its trials. It is not stored */
} LabStep;

typedef struct
{
  char *title;
  char *instructions;
  gboolean is_activity; /* Its texts are messages of the catalog, and not yet translated */
  GPtrArray *steps;
} LabLesson;

/* Takes the set-up. */
LabStep *lab_step_new (LabSetup *setup);
LabStep *lab_step_copy (const LabStep *step);
void lab_step_unref (LabStep *step);
/* Whether it has a mystery at all, and whether that is still hidden. */
gboolean lab_step_is_mystery (const LabStep *step);
gboolean lab_step_hides_bag (const LabStep *step);
/* Turns the theory on, and opens a mystery. */
void lab_step_reveal (LabStep *step);

/* Takes its first step, unless that is NULL. */
LabLesson *lab_lesson_new (LabStep *first);
LabLesson *lab_lesson_copy (const LabLesson *lesson);
/* A copy with the very same steps, which must then not be changed. */
LabLesson *lab_lesson_share (const LabLesson *lesson);
void lab_lesson_free (LabLesson *lesson);

static inline LabStep *
lab_lesson_get_step (const LabLesson *lesson, guint index)
{
  return g_ptr_array_index (lesson->steps, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabStep, lab_step_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabLesson, lab_lesson_free)
