/* One stage's object as a whole, with what a trial did to it. */
#pragma once

#include "ui/pages/experiment/pieces-private.h"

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

typedef struct
{
  LabObject object;
  const LabKinds *kinds;
  const LabBag *bag;
  gboolean keeps_out;
  const guint16 *draws;
  gsize n_draws;
} LabStage;

/* The number of the trial decides where in its sector a spinner stops. */
LabProp lab_prop_make (const LabExperimentSetup *setup, const LabStage *stage, guint64 trial);

/* Centred on 0, 0. The rest of its motion goes from 1 to 0. */
void lab_prop_draw (const LabProp *prop, const LabPen *pen, double radius, double rest);
