#include "core/experiment/experiment.h"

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
clear_bag (LabBag *bag)
{
  g_free (bag->kinds);
  g_free (bag->weights);
}

static void
clear_experiment (gpointer data)
{
  LabExperiment *experiment = data;

  clear_kinds (&experiment->first_kinds);
  clear_kinds (&experiment->kinds);
  clear_bag (&experiment->first_bag);
  for (guint i = 0; i < experiment->n_bags; i++)
    clear_bag (&experiment->bags[i]);
  g_free (experiment->bags);
  g_free (experiment->bag_after);
  g_free (experiment->awaited);
  g_free (experiment->borders);
  g_free (experiment->is_counted);
}

void
lab_experiment_unref (LabExperiment *experiment)
{
  g_atomic_rc_box_release_full (experiment, clear_experiment);
}

/* Knuth, Morris and Pratt: the pattern is matched against itself. */
void
lab_experiment_take_pattern (LabExperiment *experiment, guint *kinds, guint length)
{
  experiment->rule = LAB_RULE_PATTERN;
  experiment->times = length;
  experiment->awaited = kinds;
  experiment->borders = g_new0 (guint, length + 1);
  for (guint i = 1; i < length; i++)
    experiment->borders[i + 1] =
        lab_experiment_match (experiment, experiment->borders[i], kinds[i]);
}

const LabKinds *
lab_experiment_get_opening_kinds (const LabExperiment *experiment)
{
  return lab_experiment_has_two_stages (experiment) ? &experiment->first_kinds : &experiment->kinds;
}

const LabBag *
lab_experiment_get_opening_bag (const LabExperiment *experiment)
{
  return lab_experiment_has_two_stages (experiment) ? &experiment->first_bag : experiment->bags;
}

guint64
lab_experiment_weigh_bag (const LabExperiment *experiment, guint bag)
{
  guint64 weight = !lab_experiment_has_two_stages (experiment);

  for (guint kind = 0; kind < experiment->first_kinds.length; kind++)
    weight += experiment->bag_after[kind] == bag ? experiment->first_bag.weights[kind] : 0;
  return weight;
}

gboolean
lab_experiment_has_numbers (const LabExperiment *experiment)
{
  return experiment->measure == LAB_MEASURE_LAST ? experiment->kinds.numbers != NULL
                                                 : experiment->measure != LAB_MEASURE_ORDER;
}

gboolean
lab_experiment_compares_draws (const LabExperiment *experiment)
{
  LabMeasure measure = experiment->measure;

  return experiment->rule == LAB_RULE_ALL || experiment->rule == LAB_RULE_REPEAT
         || measure == LAB_MEASURE_KINDS || measure == LAB_MEASURE_MOST
         || (measure == LAB_MEASURE_STREAK && experiment->is_counted == NULL);
}

static gboolean
names_every_kind (const LabExperiment *experiment)
{
  LabMeasure measure = experiment->measure;

  return experiment->rule == LAB_RULE_TOTAL
         || !(measure == LAB_MEASURE_COUNT || measure == LAB_MEASURE_KINDS
              || measure == LAB_MEASURE_MOST || measure == LAB_MEASURE_STREAK
              || measure == LAB_MEASURE_DRAWS);
}

guint *
lab_experiment_dup_likeness (const LabExperiment *experiment)
{
  guint n_awaited =
      experiment->rule == LAB_RULE_PATTERN ? experiment->times : experiment->rule == LAB_RULE_GOT;
  guint *likeness = g_new0 (guint, experiment->kinds.length);
  guint firsts[2] = { LAB_NO_KIND, LAB_NO_KIND };

  for (guint i = 0; i < n_awaited; i++)
    likeness[experiment->awaited[i]] = LAB_NO_KIND;

  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    if (likeness[kind] == LAB_NO_KIND || names_every_kind (experiment))
      likeness[kind] = kind;
    else
      {
        guint *first = &firsts[experiment->is_counted != NULL && experiment->is_counted[kind]];

        likeness[kind] = *first = MIN (*first, kind);
      }
  return likeness;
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

guint
lab_bag_count_present (const LabBag *bag)
{
  guint count = 0;

  for (guint entry = 0; entry < bag->length; entry++)
    count += bag->weights[entry] > 0;
  return count;
}

guint64
lab_bag_find_divisor (const LabBag *bag, gboolean keeps_out)
{
  guint64 divisor = keeps_out ? 1 : bag->total;

  for (guint entry = 0; entry < bag->length && divisor > 1; entry++)
    divisor = lab_value_gcd (bag->weights[entry], divisor);
  return divisor;
}
