/* One stage's object as a whole, with what a trial did to it. */
#pragma once

#include "core/experiment/trial.h"
#include "ui/views/objects/pieces.h"
#include "ui/views/objects/scale-picture.h"

#define LAB_STAGE_PICTURE_MAX_ITEMS 40

typedef struct
{
  LabObject object;
  gboolean is_hidden;
  gboolean keeps_out;

  /* A spinner's sectors, or the marbles that are left in a bag. */
  guint n_items;
  LabToken tokens[LAB_STAGE_PICTURE_MAX_ITEMS];
  double shares[LAB_STAGE_PICTURE_MAX_ITEMS];
  guint64 n_left; /* If there are more marbles than are drawn; else 0 */

  gboolean has_result;
  LabToken result; /* Of the last draw */
  double pointer;  /* Where a spinner stopped, as a share of a turn */
} LabStagePicture;

/* One for each stage. */
typedef struct
{
  guint length;
  LabStagePicture items[LAB_EXPERIMENT_MAX_OBJECTS];
  LabScalePicture scale; /* In their place, if it has rows */
} LabTrialPicture;

/* None without an experiment. The trial may be NULL. Its number decides where in its sector a
 * spinner stops. Given a result, the second object is the bag that it picks. */
LabTrialPicture lab_trial_picture_make (const LabExperimentSetup *setup,
                                        const LabExperiment *experiment, const LabTrial *trial,
                                        guint64 number, const char *after);

/* Side by side. The rest of their motion goes from 1 to 0. */
void lab_trial_picture_draw (const LabTrialPicture *picture, const LabPen *pen, double width,
                             double height, double rest);
