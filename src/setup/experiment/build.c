/* From a set-up to an experiment that is sure to work. */

#include <math.h>
#include <string.h>

#include "core/experiment/length.h"
#include "core/experiment/trial.h"
#include "setup/experiment/bags-private.h"
#include "setup/experiment/experiment.h"
#include "setup/experiment/spec.h"

/* A trial would have to be 200 times its mean length for its total to leave 64 bits. */
#define MOST_MEAN_TOTAL 4e16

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

/* Notes for each result of the stage before which of the set-up's bags it picks. */
static gboolean
find_picks (const LabStageSetup *setup, const LabKinds *before, guint *picks, LabFlaw *flaw)
{
  g_autoptr (GHashTable) index = lab_bags_index_new (before);
  guint for_rest = LAB_NO_KIND;

  memset (picks, 0xff, before->length * sizeof (guint));
  for (guint i = 0; i < setup->bags->len; i++)
    {
      GStrv after = lab_stage_setup_get_bag (setup, i)->after;

      if (after == NULL && for_rest != LAB_NO_KIND)
        return lab_flaw_set (flaw, LAB_FLAW_THEN_TWICE, "*");
      for_rest = after == NULL ? i : for_rest;
      for (; after != NULL && *after != NULL; after++)
        {
          guint kind = lab_bags_find (index, *after);

          if (kind == LAB_NO_KIND || picks[kind] != LAB_NO_KIND)
            return lab_flaw_set (
                flaw, kind == LAB_NO_KIND ? LAB_FLAW_UNKNOWN_KIND : LAB_FLAW_THEN_TWICE, *after);
          picks[kind] = i;
        }
    }
  for (guint kind = 0; kind < before->length; kind++)
    picks[kind] = picks[kind] != LAB_NO_KIND ? picks[kind] : for_rest;
  return TRUE;
}

/* A bag that no result can pick is left out, and the one for the rest comes last. */
static gboolean
add_picked_bags (Builder *builder, const LabStageSetup *setup, const LabStage *before)
{
  LabStage *stage = builder->experiment->last;
  g_autofree gboolean *is_used = g_new0 (gboolean, setup->bags->len);
  g_autofree guint *places = g_new0 (guint, setup->bags->len);

  stage->bag_after = g_new (guint, before->kinds->length);
  if (!find_picks (setup, before->kinds, stage->bag_after, builder->flaw))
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

static guint *
find_kinds (GHashTable *index, GStrv names, LabFlaw *flaw)
{
  g_autofree guint *kinds = g_new0 (guint, g_strv_length (names) + 1);

  for (guint i = 0; i == 0 || names[i] != NULL; i++)
    {
      const char *name = names[i] != NULL ? names[i] : "";

      if ((kinds[i] = lab_bags_find (index, name)) == LAB_NO_KIND)
        {
          lab_flaw_set (flaw, *name == '\0' ? LAB_FLAW_NO_NAME : LAB_FLAW_UNKNOWN_KIND, name);
          return NULL;
        }
    }
  return g_steal_pointer (&kinds);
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
set_draws (Builder *builder, guint64 draws)
{
  const LabStage *stage = builder->experiment->last;
  char digits[24];

  builder->experiment->n_draws = draws;
  if (draws < 1 || draws > LAB_EXPERIMENT_MAX_DRAWS)
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_TIMES, "");
  for (const LabBag *bag = stage->bags; bag < stage->bags + stage->n_bags; bag++)
    if (bag->keeps_out && draws > bag->total)
      {
        g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, bag->total);
        return lab_flaw_set (builder->flaw, LAB_FLAW_TOO_MANY_DRAWS, digits);
      }
  return TRUE;
}

/* With putting back, each bag must hold what the rule waits for. Otherwise one must. */
static gboolean
set_awaited (Builder *builder, GStrv names, guint length, guint times)
{
  LabExperiment *experiment = builder->experiment;
  const LabStage *stage = experiment->last;
  g_autofree guint *n_holding = g_new0 (guint, experiment->kinds.length);
  guint *kinds = find_kinds (builder->index, names, builder->flaw);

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
    case LAB_TAKES_LIMITS:
      return set_limits (builder, setup);
    }
  g_assert_not_reached ();
}

static gboolean
check_length (Builder *builder)
{
  const LabExperiment *experiment = builder->experiment;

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
  if (!check_numbers (builder, experiment->measure->sees))
    return FALSE;
  if (experiment->measure->takes == LAB_TAKES_NOTHING)
    return TRUE;
  if ((kinds = find_kinds (builder->index, setup->counted, builder->flaw)) == NULL)
    return FALSE;
  experiment->is_counted = g_new0 (guint8, experiment->kinds.length);
  for (guint i = 0; setup->counted[i] != NULL; i++)
    experiment->is_counted[kinds[i]] = TRUE;
  return TRUE;
}

static gboolean
build (Builder *builder, const LabExperimentSetup *setup)
{
  LabExperiment *experiment = builder->experiment;
  LabFlaw *flaw = builder->flaw;
  const char *rule_key = setup->rule == LAB_RULE_DRAWS ? "draws" : "until";

  if (setup->mystery != LAB_MYSTERY_OFF)
    {
      experiment->rule = lab_rule_get (LAB_RULE_DRAWS);
      experiment->measure = lab_measure_get (LAB_MEASURE_LAST);
      return add_stages (builder, setup->stages, 1) && set_draws (builder, 1);
    }
  if (!add_stages (builder, setup->stages, setup->n_stages))
    return FALSE;

  flaw->key = "keep-out";
  for (guint i = 0; i < experiment->last->n_bags; i++)
    {
      experiment->last->bags[i].keeps_out = setup->keeps_out;
      if (setup->keeps_out && !experiment->last->bags[i].has_counts)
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

LabExperiment *
lab_experiment_setup_build (const LabExperimentSetup *self, LabFlaw *flaw)
{
  g_autoptr (LabExperiment) experiment = lab_experiment_new ();
  g_autoptr (GHashTable) index = lab_bags_index_new (&experiment->kinds);

  flaw->code = LAB_FLAW_NONE;
  return build (&(Builder){ experiment, index, flaw }, self) ? g_steal_pointer (&experiment) : NULL;
}

static gboolean
read_named_target (GStrv names, const char *text, const LabExperiment *experiment,
                   LabQuestion *question, LabFlaw *flaw)
{
  g_autoptr (GHashTable) index = lab_bags_index_new (&experiment->kinds);
  g_autofree guint *kinds = find_kinds (index, names, flaw);
  guint length = g_strv_length (names);

  if (question->tail != LAB_TAIL_EXACTLY)
    return lab_flaw_set (flaw, LAB_FLAW_UNORDERED, text);
  if (kinds == NULL)
    return FALSE;
  question->value = lab_value_named (kinds[0]);
  if (experiment->measure->gives == LAB_GIVES_KIND)
    return length == 1 || lab_flaw_set (flaw, LAB_FLAW_UNKNOWN_KIND, text);

  question->order = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint i = 0; i < length; i++)
    g_array_append_vals (question->order, &(guint16){ kinds[i] }, 1);
  question->value =
      lab_order_encode (experiment->kinds.length, (guint16 *) question->order->data, length);
  return TRUE;
}

LabQuestion *
lab_experiment_setup_dup_question (const LabExperimentSetup *self, const LabExperiment *experiment,
                                   LabFlaw *flaw)
{
  g_autoptr (LabQuestion) question = g_new0 (LabQuestion, 1);
  g_autofree char *text = g_strjoinv (",", self->target);
  LabValue value;

  *flaw = (LabFlaw){ LAB_FLAW_NONE, "target" };
  question->tail = self->tail;
  if (self->target[0] == NULL || self->mystery != LAB_MYSTERY_OFF)
    return NULL;

  if (!lab_experiment_has_numbers (experiment))
    read_named_target (self->target, text, experiment, question, flaw);
  else if (lab_spec_read_number (text, &value.number, &value.divisor))
    question->value = lab_value_fraction (value.number, value.divisor);
  else
    lab_flaw_set (flaw, LAB_FLAW_BAD_TARGET, text);
  return flaw->code == LAB_FLAW_NONE ? g_steal_pointer (&question) : NULL;
}
