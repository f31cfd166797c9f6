#include "report/odds/odds-comparison-private.h"

#include <glib/gi18n.h>

typedef struct
{
  LabOdds *odds;
  GArray *values; /* Those of any of the items, rising */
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

      for (guint i = 0; i < odds->n_items; i++)
        {
          gsize length = lab_odds_count_values (odds, i);

          if (next[i] < length && values->len > 0
              && lab_odds_get_value (odds, i, next[i]).number
                     == g_array_index (values, gint64, values->len - 1))
            next[i]++;
          if (next[i] < length)
            {
              lowest = MIN (lowest, lab_odds_get_value (odds, i, next[i]).number);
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
  const LabOdds *odds = source->odds;
  LabValue value = lab_value_whole (g_array_index (source->values, gint64, row));

  if (column == 0)
    return lab_cell_integer (value.number);
  if (column > odds->n_items)
    return lab_odds_make_share (odds, odds->question.tail, value);
  return lab_odds_item_make_chance (&odds->items[column - 1], odds->question.tail, value);
}

static void
free_source (gpointer data)
{
  Source *source = data;

  lab_odds_free (source->odds);
  g_array_unref (source->values);
  g_free (source);
}

LabChart *
lab_odds_add_comparison (LabReport *report, const LabOdds *odds, const char *title)
{
  static const LabInk inks[LAB_ODDS_MAX_COMPARED] = { LAB_INK_EXPECTED, LAB_INK_SECOND,
                                                      LAB_INK_THIRD, LAB_INK_NEUTRAL };
  LabTable *table = lab_table_new ("comparison", _ ("Comparison"));
  Source source = { lab_odds_copy (odds), merge_values (odds) };
  LabChart *chart;

  lab_table_add_column (table, "value", _ ("Total"), LAB_COLUMN_NUMBERS);
  lab_table_set_source (table, source.values->len, dup_cell, g_memdup2 (&source, sizeof source),
                        free_source);
  chart = lab_chart_new ("odds", LAB_CHART_BARS, title, table);

  if (odds->run != NULL)
    lab_chart_add_series (
        chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, .column = odds->n_items + 1 });
  for (guint i = 0; i < odds->n_items; i++)
    {
      g_autofree char *name = lab_odds_item_dup_name (&odds->items[i]);
      guint column = lab_table_add_column (table, name, name, LAB_COLUMN_THEORY);

      if (odds->items[i].distribution != NULL)
        lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_LINE, inks[i], .column = column });
    }
  if (odds->run != NULL)
    lab_table_add_column (table, "percent", _ ("Rolled"), LAB_COLUMN_NUMBERS);

  lab_report_add_table (report, table);
  return chart;
}
