/* From the values that a question or the payoffs name, to those of a built experiment. */

#include "core/experiment/trial.h"
#include "setup/experiment/bags-private.h"
#include "setup/experiment/parts-private.h"
#include "setup/experiment/spec.h"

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
  if (lab_ask_is_tail (ask))
    return add_outcome (reader, target, (LabValue){ 0 });
  if (lab_ask_has_ends (ask))
    return read_ends (reader, target);
  for (; ask == LAB_ASK_ONE_OF && target[reader->place] != NULL; reader->place++)
    if (!add_listed (reader, target[reader->place], (LabValue){ 0 }))
      return FALSE;
  return TRUE;
}

LabQuestion *
lab_experiment_setup_dup_question (const LabExperimentSetup *self, const LabExperiment *experiment,
                                   LabFlaw *flaw)
{
  *flaw = (LabFlaw){ LAB_FLAW_NONE, "target" };
  if ((self->target[0] != NULL || lab_ask_is_parity (self->ask))
      && self->mystery == LAB_MYSTERY_OFF)
    {
      g_auto (Reader) reader = start_reading (experiment, flaw);

      if (read_target (&reader, self->ask, self->target))
        return lab_question_new (self->ask, g_steal_pointer (&reader.outcomes));
    }
  return NULL;
}

static gboolean
read_amount (const char *text, LabValue *amount, LabFlaw *flaw)
{
  if (!lab_spec_read_value (text, amount))
    return lab_flaw_set (flaw, LAB_FLAW_BAD_AMOUNT, text);

  return (ABS (amount->number) <= LAB_BAGS_MAX_NUMBER && amount->divisor <= LAB_BAGS_MAX_UNIT)
         || lab_flaw_set (flaw, LAB_FLAW_LARGE_NUMBERS, text);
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
  if (!read_amount (g_strstrip (sides[1]), &amount, reader->flaw))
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
  if (*setup->stake != '\0' && !read_amount (setup->stake, &stake, flaw))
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
