#include "report/odds/odds.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/odds/notation.h"

/* The chances go in the order of LabTail. People get the fraction last, because it can be long. */
enum
{
  VALUE,
  DATA_FRACTION,
  EXACTLY,
  AT_LEAST,
  AT_MOST,
  SHOWN_FRACTION_ALONE
};
enum
{
  COUNT = AT_MOST + 1,
  SHARE,
  TAIL_SHARE,
  SHOWN_FRACTION
};

typedef struct
{
  LabDistribution *distribution;
  LabSimulation *simulation;
  LabTail tail;
} Source;

const char *
lab_odds_name_tail (LabTail tail)
{
  /* Translators: The chance of exactly, at least or at most some total. */
  static const char *const names[LAB_N_TAILS] = { N_ ("Exactly"), N_ ("At least"), N_ ("At most") };

  return _ (names[tail]);
}

char *
lab_odds_dup_name (const LabDistribution *distribution)
{
  g_autofree char *text =
      lab_notation_dup_text (lab_distribution_get_expression (distribution), NULL);

  return lab_format_quotable (text);
}

char *
lab_odds_dup_inline_name (const LabDistribution *distribution)
{
  g_autofree char *name = lab_odds_dup_name (distribution);

  return lab_format_isolate (name);
}

static LabCell
dup_simulated_cell (const Source *source, LabRows rows, guint column)
{
  if (column == TAIL_SHARE && source->tail == LAB_TAIL_AT_MOST)
    rows.first = 0;
  if (column == TAIL_SHARE && source->tail == LAB_TAIL_AT_LEAST)
    rows.end = lab_distribution_get_length (source->distribution);

  if (column == COUNT)
    return lab_cell_count (lab_simulation_count (source->simulation, rows));
  return lab_cell_share_of (lab_simulation_count (source->simulation, rows),
                            lab_simulation_get_length (source->simulation), 2);
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const Source *source = data;
  LabRows rows = { row, row + 1 };
  LabChance chance;

  if (column == VALUE)
    return lab_cell_integer (lab_distribution_get_value (source->distribution, row));
  if (column == DATA_FRACTION
      || column == (source->simulation != NULL ? (guint) SHOWN_FRACTION : SHOWN_FRACTION_ALONE))
    return lab_cell_take_fraction (lab_distribution_dup_fraction (source->distribution, rows));
  if (column > AT_MOST)
    return dup_simulated_cell (source, rows, column);

  chance = lab_distribution_get_chance (source->distribution, row, column - EXACTLY);
  return lab_cell_probability (chance.value, chance.exponent);
}

static void
free_source (gpointer data)
{
  Source *source = data;

  lab_distribution_unref (source->distribution);
  g_clear_pointer (&source->simulation, lab_simulation_unref);
  g_free (source);
}

static LabTable *
add_distribution (LabReport *report, const LabOdds *odds)
{
  static const char *const ids[LAB_N_TAILS] = { "probability", "at_least", "at_most" };
  g_autofree char *name = lab_odds_dup_inline_name (odds->distributions[0]);
  /* Translators: %s is a dice expression. */
  g_autofree char *title = g_strdup_printf (_ ("Exact chances on %s"), name);
  LabTable *table = lab_table_new ("distribution", title);
  Source source = { lab_distribution_ref (odds->distributions[0]), NULL, odds->tail };

  lab_table_add_column (table, "value", _ ("Total"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "fraction", NULL, LAB_COLUMN_THEORY);
  for (LabTail tail = 0; tail < LAB_N_TAILS; tail++)
    lab_table_add_column (table, ids[tail], lab_odds_name_tail (tail), LAB_COLUMN_THEORY);
  if (odds->simulation != NULL)
    {
      source.simulation = lab_simulation_ref (odds->simulation);
      lab_table_add_column (table, "count", _ ("Count"), LAB_COLUMN_NUMBERS);
      lab_table_add_column (table, "percent", _ ("Share"), LAB_COLUMN_NUMBERS);
      lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
    }
  lab_table_add_column (table, NULL, _ ("Fraction"), LAB_COLUMN_THEORY | LAB_COLUMN_WORDS);

  lab_table_set_source (table, lab_distribution_get_length (source.distribution), dup_cell,
                        g_memdup2 (&source, sizeof source), free_source);
  lab_report_say (report, "table-title", "%s", title)->is_extra = TRUE;
  lab_report_add_table (report, table);
  return table;
}

/* A chance's cell can hold a number that is too small for a double. */
static LabCell
make_figure (double value, int exponent)
{
  return exponent != 0 ? lab_cell_probability (value, exponent) : lab_cell_real (value, 4);
}

static LabFigure
format_figure (double value, int exponent)
{
  return exponent != 0 ? lab_format_scientific (value, exponent) : lab_format_real (value, 2);
}

static void
add_summary (LabReport *report, const LabDistribution *distribution)
{
  LabSummary summary = lab_distribution_get_summary (distribution);
  LabTable *table = lab_table_new_summary ();

  lab_table_add_row (table, lab_cell_name ("min", _ ("Lowest")), lab_cell_integer (summary.min));
  lab_table_add_row (table, lab_cell_name ("max", _ ("Highest")), lab_cell_integer (summary.max));
  lab_table_add_row (table, lab_cell_name ("mean", _ ("Mean")),
                     make_figure (summary.mean, summary.mean_exponent));
  lab_table_add_row (table, lab_cell_name ("standard_deviation", _ ("Standard deviation")),
                     make_figure (summary.standard_deviation, summary.deviation_exponent));
  lab_table_add_row (table, lab_cell_name ("median", _ ("Median")),
                     lab_cell_integer (summary.median));
  lab_report_add_table (report, table)->is_theory = TRUE;
}

static void
say_figures (LabReport *report, const LabOdds *odds)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  LabPart *part;

  for (guint i = 0; i < odds->n_distributions; i++)
    {
      LabSummary summary = lab_distribution_get_summary (odds->distributions[i]);
      g_autofree char *name = lab_odds_dup_inline_name (odds->distributions[i]);

      g_string_append (lines, i > 0 ? "\n" : "");
      /* Translators: A dice expression, its lowest and highest total, and three statistics. */
      g_string_append_printf (
          lines, _ ("%s ranges from %s to %s, with mean %s, standard deviation %s and median %s."),
          name, lab_format_integer (summary.min).text, lab_format_integer (summary.max).text,
          format_figure (summary.mean, summary.mean_exponent).text,
          format_figure (summary.standard_deviation, summary.deviation_exponent).text,
          lab_format_integer (summary.median).text);
    }
  part = lab_report_say (report, "figures", "%s", lines->str);
  part->is_extra = part->is_theory = TRUE;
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

  for (guint i = 0; i < odds->n_distributions; i++)
    {
      LabRows body = lab_distribution_find_body (odds->distributions[i]);

      low = MIN (low, lab_distribution_get_value (odds->distributions[i], body.first));
      high = MAX (high, lab_distribution_get_value (odds->distributions[i], body.end - 1));
    }
  chart->first_row = find_row (chart, low, TRUE);
  chart->end_row = find_row (chart, high, FALSE);
  if (chart->end_row - chart->first_row < n_rows)
    chart->note = g_strdup_printf (_ ("Only %s to %s is drawn. The rare rest is in the table."),
                                   lab_format_integer (low).text, lab_format_integer (high).text);

  if (odds->has_target)
    {
      chart->first_marked = find_row (chart, odds->target, TRUE);
      chart->end_marked = find_row (chart, odds->target, FALSE);
    }
}

static LabChart *
make_chart (const LabTable *table, const LabOdds *odds, const char *title)
{
  LabChart *chart = lab_chart_new ("odds", LAB_CHART_BARS, title, table);

  chart->overlays_bars = TRUE;
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_EXPECTED, EXACTLY + odds->tail,
                                            .name = _ ("Expected") });
  if (odds->simulation != NULL)
    lab_chart_add_series (
        chart, (LabSeries){ LAB_STYLE_BARS, LAB_INK_OBSERVED, TAIL_SHARE, .name = _ ("Rolled") });
  return chart;
}

static void
say_expression (LabReport *report, const LabOdds *odds)
{
  const LabExpression *expression = lab_distribution_get_expression (odds->distributions[0]);
  g_autofree char *text = lab_notation_dup_text (expression, NULL);
  g_autofree char *reading = lab_notation_dup_reading (expression);

  lab_report_say (report, "heading", "%s", text);
  lab_report_say (report, "reading", "%s", reading);
  if (odds->simulation != NULL)
    {
      guint64 n_rolls = lab_simulation_get_length (odds->simulation);

      lab_report_say (report, "simulation",
                      ngettext ("%s roll was made, with the seed %s.",
                                "%s rolls were made, with the seed %s.", lab_plural (n_rolls)),
                      lab_format_count (n_rolls).text,
                      lab_format_plain (lab_simulation_get_seed (odds->simulation)).text);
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

  if (odds->n_distributions == 0)
    return report;

  say_expression (report, odds);
  lab_odds_say_answer (report, odds);
  say_figures (report, odds);
  add_summary (report, odds->distributions[0]);
  table = add_distribution (report, odds);

  for (guint i = 0; i < odds->n_distributions; i++)
    {
      g_autofree char *name = lab_odds_dup_inline_name (odds->distributions[i]);

      lab_format_append_item (names, name);
    }
  title = g_strdup_printf (_ (titles[odds->tail]), names->str);
  chart = odds->n_distributions == 1 ? make_chart (table, odds, title)
                                     : lab_odds_add_comparison (report, odds, title);
  trim_and_mark (chart, odds);
  lab_report_add_chart (report, chart);
  return report;
}
