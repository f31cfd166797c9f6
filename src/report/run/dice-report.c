#include <glib/gi18n.h>

#include "core/base/stats.h"
#include "report/faces.h"
#include "report/model/format.h"
#include "report/run/run.h"

static void
add_faces (LabReport *report, const LabRun *run, const guint64 *counts)
{
  LabTable *table = lab_faces_table_new (FALSE, LAB_COLUMN_NUMBERS);
  guint sides = lab_dice_get_sides (run);
  guint64 rolls = lab_run_get_length (run);
  int decimals = lab_format_decimals_for (1.0 / sides, rolls);
  double expected = (double) rolls / sides;
  LabChart *chart;

  lab_table_add_column (table, NULL, _ ("Fraction"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, _ ("Expected count"), LAB_COLUMN_THEORY);
  for (guint face = 1; face <= sides; face++)
    {
      guint64 count = counts[face - 1];

      lab_table_add_row (table, lab_cell_integer (face), lab_cell_count (count),
                         lab_cell_share_of (count, rolls, decimals),
                         lab_cell_share (1.0 / sides, decimals),
                         lab_cell_take_fraction (g_strdup_printf ("1/%u", sides)),
                         lab_cell_real (expected, expected > 0 && expected < 0.1 ? 3
                                                  : expected < 1e5               ? 1
                                                                                 : 0));
    }
  lab_report_add_table (report, table);

  chart = lab_run_chart_new (run, "faces", LAB_CHART_BARS, lab_table_get_title (table), table);
  lab_faces_chart_add_series (chart);
  lab_report_add_chart (report, chart);
}

static void
add_verdict (LabReport *report, const LabFairness *test)
{
  if (test->verdict == LAB_VERDICT_TOO_FEW)
    {
      lab_report_say (report, "verdict",
                      ngettext ("It takes %s more roll to tell whether the differences are usual.",
                                "It takes %s more rolls to tell whether the differences are usual.",
                                lab_plural (test->rolls_needed)),
                      lab_format_count (test->rolls_needed).text);
      return;
    }

  if (test->verdict == LAB_VERDICT_CONSISTENT)
    lab_report_say (report, "verdict", "%s", _ ("Differences this large are usual for a fair die."))
        ->tone = LAB_TONE_GOOD;
  else
    lab_report_say (
        report, "verdict", "%s",
        _ ("Differences this large are unusual for a fair die, but one fair run in 20 looks so."))
        ->tone = LAB_TONE_WARNING;
  lab_faces_say_details (report, test);
}

static void
add_trend (LabReport *report, const LabRun *run, guint face)
{
  enum
  {
    ROLLS,
    COUNT,
    SHARE,
    EXPECTED,
    LOW,
    HIGH
  };
  g_autofree char *title =
      g_strdup_printf (_ ("Share of face %s as the rolls add up"), lab_format_integer (face).text);
  LabTable *table = lab_table_new ("trend", title);
  double chance = 1.0 / lab_dice_get_sides (run);
  const char *legend;
  LabChart *chart;

  lab_table_add_column (table, "rolls", _ ("Rolls"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "count", _ ("Count"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Share"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected_percent", _ ("Expected"), LAB_COLUMN_THEORY);
  /* Translators: The lower end of a range of shares. */
  lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_THEORY);
  /* Translators: The upper end of a range of shares. */
  lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_THEORY);

  for (guint i = 0; i < lab_run_get_n_checkpoints (run); i++)
    {
      const LabHistogram *then = lab_run_get_checkpoint (run, i);
      guint64 rolls = lab_histogram_get_total (then);
      guint64 count = lab_histogram_count (then, LAB_TAIL_EXACTLY, lab_value_whole (face));
      LabInterval band = lab_stats_binomial_band (rolls, chance);
      int decimals = lab_format_decimals_for (chance, rolls);

      lab_table_add_row (table, lab_cell_count (rolls), lab_cell_count (count),
                         lab_cell_share_of (count, rolls, decimals),
                         lab_cell_share (chance, decimals), lab_cell_share (band.low, decimals),
                         lab_cell_share (band.high, decimals));
    }
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_run_chart_new (run, "trend", LAB_CHART_TREND, title, table);
  /* Translators: The legend of a band that holds 95% of fair runs at any one number of rolls. */
  /* xgettext:no-c-format */
  legend = _ ("95% of fair runs, at each point");
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_BAND, LAB_INK_EXPECTED, EXPECTED, LOW, HIGH, .name = legend });
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = EXPECTED });
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_LINE, LAB_INK_OBSERVED, SHARE, .name = _ ("Rolled") });
  lab_report_add_chart (report, chart);
}

LabReport *
lab_dice_report_new (LabRun *run, guint face)
{
  LabReport *report = lab_run_report_begin (run);
  g_autofree guint64 *counts = lab_dice_dup_counts (run);
  LabFairness test = lab_fairness_test (counts, lab_dice_get_sides (run));
  LabTable *summary = lab_run_summary_new (run);

  add_faces (report, run, counts);
  add_verdict (report, &test);

  lab_table_add_row (summary, lab_cell_name ("mean", _ ("Mean")), lab_cell_real (test.mean, 4));
  lab_faces_summary_add_test (summary, &test);
  lab_report_add_table (report, summary);

  add_trend (report, run, face);
  lab_report_add_table (report, lab_run_log_new (run, lab_run_get_length (run)))->is_extra = TRUE;
  return report;
}
