/* Builds the two objects that stand alone: a measurement, and two groups that are dealt again. */

#include <math.h>

#include "setup/experiment/bags-private.h"
#include "setup/experiment/parts-private.h"
#include "setup/experiment/spec.h"

/* A difference of means is worked out over one divisor, in 64 bits. */
#define MOST_CROSS_PRODUCT 2e18

static gboolean
check_alone (const LabExperimentSetup *setup, LabFlaw *flaw)
{
  flaw->key = setup->n_stages > 1                 ? lab_experiment_setup_get_link_key (setup)
              : setup->rule != LAB_RULE_DRAWS     ? "until"
              : setup->keeps_out                  ? "keep-out"
              : setup->pays[0] != NULL            ? "pay"
              : *setup->stake != '\0'             ? "stake"
              : setup->mystery != LAB_MYSTERY_OFF ? "mystery"
                                                  : NULL;
  return flaw->key == NULL || lab_flaw_set (flaw, LAB_FLAW_STANDS_ALONE, "");
}

static LabBag *
add_bag (LabExperiment *experiment)
{
  LabStage *stage = lab_experiment_add_stage (experiment, FALSE);

  experiment->rule = lab_rule_get (LAB_RULE_DRAWS);
  stage->n_bags = 1;
  return stage->bags = g_new0 (LabBag, 1);
}

static gboolean
read_measurement (LabMeasurement *measurement, char *const *parameters, LabFlaw *flaw)
{
  flaw->key = lab_curve_words[measurement->curve];
  if (!lab_bags_read_amount (parameters[0], &measurement->first, flaw)
      || !lab_bags_read_amount (parameters[1], &measurement->second, flaw))
    return FALSE;
  if (!lab_measurement_has_spread (measurement))
    return lab_flaw_set (
        flaw, measurement->curve == LAB_CURVE_NORMAL ? LAB_FLAW_NO_DEVIATION : LAB_FLAW_NO_WIDTH,
        "");
  if (measurement->n_draws < 1 || measurement->n_draws > LAB_EXPERIMENT_MAX_DRAWS)
    {
      flaw->key = "draws";
      return lab_flaw_set (flaw, LAB_FLAW_BAD_TIMES, "");
    }
  if (!lab_measurement_takes (measurement->measure, measurement->n_draws))
    {
      flaw->key = "record";
      return lab_flaw_set (flaw, LAB_FLAW_REAL_MEASURE, "");
    }
  return lab_measurement_get_tick (measurement).number != 0
         || lab_flaw_set (flaw, LAB_FLAW_TOO_FINE, "");
}

static gboolean
build_measurement (LabExperiment *experiment, const LabExperimentSetup *setup, GHashTable *index,
                   LabFlaw *flaw)
{
  g_autoptr (LabContents) any = lab_contents_parse ("0");
  LabMeasurement measurement = { setup->curve, .n_draws = MIN (setup->draws, G_MAXUINT),
                                 setup->measure == LAB_MEASURE_ORDER && setup->draws == 1
                                     ? LAB_MEASURE_LAST
                                     : setup->measure };

  if (!read_measurement (&measurement, setup->parameters, flaw))
    return FALSE;
  if (!g_utf8_validate (setup->unit, -1, NULL))
    {
      flaw->key = "unit";
      return lab_flaw_set (flaw, LAB_FLAW_NOT_TEXT, setup->unit);
    }
  experiment->measurement = g_memdup2 (&measurement, sizeof measurement);
  experiment->unit_name = g_strdup (setup->unit);
  experiment->measure = lab_measure_get (measurement.measure);
  experiment->n_draws = measurement.n_draws;
  return lab_bags_read (any, &experiment->kinds, index, add_bag (experiment), flaw)
         && lab_bags_find_numbers (&experiment->kinds, flaw);
}

static void
clear_bag (LabBag *bag)
{
  g_free (bag->kinds);
  g_free (bag->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabBag, clear_bag)

static gboolean
read_group (LabExperiment *experiment, const LabContents *contents, GHashTable *index,
            LabBag *group, LabFlaw *flaw)
{
  if (!lab_bags_read (contents, &experiment->kinds, index, group, flaw))
    return flaw->code == LAB_FLAW_EMPTY_BAG && lab_flaw_set (flaw, LAB_FLAW_EMPTY_GROUP, "");
  if (!group->has_counts)
    return lab_flaw_set (flaw, LAB_FLAW_GROUP_WEIGHTS, "");
  if (group->total > LAB_EXPERIMENT_MAX_DRAWS)
    return lab_flaw_set (flaw, LAB_FLAW_LARGE_GROUP, "");
  g_clear_pointer (&experiment->kinds.numbers, g_free);
  return lab_bags_find_numbers (&experiment->kinds, flaw);
}

/* Returns the sum of the group's numbers. */
static gint64
pour (const LabKinds *kinds, const LabBag *group, LabBag *pool)
{
  gint64 sum = 0;

  for (guint entry = 0; entry < group->length; entry++)
    {
      guint kind = group->kinds[entry];

      pool->kinds[kind] = kind;
      pool->n_present += pool->weights[kind] == 0 && group->weights[entry] > 0;
      pool->weights[kind] += group->weights[entry];
      sum += kinds->numbers[kind] * (gint64) group->weights[entry];
    }
  pool->total += group->total;
  return sum;
}

/* Dealing again is drawing the first group from a bag of all values. */
static gboolean
build_groups (LabExperiment *experiment, const LabExperimentSetup *setup, GHashTable *index,
              LabFlaw *flaw)
{
  const LabKinds *kinds = &experiment->kinds;
  LabBag *pool = add_bag (experiment);
  g_auto (LabBag) first = { 0 };
  g_auto (LabBag) second = { 0 };

  flaw->key = setup->draws != 1 ? "draws" : "record";
  if (setup->draws != 1
      || (setup->measure != LAB_MEASURE_ORDER && setup->measure != LAB_MEASURE_DIFFERENCE))
    return lab_flaw_set (flaw, LAB_FLAW_GROUPS_MEASURE, "");
  flaw->key = "bag";
  if (!read_group (experiment, lab_stage_setup_get_bag (setup->stages, 0)->contents, index, &first,
                   flaw))
    return FALSE;
  flaw->key = "versus";
  if (!read_group (experiment, setup->versus, index, &second, flaw))
    return FALSE;
  for (guint kind = 0; kind < kinds->length; kind++)
    if (fabs ((double) kinds->numbers[kind]) * (double) (first.total * (first.total + second.total))
        > MOST_CROSS_PRODUCT)
      return lab_flaw_set (flaw, LAB_FLAW_TOO_FINE, "");

  *pool = (LabBag){ kinds->length, g_new (guint, kinds->length), g_new0 (guint64, kinds->length),
                    .has_counts = TRUE, .keeps_out = TRUE };
  experiment->first_total = pour (kinds, &first, pool);
  experiment->pooled_total = experiment->first_total + pour (kinds, &second, pool);
  experiment->n_draws = first.total;
  experiment->measure = lab_measure_get (LAB_MEASURE_DIFFERENCE);
  return TRUE;
}

gboolean
lab_scale_build (LabExperiment *experiment, const LabExperimentSetup *setup, GHashTable *index,
                 LabFlaw *flaw)
{
  return check_alone (setup, flaw)
         && (setup->stages->object == LAB_OBJECT_GROUPS ? build_groups : build_measurement) (
             experiment, setup, index, flaw);
}
