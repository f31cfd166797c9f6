/* A quartile is the lowest value that has at least its share at or below it. Where that is met
 * exactly, it is the mean of that value and the next, as a median is in school. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/experiment/law.h"
#include "report/experiment/words.h"
#include "report/inference/inference.h"
#include "report/versus.h"

/* A run of measurements with no more draws is made again, since its cells hide its values. */
#define MOST_REPLAYED 10000

enum
{
  NAME,
  LOWEST,
  LOWER,
  MEDIAN,
  UPPER,
  HIGHEST,
  INK
};

static gsize
find_row (const LabHistogram *histogram, guint64 rank)
{
  gsize low = 0;
  gsize high = histogram->length - 1;

  while (low < high)
    if (histogram->below[(low + high) / 2 + 1] > rank)
      high = (low + high) / 2;
    else
      low = (low + high) / 2 + 1;
  return low;
}

/* The trials in a measurement's cell are taken as spread evenly over it. */
static double
find_ranked (const LabHistogram *histogram, guint64 rank)
{
  gsize row = find_row (histogram, rank);
  double start = lab_value_to_double (histogram->values[row]);
  double cell = LAB_TICKS_IN_A_CELL * histogram->tick;
  double end = cell > 0 ? (floor (start / cell + 1e-7) + 1) * cell : start;

  if (row + 1 < histogram->length)
    end = fmin (end, lab_value_to_double (histogram->values[row + 1]));
  return start
         + (end - start) * ((double) (rank - histogram->below[row]) + 0.5)
               / (double) (histogram->below[row + 1] - histogram->below[row]);
}

static double
find_in_trials (const LabHistogram *histogram, guint quarters)
{
  guint64 total = lab_histogram_get_total (histogram);
  guint64 rank = MIN (quarters * total / 4, total - 1);

  return quarters % 4 != 0 && quarters * total % 4 == 0
             ? (find_ranked (histogram, rank - 1) + find_ranked (histogram, rank)) / 2
             : find_ranked (histogram, rank);
}

static int
compare_share (const LabDistribution *distribution, gsize row, guint quarters)
{
  LabChance rough = lab_distribution_get_chance (distribution, row, LAB_TAIL_AT_MOST);
  double gap = (rough.exponent == 0 ? rough.value : 0) - quarters / 4.0;
  int order;
  mpq_t chance;

  if (fabs (gap) > 1e-12)
    return gap > 0 ? 1 : -1;
  mpq_init (chance);
  lab_distribution_add_up (distribution, (LabRows){ 0, row + 1 }, chance);
  order = mpq_cmp_ui (chance, quarters, 4);
  mpq_clear (chance);
  return order;
}

/* A rounded theory leaves its rarest values out, so its ends are not known. */
static double
find_in_theory (const LabTheory *theory, guint quarters)
{
  const LabDistribution *distribution = theory->distribution;
  gsize low = 0;
  gsize high;

  if (theory->law != NULL)
    return quarters % 4 == 0 ? (double) lab_law_find_end (theory->law, quarters > 0)
                             : lab_law_find_bound (theory->law, quarters / 4.0, FALSE);
  high = lab_distribution_get_length (distribution) - 1;
  if (quarters % 4 == 0)
    return theory->is_rounded || (quarters > 0 && lab_distribution_has_rest (distribution))
               ? NAN
               : lab_value_to_double (
                   lab_distribution_get_value (distribution, quarters > 0 ? high : 0));
  while (low < high)
    if (compare_share (distribution, (low + high) / 2, quarters) >= 0)
      high = (low + high) / 2;
    else
      low = (low + high) / 2 + 1;
  return (lab_value_to_double (lab_distribution_get_value (distribution, low))
          + lab_value_to_double (lab_distribution_get_value (
              distribution, low + (compare_share (distribution, low, quarters) == 0))))
         / 2;
}

typedef struct
{
  LabRun *run;
  LabTheory *theory; /* NULL if it has no row */
} Sources;

static LabHistogram *
dup_values (const LabRun *run)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (run);
  LabCounts *counts;

  if (experiment->measurement == NULL
      || lab_run_get_length (run) > MOST_REPLAYED / experiment->n_draws)
    return lab_histogram_ref ((LabHistogram *) lab_run_get_histogram (run));
  counts = lab_counts_new ();
  for (guint64 trial = 0; trial < lab_run_get_length (run); trial++)
    lab_counts_add (counts, lab_run_get_outcome (run, trial), 1, trial);
  return lab_counts_end (counts);
}

static LabCell
make_figure (const Sources *sources, double value)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (sources->run);
  LabCell cell = lab_cell_real (value, 0);

  if (!isfinite (value))
    return lab_cell_empty ();
  /* Cells are ten times as wide as the last decimal that a value is shown with. */
  if (experiment->measurement != NULL)
    cell.decimals = MAX (0, lab_words_count_decimals (experiment) - 1);
  else
    cell.text = g_strdup (lab_words_format_figure (value).text);
  return cell;
}

static LabCell
dup_cell (gconstpointer data, guint64 row, guint column)
{
  const Sources *sources = data;
  gboolean is_theory = row > 0 || lab_run_get_length (sources->run) == 0;
  g_autoptr (LabHistogram) values = NULL;

  if (column == NAME)
    return is_theory ? lab_cell_name ("theory", lab_versus_name_theory ())
                     : lab_cell_name ("trials", _ ("Trials"));
  if (column == INK)
    return lab_cell_integer (is_theory ? LAB_INK_EXPECTED : LAB_INK_OBSERVED);
  if (is_theory)
    return make_figure (sources, find_in_theory (sources->theory, column - LOWEST));
  values = dup_values (sources->run);
  return make_figure (sources, find_in_trials (values, column - LOWEST));
}

static void
free_sources (gpointer data)
{
  Sources *sources = data;

  g_clear_pointer (&sources->theory, lab_theory_unref);
  lab_run_unref (sources->run);
  g_free (sources);
}

static void
add_box (LabChart *chart, LabInk ink)
{
  lab_chart_add_series (
      chart, (LabSeries){ LAB_STYLE_WHISKERS, ink, .low_column = LOWEST, HIGHEST, .name = "" });
  lab_chart_add_series (chart,
                        (LabSeries){ LAB_STYLE_SPAN, ink, MEDIAN, LOWER, UPPER, .name = "" });
}

void
lab_inference_add_quartiles (LabReport *report, const LabFindings *findings)
{
  LabTheory *theory = findings->theory;
  gboolean has_theory = theory != NULL && (theory->distribution != NULL || theory->law != NULL)
                        && !findings->step->hides_expected;
  gboolean has_trials = lab_run_get_length (findings->run) > 0;
  Sources sources = { lab_run_ref (findings->run), has_theory ? lab_theory_ref (theory) : NULL };
  g_autofree char *measure =
      lab_words_dup_measure (lab_experiment_run_get_experiment (findings->run));
  LabTable *table = lab_table_new ("quartiles", _ ("Quartiles and box plot"));
  LabChart *chart;

  lab_table_add_column (table, "of", "", LAB_COLUMN_WORDS);
  lab_table_add_column (table, "lowest", _ ("Minimum"), LAB_COLUMN_NUMBERS);
  /* Translators: The first quartile, in the short form of school. The third follows. */
  lab_table_add_column (table, "lower_quartile", _ ("Q1"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "median", _ ("Median"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "upper_quartile", _ ("Q3"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "highest", _ ("Maximum"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  lab_table_set_source (table, has_trials + has_theory, dup_cell,
                        g_memdup2 (&sources, sizeof sources), free_sources);
  lab_report_add_table (report, table)->is_extra = TRUE;

  chart = lab_report_add_chart (report, lab_chart_new ("quartiles", LAB_CHART_SPANS,
                                                       lab_table_get_title (table), table))
              ->chart;
  chart->x_title = g_intern_string (measure);
  chart->is_detail = chart->plots_values = TRUE;
  chart->ink_column = INK;
  if (has_trials)
    add_box (chart, LAB_INK_OBSERVED);
  if (has_theory)
    add_box (chart, LAB_INK_EXPECTED);
  if (!has_trials && !has_theory)
    chart->empty_text = _ ("Each trial will show here.");
}
