/* The draws of one trial, side by side, with those marked that its measure counts. */
#pragma once

#include "core/experiment/trial.h"
#include "ui/views/objects/pieces.h"

#define LAB_DRAWS_MAX_PIECES 52

typedef struct
{
  LabObject object;
  LabToken token;
  gboolean is_unknown; /* No trial has been made */
  gboolean is_gap;     /* It stands for draws that are left out */
  gboolean is_marked;
  gboolean is_pale;
} LabPiece;

typedef struct
{
  guint length;
  LabPiece pieces[LAB_DRAWS_MAX_PIECES];
} LabDraws;

/* Without a trial, it has a blank piece for each draw to come. A measurement and two groups have
 * none. */
LabDraws lab_draws_make (const LabExperimentSetup *setup, const LabExperiment *experiment,
                         const LabTrial *trial);

/* The rest of their motion goes from 1 to 0. */
void lab_draws_paint (const LabDraws *draws, const LabPen *pen, LabBox box, double largest,
                      double rest);

/* Several coins or dice are their own picture, and need no other beside them. */
gboolean lab_draws_are_tossed (const LabExperimentSetup *setup, const LabExperiment *experiment);
