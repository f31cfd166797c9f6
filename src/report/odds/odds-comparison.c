#include <glib/gi18n.h>

#include "report/odds/odds.h"

typedef struct
{
  LabOdds odds;
  GArray *values; /* Those of any of the distributions, rising */
} Source;

static GArray *
merge_values (const LabOdds *odds)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (gint64));
  gsize next[LAB_ODDS_MAX_COMPARED] = { 0 };

  for (;;)
    {
      gboolean has_more = FALSE;
      gint64 lowest = G_MAXINT64;

      for (guint i = 0; i < odds->n_distributions; i++)
        {
          const LabDistribution *distribution = odds->distributions[i];
          gsize length = lab_distribution_get_length (distribution);

          if (next[i] < length && values->len > 0
              && lab_distribution_get_value (distribution, next[i])
                     == g_array_index (values, gint64, values->len - 1))
            next[i]++;
          if (next[i] < length)
            {
              lowest = MIN (lowest, lab_distribution_get_value (distribution, next[i]));
              has_more = TRUE;
            }
        }
      if (!has_more)
        return values;
      g_array_append_val (values, lowest);
    }
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const Source *source = data;
  const LabOdds *odds = &source->odds;
  gint64 value = g_array_index (source->values, gint64, row);
  const LabDistribution *distribution;
  LabChance chance;
  LabRows rows;

  if (column == 0)
    return lab_cell_integer (value);

  distribution = odds->distributions[column <= odds->n_distributions ? column - 1 : 0];
  rows = lab_distribution_find (distribution, odds->tail, value);
  if (column > odds->n_distributions)
    return lab_cell_share_of (lab_simulation_count (odds->simulation, rows),
                              lab_simulation_get_length (odds->simulation), 2);
  if (rows.first == rows.end && odds->tail == LAB_TAIL_EXACTLY)
    return lab_cell_empty ();

  chance = lab_distribution_get_chance_of (distribution, rows);
  return lab_cell_probability (chance.value, chance.exponent);
}

static void
free_source (gpointer data)
{
  Source *source = data;

  for (guint i = 0; i < source->odds.n_distributions; i++)
    lab_distribution_unref (source->odds.distributions[i]);
  g_clear_pointer (&source->odds.simulation, lab_simulation_unref);
  g_array_unref (source->values);
  g_free (source);
}

LabChart *
lab_odds_add_comparison (LabReport *report, const LabOdds *odds, const char *title)
{
  static const LabInk inks[LAB_ODDS_MAX_COMPARED] = { LAB_INK_EXPECTED, LAB_INK_SECOND,
                                                      LAB_INK_THIRD, LAB_INK_NEUTRAL };
  LabTable *table = lab_table_new ("comparison", _ ("Comparison"));
  Source source = { *odds, merge_values (odds) };
  LabChart *chart;

  lab_table_add_column (table, "value", _ ("Total"), LAB_COLUMN_NUMBERS);
  lab_table_set_source (table, source.values->len, dup_cell, g_memdup2 (&source, sizeof source),
                        free_source);
  chart = lab_chart_new ("odds", LAB_CHART_BARS, title, table);

  if (odds->simulation != NULL)
    {
      lab_simulation_ref (odds->simulation);
      lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED,
                                                .column = odds->n_distributions + 1 });
    }
  for (guint i = 0; i < odds->n_distributions; i++)
    {
      g_autofree char *name = lab_odds_dup_name (lab_distribution_ref (odds->distributions[i]));

      lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_LINE, inks[i],
                                                .column = lab_table_add_column (
                                                    table, name, name, LAB_COLUMN_THEORY) });
    }
  if (odds->simulation != NULL)
    lab_table_add_column (table, "percent", _ ("Rolled"), LAB_COLUMN_NUMBERS);

  lab_report_add_table (report, table);
  return chart;
}
