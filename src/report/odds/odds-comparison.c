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
    return lab_odds_make_share (odds, column - 1 - odds->n_items, odds->question.tail, value);
  return lab_odds_make_chance (odds->items[column - 1].distribution, odds->question.tail, value);
}

static void
free_source (gpointer data)
{
  Source *source = data;

  lab_odds_free (source->odds);
  g_array_unref (source->values);
  g_free (source);
}

static LabCell
make_rolled_mean (const LabHistogram *histogram)
{
  long double sum = 0;

  if (histogram == NULL)
    return lab_cell_empty ();
  for (gsize i = 0; i < histogram->length; i++)
    sum +=
        (long double) histogram->values[i].number * (histogram->below[i + 1] - histogram->below[i]);
  return lab_cell_real ((double) (sum / lab_histogram_get_total (histogram)), 2);
}

static void
add_summaries (LabReport *report, const LabOdds *odds)
{
  LabTable *table = lab_table_new ("summaries", _ ("Expected value"));

  lab_table_add_column (table, "expression", "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "mean", _ ("Expected value"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "rolled_mean", odds->run != NULL ? _ ("Rolled mean") : NULL,
                        LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "standard_deviation", _ ("Standard deviation"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "median", _ ("Median"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "min", _ ("Lowest"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "max", _ ("Highest"), LAB_COLUMN_THEORY);
  for (guint i = 0; i < odds->n_items; i++)
    {
      const LabDistribution *distribution = odds->items[i].distribution;
      LabSummary summary =
          distribution != NULL ? lab_distribution_get_summary (distribution) : (LabSummary){ 0 };
      LabCell cells[] = { lab_cell_take_text (lab_odds_item_dup_short_name (&odds->items[i])),
                          lab_odds_make_mean (distribution, 2),
                          make_rolled_mean (lab_odds_get_histogram (odds, i)),
                          lab_odds_make_deviation (distribution, 2),
                          lab_cell_value (summary.median),
                          lab_odds_make_end (distribution, FALSE),
                          lab_odds_make_end (distribution, TRUE) };

      for (gsize column = 3; distribution == NULL && column < G_N_ELEMENTS (cells); column++)
        cells[column] = lab_cell_empty ();
      lab_table_add_cells (table, cells, G_N_ELEMENTS (cells));
    }
  lab_report_add_table (report, table);
}

LabChart *
lab_odds_add_comparison (LabReport *report, const LabOdds *odds, const char *title)
{
  static const LabStyle styles[LAB_N_TAILS] = { LAB_STYLE_PEAKS, LAB_STYLE_FALLING_STEPS,
                                                LAB_STYLE_RISING_STEPS };
  LabTable *table = lab_table_new ("comparison", _ ("Comparison"));
  Source source = { lab_odds_copy (odds), merge_values (odds) };
  LabChart *chart;

  lab_table_add_column (table, "value", _ ("Total"), LAB_COLUMN_NUMBERS);
  for (guint i = 0; odds->n_items > 0 && i < (odds->run != NULL ? 2 : 1) * odds->n_items; i++)
    {
      g_autofree char *id = lab_odds_item_dup_name (&odds->items[i % odds->n_items]);
      g_autofree char *name = lab_odds_item_dup_short_name (&odds->items[i % odds->n_items]);
      g_autofree char *rolled_id = g_strconcat ("percent ", id, NULL);
      /* Translators: %s is a dice expression. This heads its simulated results. */
      g_autofree char *rolled = g_strdup_printf (_ ("%s, rolled"), name);

      if (i < odds->n_items)
        lab_table_add_column (table, id, name, LAB_COLUMN_THEORY);
      else
        lab_table_add_column (table, i == odds->n_items ? "percent" : rolled_id, rolled,
                              LAB_COLUMN_NUMBERS);
    }
  lab_table_set_source (table, source.values->len, dup_cell, g_memdup2 (&source, sizeof source),
                        free_source);

  chart = lab_chart_new ("odds", LAB_CHART_BARS, title, table);
  for (guint i = 0; i < odds->n_items && lab_odds_plot_rolls (odds); i++)
    lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_BARS, lab_odds_get_ink (i),
                                              1 + odds->n_items + i, .is_light = TRUE });
  for (guint i = 0; i < odds->n_items; i++)
    if (odds->items[i].distribution != NULL)
      lab_chart_add_series (
          chart, (LabSeries){ styles[odds->question.tail], lab_odds_get_ink (i), .column = 1 + i });
  add_summaries (report, odds);
  lab_report_add_table (report, table);
  return chart;
}
