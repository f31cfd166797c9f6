/* From a set-up to an experiment that is sure to work. */

#include <math.h>

#include "core/engine/chain.h"
#include "core/experiment/length.h"
#include "setup/experiment/bags-private.h"
#include "setup/experiment/experiment.h"
#include "setup/experiment/parts-private.h"
#include "setup/experiment/spec.h"

/* A trial would have to be 200 times its mean length for its total to leave 64 bits. */
#define MOST_MEAN_TOTAL 4e16

#define MOST_PRODUCT 1e18
#define MOST_PRODUCT_DIVISOR 1e14

typedef struct
{
  LabExperiment *experiment;
  GHashTable *index;
  LabFlaw *flaw;
  LabFlaw numberless; /* Why the kinds have no numbers, if so */
  guint n_entries;
} Builder;

static gboolean
add_bag (Builder *builder, const LabContents *contents)
{
  LabStage *stage = builder->experiment->last;

  stage->bags = g_renew (LabBag, stage->bags, stage->n_bags + 1);
  stage->bags[stage->n_bags] = (LabBag){ 0 };
  if (!lab_bags_read (contents, stage->kinds, builder->index, &stage->bags[stage->n_bags++],
                      builder->flaw))
    return FALSE;
  builder->n_entries += stage->bags[stage->n_bags - 1].length;
  return builder->n_entries <= LAB_CONTENTS_MAX_ROWS + LAB_EXPERIMENT_MAX_KINDS
         || lab_flaw_set (builder->flaw, LAB_FLAW_TOO_MANY_KINDS, "");
}

/* A bag that no result can pick is left out, and the one for the rest comes last. */
static gboolean
add_picked_bags (Builder *builder, const LabStageSetup *setup, const LabStage *before)
{
  LabStage *stage = builder->experiment->last;
  g_autofree gboolean *is_used = g_new0 (gboolean, setup->bags->len);
  g_autofree guint *places = g_new0 (guint, setup->bags->len);

  stage->bag_after = g_new (guint, before->kinds->length);
  if (!lab_bags_find_picks (setup, before->kinds, stage->bag_after, builder->flaw))
    return FALSE;
  for (guint kind = 0; kind < before->kinds->length; kind++)
    if (before->bags->weights[kind] > 0 && stage->bag_after[kind] == LAB_NO_KIND)
      return lab_flaw_set (builder->flaw, LAB_FLAW_THEN_MISSING, before->kinds->names[kind]);
    else if (before->bags->weights[kind] > 0)
      is_used[stage->bag_after[kind]] = TRUE;

  for (gboolean for_rest = FALSE; for_rest <= TRUE; for_rest++)
    for (guint i = 0; i < setup->bags->len; i++)
      if (is_used[i] && (lab_stage_setup_get_bag (setup, i)->after == NULL) == for_rest)
        {
          places[i] = stage->n_bags;
          if (!add_bag (builder, lab_stage_setup_get_bag (setup, i)->contents))
            return FALSE;
        }
  for (guint kind = 0; kind < before->kinds->length; kind++)
    stage->bag_after[kind] = before->bags->weights[kind] > 0 ? places[stage->bag_after[kind]] : 0;
  return TRUE;
}

static gboolean
add_stages (Builder *builder, const LabStageSetup *setups, guint n_stages)
{
  for (guint i = 0; i < n_stages; i++)
    {
      LabStage *stage = lab_experiment_add_stage (builder->experiment, i + 1 < n_stages);

      g_hash_table_remove_all (builder->index);
      builder->flaw->key = i == 0 ? "bag" : "then";
      if (!(i == 0 ? add_bag (builder, lab_stage_setup_get_bag (setups, 0)->contents)
                   : add_picked_bags (builder, &setups[i], stage - 1)))
        return FALSE;
      lab_bags_find_numbers (stage->kinds, &builder->numberless);
    }
  return TRUE;
}

static gboolean
check_numbers (Builder *builder, LabSees sees)
{
  return !(sees & LAB_SEES_NUMBER) || builder->experiment->kinds.numbers != NULL
         || lab_flaw_set (builder->flaw, builder->numberless.code, builder->numberless.text);
}

/* A limit between two totals that can come is the same as the next of them. */
static gboolean
read_limit (const char *text, gint64 unit, gboolean rounds_up, gint64 *limit)
{
  gint64 number;
  gint64 divisor;
  guint64 size;

  if (*text == '\0')
    return TRUE;
  if (!lab_spec_read_number (text, &number, &divisor)
      || !g_uint64_checked_mul (&size, ABS (number), unit) || size > G_MAXINT64 / 4)
    return FALSE;
  number *= unit;
  *limit = number / divisor + (rounds_up ? number % divisor > 0 : -(number % divisor < 0));
  return TRUE;
}

static gboolean
set_limits (Builder *builder, const LabExperimentSetup *setup)
{
  LabExperiment *experiment = builder->experiment;

  return (read_limit (setup->low, experiment->kinds.unit, FALSE, &experiment->low)
          && read_limit (setup->high, experiment->kinds.unit, TRUE, &experiment->high)
          && experiment->low < experiment->high
          && (experiment->low > G_MININT64 || experiment->high < G_MAXINT64))
         || lab_flaw_set (builder->flaw, LAB_FLAW_BAD_LIMITS, "");
}

static gboolean
refuse_number (LabFlaw *flaw, LabFlawCode code, guint64 most)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, most);
  return lab_flaw_set (flaw, code, digits);
}

/* The bags whose draws can be kept out. */
static LabBag *
get_main_bags (const LabExperiment *experiment)
{
  return experiment->sequence != NULL ? experiment->sequence->bags : experiment->last->bags;
}

static gboolean
set_draws (Builder *builder, guint64 draws)
{
  LabExperiment *experiment = builder->experiment;
  const LabBag *bags = get_main_bags (experiment);

  experiment->n_draws = draws;
  if (experiment->sequence != NULL && experiment->sequence->link != LAB_LINK_CHAIN)
    experiment->n_draws += experiment->sequence->n_bags - 1;
  if (draws < 1 || draws > LAB_EXPERIMENT_MAX_DRAWS)
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_TIMES, "");
  for (const LabBag *bag = bags; bag < bags + experiment->last->n_bags; bag++)
    if (bag->keeps_out && draws > bag->total)
      return refuse_number (builder->flaw, LAB_FLAW_TOO_MANY_DRAWS, bag->total);
  return TRUE;
}

static gboolean
set_n_kinds (Builder *builder, guint n_kinds)
{
  const LabStage *stage = builder->experiment->last;

  builder->experiment->times = n_kinds;
  for (const LabBag *bag = stage->bags; bag < stage->bags + stage->n_bags; bag++)
    if (n_kinds > bag->n_present)
      return refuse_number (builder->flaw, LAB_FLAW_TOO_FEW_KINDS, bag->n_present);
  return TRUE;
}

/* With putting back, each bag must hold what the rule waits for. Otherwise one must. */
static gboolean
set_awaited (Builder *builder, GStrv names, guint length, guint times)
{
  LabExperiment *experiment = builder->experiment;
  const LabStage *stage = experiment->last;
  g_autofree guint *n_holding = g_new0 (guint, experiment->kinds.length);
  guint *kinds = lab_bags_find_all (builder->index, names, builder->flaw);

  if (kinds == NULL)
    return FALSE;
  lab_experiment_take_awaited (experiment, kinds, length);
  experiment->times = times;
  if (length > LAB_EXPERIMENT_MAX_DRAWS)
    return lab_flaw_set (builder->flaw, LAB_FLAW_TOO_LONG, "");

  for (const LabBag *bag = stage->bags; bag < stage->bags + stage->n_bags; bag++)
    for (guint entry = 0; entry < bag->length; entry++)
      n_holding[bag->kinds[entry]] += bag->weights[entry] > 0;
  for (guint i = 0; i < length; i++)
    if (n_holding[kinds[i]] < (stage->bags->keeps_out ? 1 : stage->n_bags))
      return lab_flaw_set (builder->flaw, LAB_FLAW_ABSENT_KIND, experiment->kinds.names[kinds[i]]);
  return TRUE;
}

static gboolean
set_rule (Builder *builder, const LabExperimentSetup *setup)
{
  const LabRule *rule = builder->experiment->rule = lab_rule_get (setup->rule);

  if (!check_numbers (builder, rule->sees))
    return FALSE;
  switch (rule->takes)
    {
    case LAB_TAKES_NOTHING:
      return TRUE;
    case LAB_TAKES_DRAWS:
      return set_draws (builder, setup->draws);
    case LAB_TAKES_KIND:
      return set_awaited (builder, setup->awaited, 1, setup->times);
    case LAB_TAKES_KINDS:
      return set_awaited (builder, setup->awaited, g_strv_length (setup->awaited), 1);
    case LAB_TAKES_AMOUNT:
      return set_n_kinds (builder, setup->times);
    case LAB_TAKES_LIMITS:
      return set_limits (builder, setup);
    }
  g_assert_not_reached ();
}

static gboolean
check_length (Builder *builder)
{
  LabExperiment *experiment = builder->experiment;

  if (experiment->sequence != NULL && experiment->n_draws == 0
      && experiment->rule != lab_rule_get (LAB_RULE_REPEAT)
      && isinf (experiment->mean_length = lab_chain_estimate_length (experiment)))
    return lab_flaw_set (builder->flaw, LAB_FLAW_ENDLESS_CHAIN, "");

  for (guint i = 0; i < experiment->last->n_bags; i++)
    {
      double length = lab_length_estimate (experiment, &experiment->last->bags[i]);
      gint64 lowest = 0;
      gint64 highest = 0;

      if (length > LAB_EXPERIMENT_MAX_MEAN_DRAWS)
        return lab_flaw_set (builder->flaw,
                             isinf (length) ? LAB_FLAW_NEVER_ENDS : LAB_FLAW_TOO_LONG, "");
      if (experiment->rule->sees & LAB_SEES_NUMBER
          || (experiment->measure->sees & LAB_SEES_NUMBER
              && experiment->measure->formula == LAB_FORMULA_SUM))
        lab_length_find_steps (experiment, &experiment->last->bags[i], &lowest, &highest);
      if (length * (double) MAX (-lowest, highest) > MOST_MEAN_TOTAL)
        return lab_flaw_set (builder->flaw, LAB_FLAW_TOO_LONG, "");
    }
  return TRUE;
}

static double
find_most_draws (const LabExperiment *experiment, const LabBag *bag)
{
  if (experiment->n_draws > 0)
    return experiment->n_draws;
  if (experiment->rule == lab_rule_get (LAB_RULE_REPEAT))
    return bag->n_present + 1;
  return bag->keeps_out ? (double) bag->total : INFINITY;
}

static double
find_largest (const LabExperiment *experiment, const LabBag *bag)
{
  gint64 lowest;
  gint64 highest;

  lab_length_find_steps (experiment, bag, &lowest, &highest);
  return (double) MAX (1, MAX (-lowest, highest));
}

static gboolean
check_product (Builder *builder)
{
  const LabExperiment *experiment = builder->experiment;
  const LabSequence *sequence = experiment->sequence;
  const LabStage *stage = experiment->last;

  for (const LabBag *bag = stage->bags; bag < stage->bags + stage->n_bags; bag++)
    {
      double n_draws = find_most_draws (experiment, bag);
      double product = pow (find_largest (experiment, bag), n_draws);

      if (sequence != NULL && sequence->link == LAB_LINK_BESIDE)
        {
          product = pow (find_largest (experiment, sequence->bags), sequence->n_opening);
          for (guint i = 1; i < sequence->n_bags; i++)
            product *= find_largest (experiment, &sequence->bags[i]);
        }
      if (product >= MOST_PRODUCT
          || pow ((double) experiment->kinds.unit, n_draws) > MOST_PRODUCT_DIVISOR)
        return lab_flaw_set (builder->flaw, LAB_FLAW_LARGE_PRODUCT, "");
    }
  return TRUE;
}

static gboolean
set_measure (Builder *builder, const LabExperimentSetup *setup)
{
  LabExperiment *experiment = builder->experiment;
  g_autofree guint *kinds = NULL;

  /* One result in order is that result, and a whole number is then a number. */
  experiment->measure = lab_measure_get (
      setup->measure == LAB_MEASURE_ORDER && experiment->n_draws == 1 && experiment->kinds.unit == 1
          ? LAB_MEASURE_LAST
          : setup->measure);
  if (setup->measure == LAB_MEASURE_DIFFERENCE)
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_MEASURE, experiment->measure->word);
  if (!check_numbers (builder, experiment->measure->sees))
    return FALSE;
  if (experiment->measure->takes == LAB_TAKES_NOTHING)
    return setup->measure != LAB_MEASURE_PRODUCT || check_product (builder);
  if ((kinds = lab_bags_find_all (builder->index, setup->counted, builder->flaw)) == NULL)
    return FALSE;
  experiment->is_counted = g_new0 (guint8, experiment->kinds.length);
  for (guint i = 0; setup->counted[i] != NULL; i++)
    experiment->is_counted[kinds[i]] = TRUE;
  return TRUE;
}

static gboolean
add_objects (Builder *builder, const LabExperimentSetup *setup)
{
  if (setup->n_stages == 1 || setup->link == LAB_LINK_PICKS)
    return add_stages (builder, setup->stages, setup->n_stages);
  if (!lab_sequence_build (builder->experiment, setup, builder->index, builder->flaw))
    return FALSE;
  lab_bags_find_numbers (&builder->experiment->kinds, &builder->numberless);
  return TRUE;
}

static gboolean
build (Builder *builder, const LabExperimentSetup *setup)
{
  LabExperiment *experiment = builder->experiment;
  LabFlaw *flaw = builder->flaw;
  const char *rule_key = setup->rule == LAB_RULE_DRAWS ? "draws" : "until";

  if (!lab_experiment_setup_has_bags (setup))
    return lab_scale_build (experiment, setup, builder->index, flaw);
  for (guint stage = 1; stage < setup->n_stages; stage++)
    if (lab_object_get_form (setup->stages[stage].object) == LAB_FORM_SCALE)
      {
        flaw->key = lab_experiment_setup_get_link_key (setup);
        return lab_flaw_set (flaw, LAB_FLAW_STANDS_ALONE, "");
      }
  if (setup->mystery != LAB_MYSTERY_OFF)
    {
      experiment->rule = lab_rule_get (LAB_RULE_DRAWS);
      experiment->measure = lab_measure_get (LAB_MEASURE_LAST);
      experiment->drawn = setup->drawn != NULL ? g_bytes_ref (setup->drawn) : NULL;
      return add_stages (builder, setup->stages, 1) && set_draws (builder, 1);
    }
  if (!add_objects (builder, setup))
    return FALSE;

  flaw->key = "keep-out";
  for (guint i = 0; i < experiment->last->n_bags; i++)
    {
      get_main_bags (experiment)[i].keeps_out = setup->keeps_out;
      if (setup->keeps_out && !get_main_bags (experiment)[i].has_counts)
        return lab_flaw_set (flaw, LAB_FLAW_NOT_COUNTS, "");
    }
  flaw->key = rule_key;
  if (!set_rule (builder, setup))
    return FALSE;
  flaw->key = "record";
  if (!set_measure (builder, setup))
    return FALSE;
  flaw->key = rule_key;
  return check_length (builder);
}

static LabExperiment *
build_unpaid (const LabExperimentSetup *self, LabFlaw *flaw)
{
  g_autoptr (LabExperiment) experiment = lab_experiment_new ();
  g_autoptr (GHashTable) index = lab_bags_index_new (&experiment->kinds);

  flaw->code = LAB_FLAW_NONE;
  return build (&(Builder){ experiment, index, flaw }, self) ? g_steal_pointer (&experiment) : NULL;
}

LabExperiment *
lab_experiment_setup_build (const LabExperimentSetup *self, LabFlaw *flaw)
{
  g_autoptr (LabExperiment) experiment = build_unpaid (self, flaw);

  if (experiment == NULL || self->mystery != LAB_MYSTERY_OFF
      || (self->pays[0] == NULL && *self->stake == '\0'))
    return g_steal_pointer (&experiment);
  experiment->unpaid = build_unpaid (self, flaw);
  experiment->measure = lab_measure_get_payoff ();
  return lab_payoffs_build (experiment, self, flaw) ? g_steal_pointer (&experiment) : NULL;
}
