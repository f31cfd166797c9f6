/* The one number that the trials of an experiment come down to. */
#include <glib/gi18n.h>
#include <math.h>

#include "report/diagrams/two-way.h"
#include "report/experiment/findings.h"
#include "report/experiment/words.h"
#include "report/inference/inference.h"

static char *
name_question (const LabExperiment *experiment, const LabQuestion *question)
{
  g_autofree char *target = lab_words_dup_target (experiment, question);
  g_autofree char *measure = lab_words_dup_measure (experiment);
  const char *sign = question->ask == LAB_ASK_AT_LEAST  ? "≥"
                     : question->ask == LAB_ASK_AT_MOST ? "≤"
                                                        : "=";

  if (!lab_experiment_has_numbers (experiment) || lab_ask_is_parity (question->ask))
    return g_steal_pointer (&target);
  return lab_ask_is_tail (question->ask)
             ? g_strjoin (" ", measure, sign, target, NULL)
             : g_strdup_printf (C_ ("text and aside", "%s (%s)"), measure, target);
}

static LabGist
answer (const LabFindings *findings, const LabQuestion *question, const char *name)
{
  double expected = NAN;
  mpq_t chance;

  mpq_init (chance);
  if (findings->theory != NULL
      && lab_theory_find_chance (findings->theory, question, chance) != LAB_KNOWN_NOT)
    expected = mpq_get_d (chance);
  mpq_clear (chance);
  return lab_gist_of_share (name,
                            lab_question_count (question, lab_run_get_histogram (findings->run)),
                            lab_run_get_length (findings->run), expected);
}

static LabGist
follow_kind (const LabFindings *findings, guint kind)
{
  const LabExperiment *experiment = lab_experiment_run_get_experiment (findings->run);
  const LabBag *bag = experiment->last->bags;
  g_autofree char *name = lab_words_dup_kind (experiment->kinds.names[kind]);

  return lab_gist_of_share (name,
                            lab_histogram_count (lab_run_get_histogram (findings->run),
                                                 LAB_TAIL_EXACTLY,
                                                 lab_kinds_get_value (&experiment->kinds, kind)),
                            lab_run_get_length (findings->run),
                            lab_step_hides_bag (findings->step)
                                ? NAN
                                : (double) lab_bag_weigh (bag, kind) / (double) bag->total);
}

/* The name of a kind that has not come would tell of the bag, unless the lesson gives it. */
static LabGist
guess (const LabFindings *findings)
{
  const LabExperimentSetup *setup = lab_findings_get_setup (findings);
  const LabKinds *kinds = &lab_experiment_run_get_experiment (findings->run)->kinds;

  for (guint kind = 0; kind < kinds->length; kind++)
    if (g_strcmp0 (setup->target[0], kinds->names[kind]) == 0)
      return follow_kind (findings, kind);
  return setup->mystery == LAB_MYSTERY_HIDDEN ? lab_gist_of_nothing () : follow_kind (findings, 0);
}

static LabGist
follow_first_outcome (const LabFindings *findings)
{
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  g_autofree char *name = NULL;
  LabChance chance;

  if (values->distribution == NULL)
    return lab_gist_of_nothing ();
  name = lab_values_dup_text (values, 0);
  chance = lab_distribution_get_chance (values->distribution, 0, LAB_TAIL_EXACTLY);
  return lab_gist_of_share (name, lab_values_count (values, 0), lab_run_get_length (findings->run),
                            chance.exponent == 0 ? chance.value : 0);
}

LabGist
lab_findings_find_gist (const LabFindings *unsettled)
{
  g_autoptr (LabFindings) findings = lab_findings_dup_settled (unsettled);
  g_autoptr (LabQuestion) coverage = lab_inference_dup_coverage (
      findings->step, lab_experiment_run_get_experiment (findings->run));
  const LabStepView *view = &findings->step->view;
  const LabTheory *theory = findings->theory;

  if (lab_step_is_mystery (findings->step))
    return guess (findings);
  if ((view->marks.lines != 0 || view->marks.places != 0)
      && (g_str_equal (view->chart, "two-way") || g_str_equal (view->chart, "venn")))
    return lab_two_way_find_gist (findings);
  if (coverage != NULL)
    return answer (findings, coverage, _ ("Intervals that hold the true value"));
  if (findings->question != NULL)
    {
      g_autofree char *name =
          name_question (lab_experiment_run_get_experiment (findings->run), findings->question);

      return answer (findings, findings->question, name);
    }
  if (lab_experiment_has_numbers (lab_experiment_run_get_experiment (findings->run)))
    return lab_gist_of_mean (lab_run_get_histogram (findings->run),
                             theory != NULL && theory->has_mean ? mpq_get_d (theory->mean) : NAN);
  return follow_first_outcome (findings);
}
