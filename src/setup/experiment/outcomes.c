/* From the values that a question or the payoffs name, to those of a built experiment. */

#include "core/experiment/trial.h"
#include "setup/experiment/bags-private.h"
#include "setup/experiment/parts-private.h"
#include "setup/experiment/spec.h"

#define MOST_LEVEL_DIVISOR G_GINT64_CONSTANT (1000000000000000)

typedef struct
{
  const LabExperiment *experiment;
  GHashTable *index;
  GArray *outcomes;
  LabFlaw *flaw;
  guint place; /* Of the text that is being read */
} Reader;

static Reader
start_reading (const LabExperiment *experiment, LabFlaw *flaw)
{
  return (Reader){ experiment, lab_bags_index_new (&experiment->kinds), lab_outcomes_new (), flaw };
}

static void
clear_reader (Reader *reader)
{
  g_hash_table_unref (reader->index);
  g_clear_pointer (&reader->outcomes, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static gboolean
read_named (const Reader *reader, GStrv names, const char *text, LabNamedValue *outcome)
{
  g_autofree guint *kinds = lab_bags_find_all (reader->index, names, reader->flaw);
  guint length = g_strv_length (names);

  if (kinds == NULL)
    return FALSE;
  outcome->value = lab_value_named (kinds[0]);
  if (reader->experiment->measure->gives == LAB_GIVES_KIND)
    return length == 1 || lab_flaw_set (reader->flaw, LAB_FLAW_UNKNOWN_KIND, text);

  outcome->order = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint i = 0; i < length; i++)
    g_array_append_vals (outcome->order, &(guint16){ kinds[i] }, 1);
  outcome->value =
      lab_order_encode (reader->experiment->kinds.length, (guint16 *) outcome->order->data, length);
  return TRUE;
}

/* A number, a name, or some names in order. */
static gboolean
add_outcome (Reader *reader, GStrv names, LabValue amount)
{
  g_autofree char *text = g_strjoinv (",", names);
  LabNamedValue outcome = { .amount = amount, .place = reader->place };

  if (!lab_experiment_has_numbers (reader->experiment))
    {
      if (!read_named (reader, names, text, &outcome))
        return FALSE;
    }
  else if (!lab_spec_read_value (text, &outcome.value))
    return lab_flaw_set (reader->flaw, LAB_FLAW_BAD_TARGET, text);
  g_array_append_val (reader->outcomes, outcome);
  return TRUE;
}

static gboolean
add_listed (Reader *reader, const char *text, LabValue amount)
{
  g_auto (GStrv) names = lab_spec_list_names (text);

  return add_outcome (reader, names, amount);
}

static gboolean
read_ends (Reader *reader, GStrv ends)
{
  const LabNamedValue *read;

  if (g_strv_length (ends) != 2 || *ends[0] == '\0' || *ends[1] == '\0')
    return lab_flaw_set (reader->flaw, LAB_FLAW_BAD_ENDS, "");
  for (guint i = 0; i < 2; i++)
    if (!add_outcome (reader, (char *[]){ ends[i], NULL }, (LabValue){ 0 }))
      return FALSE;
  read = (const LabNamedValue *) reader->outcomes->data;
  return lab_value_compare (read[0].value, read[1].value) <= 0
         || lab_flaw_set (reader->flaw, LAB_FLAW_BAD_ENDS, "");
}

static gboolean
read_target (Reader *reader, LabAsk ask, GStrv target)
{
  if (ask != LAB_ASK_EXACTLY && ask != LAB_ASK_ONE_OF
      && !lab_experiment_has_numbers (reader->experiment))
    return lab_flaw_set (reader->flaw, LAB_FLAW_UNORDERED, "");
  if (reader->experiment->measurement != NULL && !lab_ask_has_bounds (ask))
    return lab_flaw_set (reader->flaw, LAB_FLAW_REAL_VALUE, "");
  if (lab_ask_is_tail (ask))
    return add_outcome (reader, target, (LabValue){ 0 });
  if (lab_ask_has_ends (ask))
    return read_ends (reader, target);
  for (; ask == LAB_ASK_ONE_OF && target[reader->place] != NULL; reader->place++)
    if (!add_listed (reader, target[reader->place], (LabValue){ 0 }))
      return FALSE;
  return TRUE;
}

gboolean
lab_level_read (const char *text, LabValue *level, LabFlaw *flaw)
{
  gboolean is_percent;

  if (!lab_spec_read_weight (text, level, &is_percent) || level->divisor > MOST_LEVEL_DIVISOR)
    return lab_flaw_set (flaw, LAB_FLAW_BAD_LEVEL, text);
  level->divisor *= is_percent ? 100 : 1;
  return (level->number > 0 && level->number < level->divisor)
         || lab_flaw_set (flaw, LAB_FLAW_BAD_LEVEL, text);
}

static LabQuestion *
dup_cutoff (const LabExperimentSetup *self, const LabExperiment *experiment, LabFlaw *flaw)
{
  gboolean is_test = lab_experiment_setup_is_test (self);
  gboolean is_typed = is_test && *self->observed != '\0';
  LabCutoff cutoff = { self->sides,
                       .has_observed =
                           is_typed || (is_test && lab_experiment_has_groups (experiment)),
                       lab_value_whole (0) };
  LabQuestion *question;

  flaw->key = "cut";
  if (!(lab_experiment_has_numbers (experiment) || lab_flaw_set (flaw, LAB_FLAW_UNORDERED, ""))
      || !lab_level_read (self->level, &cutoff.level, flaw))
    return NULL;
  flaw->key = "observed";
  if (is_typed && !lab_spec_read_value (self->observed, &cutoff.observed))
    {
      lab_flaw_set (flaw, LAB_FLAW_BAD_TARGET, self->observed);
      return NULL;
    }
  if (is_typed && strchr (self->observed, '.') != NULL)
    cutoff.n_decimals = strspn (strchr (self->observed, '.') + 1, "0123456789");
  if (cutoff.has_observed && !is_typed)
    cutoff.observed = lab_experiment_get_observed (experiment);
  question =
      lab_question_new_of_numbers (experiment, LAB_ASK_AT_LEAST, cutoff.observed, cutoff.observed);
  question->cutoff = cutoff;
  return question;
}

/* Two groups ask how often dealing again is as far to one side as they are. */
static LabQuestion *
dup_default (const LabExperiment *experiment)
{
  LabValue observed;

  if (!lab_experiment_has_groups (experiment))
    return NULL;
  observed = lab_experiment_get_observed (experiment);
  return lab_question_new_of_numbers (
      experiment, observed.number < 0 ? LAB_ASK_AT_MOST : LAB_ASK_AT_LEAST, observed, observed);
}

static LabQuestion *
dup_named (const LabExperimentSetup *self, const LabExperiment *experiment, LabFlaw *flaw)
{
  g_auto (Reader) reader = start_reading (experiment, flaw);

  return read_target (&reader, self->ask, self->target)
             ? lab_question_new (experiment, self->ask, g_steal_pointer (&reader.outcomes))
             : NULL;
}

LabQuestion *
lab_experiment_setup_dup_question (const LabExperimentSetup *self, const LabExperiment *experiment,
                                   LabFlaw *flaw)
{
  *flaw = (LabFlaw){ LAB_FLAW_NONE, "target" };
  if (self->mystery != LAB_MYSTERY_OFF)
    return NULL;
  if (self->sides != LAB_SIDES_NONE)
    return dup_cutoff (self, experiment, flaw);
  return self->target[0] != NULL || lab_ask_is_parity (self->ask)
             ? dup_named (self, experiment, flaw)
             : dup_default (experiment);
}

/* Of the latest value. An amount for half a trial would silently never be paid. */
static gboolean
has_whole_order (const Reader *reader)
{
  const GArray *order =
      g_array_index (reader->outcomes, LabNamedValue, reader->outcomes->len - 1).order;

  return order == NULL || reader->experiment->n_draws == 0
         || order->len == reader->experiment->n_draws;
}

/* The amount for the rest starts as a name, which is no amount. */
static gboolean
read_pay (Reader *reader, const char *text, LabValue stake, LabValue *for_rest)
{
  g_auto (GStrv) sides = lab_spec_split (text, '=', 2);
  LabValue amount;

  if (sides[1] == NULL)
    return lab_flaw_set (reader->flaw, LAB_FLAW_BAD_PAY, text);
  if (!lab_bags_read_amount (g_strstrip (sides[1]), &amount, reader->flaw))
    return FALSE;
  amount = lab_value_fraction (amount.number * stake.divisor - stake.number * amount.divisor,
                               amount.divisor * stake.divisor);
  if (!g_str_equal (g_strstrip (sides[0]), "*"))
    return add_listed (reader, sides[0], amount)
           && (has_whole_order (reader)
               || lab_flaw_set (reader->flaw, LAB_FLAW_PAY_LENGTH, sides[0]));
  if (lab_value_is_number (*for_rest))
    return lab_flaw_set (reader->flaw, LAB_FLAW_PAY_TWICE, "");
  *for_rest = amount;
  return TRUE;
}

static gboolean
has_row (const LabExperiment *experiment, gsize row)
{
  return experiment->paid_for != NULL && row < lab_distribution_get_length (experiment->paid_for)
         && !lab_value_equal (lab_distribution_get_value (experiment->paid_for, row),
                              LAB_VALUE_REST);
}

static char *
dup_row_name (const LabExperiment *experiment, gsize row)
{
  LabValue value = lab_distribution_get_value (experiment->paid_for, row);

  if (experiment->unpaid->measure->gives == LAB_GIVES_ORDER)
    return g_strdup (lab_distribution_get_name (experiment->paid_for, row));
  if (!lab_value_is_number (value))
    return lab_spec_escape (experiment->kinds.names[value.number]);
  return value.divisor == 1 ? g_strdup_printf ("%" G_GINT64_FORMAT, value.number)
                            : g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT,
                                               value.number, value.divisor);
}

char *
lab_payoffs_dup_value (const LabExperiment *experiment, gsize row)
{
  return has_row (experiment, row) ? dup_row_name (experiment, row) : NULL;
}

const char *
lab_payoffs_find_text (const LabExperiment *experiment, const LabExperimentSetup *setup, gsize row)
{
  const LabNamedValue *payoff;

  if (has_row (experiment, row))
    return (payoff = lab_outcomes_find (experiment->payoffs,
                                        lab_distribution_get_value (experiment->paid_for, row)))
                   != NULL
               ? setup->pays[payoff->place]
               : NULL;
  for (char **pay = setup->pays; *pay != NULL; pay++)
    {
      g_auto (GStrv) sides = lab_spec_split (*pay, '=', 2);

      if (g_str_equal (g_strstrip (sides[0]), "*"))
        return *pay;
    }
  return NULL;
}

static gboolean
check_all_paid (const LabExperiment *experiment, LabFlaw *flaw)
{
  const LabDistribution *values = experiment->paid_for;

  if (values == NULL || lab_distribution_has_rest (values))
    return lab_flaw_set (flaw, LAB_FLAW_PAY_NEEDS_REST, "");
  for (gsize row = 0; row < lab_distribution_get_length (values); row++)
    if (lab_outcomes_find (experiment->payoffs, lab_distribution_get_value (values, row)) == NULL)
      {
        g_autofree char *name = dup_row_name (experiment, row);

        return lab_flaw_set (flaw, LAB_FLAW_PAY_MISSING, name);
      }
  return TRUE;
}

gboolean
lab_payoffs_build (LabExperiment *experiment, const LabExperimentSetup *setup, LabFlaw *flaw)
{
  g_auto (Reader) reader = start_reading (experiment->unpaid, flaw);
  LabValue stake = lab_value_whole (0);
  LabValue for_rest = lab_value_named (0);

  flaw->key = "stake";
  if (setup->pays[0] == NULL)
    return lab_flaw_set (flaw, LAB_FLAW_STAKE_ALONE, "");
  if (*setup->stake != '\0' && !lab_bags_read_amount (setup->stake, &stake, flaw))
    return FALSE;
  flaw->key = "pay";
  for (; setup->pays[flaw->place = reader.place] != NULL; reader.place++)
    if (!read_pay (&reader, setup->pays[reader.place], stake, &for_rest))
      return FALSE;
  if (!lab_outcomes_sort (reader.outcomes))
    return lab_flaw_set (flaw, LAB_FLAW_PAY_TWICE, "");

  experiment->payoffs = g_steal_pointer (&reader.outcomes);
  experiment->paid_for = lab_theory_find_quickly (experiment->unpaid);
  experiment->other_payoff = lab_value_is_number (for_rest) ? for_rest : lab_value_whole (0);
  return lab_value_is_number (for_rest) || check_all_paid (experiment, flaw);
}
