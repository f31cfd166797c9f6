#include "report/versus.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "report/model/format.h"

const char *
lab_versus_name_theory (void)
{
  /* Translators: What probability says should happen. It names the orange marks and their switch.
   */
  return _ ("Theory");
}

void
lab_versus_add_bars (LabChart *chart, LabBars bars)
{
  guint results = bars.count != 0 ? bars.count : bars.share;

  chart->plots_counts = bars.count != 0;
  chart->has_scales = bars.expected != 0 && bars.share != 0;
  chart->y_title = bars.count != 0 ? _ ("Frequency")
                   : results != 0  ? _ ("Relative frequency")
                                   : _ ("Probability");
  if (results != 0)
    lab_chart_add_series (chart, (LabSeries){ bars.has_dots ? LAB_STYLE_DOTS : LAB_STYLE_BARS,
                                              LAB_INK_OBSERVED, results,
                                              .label_column = bars.has_labels ? results : 0,
                                              .name = bars.name });
  if (bars.probability != 0)
    lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_MARKS, LAB_INK_EXPECTED,
                                              bars.count != 0 ? bars.expected : bars.probability,
                                              .name = lab_versus_name_theory () });
  if (bars.low != 0)
    lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_WHISKERS, LAB_INK_NEUTRAL, bars.share,
                                              bars.low, bars.high, .name = bars.interval_name });
}

const char *
lab_versus_name_long_run (void)
{
  /* Translators: The chart of how a relative frequency or a mean steadies as the trials add up. */
  return _ ("Long Run");
}

enum
{
  TRIALS,
  COUNT,
  OBSERVED,
  EXPECTED,
  LOW,
  HIGH
};

static void
free_long_run (gpointer data)
{
  LabLongRun *self = data;

  g_clear_pointer (&self->points, g_array_unref);
  g_clear_pointer (&self->run, lab_run_unref);
  g_free (self);
}

static LabLongRunPoint
get_point (const LabLongRun *self, guint64 row)
{
  const LabHistogram *then;

  if (self->run == NULL)
    return g_array_index (self->points, LabLongRunPoint, row);
  then = lab_run_get_checkpoint (self->run, row);
  return (LabLongRunPoint){ lab_histogram_get_total (then),
                            self->is_mean
                                ? 0
                                : lab_histogram_count (then, LAB_TAIL_EXACTLY, self->value) };
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const LabLongRun *self = data;
  LabLongRunPoint point = get_point (self, row);
  LabInterval band = { self->expected, self->expected };
  gboolean has_band = self->expected > 1e-200 && self->expected < 1;
  int decimals = lab_format_decimals_for (has_band ? self->expected : 0.01, point.n_trials);

  if (column <= COUNT)
    return lab_cell_count (column == TRIALS ? point.n_trials : point.count);
  if (column == OBSERVED)
    return self->is_mean ? lab_cell_real (
               lab_histogram_find_moments (lab_run_get_checkpoint (self->run, row)).mean, 3)
                         : lab_cell_share_of (point.count, point.n_trials, decimals);
  if (isnan (self->expected))
    return lab_cell_empty ();
  if (self->is_mean)
    return lab_cell_real (self->expected, 3);
  if (column != EXPECTED && has_band)
    band = lab_stats_binomial_band (point.n_trials, self->expected);
  return lab_cell_share (column == LOW ? band.low : band.high, decimals);
}

static LabTable *
make_table (LabLongRun self)
{
  LabTable *table = lab_table_new ("trend", self.title);

  lab_table_add_column (table, self.has_rolls ? "rolls" : "trials", _ ("Trials"),
                        LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, self.has_rolls ? "count" : NULL,
                        self.is_mean ? NULL : _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, self.is_mean ? "mean" : "percent", self.followed,
                        LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, self.is_mean ? "exact_mean" : "expected_percent",
                        lab_versus_name_theory (), LAB_COLUMN_THEORY);
  if (!self.is_mean)
    {
      /* Translators: The lower end of a range of shares. */
      lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_THEORY);
      /* Translators: The upper end of a range of shares. */
      lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_THEORY);
    }
  if (self.run != NULL)
    lab_run_ref (self.run);
  else
    g_array_ref (self.points);
  lab_table_set_source (table,
                        self.run != NULL ? lab_run_get_n_checkpoints (self.run) : self.points->len,
                        dup_cell, g_memdup2 (&self, sizeof self), free_long_run);
  return table;
}

LabChart *
lab_versus_add_long_run (LabReport *report, LabLongRun long_run)
{
  LabTable *table = make_table (long_run);
  LabChart *chart = lab_chart_new ("trend", LAB_CHART_TREND, long_run.title, table);

  lab_report_add_table (report, table)->is_extra = TRUE;
  chart->tab = lab_versus_name_long_run ();
  chart->plots_values = long_run.is_mean;
  chart->y_title = long_run.is_mean ? _ ("Mean") : _ ("Relative frequency");
  if (!isnan (long_run.expected) && !long_run.is_mean)
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_BAND, LAB_INK_EXPECTED, LOW, LOW, HIGH,
                                       .name =
                                           /* xgettext:no-c-format */
                                       _ ("At each point, at least 95% of runs are in here") });
  if (!isnan (long_run.expected))
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = EXPECTED });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_LINE, LAB_INK_OBSERVED, .column = OBSERVED });
  return lab_report_add_chart (report, chart)->chart;
}
