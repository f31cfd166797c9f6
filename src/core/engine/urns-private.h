/* Makes the next draw of many trials at once. They are the draws that the drawer makes one by one.
 */
#pragma once

#include "core/base/sheet.h"
#include "core/base/team.h"
#include "core/engine/drawer-private.h"

/* How an experiment's bags are drawn from in lanes. Threads can share it. */
typedef struct LabUrns LabUrns;

/* NULL if its weights need more than 31 bits, or if the drawer is quicker. */
LabUrns *lab_urns_new (const LabExperiment *experiment, const LabPlan *plans);
void lab_urns_free (LabUrns *urns);

/* Trials that have all made as many draws from one bag, or from the sequence. */
typedef struct
{
  LAB_ALIGNED guint32 words[LAB_LANES]; /* What is left of the latest */
  gint32 items[LAB_LANES];
  gint32 kinds[LAB_LANES];
  gint32 lasts[LAB_LANES]; /* The caller keeps these two up, as far as lab_urns_get_needs() asks */
  LabSheet history;        /* The kinds that came */
  LabSheet gone;           /* What tells the items that are out of the bag */

  LabTeam *team;
  guint bag;
  guint32 index;
  guint column;
  guint n_in_word; /* Draws that are left */
} LabDrawing;

/* Gives LAB_SEES_NEIGHBOR if they look at the lasts, and LAB_SEES_TIMES if at the history. */
LabSees lab_urns_get_needs (const LabUrns *urns);

/* Makes a first stage's draws, and gives the bag that each picks, or else its entry. */
void lab_urns_draw_first (const LabUrns *urns, LabTeam *team, gboolean gives_entries,
                          gint32 *groups);

/* Gives the kinds, which stay until the next draw. */
const gint32 *lab_urns_draw (const LabUrns *urns, LabDrawing *drawing);
