#include "report/odds/odds-range-private.h"

#include <glib/gi18n.h>

#include "core/exact/big.h"
#include "report/model/format.h"
#include "report/odds/notation.h"

static const LabOddsItem *
find_ranged (const LabOdds *odds)
{
  for (guint i = 0; i < odds->n_items; i++)
    if (lab_expression_get_range (odds->items[i].expression) != NULL)
      return &odds->items[i];
  return NULL;
}

gboolean
lab_odds_have_range (const LabOdds *odds)
{
  return find_ranged (odds) != NULL;
}

/* An item without a range is the same at every value. NULL if it has nothing there. */
static const LabDistribution *
find_row (const LabOddsItem *item, gint64 value)
{
  const LabNode *range = lab_expression_get_range (item->expression);

  if (item->rows == NULL)
    return item->distribution;
  return value >= range->number && value <= range->last ? item->rows->pdata[value - range->number]
                                                        : NULL;
}

static gboolean
is_question (const LabOddsItem *item)
{
  return lab_node_is_comparison (lab_expression_get_root (item->expression));
}

static LabCell
make_mean_fraction (const LabDistribution *distribution)
{
  LabCell cell;
  mpq_t mean;

  if (lab_distribution_get_summary (distribution).is_rounded)
    return lab_cell_empty ();
  mpq_init (mean);
  lab_distribution_find_mean (distribution, mean);
  cell = lab_cell_take_fraction (lab_big_dup_text (mean));
  mpq_clear (mean);
  return cell;
}

static void
add_listing (LabReport *report, const LabOddsItem *item, const char *name, gboolean is_extra)
{
  gint64 first = lab_expression_get_range (item->expression)->number;
  LabTable *table = lab_table_new ("range", _ ("Summary"));

  lab_table_add_column (table, "value", name, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "mean_fraction", NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, "mean",
                        is_question (item) ? _ ("Probability") : _ ("Expected value"),
                        LAB_COLUMN_THEORY);
  lab_table_add_column (table, "standard_deviation",
                        is_question (item) ? NULL : _ ("Standard deviation"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "min", is_question (item) ? NULL : _ ("Lowest"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "max", is_question (item) ? NULL : _ ("Highest"), LAB_COLUMN_THEORY);
  for (guint row = 0; item->rows != NULL && row < item->rows->len; row++)
    {
      const LabDistribution *distribution = item->rows->pdata[row];

      lab_table_add_row (table, lab_cell_integer (first + row), make_mean_fraction (distribution),
                         is_question (item) ? lab_odds_make_chance (distribution, LAB_TAIL_EXACTLY,
                                                                    lab_value_whole (1))
                                            : lab_odds_make_mean (distribution, 4),
                         lab_odds_make_deviation (distribution, 4),
                         lab_odds_make_end (distribution, FALSE),
                         lab_odds_make_end (distribution, TRUE));
    }
  lab_report_add_table (report, table)->is_extra = is_extra;
}

static LabCell
make_point (const LabOdds *odds, const LabOddsItem *item, gint64 value, gboolean has_chances)
{
  if (!has_chances)
    return lab_odds_make_mean (find_row (item, value), 2);
  return is_question (item)
             ? lab_odds_make_chance (find_row (item, value), LAB_TAIL_EXACTLY, lab_value_whole (1))
             : lab_odds_make_chance (find_row (item, value), odds->question.tail,
                                     lab_value_whole (odds->question.target));
}

static char *
dup_title (const LabOdds *odds, const char *name, gboolean has_chances, gboolean are_questions)
{
  /* Translators: A total, and the name of a number that runs through a range, such as n. */
  static const char *const titles[LAB_N_TAILS] = { N_ ("Probability of exactly %s for each “%s”"),
                                                   N_ ("Probability of at least %s for each “%s”"),
                                                   N_ ("Probability of at most %s for each “%s”") };

  if (has_chances && !are_questions)
    return g_strdup_printf (_ (titles[odds->question.tail]),
                            lab_format_integer (odds->question.target).text, name);
  return g_strdup_printf (
      has_chances ? _ ("Probability for each “%s”") : _ ("Expected value for each “%s”"), name);
}

/* The rows are the values of the first range. */
void
lab_odds_add_range (LabReport *report, const LabOdds *odds)
{
  const LabOddsItem *ranged = find_ranged (odds);
  const LabNode *range = lab_expression_get_range (ranged->expression);
  g_autofree char *name =
      lab_notation_dup_name (ranged->expression, lab_expression_get_root (ranged->expression));
  g_autofree char *title = NULL;
  gboolean are_questions = TRUE;
  gboolean has_chances;
  LabTable *table;
  LabChart *chart;

  for (guint i = 0; i < odds->n_items; i++)
    are_questions &= is_question (&odds->items[i]);
  has_chances = are_questions || odds->question.has_target;
  title = dup_title (odds, name, has_chances, are_questions);
  add_listing (report, ranged, name, odds->n_items > 1);

  table = lab_table_new ("distribution", title);
  lab_table_add_column (table, "value", name, LAB_COLUMN_NUMBERS);
  for (guint i = 0; i < odds->n_items; i++)
    {
      g_autofree char *id = lab_odds_item_dup_name (&odds->items[i]);
      g_autofree char *heading = lab_odds_item_dup_short_name (&odds->items[i]);

      lab_table_add_column (table, id,
                            odds->n_items > 1 ? heading
                            : has_chances     ? _ ("Probability")
                                              : _ ("Expected value"),
                            LAB_COLUMN_THEORY);
    }
  for (gint64 row = 0; row <= range->last - range->number; row++)
    {
      LabCell cells[1 + LAB_ODDS_MAX_COMPARED] = { lab_cell_integer (range->number + row) };

      for (guint i = 0; i < odds->n_items; i++)
        cells[1 + i] = make_point (odds, &odds->items[i], range->number + row, has_chances);
      lab_table_add_cells (table, cells, 1 + odds->n_items);
    }

  lab_report_add_table (report, table)->is_extra = odds->n_items == 1;

  chart = lab_chart_new ("odds", LAB_CHART_BARS, title, table);
  chart->plots_values = !has_chances;
  chart->note = g_strdup (lab_odds_explain_rounding (odds));
  chart->y_title = has_chances ? _ ("Probability") : _ ("Expected value");
  if (ranged->rows == NULL)
    chart->empty_text = _ ("The exact odds of this range would take too much work.");
  for (guint i = 0; i < odds->n_items; i++)
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_LINE, lab_odds_get_ink (i), .column = 1 + i });
  lab_report_add_chart (report, chart);
}
