/* How a click on a chart changes the question or the marks. */

#include <math.h>

#include "report/diagrams/events.h"
#include "report/diagrams/outline.h"
#include "report/diagrams/sets.h"
#include "report/diagrams/two-way.h"
#include "report/experiment/parts-private.h"
#include "report/experiment/words.h"
#include "setup/experiment/spec.h"

static char *
dup_data (LabCell cell)
{
  GString *text = g_string_new (NULL);

  lab_cell_append_data (&cell, '.', text);
  lab_cell_clear (&cell);
  return g_string_free (text, FALSE);
}

/* A decimal where that is exact, since it goes into a field. */
static char *
dup_number (LabValue value)
{
  gboolean is_short = value.divisor > 1 && G_GINT64_CONSTANT (1000000000000) % value.divisor == 0
                      && ABS (lab_value_to_double (value)) >= 1e-4 && ABS (value.number) < 10000000;

  return dup_data (is_short ? lab_cell_real (lab_value_to_double (value), 0)
                            : lab_cell_value (value));
}

/* The bound of a measurement gets the decimals that it is shown with. */
static char *
dup_bound (const LabExperiment *experiment, LabValue value)
{
  double power =
      experiment->measurement != NULL ? pow (10, lab_words_count_decimals (experiment)) : 0;

  return power > 0
             ? dup_data (lab_cell_real (round (lab_value_to_double (value) * power) / power, 0))
             : dup_number (value);
}

/* Moving a bound that came from a level leaves the other where it is. The question may be NULL. */
static void
name_bounds (const LabExperiment *experiment, const LabQuestion *question,
             LabExperimentSetup *setup)
{
  g_autofree char *low = NULL;
  g_autofree char *high = NULL;

  setup->sides = LAB_SIDES_NONE;
  if (question == NULL || !lab_ask_has_bounds (question->ask))
    return;
  low = dup_bound (experiment, question->low);
  high = dup_bound (experiment, question->value);
  setup->ask = question->ask;
  lab_names_set (&setup->target,
                 (char *[]){ low, lab_ask_has_ends (question->ask) ? high : NULL, NULL });
}

/* The text that names a row of the values in a list. */
static char *
dup_listed (const LabFindings *findings, const LabValues *values, gsize row)
{
  g_autofree char *text = dup_data (lab_values_make_cell (values, row, TRUE));

  return lab_experiment_run_get_experiment (findings->run)->measure->gives == LAB_GIVES_ORDER
             ? g_steal_pointer (&text)
             : lab_spec_escape (text);
}

/* Adds a value to those that are asked about, or takes it away. It takes the value's text. */
static void
toggle (const LabQuestion *question, LabValue value, char *text, LabExperimentSetup *setup)
{
  const LabNamedValue *asked =
      question != NULL ? lab_outcomes_find (question->outcomes, value) : NULL;
  GPtrArray *texts = g_ptr_array_new ();

  if (question != NULL && setup->ask == LAB_ASK_EXACTLY && asked == NULL)
    g_ptr_array_add (texts, lab_spec_join_names (setup->target));
  for (guint i = 0; question != NULL && setup->ask == LAB_ASK_ONE_OF && setup->target[i] != NULL;
       i++)
    if (asked == NULL || asked->place != i)
      g_ptr_array_add (texts, g_strdup (setup->target[i]));
  if (asked == NULL)
    g_ptr_array_add (texts, g_steal_pointer (&text));
  g_ptr_array_add (texts, NULL);
  g_free (text);
  g_strfreev (setup->target);
  setup->target = (GStrv) g_ptr_array_free (texts, FALSE);
  setup->ask = LAB_ASK_ONE_OF;
  if (!lab_value_is_number (value) && g_strv_length (setup->target) == 1)
    {
      g_auto (GStrv) names = lab_spec_list_names (setup->target[0]);

      lab_names_set (&setup->target, names);
      setup->ask = LAB_ASK_EXACTLY;
    }
}

/* The end that is nearer goes to the bin. */
static void
move_end (const LabQuestion *question, const LabBin *bin, LabExperimentSetup *setup)
{
  gboolean is_high =
      question != NULL
      && 2 * lab_value_to_double (bin->first)
             > lab_value_to_double (question->low) + lab_value_to_double (question->value);
  g_autofree char *text =
      dup_number (is_high == (setup->ask == LAB_ASK_BETWEEN) ? bin->last : bin->first);
  g_autofree char *end = dup_number (bin->last);

  if (question == NULL)
    lab_names_set (
        &setup->target,
        (char *[]){ text, setup->stages->object == LAB_OBJECT_MEASUREMENT ? end : text, NULL });
  else
    lab_setup_set_text (&setup->target[is_high], text);
}

void
lab_findings_ask_about (const LabFindings *unsettled, guint64 row, LabExperimentSetup *setup)
{
  g_autoptr (LabFindings) findings = lab_findings_dup_settled (unsettled);
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  g_auto (LabBins) bins = lab_findings_make_bins (findings, values);
  const LabBin *bin = row < bins.bins->len ? &g_array_index (bins.bins, LabBin, row) : NULL;
  g_autofree char *text = NULL;

  if (bin == NULL)
    return;
  if (lab_experiment_setup_is_test (setup))
    {
      text = dup_number (bin->first);
      lab_setup_set_text (&setup->observed, text);
      return;
    }
  if (setup->sides != LAB_SIDES_NONE)
    name_bounds (lab_experiment_run_get_experiment (findings->run), findings->question, setup);
  if (setup->target[0] == NULL)
    findings->question = NULL;
  if (!lab_value_is_number (bin->first))
    toggle (findings->question, bin->first, dup_listed (findings, values, bin->row), setup);
  else if (setup->ask == LAB_ASK_ONE_OF && !bins.is_grouped)
    toggle (findings->question, bin->first, dup_data (lab_cell_value (bin->first)), setup);
  else if (lab_ask_has_ends (setup->ask))
    move_end (findings->question, bin, setup);
  else
    {
      if (setup->ask == LAB_ASK_EXACTLY || !lab_ask_is_tail (setup->ask))
        setup->ask = bins.is_grouped ? LAB_ASK_AT_LEAST : LAB_ASK_EXACTLY;
      text = dup_number (setup->ask == LAB_ASK_AT_MOST ? bin->last : bin->first);
      lab_names_set_one (&setup->target, text);
    }
}

void
lab_findings_mark (LabStepView *view, LabTree *tree, const LabChart *chart, guint64 row, guint part)
{
  if (chart->kind == LAB_CHART_TREE)
    {
      g_autoptr (LabOutline) outline = lab_outline_new (tree, view);

      (part > 0 ? lab_outline_fold : lab_outline_mark) (outline, row);
      lab_outline_store (outline, view);
    }
  else if (chart->kind == LAB_CHART_TWO_WAY)
    lab_two_way_mark (chart, row, &view->marks);
  else if (g_str_equal (chart->id, "events"))
    lab_sets_toggle_region (view, row);
  else
    lab_events_toggle_region (&view->marks, row);
}
