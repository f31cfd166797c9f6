/* From the texts of a set-up to an experiment that is sure to work. */

#include <math.h>
#include <string.h>

#include "core/experiment/length.h"
#include "core/experiment/trial.h"
#include "setup/bags-private.h"
#include "setup/experiment.h"
#include "setup/spec.h"

/* A trial would have to be 200 times its mean length for its total to leave 64 bits. */
#define MOST_MEAN_TOTAL 4e16

const char *const lab_experiment_rule_words[] = { "",       "got",   "pattern", "all",
                                                  "repeat", "total", NULL };
const char *const lab_experiment_measure_words[] = { "order", "last",    "count",  "total",
                                                     "mean",  "highest", "lowest", "kinds",
                                                     "most",  "streak",  "place",  "draws",
                                                     NULL };

typedef struct
{
  LabExperiment *experiment;
  GHashTable *index;
  LabFlaw *flaw;
  LabFlaw numberless; /* Why the kinds have no numbers, if so */
} Builder;

static gboolean
add_bag (Builder *builder, const char *text)
{
  LabExperiment *experiment = builder->experiment;

  experiment->bags = g_renew (LabBag, experiment->bags, experiment->n_bags + 1);
  experiment->bags[experiment->n_bags] = (LabBag){ 0 };
  return lab_bags_read (text, &experiment->kinds, builder->index,
                        &experiment->bags[experiment->n_bags++], builder->flaw);
}

/* Gives each of the results that has none yet the bag, which is left out if none can come. */
static gboolean
read_then (Builder *builder, GHashTable *first_index, const char *then)
{
  LabExperiment *experiment = builder->experiment;
  g_auto (GStrv) sides = lab_spec_split (then, '=', 2);
  g_auto (GStrv) names = lab_spec_list_names (sides[0]);
  gboolean is_for_rest = g_str_equal (g_strstrip (sides[0]), "*");
  gboolean is_used = FALSE;

  if (sides[1] == NULL)
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_THEN, then);

  for (guint i = 0; is_for_rest ? i < experiment->first_kinds.length : names[i] != NULL; i++)
    {
      guint kind = is_for_rest ? i : lab_bags_find (first_index, names[i]);

      if (kind == LAB_NO_KIND)
        return lab_flaw_set (builder->flaw, LAB_FLAW_UNKNOWN_KIND, names[i]);
      if (experiment->bag_after[kind] == LAB_NO_KIND)
        {
          experiment->bag_after[kind] = experiment->n_bags;
          is_used |= experiment->first_bag.weights[kind] > 0;
        }
      else if (!is_for_rest)
        return lab_flaw_set (builder->flaw, LAB_FLAW_THEN_TWICE, names[i]);
    }
  if (is_used)
    return add_bag (builder, sides[1]);

  for (guint kind = 0; kind < experiment->first_kinds.length; kind++)
    if (experiment->bag_after[kind] == experiment->n_bags)
      experiment->bag_after[kind] = LAB_NO_KIND - 1;
  return TRUE;
}

static gboolean
read_stages (Builder *builder, const LabExperimentSetup *setup)
{
  LabExperiment *experiment = builder->experiment;
  g_autoptr (GHashTable) first_index = lab_bags_index_new (&experiment->first_kinds);
  const char *for_rest = NULL;
  guint n_entries = 0;

  if (!lab_bags_read (setup->bag, &experiment->first_kinds, first_index, &experiment->first_bag,
                      builder->flaw))
    return FALSE;
  lab_bags_find_numbers (&experiment->first_kinds, &(LabFlaw){ 0 });

  builder->flaw->key = "then";
  experiment->bag_after = g_new (guint, experiment->first_kinds.length);
  memset (experiment->bag_after, 0xff, experiment->first_kinds.length * sizeof (guint));
  for (char **then = setup->thens; *then != NULL; then++)
    {
      guint n_before = experiment->n_bags;

      if (g_str_has_prefix (*then, "*=") && for_rest != NULL)
        return lab_flaw_set (builder->flaw, LAB_FLAW_THEN_TWICE, "*");
      if (g_str_has_prefix (*then, "*="))
        for_rest = *then;
      else if (!read_then (builder, first_index, *then))
        return FALSE;
      n_entries += experiment->n_bags > n_before ? experiment->bags[n_before].length : 0;
      if (n_entries > LAB_SPEC_MAX_ROWS)
        return lab_flaw_set (builder->flaw, LAB_FLAW_TOO_MANY_KINDS, "");
    }
  if (for_rest != NULL && !read_then (builder, first_index, for_rest))
    return FALSE;

  for (guint kind = 0; kind < experiment->first_kinds.length; kind++)
    if (experiment->bag_after[kind] == LAB_NO_KIND && experiment->first_bag.weights[kind] > 0)
      return lab_flaw_set (builder->flaw, LAB_FLAW_THEN_MISSING,
                           experiment->first_kinds.names[kind]);
  return TRUE;
}

static guint
find_word (const char *const *words, const char *piece)
{
  g_autofree char *word = lab_spec_unescape (piece);
  guint i = 0;

  while (words[i] != NULL && g_ascii_strcasecmp (words[i], word) != 0)
    i++;
  return i;
}

static guint *
read_kinds (GHashTable *index, const char *text, guint *length, LabFlaw *flaw)
{
  g_auto (GStrv) names = lab_spec_list_names (text);
  g_autofree guint *kinds = g_new0 (guint, g_strv_length (names) + 1);

  for (*length = 0; names[*length] != NULL; ++*length)
    if ((kinds[*length] = lab_bags_find (index, names[*length])) == LAB_NO_KIND)
      {
        lab_flaw_set (flaw, *names[*length] == '\0' ? LAB_FLAW_NO_NAME : LAB_FLAW_UNKNOWN_KIND,
                      names[*length]);
        return NULL;
      }
  return g_steal_pointer (&kinds);
}

static gboolean
need_numbers (Builder *builder)
{
  return builder->experiment->kinds.numbers != NULL
         || lab_flaw_set (builder->flaw, builder->numberless.code, builder->numberless.text);
}

/* A limit between two totals that can come is the same as the next of them. */
static gboolean
read_limit (const char *piece, gint64 unit, gboolean rounds_up, gint64 *limit)
{
  g_autofree char *text = lab_spec_unescape (piece);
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
read_rule (Builder *builder, const char *text)
{
  static const guint most_parts[LAB_N_RULES + 1] = { [LAB_RULE_GOT] = 3,
                                                     [LAB_RULE_PATTERN] = 2,
                                                     [LAB_RULE_ALL] = 1,
                                                     [LAB_RULE_REPEAT] = 1,
                                                     [LAB_RULE_TOTAL] = 3 };
  LabExperiment *experiment = builder->experiment;
  g_auto (GStrv) parts = lab_spec_split (text, ':', 0);
  guint n_parts = g_strv_length (parts);
  LabRule rule = experiment->rule = find_word (lab_experiment_rule_words, parts[0]);
  guint64 times = 1;
  guint length;

  if (n_parts > most_parts[rule] || n_parts + (rule == LAB_RULE_GOT) < most_parts[rule])
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_RULE, text);

  if (rule == LAB_RULE_TOTAL)
    return need_numbers (builder)
           && ((read_limit (parts[1], experiment->kinds.unit, FALSE, &experiment->low)
                && read_limit (parts[2], experiment->kinds.unit, TRUE, &experiment->high)
                && experiment->low < experiment->high
                && (experiment->low > G_MININT64 || experiment->high < G_MAXINT64))
               || lab_flaw_set (builder->flaw, LAB_FLAW_BAD_LIMITS, text));
  if (n_parts == 1)
    return TRUE;

  if ((experiment->awaited = read_kinds (builder->index, parts[1], &length, builder->flaw)) == NULL)
    return FALSE;
  if (rule == LAB_RULE_PATTERN)
    {
      lab_experiment_take_pattern (experiment, experiment->awaited, length);
      return length <= LAB_EXPERIMENT_MAX_DRAWS
             || lab_flaw_set (builder->flaw, LAB_FLAW_TOO_LONG, "");
    }
  if (n_parts == 3
      && !g_ascii_string_to_unsigned (g_strstrip (parts[2]), 10, 1, LAB_EXPERIMENT_MAX_DRAWS,
                                      &times, NULL))
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_TIMES, parts[2]);
  experiment->times = times;
  return length == 1 || lab_flaw_set (builder->flaw, LAB_FLAW_BAD_RULE, text);
}

static gboolean
read_draws (Builder *builder, guint64 draws)
{
  LabExperiment *experiment = builder->experiment;
  char digits[24];

  experiment->times = draws;
  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, draws);
  if (draws < 1 || draws > LAB_EXPERIMENT_MAX_DRAWS)
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_TIMES, digits);

  for (guint i = 0; experiment->keeps_out && i < experiment->n_bags; i++)
    if (draws > experiment->bags[i].total)
      {
        g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, experiment->bags[i].total);
        return lab_flaw_set (builder->flaw, LAB_FLAW_TOO_MANY_DRAWS, digits);
      }
  return TRUE;
}

/* With putting back, each bag must hold what the rule waits for. Otherwise one must. */
static gboolean
check_awaited (Builder *builder)
{
  const LabExperiment *experiment = builder->experiment;
  guint n_awaited =
      experiment->rule == LAB_RULE_PATTERN ? experiment->times : experiment->rule == LAB_RULE_GOT;
  g_autofree guint *n_holding = g_new0 (guint, experiment->kinds.length);

  for (const LabBag *bag = experiment->bags; bag < experiment->bags + experiment->n_bags; bag++)
    for (guint entry = 0; entry < bag->length; entry++)
      n_holding[bag->kinds[entry]] += bag->weights[entry] > 0;
  for (guint i = 0; i < n_awaited; i++)
    if (n_holding[experiment->awaited[i]] < (experiment->keeps_out ? 1 : experiment->n_bags))
      return lab_flaw_set (builder->flaw, LAB_FLAW_ABSENT_KIND,
                           experiment->kinds.names[experiment->awaited[i]]);
  return TRUE;
}

static gboolean
check_length (Builder *builder)
{
  const LabExperiment *experiment = builder->experiment;

  for (guint i = 0; i < experiment->n_bags; i++)
    {
      double length = lab_length_estimate (experiment, &experiment->bags[i]);
      gint64 lowest = 0;
      gint64 highest = 0;

      if (length > LAB_EXPERIMENT_MAX_MEAN_DRAWS)
        return lab_flaw_set (builder->flaw,
                             isinf (length) ? LAB_FLAW_NEVER_ENDS : LAB_FLAW_TOO_LONG, "");
      if (experiment->rule == LAB_RULE_TOTAL || experiment->measure == LAB_MEASURE_TOTAL
          || experiment->measure == LAB_MEASURE_MEAN)
        lab_length_find_steps (experiment, &experiment->bags[i], &lowest, &highest);
      if (length * (double) MAX (-lowest, highest) > MOST_MEAN_TOTAL)
        return lab_flaw_set (builder->flaw, LAB_FLAW_TOO_LONG, "");
    }
  return TRUE;
}

static gboolean
read_measure (Builder *builder, const char *text)
{
  LabExperiment *experiment = builder->experiment;
  g_auto (GStrv) parts = lab_spec_split (text, ':', 2);
  LabMeasure measure = experiment->measure = find_word (lab_experiment_measure_words, parts[0]);
  g_autofree guint *kinds = NULL;
  guint length;

  if (measure == LAB_N_MEASURES
      || (measure != LAB_MEASURE_STREAK && (measure == LAB_MEASURE_COUNT) != (parts[1] != NULL)))
    return lab_flaw_set (builder->flaw, LAB_FLAW_BAD_MEASURE, text);
  if (measure == LAB_MEASURE_TOTAL || measure == LAB_MEASURE_MEAN || measure == LAB_MEASURE_HIGHEST
      || measure == LAB_MEASURE_LOWEST)
    return need_numbers (builder);

  /* One result in order is that result, and a whole number is then a number. */
  if (measure == LAB_MEASURE_ORDER && experiment->rule == LAB_RULE_DRAWS && experiment->times == 1
      && experiment->kinds.unit == 1)
    experiment->measure = LAB_MEASURE_LAST;
  if (parts[1] == NULL)
    return TRUE;

  if ((kinds = read_kinds (builder->index, parts[1], &length, builder->flaw)) == NULL)
    return FALSE;
  experiment->is_counted = g_new0 (guint8, experiment->kinds.length);
  for (guint i = 0; i < length; i++)
    experiment->is_counted[kinds[i]] = TRUE;
  return measure == LAB_MEASURE_COUNT || length == 1
         || lab_flaw_set (builder->flaw, LAB_FLAW_BAD_MEASURE, text);
}

static gboolean
build (Builder *builder, const LabExperimentSetup *setup)
{
  LabExperiment *experiment = builder->experiment;
  LabFlaw *flaw = builder->flaw;
  const char *rule_key = *setup->until != '\0' ? "until" : "draws";
  gboolean is_mystery = setup->mystery != LAB_MYSTERY_OFF;

  flaw->key = "bag";
  if (!(setup->thens[0] != NULL && !is_mystery ? read_stages (builder, setup)
                                               : add_bag (builder, setup->bag)))
    return FALSE;
  lab_bags_find_numbers (&experiment->kinds, &builder->numberless);
  if (is_mystery)
    return read_draws (builder, 1) && read_measure (builder, "last");

  flaw->key = "keep-out";
  experiment->keeps_out = setup->keeps_out;
  for (guint i = 0; i < experiment->n_bags; i++)
    if (setup->keeps_out && !experiment->bags[i].has_counts)
      return lab_flaw_set (flaw, LAB_FLAW_NOT_COUNTS, "");

  flaw->key = rule_key;
  if (!(*setup->until != '\0' ? read_rule (builder, setup->until)
                              : read_draws (builder, setup->draws))
      || !check_awaited (builder))
    return FALSE;
  flaw->key = "record";
  if (!read_measure (builder, setup->record))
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
read_named_target (const char *text, const LabExperiment *experiment, LabQuestion *question,
                   LabFlaw *flaw)
{
  g_autoptr (GHashTable) index = lab_bags_index_new (&experiment->kinds);
  guint length;
  g_autofree guint *kinds = read_kinds (index, text, &length, flaw);

  if (question->tail != LAB_TAIL_EXACTLY)
    return lab_flaw_set (flaw, LAB_FLAW_UNORDERED, text);
  if (kinds == NULL)
    return FALSE;
  question->value = lab_value_named (kinds[0]);
  if (experiment->measure == LAB_MEASURE_LAST)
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
  g_autofree char *text = lab_spec_unescape (self->target);
  LabValue value;

  *flaw = (LabFlaw){ LAB_FLAW_NONE, "target" };
  question->tail = self->tail;
  if (*self->target == '\0' || self->mystery != LAB_MYSTERY_OFF)
    return NULL;

  if (!lab_experiment_has_numbers (experiment))
    read_named_target (self->target, experiment, question, flaw);
  else if (lab_spec_read_number (text, &value.number, &value.divisor))
    question->value = lab_value_fraction (value.number, value.divisor);
  else
    lab_flaw_set (flaw, LAB_FLAW_BAD_TARGET, text);
  return flaw->code == LAB_FLAW_NONE ? g_steal_pointer (&question) : NULL;
}
