/* Makes many rolls side by side. It walks the tree as the roller does, with a team in place of one
 * roll, and gives the same totals. */
#pragma once

#include "core/base/map.h"
#include "core/base/sheet.h"
#include "core/base/team.h"
#include "core/notation/node.h"
#include "core/odds/pools-private.h"
#include "core/trials/histogram.h"

/* Whether its values fit lanes, but for those of the operations at its top, and its pools a few
 * megabytes. */
gboolean lab_rolls_fit_lanes (const LabNode *root);

void lab_rolls_count (LabPath path, const LabNode *root, guint64 seed, guint64 first, guint64 end,
                      LabCounts *counts);

/* What follows is shared by lanes.c and lanes-dice.c. */

/* What a node keeps from one team to the next. No node is inside itself, so it needs only one. */
typedef struct
{
  LAB_ALIGNED gint32 totals[LAB_LANES]; /* Those of a block's name, by lane */
  LabPools pools;                       /* Its dice, for whoever needs them */
  LabSheet steps;                       /* Of a shuffle */
  LabMap *faces; /* By side or item, once they are needed. One that is rolled has 0 */
} LabRoom;

/* The rooms are a table from nodes to theirs. */
LabRoom *lab_rolls_get_room (GHashTable *rooms, const LabNode *node);
/* Empties the pools of that room. */
LabPools *lab_rolls_start_pools (GHashTable *rooms, const LabNode *node);

/* The pools, unless they are NULL, start empty and receive the kept dice. */
void lab_rolls_make (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals,
                     LabPools *pools);
/* Rolls the node's target, if it has one, into the list. */
LabScoring lab_rolls_make_scoring (GHashTable *rooms, LabTeam *team, const LabNode *node,
                                   gint32 *targets);
/* Applies the node's keep, and gives its count or its sum. */
void lab_rolls_settle (const LabTeam *team, const LabNode *node, LabScoring scoring,
                       LabPools *pools, gint32 *totals);

/* In lanes-dice.c: a term or a list. */
void lab_rolls_throw (GHashTable *rooms, LabTeam *team, const LabNode *node, gint32 *totals,
                      LabPools *pools);
