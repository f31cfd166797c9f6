/* What the report on Odds is made from. */
#pragma once

#include "core/notation/expression.h"
#include "core/trials/run.h"
#include "report/model/cell.h"
#include "setup/odds.h"

typedef struct
{
  LabExpression *expression;
  LabDistribution *distribution; /* NULL past the limit on work */
} LabOddsItem;

typedef struct
{
  guint n_items; /* With none, the report is empty */
  LabOddsItem items[LAB_ODDS_MAX_COMPARED];
  LabRun *run; /* Of the first, or NULL */
  LabOddsQuestion question;
} LabOdds;

/* The same with a reference to each part, for a table that outlives its caller. */
LabOdds *lab_odds_copy (const LabOdds *odds);
void lab_odds_free (LabOdds *odds);

void lab_odds_item_clear (LabOddsItem *item);

char *lab_odds_item_dup_name (const LabOddsItem *item);
/* The same, to stand inside a sentence. */
char *lab_odds_item_dup_inline_name (const LabOddsItem *item);

/* An item's possible values, or without exact odds those that were rolled. */
gsize lab_odds_count_values (const LabOdds *odds, guint item);
LabValue lab_odds_get_value (const LabOdds *odds, guint item, gsize row);

/* Empty without exact odds. */
LabCell lab_odds_item_make_chance (const LabOddsItem *item, LabTail tail, LabValue value);

/* The share of the rolls. */
LabCell lab_odds_make_share (const LabOdds *odds, LabTail tail, LabValue value);
