/* How the results of a step are looked at. Each page reads only what it has. */

#pragma once

#include "core/trials/dice.h"
#include "setup/experiment/shares.h"
#include "setup/keys.h"
#include "setup/setup.h"

#define LAB_STEP_MAX_REPEATS 100
#define LAB_USUAL_LEVEL 95
#define LAB_STEP_MAX_OUT_OF 1000000000

/* What the grid of all pairs lights up. */
typedef struct
{
  guint total; /* 0 for the event */
  LabEvent event;
} LabPairChoice;

/* An event of a two-way table, some of whose lines are A and some of whose places are B. */
typedef enum
{
  LAB_A_AND_B,
  LAB_A_OR_B,
  LAB_JUST_A,
  LAB_JUST_B,
  LAB_NOT_A,
  LAB_NOT_B,
  LAB_A_GIVEN_B,
  LAB_B_GIVEN_A,
  LAB_NEITHER,
  LAB_SOME_REGIONS,
  LAB_N_CROSS_EVENTS
} LabCrossEvent;

/* The one number in a cell of that table. */
typedef enum
{
  LAB_FIGURE_FITTING, /* The first of the others that there is */
  LAB_FIGURE_RECORD,  /* What its two draws record */
  LAB_FIGURE_FREQUENCY,
  LAB_FIGURE_THEORY,
} LabCellFigure;

typedef struct
{
  guint lines; /* A bit for each */
  guint places;
  LabCrossEvent event;
  guint regions; /* Those of LAB_SOME_REGIONS */
} LabCrossMarks;

#define LAB_VIEW_MAX_EVENTS 3

/* What is asked of the named events. */
typedef enum
{
  LAB_JOIN_ANY,
  LAB_JOIN_ALL,
  LAB_JOIN_NONE,
  LAB_JOIN_A_GIVEN_B,
  LAB_JOIN_B_GIVEN_A,
  LAB_JOIN_REGIONS,
  LAB_N_JOINS
} LabJoin;

typedef struct
{
  const char *chart; /* One of its set-up's */
  gboolean shows_shares;

  LabPairChoice lit;

  /* Experiment */
  gboolean shows_curve;
  guint out_of; /* The trials that the tree's frequencies are for, or 0 for probabilities */
  LabShareForm form;
  LabCrossMarks marks;
  gboolean crosses_record; /* Even with two draws, its places are what is recorded */
  LabCellFigure figure;
  char *tree_marks; /* These two are NULL or as LabOutline writes them */
  char *tree_nodes;
  GStrv events; /* Named ones, as texts such as multiple:3. NULL for none */
  LabJoin join;
  guint joined_regions; /* A bit for each region of LAB_JOIN_REGIONS */
  guint level;          /* Of the intervals, in percent */
  GStrv guesses;        /* At a mystery: each kind's name and then what was typed. NULL for none */

  guint repeats; /* Of a roll on Odds */
} LabStepView;

LabStepView lab_step_view_make (const LabSetupKind *kind);
LabStepView lab_step_view_copy (const LabStepView *view);

/* Drops the marks and the guesses, which belong to one set-up. It then owns nothing. */
void lab_step_view_clear (LabStepView *view);

/* Whether the same is marked, lit and named in both. */
gboolean lab_step_view_has_same_events (const LabStepView *a, const LabStepView *b);

void lab_step_view_set_guess (LabStepView *view, const char *kind, const char *guess);

void lab_step_view_encode (const LabStepView *view, LabKeys *keys);
void lab_step_view_decode (LabStepView *view, const LabSetupKind *kind, LabKeys *keys);
