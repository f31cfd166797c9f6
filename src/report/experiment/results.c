/* The chart of results: dots that turn into bars, with the theory over them. */

#include <glib/gi18n.h>
#include <math.h>

#include "report/experiment/bins-private.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/words.h"
#include "report/model/format.h"
#include "setup/spec.h"

#define MOST_DOTS 40

/* Finding a dot's trial replays the run, and a block takes about a millisecond. */
#define MOST_BLOCKS_REPLAYED 100

enum
{
  NAME,
  COUNT,
  SHARE,
  EXPECTED,
  PROBABILITY,
  CURVE,
  TICK
};

static LabCell
name_bin (const LabBins *bins, const LabBin *bin, const LabValues *values)
{
  if (!bins->is_scale)
    return lab_cell_take_text (lab_values_dup_text (values, bin->row));
  if (!bins->is_grouped)
    return bins->spacing == round (bins->spacing) && bin->first.divisor == 1
               ? lab_cell_value (bin->first)
               : lab_cell_take_text (g_strdup (lab_format_value (bin->first).text));
  if (bin->last.divisor == 1)
    /* Translators: A range of values, with both ends in it. */
    return lab_cell_take_text (g_strdup_printf (_ ("%s to %s"), lab_format_value (bin->first).text,
                                                lab_format_value (bin->last).text));
  return lab_cell_take_text (g_strdup_printf (
      _ ("%s to under %s"), lab_format_value (bin->first).text, lab_format_value (bin->end).text));
}

static gboolean
shows_curve (const LabStudy *study, const LabBins *bins)
{
  const LabTheory *theory = study->theory;

  return study->shows_curve && bins->is_scale && theory != NULL
         && lab_study_has_curve (theory->experiment) && theory->has_mean && theory->deviation > 0;
}

/* The normal density at the middle of the bin, times its width. */
static double
find_curve (const LabTheory *theory, const LabBins *bins, const LabBin *bin)
{
  double z = ((lab_value_to_double (bin->first) + lab_value_to_double (bin->last)) / 2
              - mpq_get_d (theory->mean))
             / theory->deviation;

  return exp (-z * z / 2) / sqrt (2 * G_PI) / theory->deviation * bins->spacing
         * (double) bins->n_points;
}

static LabTable *
make_table (const LabStudy *study, const LabBins *bins, const LabValues *values,
            gboolean plots_counts)
{
  g_autofree char *measure = lab_words_dup_measure (lab_experiment_run_get_experiment (study->run));
  LabTable *table = lab_table_new ("results", _ ("Results"));
  guint64 length = lab_run_get_length (study->run);
  gboolean has_curve = shows_curve (study, bins);

  lab_table_add_column (table, "value", measure, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected", _ ("Expected"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "probability", _ ("Probability"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);

  for (guint i = 0; i < bins->bins->len; i++)
    {
      const LabBin *bin = &g_array_index (bins->bins, LabBin, i);
      gboolean is_known = !isnan (bin->chance);

      lab_table_add_row (
          table, name_bin (bins, bin, values), lab_cell_count (bin->count),
          lab_cell_share_of (bin->count, length, 2),
          is_known && length > 0 ? lab_cell_real (bin->chance * (double) length, 1)
                                 : lab_cell_empty (),
          is_known && (bin->chance > 0 || bins->is_scale) ? lab_cell_probability (bin->chance, 0)
                                                          : lab_cell_empty (),
          has_curve ? lab_cell_real (
              find_curve (study->theory, bins, bin) * (plots_counts ? (double) length : 1), 1)
                    : lab_cell_empty (),
          bins->is_scale ? lab_cell_value (bin->first) : lab_cell_empty ());
    }
  return table;
}

static gboolean
shows_dots (const LabStudy *study, const LabBins *bins)
{
  guint64 length = lab_run_get_length (study->run);

  for (guint i = 0; i < bins->bins->len; i++)
    if (g_array_index (bins->bins, LabBin, i).count > MOST_DOTS)
      return FALSE;
  return !study->shows_shares && length > 0 && length <= MOST_DOTS * (guint64) bins->bins->len
         && length / MOST_BLOCKS_REPLAYED < lab_run_get_source (study->run)->block_size;
}

static void
add_cut (LabChart *chart, const LabBins *bins, const LabQuestion *question)
{
  static const char *const labels[LAB_N_TAILS] = { N_ ("Exactly %s"), N_ ("At least %s"),
                                                   N_ ("At most %s") };

  lab_bins_measure (bins, question, &chart->cut.from, &chart->cut.to);
  chart->cut.label =
      lab_value_is_number (question->value)
          ? g_strdup_printf (_ (labels[question->tail]), lab_format_value (question->value).text)
          : g_strdup ("");
}

static void
add_latest (LabChart *chart, const LabStudy *study, const LabBins *bins, gboolean has_dots)
{
  guint64 shown = lab_study_get_shown (study);
  guint row = lab_bins_locate (bins, lab_run_get_outcome (study->run, shown - 1));

  if (row == bins->bins->len)
    return;
  chart->latest = shown;
  chart->latest_row = row;
  if (has_dots)
    chart->latest_dot =
        study->shown != 0 ? study->shown_dot : g_array_index (bins->bins, LabBin, row).count;
}

void
lab_study_add_results (LabReport *report, const LabStudy *study)
{
  g_autoptr (LabValues) values = lab_values_new (study->run, study->theory);
  g_auto (LabBins) bins = lab_bins_make (values, study->question);
  guint64 length = lab_run_get_length (study->run);
  gboolean plots_counts = !study->shows_shares && length > 0;
  gboolean has_dots = shows_dots (study, &bins);
  LabTable *table = make_table (study, &bins, values, plots_counts);
  LabChart *chart = lab_chart_new ("results", LAB_CHART_BARS, _ ("Results"), table);

  lab_report_add_table (report, table)->is_extra = TRUE;
  lab_report_add_chart (report, chart);
  if (bins.bins->len == 0 || (length == 0 && study->hides_theory))
    {
      chart->empty_text = _ ("Press Run Once. Each trial will show here.");
      return;
    }

  chart->plots_counts = plots_counts;
  chart->y_title = plots_counts ? _ ("Frequency")
                   : length > 0 ? _ ("Relative frequency")
                                : _ ("Probability");
  chart->least_top = has_dots ? 10 : length == 0 && bins.bins->len <= 2 ? 1 : 0;
  chart->tick_column = bins.is_scale ? TICK : 0;
  chart->has_edge_ticks = bins.is_grouped;
  chart->first_step = bins.first_step;
  if (bins.is_partial)
    chart->note = g_strdup (_ ("Only the most frequent outcomes are shown."));
  else if (bins.is_grouped)
    chart->note = g_strdup (_ ("Each bar holds several values."));

  if (length > 0)
    {
      lab_chart_add_series (chart,
                            (LabSeries){ has_dots ? LAB_STYLE_DOTS : LAB_STYLE_BARS,
                                         LAB_INK_OBSERVED, plots_counts ? COUNT : SHARE,
                                         .label_column = plots_counts ? COUNT : SHARE,
                                         .name = has_dots ? _ ("One trial") : _ ("Trials") });
      add_latest (chart, study, &bins, has_dots);
    }
  if (values->distribution != NULL)
    lab_chart_add_series (chart, (LabSeries){ LAB_STYLE_MARKS, LAB_INK_EXPECTED,
                                              .column = plots_counts ? EXPECTED : PROBABILITY });
  if (shows_curve (study, &bins))
    lab_chart_add_series (
        chart, (LabSeries){ LAB_STYLE_CURVE, LAB_INK_SECOND, CURVE, .name = _ ("Normal curve") });
  if (study->question != NULL)
    add_cut (chart, &bins, study->question);
}

void
lab_study_ask_about (const LabStudy *study, guint64 row, LabExperimentSetup *setup)
{
  g_autoptr (LabValues) values = lab_values_new (study->run, study->theory);
  g_auto (LabBins) bins = lab_bins_make (values, study->question);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (LabCell) cell = lab_cell_empty ();
  g_autofree char *escaped = NULL;
  const LabBin *bin;

  if (row >= bins.bins->len)
    return;
  bin = &g_array_index (bins.bins, LabBin, row);
  if (!lab_value_is_number (bin->first))
    setup->tail = LAB_TAIL_EXACTLY;
  else if (bins.is_grouped && setup->tail == LAB_TAIL_EXACTLY)
    setup->tail = LAB_TAIL_AT_LEAST;

  cell = bins.is_scale ? lab_cell_value (setup->tail == LAB_TAIL_AT_MOST ? bin->last : bin->first)
                       : lab_values_make_cell (values, bin->row, TRUE);
  lab_cell_append_data (&cell, '.', text);
  /* The names in an order are protected already. */
  if (lab_experiment_run_get_experiment (study->run)->measure == LAB_MEASURE_LAST)
    escaped = lab_spec_escape (text->str);
  lab_setup_set_text (&setup->target, escaped != NULL ? escaped : text->str);
}

guint64
lab_study_find_dot (const LabStudy *study, guint64 row, guint dot)
{
  g_autoptr (LabValues) values = lab_values_new (study->run, study->theory);
  g_auto (LabBins) bins = lab_bins_make (values, study->question);
  guint64 length = shows_dots (study, &bins) ? lab_run_get_length (study->run) : 0;

  for (guint64 trial = 0; trial < length; trial++)
    if (lab_bins_locate (&bins, lab_run_get_outcome (study->run, trial)) == row && --dot == 0)
      return trial + 1;
  return 0;
}
