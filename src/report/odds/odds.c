#include "report/odds/odds.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/exact/big.h"
#include "core/odds/roll.h"
#include "report/model/format.h"
#include "report/odds/notation.h"
#include "report/odds/odds-answer-private.h"
#include "report/odds/odds-comparison-private.h"
#include "report/odds/odds-range-private.h"
#include "report/versus.h"

/* The chances go in the order of LabTail. People get the fraction last, because it can be long. */
enum
{
  VALUE,
  DATA_FRACTION,
  EXACTLY,
  AT_LEAST,
  AT_MOST,
  COUNT,
  SHARE,
  TAIL_SHARE
};

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const LabOdds *odds = data;
  const LabDistribution *distribution = odds->items[0].distribution;
  LabValue value = lab_odds_get_value (odds, 0, row);

  if (column == VALUE)
    return lab_cell_integer (value.number);
  if (odds->run != NULL && column == COUNT)
    return lab_cell_count (
        lab_histogram_count (lab_run_get_histogram (odds->run), LAB_TAIL_EXACTLY, value));
  if (column == SHARE || column == TAIL_SHARE)
    return lab_odds_make_share (odds, 0, column == SHARE ? LAB_TAIL_EXACTLY : odds->question.tail,
                                value);
  if (distribution == NULL)
    return lab_cell_empty ();
  if (column >= EXACTLY && column <= AT_MOST)
    return lab_odds_make_chance (distribution, column - EXACTLY, value);
  return lab_odds_item_is_rounded (odds->items)
             ? lab_cell_empty ()
             : lab_cell_take_fraction (
                 lab_distribution_dup_fraction (distribution, (LabRows){ row, row + 1 }));
}

static LabTable *
add_distribution (LabReport *report, const LabOdds *odds)
{
  static const char *const ids[LAB_N_TAILS] = { "probability", "at_least", "at_most" };
  /* Translators: The chance of exactly, at least or at most some total. */
  static const char *const names[LAB_N_TAILS] = { N_ ("Exactly"), N_ ("At least"), N_ ("At most") };
  gboolean is_known = odds->items[0].distribution != NULL;
  gboolean is_exact = is_known && !lab_odds_item_is_rounded (odds->items);
  g_autofree char *name = lab_odds_item_dup_inline_name (&odds->items[0]);
  /* Translators: %s is a dice expression. */
  g_autofree char *title = g_strdup_printf (!is_known || odds->hides_expected ? _ ("Rolls of %s")
                                            : is_exact ? _ ("Exact chances on %s")
                                                       : _ ("Chance of each total on %s"),
                                            name);
  LabTable *table = lab_table_new ("distribution", title);

  lab_table_add_column (table, "value", _ ("Total"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "fraction", NULL, LAB_COLUMN_THEORY);
  for (LabTail tail = 0; tail < LAB_N_TAILS; tail++)
    lab_table_add_column (table, ids[tail], is_known ? _ (names[tail]) : NULL, LAB_COLUMN_THEORY);
  if (odds->run != NULL)
    {
      lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
      lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
      lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
    }
  if (is_exact)
    lab_table_add_column (table, NULL, _ ("Fraction"), LAB_COLUMN_THEORY | LAB_COLUMN_WORDS);

  lab_table_set_source (table, lab_odds_count_values (odds, 0), dup_cell, lab_odds_copy (odds),
                        (GDestroyNotify) lab_odds_free);

  lab_report_add_table (report, table)->is_extra = odds->n_items > 1;
  return table;
}

static LabCell
dup_log_cell (gconstpointer data, guint64 row, guint column)
{
  const LabOdds *odds = data;

  return column == 0 ? lab_cell_count (row + 1)
                     : lab_cell_integer (lab_roll_total (
                         odds->items[column - 1].expression,
                         lab_roll_get_seed (lab_run_get_seed (odds->run), column - 1), row));
}

static void
add_log (LabReport *report, const LabOdds *odds)
{
  LabTable *table = lab_table_new ("log", _ ("Every roll"));

  lab_table_make_log (table);
  lab_table_add_column (table, "roll", C_ ("noun", "Roll"), LAB_COLUMN_NUMBERS);
  for (guint i = 0; i < odds->n_items; i++)
    {
      g_autofree char *id = lab_odds_item_dup_name (&odds->items[i]);
      g_autofree char *name = lab_odds_item_dup_short_name (&odds->items[i]);

      lab_table_add_column (table, i == 0 ? "total" : id, odds->n_items == 1 ? _ ("Total") : name,
                            LAB_COLUMN_NUMBERS);
    }
  if (odds->run != NULL)
    lab_table_set_source (table, lab_run_get_length (odds->run), dup_log_cell, lab_odds_copy (odds),
                          (GDestroyNotify) lab_odds_free);
  lab_report_add_table (report, table)->is_extra = TRUE;
}

/* Rounding cannot tell on which side of an even split it lies. */
static LabCell
make_median (const LabDistribution *distribution)
{
  LabSummary summary = lab_distribution_get_summary (distribution);

  for (LabTail tail = LAB_TAIL_AT_LEAST; tail <= LAB_TAIL_AT_MOST && summary.is_rounded; tail++)
    if (fabs (lab_odds_make_chance (distribution, tail, summary.median).real - 0.5) < 1e-14)
      return lab_cell_name ("", "–");
  return lab_cell_integer (summary.median.number);
}

/* Without exact odds the values are empty, and only scripts get it. */
static void
add_summary (LabReport *report, const LabDistribution *distribution, gboolean is_compared)
{
  static const char *const ids[] = { "min", "max", "mean", "standard_deviation", "median" };
  static const char *const names[] = { N_ ("Lowest"), N_ ("Highest"), N_ ("Expected value"),
                                       N_ ("Standard deviation"), N_ ("Median") };
  const LabCell cells[] = { lab_odds_make_end (distribution, FALSE),
                            lab_odds_make_end (distribution, TRUE),
                            lab_odds_make_mean (distribution, 4),
                            lab_odds_make_deviation (distribution, 4),
                            distribution != NULL ? make_median (distribution) : lab_cell_empty () };
  LabTable *table = lab_table_new_summary ();
  LabPart *part = lab_report_add_table (report, table);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    lab_table_add_row (table, lab_cell_name (ids[i], _ (names[i])), cells[i]);
  part->is_theory = TRUE;
  part->is_extra = distribution == NULL || is_compared;
}

/* Where exactly half lies at or below a value, every number up to the next one is a median. */
static void
say_median (LabReport *report, const LabDistribution *distribution)
{
  LabValue median = lab_distribution_get_summary (distribution).median;
  LabRows lower = lab_distribution_find (distribution, LAB_TAIL_AT_MOST, median);
  g_autofree char *share = lab_distribution_dup_fraction (distribution, lower);
  LabPart *part;
  LabValue next;
  mpq_t middle;

  if (!g_str_equal (share, "1/2"))
    return;
  next = lab_distribution_get_value (distribution, lower.end);
  mpq_init (middle);
  mpz_add (mpq_numref (middle), LAB_BIG (median.number), LAB_BIG (next.number));
  mpz_set_ui (mpq_denref (middle), 2);
  part = lab_report_say (
      report, "median",
      _ ("The median is the lower of the two middle values, %s and %s. School takes "
         "their mean, %s."),
      lab_format_value (median).text, lab_format_value (next).text,
      lab_format_exact (middle, 1).text);
  part->is_theory = part->is_detail = TRUE;
  mpq_clear (middle);
}

static void
say_mean (LabReport *report, const LabOddsItem *item)
{
  g_auto (LabCell) mean = lab_odds_make_mean (item->distribution, 2);
  g_auto (LabCell) deviation = lab_odds_make_deviation (item->distribution, 2);
  g_autofree char *mean_text = lab_cell_to_text (&mean);
  g_autofree char *deviation_text = lab_cell_to_text (&deviation);
  gboolean has_answer = lab_report_find_sentence (report, "answer") != NULL;
  LabPart *part =
      lab_report_say (report, has_answer ? "figures" : "answer",
                      _ ("Theory has the expected value %s and the standard deviation %s."),
                      mean_text, deviation_text);

  part->is_extra = part->is_theory = TRUE;
  part->is_detail = has_answer;
}

static void
say_figures (LabReport *report, const LabOddsItem *item)
{
  LabSummary summary = lab_distribution_get_summary (item->distribution);
  g_auto (LabCell) mean = lab_odds_make_mean (item->distribution, 2);
  g_auto (LabCell) deviation = lab_odds_make_deviation (item->distribution, 2);
  g_autofree char *name = lab_odds_item_dup_inline_name (item);
  g_autofree char *mean_text = lab_cell_to_text (&mean);
  g_autofree char *deviation_text = lab_cell_to_text (&deviation);
  gboolean has_answer = lab_report_find_sentence (report, "answer") != NULL;
  /* Translators: A dice expression, its lowest and highest total, and three statistics. */
  LabPart *part = lab_report_say (
      report, "figures",
      _ ("%s ranges from %s to %s, with expected value %s, standard deviation %s and median %s."),
      name, lab_format_value (summary.min).text, lab_format_value (summary.max).text, mean_text,
      deviation_text, lab_format_value (summary.median).text);

  part->is_extra = part->is_theory = part->is_detail = TRUE;
  if (!has_answer)
    {
      /* Translators: A dice expression, its lowest and highest total, and its mean. */
      part = lab_report_say (report, "answer", _ ("%s gives %s to %s, and %s on average."), name,
                             lab_format_value (summary.min).text,
                             lab_format_value (summary.max).text, mean_text);
      part->is_extra = part->is_theory = TRUE;
    }
  say_median (report, item->distribution);
}

/* The first row of the chart's table whose value is above this one, or at it if that counts. */
static guint64
find_row (const LabChart *chart, gint64 value, gboolean counts_equal)
{
  guint64 first = 0;

  for (guint64 end = lab_table_get_n_rows (chart->table); first < end;)
    {
      guint64 middle = (first + end) / 2;
      gint64 place;

      lab_chart_get_place (chart, middle, &place);
      if (place > value || (counts_equal && place == value))
        end = middle;
      else
        first = middle + 1;
    }
  return first;
}

static void
trim_and_mark (LabChart *chart, const LabOdds *odds)
{
  guint64 n_rows = chart->end_row;
  gint64 low = G_MAXINT64;
  gint64 high = G_MININT64;

  for (guint i = 0; i < odds->n_items; i++)
    {
      const LabDistribution *distribution = odds->items[i].distribution;
      LabRows body = distribution != NULL ? lab_distribution_find_body (distribution)
                                          : (LabRows){ 0, lab_odds_count_values (odds, i) };

      if (body.end == 0)
        continue;
      low = MIN (low, lab_odds_get_value (odds, i, body.first).number);
      high = MAX (high, lab_odds_get_value (odds, i, body.end - 1).number);
    }
  chart->first_row = find_row (chart, low, TRUE);
  chart->end_row = find_row (chart, high, FALSE);
  chart->note = g_strdup (lab_odds_explain_rounding (odds));
  if (chart->note == NULL && chart->end_row - chart->first_row < n_rows)
    chart->note = g_strdup_printf (_ ("Only %s to %s is drawn. The rare rest is in the table."),
                                   lab_format_integer (low).text, lab_format_integer (high).text);

  if (odds->question.has_target)
    {
      chart->first_marked = find_row (chart, odds->question.target, TRUE);
      chart->end_marked = find_row (chart, odds->question.target, FALSE);
    }
}

static LabChart *
make_chart (const LabTable *table, const LabOdds *odds, const char *title)
{
  LabChart *chart = lab_chart_new ("odds", LAB_CHART_BARS, title, table);

  lab_versus_add_bars (chart, (LabBars){ _ ("Rolled"),
                                         .share = lab_odds_plot_rolls (odds) ? TAIL_SHARE : 0,
                                         .probability = odds->items[0].distribution != NULL
                                                            ? EXACTLY + odds->question.tail
                                                            : 0 });
  return chart;
}

static void
say_expression (LabReport *report, const LabOdds *odds)
{
  const LabExpression *expression = odds->items[0].expression;
  g_autofree char *text = lab_notation_dup_text (expression, NULL);
  g_autofree char *reading = lab_notation_dup_reading (expression);
  g_autofree char *note = lab_notation_dup_note (expression);

  lab_report_say (report, "heading", "%s", text)->is_extra = odds->n_items > 1;
  lab_report_say (report, "reading", "%s", reading)->is_extra = odds->n_items > 1;
  if (note != NULL)
    lab_report_say (report, "note", "%s", note);
  if (odds->items[0].distribution == NULL && !lab_odds_have_range (odds))
    lab_report_say (report, "limit", "%s",
                    _ ("The exact odds of this expression would take too much work, so only its "
                       "rolls are counted."));
  else if (lab_odds_explain_rounding (odds) != NULL)
    lab_report_say (report, "limit", "%s", lab_odds_explain_rounding (odds));
  if (odds->run != NULL)
    {
      guint64 n_rolls = lab_run_get_length (odds->run);

      lab_report_say (report, "simulation",
                      ngettext ("%s roll was made, with the seed %s.",
                                "%s rolls were made, with the seed %s.", lab_plural (n_rolls)),
                      lab_format_count (n_rolls).text,
                      lab_format_plain (lab_run_get_seed (odds->run)).text)
          ->is_detail = TRUE;
    }
}

LabReport *
lab_odds_report_new (const LabOdds *odds)
{
  static const char *const titles[LAB_N_TAILS] = {
    /* Translators: %s is one or more dice expressions. */
    N_ ("Chance of each total on %s"),
    N_ ("Chance of at least each total on %s"),
    N_ ("Chance of at most each total on %s"),
  };
  LabReport *report = lab_report_new ();
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *title = NULL;
  const LabTable *table;
  LabChart *chart;

  if (odds->n_items == 0)
    return report;

  say_expression (report, odds);
  if (lab_odds_have_range (odds))
    {
      lab_odds_add_range (report, odds);
      add_log (report, odds);
      return report;
    }
  lab_odds_say_answer (report, odds);
  add_summary (report, odds->items[0].distribution, odds->n_items > 1);
  if (odds->n_items == 1 && odds->items[0].distribution != NULL)
    (lab_odds_item_is_rounded (odds->items) ? say_mean : say_figures) (report, &odds->items[0]);
  table = add_distribution (report, odds);

  for (guint i = 0; i < odds->n_items; i++)
    {
      g_autofree char *name = lab_odds_item_dup_inline_name (&odds->items[i]);

      lab_format_append_item (names, name);
    }
  title = g_strdup_printf (
      odds->hides_expected ? _ ("Rolls of %s") : _ (titles[odds->question.tail]), names->str);
  chart = odds->n_items == 1 ? make_chart (table, odds, title)
                             : lab_odds_add_comparison (report, odds, title);
  chart->y_title = odds->hides_expected || odds->items[0].distribution == NULL
                       ? _ ("Relative frequency")
                       : _ ("Probability");
  trim_and_mark (chart, odds);
  if (chart->end_row == 0)
    chart->empty_text = _ ("Each roll will show here.");
  lab_report_add_chart (report, chart);
  add_log (report, odds);
  return report;
}
