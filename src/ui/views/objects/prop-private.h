/* One stage's object as a whole, with what a trial did to it. */
#pragma once

#include "core/experiment/trial.h"
#include "ui/views/objects/pieces.h"

#define LAB_PROP_MAX_ITEMS 40

typedef struct
{
  LabObject object;
  gboolean is_hidden;
  gboolean keeps_out;

  /* A spinner's sectors, or the marbles that are left in a bag. */
  guint n_items;
  LabToken tokens[LAB_PROP_MAX_ITEMS];
  double shares[LAB_PROP_MAX_ITEMS];
  guint64 n_left; /* If there are more marbles than are drawn; else 0 */

  gboolean has_result;
  LabToken result; /* Of the last draw */
  double pointer;  /* Where a spinner stopped, as a share of a turn */
} LabProp;

/* One for each stage. */
typedef struct
{
  guint length;
  LabProp items[2];
} LabProps;

/* None without an experiment. The trial may be NULL. Its number decides where in its sector a
 * spinner stops. */
LabProps lab_props_make (const LabExperimentSetup *setup, const LabExperiment *experiment,
                         const LabTrial *trial, guint64 number);

/* Side by side. The rest of their motion goes from 1 to 0. */
void lab_props_draw (const LabProps *props, const LabPen *pen, double width, double height,
                     double rest);
