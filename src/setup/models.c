#include "setup/models.h"

#include "setup/experiment/experiment.h"

static char *
dup_name (const LabDistribution *distribution, gsize row, const LabExperiment *experiment)
{
  LabValue value = lab_distribution_get_value (distribution, row);
  g_autofree char *before = NULL;

  if (lab_value_equal (value, LAB_VALUE_REST) && experiment != NULL)
    {
      before = row > 0 && lab_experiment_has_numbers (experiment)
                   ? dup_name (distribution, row - 1, experiment)
                   : NULL;
      return before != NULL ? g_strconcat (">", before, NULL) : g_strdup ("…");
    }
  if (lab_distribution_get_name (distribution, row) != NULL)
    return g_strdup (lab_distribution_get_name (distribution, row));
  if (!lab_value_is_number (value) && experiment != NULL)
    return g_strdup (experiment->kinds.names[value.number]);
  if (value.divisor == 1)
    return g_strdup_printf ("%" G_GINT64_FORMAT, value.number);
  return g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, value.number, value.divisor);
}

static LabModel *
list_outcomes (const LabDistribution *distribution, const LabExperiment *experiment,
               LabModelKind kind, const char *title)
{
  gsize length = distribution != NULL ? lab_distribution_get_length (distribution) : 0;
  g_auto (GStrv) names = NULL;
  double chances[LAB_MODEL_MAX_OUTCOMES];

  if (length < 2 || length > LAB_MODEL_MAX_OUTCOMES)
    return NULL;
  names = g_new0 (char *, length + 1);
  for (gsize row = 0; row < length; row++)
    {
      LabChance chance = lab_distribution_get_chance (distribution, row, LAB_TAIL_EXACTLY);

      names[row] = dup_name (distribution, row, experiment);
      chances[row] = chance.exponent == 0 ? chance.value : 0;
    }
  return lab_model_new (kind, title, (const char *const *) names, chances);
}

LabModel *
lab_models_of_expression (const LabExpression *expression, const LabProgress *progress)
{
  g_autoptr (LabDistribution) distribution = lab_expression_count_odds (expression, progress);

  return list_outcomes (distribution, NULL, LAB_MODEL_EXPRESSION,
                        lab_expression_get_text (expression));
}

LabModel *
lab_models_of_experiment (LabExperiment *experiment, const char *title, const LabProgress *progress)
{
  g_autoptr (LabTheory) theory = lab_theory_new (experiment, NULL, progress);

  return list_outcomes (theory->distribution, experiment, LAB_MODEL_NAMED, title);
}

LabModel *
lab_models_of_bag (const char *text, LabModelKind kind, const char *title, LabFlaw *flaw)
{
  g_autoptr (LabSetup) setup = lab_setup_new (&lab_experiment_setup_kind);
  g_autoptr (LabExperiment) experiment = NULL;
  const LabBag *bag;
  const char *names[LAB_MODEL_MAX_OUTCOMES + 1] = { NULL };
  double chances[LAB_MODEL_MAX_OUTCOMES];
  guint length = 0;

  lab_experiment_setup_take_bag (LAB_EXPERIMENT_SETUP (setup), lab_contents_parse (text));
  experiment = lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), flaw);
  if (experiment == NULL)
    return NULL;
  bag = experiment->last->bags;
  if (bag->n_present < 2 || bag->n_present > LAB_MODEL_MAX_OUTCOMES)
    return NULL;
  for (guint entry = 0; entry < bag->length; entry++)
    if (bag->weights[entry] > 0)
      {
        names[length] = experiment->kinds.names[entry];
        chances[length++] = (double) bag->weights[entry] / (double) bag->total;
      }
  return lab_model_new (kind, title, names, chances);
}
