#include "core/odds/pools-private.h"

#include <string.h>

gint32 *
lab_pools_add_gaps (LabPath path, LabPools *pools, guint length)
{
  gint32 *row = lab_sheet_add_row (&pools->dice);

  lab_lanes_fill (path, row, length, LAB_NO_DIE);
  pools->has_gaps = TRUE;
  return row;
}

static void
sort (LabPath path, LabPools *pools, guint length)
{
  if (!pools->is_sorted)
    lab_sheet_sort (path, &pools->dice, length);
  pools->is_sorted = TRUE;
}

/* The dice are sorted, with the gaps below them. */
LAB_ON_EACH_PATH (mark_end,
                  (LabSheet dice, guint length, gboolean is_top, gint32 n_named,
                   gboolean keeps_named),
                  (dice, length, is_top, n_named, keeps_named))
{
  gint32 n_seen[LAB_LANES] = { 0 };

  for (guint i = 0; i < dice.n_rows; i++)
    {
      gint32 *row = lab_sheet_get_row (&dice, is_top ? dice.n_rows - 1 - i : i);

      for (gsize lane = 0; lane < length; lane++)
        {
          n_seen[lane] += row[lane] != LAB_NO_DIE;
          row[lane] = (n_seen[lane] <= n_named) == keeps_named ? row[lane] : LAB_NO_DIE;
        }
    }
}

void
lab_pools_keep (LabPath path, LabPools *pools, guint length, const LabTerm *term)
{
  LabSheet *dice = &pools->dice;
  LabPlaces kept = lab_places_keep ((LabPlaces){ 0, dice->n_rows }, term);

  if (term->keep == LAB_KEEP_ALL || dice->n_rows == 0)
    return;
  sort (path, pools, length);
  if (pools->has_gaps)
    {
      mark_end (path, *dice, length,
                term->keep == LAB_KEEP_HIGHEST || term->keep == LAB_DROP_HIGHEST,
                (gint32) MIN (term->keep_count, G_MAXINT32),
                term->keep == LAB_KEEP_HIGHEST || term->keep == LAB_KEEP_LOWEST);
      pools->is_sorted = FALSE;
      return;
    }
  memmove (dice->cells, lab_sheet_get_row (dice, dice->n_rows - kept.end),
           sizeof (gint32) * LAB_LANES * (kept.end - kept.first));
  dice->n_rows = kept.end - kept.first;
}

LAB_ON_EACH_PATH (score_row,
                  (const gint32 *restrict dice, guint length, LabScoring scoring,
                   gint32 *restrict totals),
                  (dice, length, scoring, totals))
{
  LabCompare compare = scoring.success.compare;
  gint32 number =
      (gint32) CLAMP (scoring.success.number, -LAB_MOST_IN_A_LANE - 1, LAB_MOST_IN_A_LANE + 1);
  gint32 unless_equal = (compare & LAB_COMPARE_EQUAL) == 0;
  gint32 lowest = compare & LAB_COMPARE_LESS ? -LAB_MOST_IN_A_LANE : number + unless_equal;
  gint32 highest = compare & LAB_COMPARE_GREATER ? LAB_MOST_IN_A_LANE : number - unless_equal;

  if (compare == LAB_COMPARE_NEVER)
    for (gsize lane = 0; lane < length; lane++)
      totals[lane] =
          (gint32) ((guint32) totals[lane] + (dice[lane] != LAB_NO_DIE ? dice[lane] : 0));
  else if (scoring.targets == NULL)
    for (gsize lane = 0; lane < length; lane++)
      totals[lane] += (dice[lane] >= lowest) & (dice[lane] <= highest);
  else
    for (gsize lane = 0; lane < length; lane++)
      totals[lane] += (dice[lane] != LAB_NO_DIE)
                      & lab_compare_holds (dice[lane], compare, scoring.targets[lane]);
}

void
lab_pools_score_row (LabPath path, const gint32 *dice, guint length, LabScoring scoring,
                     gint32 *totals)
{
  score_row (path, dice, length, scoring, totals);
}

/* Each answer is the longest run of sorted dice. They differ in what an equal die does to a run,
 * and what a higher one does. */
LAB_ON_EACH_PATH (find_runs,
                  (LabSheet dice, guint length, LabAskKind ask, gint32 *restrict answers),
                  (dice, length, ask, answers))
{
  gint32 counts_equals = ask == LAB_ASK_MATCHES;
  guint32 widest_step = ask == LAB_ASK_MATCHES ? 0 : ask == LAB_ASK_STRAIGHT ? 1 : G_MAXUINT32;
  gint32 runs[LAB_LANES] = { 0 };
  gint32 longest[LAB_LANES] = { 0 };

  for (guint i = 0; i < dice.n_rows; i++)
    {
      const gint32 *row = lab_sheet_get_row (&dice, i);
      const gint32 *below = lab_sheet_get_row (&dice, MAX (i, 1) - 1);

      for (gsize lane = 0; lane < length; lane++)
        {
          guint32 step = (guint32) row[lane] - (guint32) below[lane];
          gint32 run = step > widest_step ? 1 : runs[lane] + (step > 0 ? 1 : counts_equals);

          runs[lane] = row[lane] != LAB_NO_DIE ? MAX (run, 1) : 0;
          longest[lane] = MAX (longest[lane], runs[lane]);
        }
    }
  for (gsize lane = 0; lane < length; lane++)
    answers[lane] = longest[lane];
}

void
lab_pools_answer (LabPath path, LabPools *pools, guint length, LabAskKind ask, gint32 *answers)
{
  sort (path, pools, length);
  find_runs (path, pools->dice, length, ask, answers);
}
