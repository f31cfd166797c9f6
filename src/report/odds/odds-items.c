#include "report/odds/odds-items.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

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
      if (odds->items[i].rows != NULL)
        g_ptr_array_ref (odds->items[i].rows);
    }
  if (odds->run != NULL)
    lab_run_ref (odds->run);
  return g_memdup2 (odds, sizeof *odds);
}

gboolean
lab_odds_item_count (LabOddsItem *item, const LabProgress *progress)
{
  g_autoptr (GPtrArray) rows = lab_expression_count_rows (item->expression, progress);

  if (rows == NULL && (rows = lab_expression_count_roughly (item->expression, progress)) == NULL)
    return FALSE;
  if (lab_expression_get_range (item->expression) != NULL)
    item->rows = g_ptr_array_ref (rows);
  else
    item->distribution = lab_distribution_ref (rows->pdata[0]);
  return TRUE;
}

gboolean
lab_odds_item_is_rounded (const LabOddsItem *item)
{
  const LabDistribution *first = item->rows != NULL ? item->rows->pdata[0] : item->distribution;

  return first != NULL && lab_distribution_get_summary (first).is_rounded;
}

const char *
lab_odds_explain_rounding (const LabOdds *odds)
{
  for (guint i = 0; i < odds->n_items; i++)
    if (lab_odds_item_is_rounded (&odds->items[i]))
      return _ ("These odds are rounded, and leave out totals that are rarer than 1 in 10³³.");
  return NULL;
}

void
lab_odds_item_clear (LabOddsItem *item)
{
  g_clear_pointer (&item->expression, lab_expression_unref);
  g_clear_pointer (&item->distribution, lab_distribution_unref);
  g_clear_pointer (&item->rows, g_ptr_array_unref);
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

char *
lab_odds_item_dup_short_name (const LabOddsItem *item)
{
  g_autofree char *name = lab_odds_item_dup_name (item);
  g_autofree char *start = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), 7));
  g_autofree char *cut = g_strdup_printf ("%c: %s…", item->letter, start);

  return lab_format_isolate (g_utf8_strlen (name, -1) > 11 && item->letter != 0 ? cut : name);
}

const LabHistogram *
lab_odds_get_histogram (const LabOdds *odds, guint item)
{
  return odds->run == NULL ? NULL
         : item == 0       ? lab_run_get_histogram (odds->run)
                           : lab_run_get_detail (odds->run, item - 1);
}

gsize
lab_odds_count_values (const LabOdds *odds, guint item)
{
  if (odds->items[item].distribution != NULL)
    return lab_distribution_get_length (odds->items[item].distribution);
  return odds->run != NULL ? lab_odds_get_histogram (odds, item)->length : 0;
}

LabValue
lab_odds_get_value (const LabOdds *odds, guint item, gsize row)
{
  if (odds->items[item].distribution != NULL)
    return lab_distribution_get_value (odds->items[item].distribution, row);
  return lab_odds_get_histogram (odds, item)->values[row];
}

LabCell
lab_odds_make_chance (const LabDistribution *distribution, LabTail tail, LabValue value)
{
  LabChance chance;

  if (distribution == NULL)
    return lab_cell_empty ();
  chance = lab_distribution_get_chance_of (distribution,
                                           lab_distribution_find (distribution, tail, value));
  if (!lab_distribution_get_summary (distribution).is_rounded)
    return lab_cell_probability (chance.value, chance.exponent);
  if (chance.value <= (tail == LAB_TAIL_EXACTLY ? 0 : LAB_ODDS_RAREST_ROUNDED))
    {
      g_autofree char *text =
          g_strconcat ("<", lab_format_share (LAB_ODDS_RAREST_ROUNDED, 2).text, NULL);

      return lab_cell_name ("", text);
    }
  /* The rows that were left out keep it from being certain. */
  return lab_cell_probability (MIN (chance.value, 1 - DBL_EPSILON), 0);
}

LabCell
lab_odds_make_mean (const LabDistribution *distribution, int decimals)
{
  LabCell cell;
  mpq_t mean;

  if (distribution == NULL)
    return lab_cell_empty ();
  cell = lab_cell_real (lab_distribution_get_summary (distribution).mean, decimals);
  /* Rounding leaves a trace of a mean that is 0. */
  if (lab_distribution_get_summary (distribution).is_rounded
      && fabs (cell.real) < LAB_ODDS_RAREST_ROUNDED
                                * lab_distribution_get_summary (distribution).standard_deviation)
    return lab_cell_real (0, decimals);
  cell.exponent = lab_distribution_get_summary (distribution).mean_exponent;
  mpq_init (mean);
  lab_distribution_find_mean (distribution, mean);
  cell.text = cell.exponent == 0 ? g_strdup (lab_format_exact (mean, decimals).text) : NULL;
  mpq_clear (mean);
  return cell;
}

LabCell
lab_odds_make_end (const LabDistribution *distribution, gboolean is_high)
{
  LabSummary summary;

  if (distribution == NULL)
    return lab_cell_empty ();
  summary = lab_distribution_get_summary (distribution);
  return summary.is_rounded ? lab_cell_name ("", "–")
                            : lab_cell_value (is_high ? summary.max : summary.min);
}

LabCell
lab_odds_make_deviation (const LabDistribution *distribution, int decimals)
{
  LabCell cell;

  if (distribution == NULL)
    return lab_cell_empty ();
  cell = lab_cell_real (lab_distribution_get_summary (distribution).standard_deviation, decimals);
  cell.exponent = lab_distribution_get_summary (distribution).deviation_exponent;
  return cell;
}

LabCell
lab_odds_make_share (const LabOdds *odds, guint item, LabTail tail, LabValue value)
{
  return lab_cell_share_of (lab_histogram_count (lab_odds_get_histogram (odds, item), tail, value),
                            lab_run_get_length (odds->run), 2);
}

LabInk
lab_odds_get_ink (guint item)
{
  return (const LabInk[LAB_ODDS_MAX_COMPARED]){ LAB_INK_EXPECTED, LAB_INK_SECOND, LAB_INK_THIRD,
                                                LAB_INK_NEUTRAL }[item];
}

gboolean
lab_odds_plot_rolls (const LabOdds *odds)
{
  return odds->run != NULL
         && (lab_run_get_length (odds->run) >= 10 || odds->hides_expected
             || odds->items[0].distribution == NULL);
}
