/* The textbook's interval around each sample's share or mean, against the true value. A share's has
 * the margin z·√(p(1 − p)/n) of the sample's own p. A mean's has z·σ/√n, with the true σ. Either
 * way the interval depends on the trial's value alone, so how often it holds the true value is a
 * question like any other. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/stats.h"
#include "core/experiment/law.h"
#include "report/experiment/words.h"
#include "report/inference/inference.h"

#define MOST_SHOWN 100

/* Fewer draws of a coin or a die are a game, and not a sample. */
#define FEWEST_COUNTED 10

typedef struct
{
  LabMeasureId measure;
  double size; /* Of a sample */
  double truth;
  double deviation; /* Of one draw; only for a mean */
  double z;
} Method;

static gboolean
is_sample (const LabExperiment *experiment)
{
  const LabMeasure *measure = experiment->measure;

  if (experiment->n_stages > 1 || experiment->sequence != NULL || experiment->unpaid != NULL
      || (experiment->measurement == NULL && experiment->last->bags->n_present < 2))
    return FALSE;
  return measure == lab_measure_get (LAB_MEASURE_COUNT)
             ? experiment->n_draws >= FEWEST_COUNTED
             : experiment->n_draws > 1
                   && (measure == lab_measure_get (LAB_MEASURE_SHARE)
                       || measure == lab_measure_get (LAB_MEASURE_MEAN));
}

static double
get_worth (const LabExperiment *experiment, guint kind)
{
  return experiment->is_counted != NULL
             ? experiment->is_counted[kind]
             : lab_value_to_double (lab_kinds_get_value (&experiment->kinds, kind));
}

static Method
find_method (const LabExperiment *experiment, guint level)
{
  const LabBag *bag = experiment->last->bags;
  Method method = { lab_measure_get_id (experiment->measure), experiment->n_draws,
                    .z = lab_stats_find_z (level / 100.0) };

  if (experiment->measurement != NULL)
    {
      LabMeasurement single = lab_measurement_get_single (experiment->measurement);
      mpq_t mean;

      mpq_init (mean);
      lab_law_find_moments (&single, mean, &method.deviation);
      method.truth = mpq_get_d (mean);
      mpq_clear (mean);
      return method;
    }
  for (guint entry = 0; entry < bag->length; entry++)
    method.truth += get_worth (experiment, bag->kinds[entry]) * (double) bag->weights[entry];
  method.truth /= (double) bag->total;
  for (guint entry = 0; entry < bag->length; entry++)
    method.deviation += pow (get_worth (experiment, bag->kinds[entry]) - method.truth, 2)
                        * (double) bag->weights[entry];
  method.deviation = sqrt (method.deviation / (double) bag->total);
  return method;
}

static double
get_estimate (const Method *method, LabValue value)
{
  return lab_value_to_double (value) / (method->measure == LAB_MEASURE_COUNT ? method->size : 1);
}

static double
find_margin (const Method *method, double estimate)
{
  return method->measure == LAB_MEASURE_MEAN ? method->z * method->deviation / sqrt (method->size)
                                             : lab_stats_margin (estimate, method->size, method->z);
}

/* With all the digits that 64 bits have room for. */
static LabValue
approximate (double number)
{
  gint64 divisor = 1;

  while (divisor < G_GINT64_CONSTANT (100000000000000000)
         && fabs (number) * (double) divisor < 1e16)
    divisor *= 10;
  return lab_value_fraction (llround (number * (double) divisor), divisor);
}

/* The counts that cover lie side by side, since covering is a quadratic inequality. */
static LabQuestion *
dup_coverage (const LabExperiment *experiment, const Method *method)
{
  gint64 divisor = method->measure == LAB_MEASURE_SHARE ? experiment->n_draws : 1;
  gint64 first = -1;
  gint64 last = -1;

  if (method->measure == LAB_MEASURE_MEAN)
    return lab_question_new_of_numbers (experiment, LAB_ASK_BETWEEN,
                                        approximate (method->truth - find_margin (method, 0)),
                                        approximate (method->truth + find_margin (method, 0)));
  for (gint64 count = 0; count <= experiment->n_draws; count++)
    if (fabs ((double) count / method->size - method->truth)
        <= find_margin (method, (double) count / method->size))
      {
        first = first < 0 ? count : first;
        last = count;
      }
  return lab_question_new_of_numbers (experiment, LAB_ASK_BETWEEN,
                                      lab_value_fraction (first, divisor),
                                      lab_value_fraction (last, divisor));
}

LabQuestion *
lab_inference_dup_coverage (const LabStep *step, const LabExperiment *experiment)
{
  Method method;

  if (!g_str_equal (step->view.chart, "intervals") || !is_sample (experiment))
    return NULL;
  method = find_method (experiment, step->view.level);
  return dup_coverage (experiment, &method);
}

enum
{
  TRIAL,
  ESTIMATE,
  LOW,
  HIGH,
  VERDICT,
  INK
};

static LabCell
make_figure (const Method *method, double value)
{
  return method->measure == LAB_MEASURE_MEAN ? lab_cell_real (
             value, CLAMP (2 - (int) floor (log10 (find_margin (method, 0))), 1, 9))
                                             : lab_cell_share (value, 1);
}

static LabTable *
make_table (const LabFindings *findings, const Method *method, const LabQuestion *coverage)
{
  gboolean is_mean = method->measure == LAB_MEASURE_MEAN;
  g_autofree char *measure =
      lab_words_dup_measure (lab_experiment_run_get_experiment (findings->run));
  /* Translators: Confidence intervals. */
  LabTable *table = lab_table_new ("intervals", _ ("Intervals"));
  guint64 length = lab_run_get_length (findings->run);

  lab_table_add_column (table, "trial", _ ("Sample"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, is_mean ? "mean" : "percent",
                        is_mean ? measure : _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, is_mean ? "low" : "low_percent", _ ("Low"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, is_mean ? "high" : "high_percent", _ ("High"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "verdict", _ ("Verdict"), LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  for (guint64 trial = length - MIN (length, MOST_SHOWN); trial < length; trial++)
    {
      LabValue value = lab_run_get_outcome (findings->run, trial);
      double estimate = get_estimate (method, value);
      gboolean covers = lab_question_holds (coverage, value);

      lab_table_add_row (table, lab_cell_count (trial + 1), make_figure (method, estimate),
                         make_figure (method, estimate - find_margin (method, estimate)),
                         make_figure (method, estimate + find_margin (method, estimate)),
                         covers ? lab_cell_name ("holds", _ ("Holds the true value"))
                                : lab_cell_name ("misses", _ ("Misses it")),
                         lab_cell_integer (covers ? LAB_INK_OBSERVED : LAB_INK_NEUTRAL));
    }
  return table;
}

static void
say_coverage (LabReport *report, const LabFindings *findings, const LabQuestion *coverage)
{
  guint64 length = lab_run_get_length (findings->run);
  guint64 hits = lab_question_count (coverage, lab_run_get_histogram (findings->run));
  mpq_t chance;

  if (length > 0)
    lab_report_say (report, "cover-hits",
                    ngettext ("The true value is in %s of %s interval (%s).",
                              "The true value is in %s of %s intervals (%s).", lab_plural (length)),
                    lab_format_count (hits).text, lab_format_count (length).text,
                    lab_format_share ((double) hits / (double) length, 1).text);
  mpq_init (chance);
  if (findings->theory != NULL
      && lab_theory_find_chance (findings->theory, coverage, chance) != LAB_KNOWN_NOT)
    {
      g_autofree char *percent = lab_words_dup_percent (chance);

      /* Translators: As in: the textbook's 95% interval holds it with the probability 87.60%. */
      lab_report_say (report, "cover-chance",
                      _ ("The textbook’s %s interval holds it with the probability %s."),
                      lab_format_share (findings->step->view.level / 100.0, 0).text, percent)
          ->is_theory = TRUE;
    }
  mpq_clear (chance);
}

void
lab_inference_add_intervals (LabReport *report, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  g_autoptr (LabQuestion) coverage = lab_inference_dup_coverage (findings->step, experiment);
  g_autofree char *truth = NULL;
  LabChart *chart;
  LabTable *table;
  Method method;
  LabCell cell;

  if (coverage == NULL)
    {
      if (is_sample (experiment))
        lab_report_offer_chart (report, "intervals", _ ("Intervals"));
      return;
    }
  method = find_method (experiment, findings->step->view.level);
  table = make_table (findings, &method, coverage);
  lab_report_add_table (report, table)->is_extra = TRUE;
  chart = lab_report_add_chart (
              report, lab_chart_new ("intervals", LAB_CHART_SPANS, _ ("Intervals"), table))
              ->chart;
  chart->tab = _ ("Intervals");
  chart->x_title = lab_table_get_column (table, ESTIMATE)->title;
  chart->y_title = _ ("The latest samples");
  chart->plots_values = method.measure == LAB_MEASURE_MEAN;
  chart->ink_column = INK;
  if (lab_run_get_length (findings->run) == 0)
    chart->empty_text = _ ("Each sample’s interval will show here.");
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_WHISKERS, LAB_INK_OBSERVED, ESTIMATE, LOW,
                                            HIGH, .name = _ ("Holds the true value") });
  lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_WHISKERS, LAB_INK_NEUTRAL, ESTIMATE, LOW,
                                            HIGH, .name = _ ("Misses it"), .has_markers = TRUE });
  cell = make_figure (&method, method.truth);
  truth = lab_cell_to_text (&cell);
  chart->means[chart->n_means++] = (LabMean){ method.truth, LAB_INK_EXPECTED };
  g_snprintf (chart->means->label, sizeof chart->means->label, C_ ("name and value", "%s: %s"),
              _ ("True value"), truth);
  say_coverage (report, findings, coverage);
  lab_report_say (
      report, "cover-method", "%s",
      chart->plots_values
          ? _ ("Each interval is the sample’s mean ± z·σ/√n, with the true standard deviation σ.")
          : _ ("Each interval is the sample’s share p ± z·√(p(1 − p)/n)."))
      ->is_detail = TRUE;
}
