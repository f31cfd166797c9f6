/* Dots along a number line: a trial's measurements under their curve, or two groups. */
#pragma once

#include "core/experiment/trial.h"
#include "setup/experiment/experiment.h"
#include "ui/views/objects/pen.h"

#define LAB_SCALE_N_PILES 41

typedef struct
{
  guint piles[LAB_SCALE_N_PILES];
  double mark; /* The place of its mean, or of what is recorded, from 0 to 1; or NAN */
  char label[256];
} LabScaleRow;

typedef struct
{
  guint n_rows; /* One for a measurement, and two for groups */
  LabScaleRow rows[2];
  LabCurve curve;
  double ticks[2]; /* The places of two numbers on the line */
  char numbers[2][96];
} LabScalePicture;

/* Without a trial, two groups stand as they were given. */
LabScalePicture lab_scale_picture_make (const LabExperimentSetup *setup,
                                        const LabExperiment *experiment, const LabTrial *trial);
/* The rest of its motion goes from 1 to 0. */
void lab_scale_picture_draw (const LabScalePicture *picture, const LabPen *pen, double width,
                             double height, double rest);
