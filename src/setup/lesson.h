#pragma once

/* A lesson as a value: texts, and steps that each hold what one page shows. No text is NULL. */

#include "core/trials/dice.h"
#include "setup/setup.h"

#define LAB_LESSON_MAX_STEPS 100
#define LAB_LESSON_MAX_CHARACTERS 4000
#define LAB_OUTLOOK_N_EVENTS 9
#define LAB_OUTLOOK_MAX_REPEATS 100

/* How a page's results are looked at. Each page reads only what it has. */
typedef struct
{
  const char *chart; /* One of its kind's */
  gboolean shows_shares;

  /* What Pair lights up */
  guint lit_total; /* 0 for the event */
  LabEvent lit_event;

  /* Experiment */
  gboolean shows_curve;
  guint out_of;  /* The trials that the tree's frequencies are for, or 0 for probabilities */
  guint marks_a; /* A bit for each line of the two-way table */
  guint marks_b; /* And for each column */
  guint event;
  guint regions;
  char *tree_marks; /* These two are NULL or as LabOutline writes them */
  char *tree_nodes;
  GStrv guesses; /* At a mystery: each kind's name and then what was typed. NULL for none */

  guint repeats; /* Of a roll on Odds */
} LabOutlook;

typedef struct
{
  LabSetup *setup; /* Without a seed of its own, it holds the one that was drawn for this time */
  guint64 n_done;
  LabOutlook outlook;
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
/* Ends Hide Expected, and opens a mystery. */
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
