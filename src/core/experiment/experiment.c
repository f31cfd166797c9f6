#include "core/experiment/experiment.h"

#include <stdlib.h>

LabExperiment *
lab_experiment_new (void)
{
  LabExperiment *experiment = g_atomic_rc_box_new0 (LabExperiment);

  experiment->low = G_MININT64;
  experiment->high = G_MAXINT64;
  return experiment;
}

LabExperiment *
lab_experiment_ref (LabExperiment *experiment)
{
  return g_atomic_rc_box_acquire (experiment);
}

static void
clear_kinds (LabKinds *kinds)
{
  g_strfreev (kinds->names);
  g_free (kinds->numbers);
}

static void
free_bags (LabBag *bags, guint n_bags)
{
  for (guint i = 0; i < n_bags; i++)
    {
      g_free (bags[i].kinds);
      g_free (bags[i].weights);
    }
  g_free (bags);
}

static void
clear_stage (LabStage *stage)
{
  free_bags (stage->bags, stage->n_bags);
  g_free (stage->bag_after);
}

static void
free_sequence (LabSequence *sequence)
{
  free_bags (sequence->bags, sequence->n_bags);
  g_free (sequence->bag_after);
  g_free (sequence);
}

static void
clear_experiment (gpointer data)
{
  LabExperiment *experiment = data;

  for (guint i = 0; i < experiment->n_picks; i++)
    {
      clear_kinds (experiment->stages[i].kinds);
      g_free (experiment->stages[i].kinds);
    }
  for (guint i = 0; i < experiment->n_stages; i++)
    clear_stage (&experiment->stages[i]);
  clear_kinds (&experiment->kinds);
  g_free (experiment->measurement);
  g_free (experiment->unit_name);
  g_free (experiment->awaited);
  g_free (experiment->borders);
  g_free (experiment->is_counted);
  g_clear_pointer (&experiment->sequence, free_sequence);
  g_clear_pointer (&experiment->unpaid, lab_experiment_unref);
  g_clear_pointer (&experiment->payoffs, g_array_unref);
  g_clear_pointer (&experiment->paid_for, lab_distribution_unref);
  g_clear_pointer (&experiment->drawn, g_bytes_unref);
}

void
lab_experiment_unref (LabExperiment *experiment)
{
  g_atomic_rc_box_release_full (experiment, clear_experiment);
}

LabStage *
lab_experiment_add_stage (LabExperiment *experiment, gboolean only_picks)
{
  g_return_val_if_fail (experiment->n_stages < LAB_EXPERIMENT_MAX_STAGES, NULL);
  g_return_val_if_fail (!only_picks || experiment->n_picks == experiment->n_stages, NULL);

  experiment->n_picks += only_picks != FALSE;
  experiment->last = &experiment->stages[experiment->n_stages++];
  experiment->last->kinds = only_picks ? g_new0 (LabKinds, 1) : &experiment->kinds;
  return experiment->last;
}

/* Knuth, Morris and Pratt: the pattern is matched against itself. */
void
lab_experiment_take_awaited (LabExperiment *experiment, guint *kinds, guint length)
{
  experiment->n_awaited = length;
  experiment->awaited = kinds;
  experiment->borders = g_new0 (guint, length + 1);
  for (guint i = 1; i < length; i++)
    experiment->borders[i + 1] =
        lab_experiment_match (experiment, experiment->borders[i], kinds[i]);
}

LabValue
lab_experiment_weigh_bag (const LabExperiment *experiment, guint bag)
{
  const LabBag *first = experiment->stages->bags;
  LabValue chance = { 0, (gint64) first->total };

  if (experiment->n_picks == 0)
    return lab_value_whole (1);
  for (guint kind = 0; kind < first->length; kind++)
    chance.number += experiment->last->bag_after[kind] == bag ? (gint64) first->weights[kind] : 0;
  return chance;
}

gboolean
lab_experiment_has_numbers (const LabExperiment *experiment)
{
  return experiment->measure->gives == LAB_GIVES_KIND
             ? experiment->kinds.numbers != NULL
             : experiment->measure->gives != LAB_GIVES_ORDER;
}

static gboolean
sees (const LabExperiment *experiment, LabSees any)
{
  const LabExperiment *unpaid = experiment->unpaid != NULL ? experiment->unpaid : experiment;

  return ((experiment->rule->sees | unpaid->measure->sees) & any) != 0;
}

gboolean
lab_experiment_compares_draws (const LabExperiment *experiment)
{
  return sees (experiment, LAB_SEES_TALLY | LAB_SEES_NEIGHBOR);
}

guint *
lab_experiment_dup_likeness (const LabExperiment *experiment)
{
  gboolean names_all = experiment->sequence != NULL
                       || sees (experiment, LAB_SEES_KIND | LAB_SEES_NUMBER | LAB_SEES_PLACE);
  guint *likeness = g_new0 (guint, experiment->kinds.length);
  guint firsts[2] = { LAB_NO_KIND, LAB_NO_KIND };

  for (guint i = 0; i < experiment->n_awaited; i++)
    likeness[experiment->awaited[i]] = LAB_NO_KIND;
  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    if (likeness[kind] == LAB_NO_KIND || names_all)
      likeness[kind] = kind;
    else
      {
        guint *first = &firsts[experiment->is_counted != NULL && experiment->is_counted[kind]];

        likeness[kind] = *first = MIN (*first, kind);
      }
  return likeness;
}

static void
clear_outcome (gpointer outcome)
{
  g_clear_pointer (&((LabNamedValue *) outcome)->order, g_array_unref);
}

GArray *
lab_outcomes_new (void)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (LabNamedValue));

  g_array_set_clear_func (outcomes, clear_outcome);
  return outcomes;
}

static int
compare_outcomes (gconstpointer a, gconstpointer b)
{
  return lab_value_compare (((const LabNamedValue *) a)->value, ((const LabNamedValue *) b)->value);
}

gboolean
lab_outcomes_sort (GArray *outcomes)
{
  guint length = outcomes->len;

  g_array_sort (outcomes, compare_outcomes);
  for (guint i = length; i-- > 1;)
    if (compare_outcomes (&g_array_index (outcomes, LabNamedValue, i),
                          &g_array_index (outcomes, LabNamedValue, i - 1))
        == 0)
      g_array_remove_index (outcomes, i);
  return outcomes->len == length;
}

const LabNamedValue *
lab_outcomes_find (const GArray *outcomes, LabValue value)
{
  return outcomes->len > 0 ? bsearch (&(LabNamedValue){ value }, outcomes->data, outcomes->len,
                                      sizeof (LabNamedValue), compare_outcomes)
                           : NULL;
}

LabValue
lab_experiment_pay (const LabExperiment *experiment, LabValue value)
{
  const LabNamedValue *payoff = lab_outcomes_find (experiment->payoffs, value);

  return payoff != NULL ? payoff->amount : experiment->other_payoff;
}

LabValue
lab_kinds_get_value (const LabKinds *kinds, guint kind)
{
  return kinds->numbers != NULL ? lab_value_fraction (kinds->numbers[kind], kinds->unit)
                                : lab_value_named (kind);
}

guint64
lab_bag_weigh (const LabBag *bag, guint kind)
{
  for (guint entry = 0; entry < bag->length; entry++)
    if (bag->kinds[entry] == kind)
      return bag->weights[entry];
  return 0;
}

guint64
lab_bag_find_divisor (const LabBag *bag)
{
  guint64 divisor = bag->keeps_out ? 1 : bag->total;

  for (guint entry = 0; entry < bag->length && divisor > 1; entry++)
    divisor = lab_value_gcd (bag->weights[entry], divisor);
  return divisor;
}
