/* How a relative frequency, or the mean, settles as the trials add up. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/values.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

enum
{
  TRIALS,
  OBSERVED,
  EXPECTED,
  LOW,
  HIGH
};

typedef struct
{
  LabRun *run;
  gboolean is_mean;
  LabTail tail;
  LabValue value;
  double expected; /* Or NAN */
} Trend;

static void
free_trend (gpointer data)
{
  lab_run_unref (((Trend *) data)->run);
  g_free (data);
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const Trend *trend = data;
  const LabHistogram *then = lab_run_get_checkpoint (trend->run, row);
  guint64 length = lab_histogram_get_total (then);
  LabInterval band = { trend->expected, trend->expected };
  double mean;
  double deviation;

  if (column == TRIALS)
    return lab_cell_count (length);
  if (column == OBSERVED && !trend->is_mean)
    return lab_cell_share_of (lab_histogram_count (then, trend->tail, trend->value), length, 2);
  if (column == OBSERVED)
    {
      lab_values_find_moments (then, &mean, &deviation);
      return lab_cell_real (mean, 3);
    }
  if (isnan (trend->expected))
    return lab_cell_empty ();
  if (trend->is_mean)
    return lab_cell_real (trend->expected, 3);
  if (column != EXPECTED && trend->expected > 1e-200 && trend->expected < 1)
    band = lab_stats_binomial_band (length, trend->expected);
  return lab_cell_share (column == LOW ? band.low : band.high, 2);
}

static char *
dup_share_title (const LabStudy *study, const LabValues *values)
{
  static const char *const titles[LAB_N_TAILS] = { N_ ("Relative frequency of “%s”"),
                                                   N_ ("Relative frequency of at least %s"),
                                                   N_ ("Relative frequency of at most %s") };
  g_autofree char *text =
      study->question != NULL
          ? lab_words_dup_target (lab_experiment_run_get_experiment (study->run), study->question)
          : lab_values_dup_text (values, 0);

  return g_strdup_printf (
      _ (titles[study->question != NULL ? study->question->tail : LAB_TAIL_EXACTLY]), text);
}

/* Without a question, names follow the first of them. */
static char *
choose (Trend *trend, const LabStudy *study)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (study->run);
  g_autoptr (LabValues) values = lab_values_new (study->run, study->theory);
  mpq_t chance;

  trend->is_mean = study->question == NULL && lab_experiment_has_numbers (experiment);
  if (trend->is_mean && study->theory != NULL && study->theory->has_mean)
    trend->expected = mpq_get_d (study->theory->mean);
  if (trend->is_mean)
    return g_strdup (_ ("Mean of the trials"));
  if (study->question == NULL && values->length == (gsize) values->has_rest)
    return g_strdup (_ ("Relative frequency"));

  trend->tail = study->question != NULL ? study->question->tail : LAB_TAIL_EXACTLY;
  trend->value = study->question != NULL ? study->question->value : lab_values_get (values, 0);
  mpq_init (chance);
  if (study->question == NULL && values->distribution != NULL)
    {
      lab_distribution_add_up (values->distribution, (LabRows){ 0, 1 }, chance);
      trend->expected = mpq_get_d (chance);
    }
  else if (study->question != NULL && study->theory != NULL
           && lab_theory_find_chance (study->theory, study->question, chance))
    trend->expected = mpq_get_d (chance);
  mpq_clear (chance);
  return dup_share_title (study, values);
}

void
lab_study_add_trend (LabReport *report, const LabStudy *study)
{
  Trend trend = { lab_run_ref (study->run), .expected = NAN };
  g_autofree char *followed = choose (&trend, study);
  /* Translators: The chart of how a relative frequency or a mean steadies as the trials add up. */
  LabTable *table = lab_table_new ("trend", _ ("Settling"));
  LabChart *chart;

  lab_table_add_column (table, "trials", _ ("Trials"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, trend.is_mean ? "mean" : "percent", followed, LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, trend.is_mean ? "exact_mean" : "expected_percent", _ ("Expected"),
                        LAB_COLUMN_THEORY);
  if (!trend.is_mean)
    {
      lab_table_add_column (table, "low_percent", _ ("Low"), LAB_COLUMN_THEORY);
      lab_table_add_column (table, "high_percent", _ ("High"), LAB_COLUMN_THEORY);
    }
  lab_table_set_source (table, lab_run_get_n_checkpoints (study->run), dup_cell,
                        g_memdup2 (&trend, sizeof trend), free_trend);
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_chart_new ("trend", LAB_CHART_TREND, lab_table_get_title (table), table);
  chart->plots_values = trend.is_mean;
  chart->y_title = trend.is_mean ? _ ("Mean") : _ ("Relative frequency");
  if (lab_run_get_length (study->run) == 0)
    chart->empty_text = _ ("A line will grow here as the trials add up.");
  if (!isnan (trend.expected) && !trend.is_mean)
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_BAND, LAB_INK_EXPECTED, LOW, LOW, HIGH,
                                       .name =
                                           /* xgettext:no-c-format */
                                       _ ("At each point, at least 95% of runs are in here") });
  if (!isnan (trend.expected))
    lab_chart_add_series (chart,
                          (LabSeries){ LAB_STYLE_LEVEL, LAB_INK_EXPECTED, .column = EXPECTED });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_LINE, LAB_INK_OBSERVED, .column = OBSERVED });
  lab_report_add_chart (report, chart);
}
