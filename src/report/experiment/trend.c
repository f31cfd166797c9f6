/* How a relative frequency, or the mean, settles as the trials add up. */

#include <glib/gi18n.h>
#include <math.h>

#include "report/experiment/parts-private.h"
#include "report/experiment/values.h"
#include "report/experiment/words.h"
#include "report/versus.h"

static char *
dup_share_title (const LabFindings *findings, const LabValues *values)
{
  static const char *const titles[LAB_N_TAILS] = { N_ ("Relative frequency of “%s”"),
                                                   N_ ("Relative frequency of at least %s"),
                                                   N_ ("Relative frequency of at most %s") };
  g_autofree char *text = findings->question != NULL ? lab_words_dup_target (
                              lab_experiment_run_get_experiment (findings->run), findings->question)
                                                     : lab_values_dup_text (values, 0);

  return g_strdup_printf (
      _ (titles[findings->question != NULL && lab_ask_is_tail (findings->question->ask)
                    ? findings->question->ask
                    : LAB_ASK_EXACTLY]),
      text);
}

static GArray *
list_points (const LabFindings *findings)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (LabLongRunPoint));

  for (guint i = 0; i < lab_run_get_n_checkpoints (findings->run); i++)
    {
      const LabHistogram *then = lab_run_get_checkpoint (findings->run, i);
      LabLongRunPoint point = { lab_histogram_get_total (then),
                                lab_question_count (findings->question, then) };

      g_array_append_val (points, point);
    }
  return points;
}

/* Without a question, names follow the first of them. */
static char *
choose (LabLongRun *trend, const LabFindings *findings)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  mpq_t chance;

  trend->is_mean = findings->question == NULL && lab_experiment_has_numbers (experiment);
  if (trend->is_mean && findings->theory != NULL && findings->theory->has_mean)
    trend->expected = mpq_get_d (findings->theory->mean);
  if (trend->is_mean)
    return g_strdup (_ ("Mean of the trials"));
  if (findings->question == NULL && values->length == (gsize) values->has_rest)
    return g_strdup (_ ("Relative frequency"));

  if (findings->question != NULL)
    trend->points = list_points (findings);
  else
    trend->value = lab_values_get (values, 0);
  trend->run = findings->question != NULL ? NULL : findings->run;
  mpq_init (chance);
  if (findings->question == NULL && values->distribution != NULL)
    {
      lab_distribution_add_up (values->distribution, (LabRows){ 0, 1 }, chance);
      trend->expected = mpq_get_d (chance);
    }
  else if (findings->question != NULL && findings->theory != NULL
           && lab_theory_find_chance (findings->theory, findings->question, chance)
                  != LAB_KNOWN_NOT)
    trend->expected = mpq_get_d (chance);
  mpq_clear (chance);
  return dup_share_title (findings, values);
}

void
lab_findings_add_trend (LabReport *report, const LabFindings *findings)
{
  LabLongRun trend = { lab_versus_name_long_run (), .run = findings->run, .expected = NAN };
  g_autofree char *followed = choose (&trend, findings);
  LabChart *chart;

  trend.followed = followed;
  chart = lab_versus_add_long_run (report, trend);
  g_clear_pointer (&trend.points, g_array_unref);
  if (lab_run_get_length (findings->run) == 0)
    chart->empty_text = _ ("A line will grow here as the trials add up.");
}
