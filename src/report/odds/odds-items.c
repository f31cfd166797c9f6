#include "report/odds/odds-items.h"

#include "report/model/format.h"
#include "report/odds/notation.h"

LabOdds *
lab_odds_copy (const LabOdds *odds)
{
  for (guint i = 0; i < odds->n_items; i++)
    {
      lab_expression_ref (odds->items[i].expression);
      if (odds->items[i].distribution != NULL)
        lab_distribution_ref (odds->items[i].distribution);
    }
  if (odds->run != NULL)
    lab_run_ref (odds->run);
  return g_memdup2 (odds, sizeof *odds);
}

void
lab_odds_item_clear (LabOddsItem *item)
{
  g_clear_pointer (&item->expression, lab_expression_unref);
  g_clear_pointer (&item->distribution, lab_distribution_unref);
}

void
lab_odds_free (LabOdds *odds)
{
  for (guint i = 0; i < odds->n_items; i++)
    lab_odds_item_clear (&odds->items[i]);
  g_clear_pointer (&odds->run, lab_run_unref);
  g_free (odds);
}

char *
lab_odds_item_dup_name (const LabOddsItem *item)
{
  g_autofree char *text = lab_notation_dup_text (item->expression, NULL);

  return lab_format_quotable (text);
}

char *
lab_odds_item_dup_inline_name (const LabOddsItem *item)
{
  g_autofree char *name = lab_odds_item_dup_name (item);

  return lab_format_isolate (name);
}

gsize
lab_odds_count_values (const LabOdds *odds, guint item)
{
  if (odds->items[item].distribution != NULL)
    return lab_distribution_get_length (odds->items[item].distribution);
  return item == 0 && odds->run != NULL ? lab_run_get_histogram (odds->run)->length : 0;
}

LabValue
lab_odds_get_value (const LabOdds *odds, guint item, gsize row)
{
  if (odds->items[item].distribution != NULL)
    return lab_distribution_get_value (odds->items[item].distribution, row);
  return lab_run_get_histogram (odds->run)->values[row];
}

LabCell
lab_odds_item_make_chance (const LabOddsItem *item, LabTail tail, LabValue value)
{
  LabChance chance;
  LabRows rows;

  if (item->distribution == NULL)
    return lab_cell_empty ();
  rows = lab_distribution_find (item->distribution, tail, value);
  if (rows.first == rows.end && tail == LAB_TAIL_EXACTLY)
    return lab_cell_empty ();
  chance = lab_distribution_get_chance_of (item->distribution, rows);
  return lab_cell_probability (chance.value, chance.exponent);
}

LabCell
lab_odds_make_share (const LabOdds *odds, LabTail tail, LabValue value)
{
  return lab_cell_share_of (lab_histogram_count (lab_run_get_histogram (odds->run), tail, value),
                            lab_run_get_length (odds->run), 2);
}
