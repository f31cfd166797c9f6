/* The dice of many rolls side by side: hand.h for lanes. */
#pragma once

#include "core/base/lanes.h"
#include "core/base/sheet.h"
#include "core/notation/hand.h"

/* The size of a die, a total or any other value. */
#define LAB_MOST_IN_A_LANE (1 << 30)
/* Stands where a roll has fewer dice than others. */
#define LAB_NO_DIE G_MININT32

typedef struct
{
  LabSheet dice;
  gboolean has_gaps;
  gboolean is_sorted;
} LabPools;

/* Adds a row with no die in it. */
gint32 *lab_pools_add_gaps (LabPath path, LabPools *pools, guint length);

/* Leaves the dice that a term keeps. */
void lab_pools_keep (LabPath path, LabPools *pools, guint length, const LabTerm *term);

/* How dice are scored: by their value or, given a comparison, by whether they pass it. */
typedef struct
{
  LabCondition success;
  const gint32 *targets; /* One for each lane in place of its number, or NULL */
} LabScoring;

/* Adds the scores of a row of dice to the totals. */
void lab_pools_score_row (LabPath path, const gint32 *dice, guint length, LabScoring scoring,
                          gint32 *totals);

/* For sets, runs and kinds. */
void lab_pools_answer (LabPath path, LabPools *pools, guint length, LabAskKind ask,
                       gint32 *answers);
