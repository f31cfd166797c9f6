#pragma once

/* What the report on Odds is made from. */

#include "core/odds/expression.h"
#include "core/trials/run.h"
#include "report/model/chart.h"
#include "setup/lesson.h"
#include "setup/odds.h"

/* Rounded odds leave out so many rare values that they answer no rarer question. */
#define LAB_ODDS_RAREST_ROUNDED 1e-20

typedef struct
{
  LabExpression *expression;
  LabDistribution *distribution; /* NULL past the limit on work, and for a range */
  GPtrArray *rows;               /* For a range, a distribution for each value; or NULL */
  char letter;                   /* Tells it from those that it is compared with */
} LabOddsItem;

typedef struct
{
  guint n_items; /* With none, the report is empty */
  LabOddsItem items[LAB_ODDS_MAX_COMPARED];
  LabRun *run; /* Of all of them, or NULL */
  LabOddsQuestion question;
  gboolean hides_expected;
} LabOdds;

/* What a step decides of it. It has no items yet. */
static inline LabOdds
lab_odds_make (const LabStep *step, LabRun *run)
{
  return (LabOdds){ .run = run,
                    .question = LAB_ODDS_SETUP (step->setup)->question,
                    .hides_expected = step->hides_expected };
}

/* The same with a reference to each part, for a table that outlives its caller. */
LabOdds *lab_odds_copy (const LabOdds *odds);
void lab_odds_free (LabOdds *odds);

/* Works out the odds of its expression, in decimals if fractions would take too much work. Returns
 * whether that was within the limit. */
gboolean lab_odds_item_count (LabOddsItem *item, const LabProgress *progress);
gboolean lab_odds_item_is_rounded (const LabOddsItem *item);
/* NULL unless one of them is. */
const char *lab_odds_explain_rounding (const LabOdds *odds);
void lab_odds_item_clear (LabOddsItem *item);

char *lab_odds_item_dup_name (const LabOddsItem *item);
/* The same to stand inside a sentence, and short enough for a column. */
char *lab_odds_item_dup_inline_name (const LabOddsItem *item);
char *lab_odds_item_dup_short_name (const LabOddsItem *item);

/* NULL without a run. */
const LabHistogram *lab_odds_get_histogram (const LabOdds *odds, guint item);

/* An item's possible values, or without exact odds those that were rolled. */
gsize lab_odds_count_values (const LabOdds *odds, guint item);
LabValue lab_odds_get_value (const LabOdds *odds, guint item, gsize row);

/* These are empty without a distribution. */
LabCell lab_odds_make_chance (const LabDistribution *distribution, LabTail tail, LabValue value);
LabCell lab_odds_make_mean (const LabDistribution *distribution, int decimals);
LabCell lab_odds_make_deviation (const LabDistribution *distribution, int decimals);
/* The lowest value or the highest, which rounded odds do not know either. */
LabCell lab_odds_make_end (const LabDistribution *distribution, gboolean is_high);

/* The share of an item's rolls. */
LabCell lab_odds_make_share (const LabOdds *odds, guint item, LabTail tail, LabValue value);

LabInk lab_odds_get_ink (guint item);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabOddsItem, lab_odds_item_clear)

/* The bars of the first few rolls would be so tall that the theory beside them could not be read.
 */
gboolean lab_odds_plot_rolls (const LabOdds *odds);
