/* The chart of results: dots that turn into bars, with the theory over them. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/experiment/law.h"
#include "report/experiment/bins-private.h"
#include "report/experiment/objects.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/tokens.h"
#include "report/experiment/words.h"
#include "report/model/format.h"
#include "report/versus.h"
#include "setup/experiment/spec.h"

#define MOST_DOTS 40
#define THINNEST_ROW 1e-7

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
  KEPT,
  TICK,
  SHORT_NAME,
  COLOR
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
  if (bin->last.divisor == 1 && !bins->is_continuous)
    /* Translators: A range of values, with both ends in it. */
    return lab_cell_take_text (g_strdup_printf (_ ("%s to %s"), lab_format_value (bin->first).text,
                                                lab_format_value (bin->last).text));
  return lab_cell_take_text (g_strdup_printf (
      _ ("%s to under %s"), lab_format_value (bin->first).text, lab_format_value (bin->end).text));
}

static gboolean
shows_curve (const LabFindings *findings, const LabBins *bins)
{
  const LabTheory *theory = findings->theory;

  return findings->step->view.shows_curve && bins->is_scale && theory != NULL
         && lab_experiment_has_curve (theory->experiment) && theory->has_mean
         && theory->deviation > 0;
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

static double
find_one_draw (const LabMeasurement *measurement, const LabBin *bin)
{
  LabMeasurement single = lab_measurement_get_single (measurement);

  return lab_law_find_chance (&single, lab_value_to_long_double (bin->first),
                              lab_value_to_long_double (bin->end));
}

/* Results in order go by their initials where there is little room: HHT. */
static LabCell
shorten_bin (const LabFindings *findings, const LabBin *bin, const LabValues *values)
{
  const LabExperimentSetup *setup = lab_findings_get_setup (findings);
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  g_auto (LabCell) cell = lab_values_make_cell (values, bin->row, TRUE);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GStrv) names = NULL;
  gboolean has_letters = TRUE;

  lab_cell_append_data (&cell, '.', text);
  names = lab_spec_list_names (text->str);
  for (char **name = names; *name != NULL; name++)
    {
      guint kind = 0;
      LabToken token;

      while (kind < experiment->kinds.length && !g_str_equal (experiment->kinds.names[kind], *name))
        kind++;
      if (kind == experiment->kinds.length)
        return lab_cell_take_text (lab_values_dup_text (values, bin->row));
      token = lab_tokens_make (setup, setup->stages[setup->n_stages - 1].object, &experiment->kinds,
                               kind);
      has_letters &= experiment->kinds.numbers == NULL && g_utf8_strlen (token.text, -1) == 1;
      if (!lab_spec_is_number (*name))
        lab_setup_set_text (name, token.text);
    }
  return lab_cell_take_text (g_strjoinv (has_letters ? "" : " ", names));
}

gboolean
lab_findings_have_colors (const LabFindings *findings)
{
  const LabExperimentSetup *setup = lab_findings_get_setup (findings);
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  LabObject object = setup->stages[setup->n_stages - 1].object;

  return (experiment->measure->gives == LAB_GIVES_KIND
          || (experiment->measure->gives == LAB_GIVES_ORDER && experiment->n_draws == 1))
         && experiment->kinds.numbers == NULL && object != LAB_OBJECT_COIN
         && object != LAB_OBJECT_RANKS;
}

LabCell
lab_findings_color_kind (const LabFindings *findings, const char *name)
{
  const LabExperimentSetup *setup = lab_findings_get_setup (findings);
  const LabKinds *kinds = &lab_experiment_run_get_experiment (findings->run)->kinds;
  for (guint kind = 0; lab_findings_have_colors (findings) && kind < kinds->length; kind++)
    if (g_str_equal (kinds->names[kind], name))
      return lab_cell_integer (lab_tokens_get_rgb (
          lab_tokens_find_color (setup, setup->stages[setup->n_stages - 1].object, name, kind)));
  return lab_cell_empty ();
}

static gboolean
has_orders (const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);

  return experiment->measure->gives == LAB_GIVES_ORDER && experiment->n_draws != 1;
}

static LabTable *
make_table (const LabFindings *findings, const LabBins *bins, const LabValues *values,
            gboolean plots_counts)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  g_autofree char *measure = lab_words_dup_measure (experiment);
  LabTable *table = lab_table_new ("results", _ ("Results"));
  guint64 length = lab_run_get_length (findings->run);
  gboolean has_curve = shows_curve (findings, bins);
  const LabKept *kept = lab_findings_get_setup (findings)->kept;

  lab_table_add_column (table, "value", measure, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "expected", _ ("Expected"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "probability", _ ("Probability"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_THEORY);
  for (guint column = TICK; column <= COLOR; column++)
    lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);

  for (guint i = 0; i < bins->bins->len; i++)
    {
      const LabBin *bin = &g_array_index (bins->bins, LabBin, i);
      gboolean is_known = !isnan (bin->chance);
      g_autofree char *name = bins->is_scale ? NULL : lab_values_dup_text (values, bin->row);

      lab_table_add_row (
          table, name_bin (bins, bin, values), lab_cell_count (bin->count),
          lab_cell_share_of (bin->count, length, 2),
          is_known && length > 0 ? lab_cell_real (bin->chance * (double) length, 1)
                                 : lab_cell_empty (),
          is_known && (bin->chance > 0 || bins->is_scale) ? lab_cell_probability (bin->chance, 0)
                                                          : lab_cell_empty (),
          has_curve ? lab_cell_real (
              find_curve (findings->theory, bins, bin) * (plots_counts ? (double) length : 1), 1)
          : lab_bins_show_one_draw (experiment) ? lab_cell_real (
                find_one_draw (experiment->measurement, bin) * (plots_counts ? (double) length : 1),
                1)
                                                : lab_cell_empty (),
          kept != NULL && bins->is_scale ? lab_cell_real (
              lab_kept_weigh (kept, bin->first, bin->end) * (plots_counts ? (double) length : 1), 1)
                                         : lab_cell_empty (),
          bins->is_scale ? lab_cell_value (bin->first) : lab_cell_empty (),
          has_orders (findings) && !bins->is_scale ? shorten_bin (findings, bin, values)
                                                   : lab_cell_empty (),
          name != NULL ? lab_findings_color_kind (findings, name) : lab_cell_empty ());
    }
  return table;
}

/* A measurement has a row for each bin, which scripts know by where it starts. */
static LabTable *
make_distribution (const LabFindings *findings, const LabBins *bins, const LabValues *values)
{
  g_autofree char *measure =
      lab_words_dup_measure (lab_experiment_run_get_experiment (findings->run));
  LabTable *table = lab_table_new ("distribution", _ ("Every outcome"));

  lab_table_add_column (table, NULL, measure, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "value", NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, "fraction", NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, "probability", _ ("Probability"), LAB_COLUMN_THEORY);
  lab_table_add_column (table, "count", _ ("Frequency"), LAB_COLUMN_NUMBERS);
  lab_table_add_column (table, "percent", _ ("Relative frequency"), LAB_COLUMN_NUMBERS);
  for (guint i = 0; i < bins->bins->len; i++)
    {
      const LabBin *bin = &g_array_index (bins->bins, LabBin, i);

      /* The curve of one measurement makes the chart far wider than a mean's values. */
      if (bin->count == 0 && bin->chance < THINNEST_ROW)
        continue;
      lab_table_add_row (table, name_bin (bins, bin, values),
                         lab_cell_real (lab_value_to_double (bin->first), 0), lab_cell_empty (),
                         isnan (bin->chance) ? lab_cell_empty ()
                                             : lab_cell_probability (bin->chance, 0),
                         lab_cell_count (bin->count),
                         lab_cell_share_of (bin->count, lab_run_get_length (findings->run), 2));
    }
  return table;
}

static gboolean
shows_dots (const LabFindings *findings, const LabBins *bins)
{
  guint64 length = lab_run_get_length (findings->run);

  for (guint i = 0; i < bins->bins->len; i++)
    if (g_array_index (bins->bins, LabBin, i).count > MOST_DOTS)
      return FALSE;
  return !findings->step->view.shows_shares && length > 0
         && length <= MOST_DOTS * (guint64) bins->bins->len
         && length / MOST_BLOCKS_REPLAYED < lab_run_get_source (findings->run)->block_size;
}

static void
shade (LabChart *chart, const LabBins *bins, LabTail tail, LabValue value)
{
  LabCut stretch = { 0 };

  lab_bins_measure (bins, tail, value, &stretch.from, &stretch.to);
  g_array_append_val (chart->shades, stretch);
}

/* For a question that is no tail. Bins of several values have even and odd ones alike. */
static void
add_shades (LabChart *chart, const LabBins *bins, const LabQuestion *question)
{
  chart->shades = g_array_new (FALSE, FALSE, sizeof (LabCut));
  chart->has_bounds = lab_ask_has_ends (question->ask);
  if (question->ask == LAB_ASK_OUTSIDE)
    {
      shade (chart, bins, LAB_TAIL_AT_MOST, question->low);
      shade (chart, bins, LAB_TAIL_AT_LEAST, question->value);
    }
  else if (question->ask == LAB_ASK_BETWEEN)
    {
      shade (chart, bins, LAB_TAIL_AT_LEAST, question->low);
      lab_bins_measure (bins, LAB_TAIL_AT_MOST, question->value, &(double){ 0 },
                        &g_array_index (chart->shades, LabCut, 0).to);
    }
  else if (question->ask == LAB_ASK_ONE_OF)
    for (guint i = 0; i < question->outcomes->len; i++)
      shade (chart, bins, LAB_TAIL_EXACTLY,
             g_array_index (question->outcomes, LabNamedValue, i).value);
  else
    for (guint i = 0; i < bins->bins->len && !bins->is_grouped; i++)
      if (lab_question_holds (question, g_array_index (bins->bins, LabBin, i).first))
        shade (chart, bins, LAB_TAIL_EXACTLY, g_array_index (bins->bins, LabBin, i).first);
}

static void
add_cut (LabChart *chart, const LabBins *bins, const LabFindings *findings)
{
  const LabQuestion *question = findings->question;
  static const char *const labels[LAB_N_TAILS] = { N_ ("Exactly %s"), N_ ("At least %s"),
                                                   N_ ("At most %s") };

  lab_bins_measure (bins, (LabTail) question->ask, question->value, &chart->cut.from,
                    &chart->cut.to);
  chart->cut.label =
      lab_value_is_number (question->value) && chart->n_means == 0
              && findings->cutoff.sides == LAB_SIDES_NONE
          ? g_strdup_printf (_ (labels[question->ask]),
                             lab_words_format_value (
                                 lab_experiment_run_get_experiment (findings->run), question->value)
                                 .text)
          : g_strdup ("");
}

static void
add_latest (LabChart *chart, const LabFindings *findings, const LabBins *bins, gboolean has_dots)
{
  guint64 shown = lab_findings_get_shown (findings);
  guint row = lab_bins_locate (bins, lab_run_get_outcome (findings->run, shown - 1));

  if (row == bins->bins->len)
    return;
  chart->latest = shown;
  chart->latest_row = row;
  if (has_dots)
    chart->latest_dot =
        findings->shown != 0 ? findings->shown_dot : g_array_index (bins->bins, LabBin, row).count;
}

static void
add_line (LabChart *chart, const LabBins *bins, double value, LabInk ink, const char *name)
{
  LabMean *mean = &chart->means[chart->n_means];

  *mean = (LabMean){ ((value - bins->origin) / bins->spacing + (bins->is_continuous ? 0 : 0.5))
                         / (double) bins->n_points,
                     ink };
  g_snprintf (mean->label, sizeof mean->label, C_ ("name and value", "%s: %s"), name,
              lab_words_format_figure (value).text);
  chart->n_means += mean->place >= 0 && mean->place <= bins->bins->len;
}

static void
add_lines (LabChart *chart, const LabFindings *findings, const LabBins *bins)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);

  if (findings->cutoff.has_observed || lab_experiment_has_groups (experiment))
    /* Translators: The result of a real study, which is held against what chance gives. */
    add_line (chart, bins,
              lab_value_to_double (findings->cutoff.has_observed
                                       ? findings->cutoff.observed
                                       : lab_experiment_get_observed (experiment)),
              LAB_INK_THIRD, _ ("Observed"));
  if (!lab_findings_ask_for_mean (findings) || lab_experiment_has_groups (experiment))
    return;
  if (lab_run_get_length (findings->run) > 0)
    add_line (chart, bins, lab_histogram_find_moments (lab_run_get_histogram (findings->run)).mean,
              LAB_INK_OBSERVED, _ ("Mean"));
  if (findings->theory != NULL && findings->theory->has_mean && !findings->step->hides_expected)
    add_line (chart, bins, mpq_get_d (findings->theory->mean), LAB_INK_EXPECTED,
              lab_versus_name_theory ());
}

/* A flat law has corners, which a smooth curve would round off. */
static LabStyle
choose_style (const LabMeasurement *law)
{
  return law->curve == LAB_CURVE_UNIFORM && (law->n_draws == 1 || law->measure == LAB_MEASURE_LAST)
             ? LAB_STYLE_OUTLINE
             : LAB_STYLE_CURVE;
}

static void
add_other_theories (LabChart *chart, const LabFindings *findings, const LabBins *bins)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabKept *kept = lab_findings_get_setup (findings)->kept;

  if (shows_curve (findings, bins))
    lab_chart_add_series (
        chart, (LabSeries){ LAB_STYLE_CURVE, LAB_INK_SECOND, CURVE, .name = _ ("Normal curve") });
  if (lab_bins_show_one_draw (experiment))
    {
      LabMeasurement single = lab_measurement_get_single (experiment->measurement);

      lab_chart_add_series (chart, (LabSeries){ choose_style (&single), LAB_INK_NEUTRAL, CURVE,
                                                .name = _ ("One measurement") });
    }
  if (kept != NULL && bins->is_scale)
    lab_chart_add_series (
        chart, (LabSeries){ kept->length == 0 ? choose_style (&kept->law) : LAB_STYLE_OUTLINE,
                            LAB_INK_SECOND, KEPT, .name = g_intern_string (kept->name) });
}

void
lab_findings_add_results (LabReport *report, const LabFindings *findings)
{
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  g_auto (LabBins) bins = lab_findings_make_bins (findings, values);
  guint64 length = lab_run_get_length (findings->run);
  gboolean plots_counts = !findings->step->view.shows_shares && length > 0;
  gboolean has_dots = shows_dots (findings, &bins);
  LabTable *table = make_table (findings, &bins, values, plots_counts);
  LabChart *chart = lab_chart_new ("results", LAB_CHART_BARS, _ ("Results"), table);

  lab_report_add_table (report, bins.is_continuous
                                    ? make_distribution (findings, &bins, values)
                                    : lab_values_table_new (findings->run, findings->theory));
  lab_report_add_table (report, table)->is_extra = TRUE;
  lab_report_add_chart (report, chart);
  chart->tab = _ ("Results");
  chart->details = "distribution";
  if (bins.bins->len == 0 || (length == 0 && findings->step->hides_expected))
    {
      chart->empty_text = _ ("Each trial will show here.");
      return;
    }

  lab_versus_add_bars (
      chart, (LabBars){ .name = has_dots ? _ ("One trial") : _ ("Trials"),
                        .count = plots_counts ? COUNT : 0,
                        .share = length > 0 ? SHARE : 0,
                        .expected = EXPECTED,
                        .probability =
                            values->distribution != NULL || values->law != NULL ? PROBABILITY : 0,
                        .has_dots = has_dots,
                        .has_labels = !bins.is_continuous });
  if (values->law != NULL)
    chart->series[chart->n_series - 1].style = choose_style (values->law);
  chart->is_histogram = bins.is_continuous;
  chart->least_top = has_dots ? 10 : length == 0 && bins.bins->len <= 2 ? 1 : 0;
  chart->tick_column = bins.is_scale ? TICK : 0;
  chart->short_column = has_orders (findings) ? SHORT_NAME : 0;
  chart->color_column = lab_findings_have_colors (findings) ? COLOR : 0;
  chart->has_edge_ticks = bins.is_grouped;
  chart->first_step = bins.first_step;
  if (bins.is_partial)
    chart->note = g_strdup (_ ("Only the most frequent outcomes are shown."));
  else if (bins.is_grouped && !bins.is_continuous)
    chart->note = g_strdup (_ ("Each bar holds several values."));

  if (length > 0)
    add_latest (chart, findings, &bins, has_dots);
  add_other_theories (chart, findings, &bins);
  if (bins.is_scale)
    add_lines (chart, findings, &bins);
  if (findings->question != NULL && lab_ask_is_tail (findings->question->ask))
    add_cut (chart, &bins, findings);
  else if (findings->question != NULL)
    add_shades (chart, &bins, findings->question);
}

guint64
lab_findings_find_dot (const LabFindings *unsettled, guint64 row, guint dot)
{
  g_autoptr (LabFindings) findings = lab_findings_dup_settled (unsettled);
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  g_auto (LabBins) bins = lab_findings_make_bins (findings, values);
  guint64 length = shows_dots (findings, &bins) ? lab_run_get_length (findings->run) : 0;

  for (guint64 trial = 0; trial < length; trial++)
    if (lab_bins_locate (&bins, lab_run_get_outcome (findings->run, trial)) == row && --dot == 0)
      return trial + 1;
  return 0;
}

LabKept *
lab_findings_keep (const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabExperimentSetup *setup = lab_findings_get_setup (findings);
  g_autofree char *measure = lab_words_dup_measure (experiment);
  g_autofree char *noun =
      experiment->measurement != NULL && experiment->n_draws == 1
          ? g_strdup_printf ("%s; %s", lab_format_value (experiment->measurement->first).text,
                             lab_format_value (experiment->measurement->second).text)
          : lab_object_dup_noun (setup->stages->object,
                                 lab_experiment_setup_count_draws (setup, 0));
  g_autofree char *what = g_strdup_printf (C_ ("text and aside", "%s (%s)"), measure, noun);
  /* Translators: In a legend: the theory of an earlier set-up, such as "Total (2 dice)". */
  g_autofree char *name = g_strdup_printf (_ ("Kept: %s"), setup->n_stages == 1 ? what : measure);

  return findings->theory != NULL && lab_experiment_has_numbers (experiment)
             ? lab_kept_new (name, findings->theory)
             : NULL;
}
