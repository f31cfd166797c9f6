/* Holds seeded random experiments, over every rule and measure, against a plain listing of all
 * their sequences. The listing shares no code with the core. */

#include <math.h>

#include "core/exact/big.h"
#include "support/experiments.h"

enum
{
  MOST_KINDS = 4,
  DEEPEST = 9,
  N_TRIALS = 12000
};

typedef struct
{
  int n_kinds;
  int numbers[MOST_KINDS]; /* In halves */
  int n_bags;              /* 1, or one for each first result */
  int first_weights[2];
  int weights[2][MOST_KINDS];
  gboolean keeps_out;
  LabRuleId rule;
  int times;
  int awaited[3];
  int low, high;
  LabMeasureId measure;
  int counted; /* A bit for each kind */
} Model;

static int
pick (int low, int high)
{
  return g_test_rand_int_range (low, high + 1);
}

static Model
make_model (LabRuleId rule, LabMeasureId measure)
{
  Model model = { .n_kinds = pick (1, MOST_KINDS),
                  .n_bags = pick (0, 3) == 0 ? 2 : 1,
                  .first_weights = { pick (1, 3), pick (1, 3) },
                  .keeps_out = pick (0, 1),
                  .rule = rule,
                  .times = pick (1, rule == LAB_RULE_DRAWS ? 5 : 3),
                  .low = pick (-7, -1),
                  .high = pick (1, 9),
                  .measure = measure };

  for (int kind = 0, number = pick (-5, 1); kind < model.n_kinds; kind++)
    {
      model.numbers[kind] = number += pick (1, 3);
      for (int bag = 0; bag < 2; bag++)
        model.weights[bag][kind] = pick (0, 5) == 0 ? 0 : pick (1, 3);
    }
  for (int i = 0; i < 3; i++)
    model.awaited[i] = pick (0, model.n_kinds - 1);
  model.counted = measure == LAB_MEASURE_COUNT || measure == LAB_MEASURE_SHARE
                      ? pick (1, (1 << model.n_kinds) - 1)
                  : measure == LAB_MEASURE_STREAK_OF ? 1 << model.awaited[2]
                                                     : 0;
  return model;
}

static void
write_kind (GString *text, const Model *model, int kind, gboolean is_first)
{
  g_string_append_printf (text, "%s%d/2", is_first ? ":" : ",", model->numbers[kind]);
}

static char *
write_model (const Model *model)
{
  GString *text = g_string_new ("bag=");

  if (model->n_bags == 2)
    g_string_append_printf (text, "x:%d,y:%d|then=x=", model->first_weights[0],
                            model->first_weights[1]);
  for (int bag = 0; bag < model->n_bags; bag++)
    for (int kind = 0; kind < model->n_kinds; kind++)
      g_string_append_printf (text, "%s%d/2:%d",
                              kind > 0  ? ","
                              : bag > 0 ? ";y="
                                        : "",
                              model->numbers[kind], model->weights[bag][kind]);
  g_string_append_printf (text, "|keep-out=%s|draws=%d|until=%s",
                          model->keeps_out ? "true" : "false", model->times,
                          model->rule == LAB_RULE_DRAWS ? "" : lab_rule_get (model->rule)->word);
  for (int i = 0;
       i < (model->rule == LAB_RULE_PATTERN ? model->times : model->rule == LAB_RULE_GOT); i++)
    write_kind (text, model, model->awaited[i], i == 0);
  if (model->rule == LAB_RULE_GOT || model->rule == LAB_RULE_KINDS)
    g_string_append_printf (text, ":%d", model->times);
  if (model->rule == LAB_RULE_TOTAL)
    g_string_append_printf (text, ":%d/2:%d/2", model->low, model->high);
  g_string_append_printf (text, "|record=%s", lab_measure_get (model->measure)->word);
  for (int kind = 0; kind < model->n_kinds; kind++)
    if (model->counted >> kind & 1)
      write_kind (text, model, kind, model->counted % (1 << kind) == 0);
  return g_string_free (text, FALSE);
}

typedef struct
{
  int counts[MOST_KINDS];
  int total, kinds, most, streak, places, counted, highest, lowest;
} Facts;

static Facts
find_facts (const Model *model, const guint16 *draws, int length)
{
  Facts facts = { .highest = G_MININT, .lowest = G_MAXINT };

  for (int i = 0, run = 0; i < length; i++)
    {
      facts.kinds += facts.counts[draws[i]]++ == 0;
      facts.most = MAX (facts.most, facts.counts[draws[i]]);
      facts.total += model->numbers[draws[i]];
      facts.highest = MAX (facts.highest, model->numbers[draws[i]]);
      facts.lowest = MIN (facts.lowest, model->numbers[draws[i]]);
      facts.places += draws[i] == i;
      facts.counted += model->counted >> draws[i] & 1;
      run = i > 0 && draws[i] == draws[i - 1] ? run + 1 : 1;
      if (model->counted == 0 || model->counted >> draws[i] & 1)
        facts.streak = MAX (facts.streak, run);
    }
  return facts;
}

static gboolean
has_ended (const Model *model, int bag, const guint16 *draws, int length)
{
  Facts facts = find_facts (model, draws, length);
  gboolean matches = length >= model->times;
  int size = 0;
  int present = 0;

  for (int kind = 0; kind < model->n_kinds; kind++)
    {
      size += model->weights[bag][kind];
      present += model->weights[bag][kind] > 0;
    }
  for (int i = 0; model->rule == LAB_RULE_PATTERN && matches && i < model->times; i++)
    matches = draws[length - model->times + i] == model->awaited[i];
  return (model->keeps_out && length == size)
         || ((gboolean[]){ length == model->times, facts.counts[model->awaited[0]] == model->times,
                           matches, facts.kinds == present, facts.most == 2,
                           facts.total <= model->low || facts.total >= model->high,
                           facts.kinds == model->times })[model->rule];
}

/* The kinds rise with their numbers. */
static int
find_ranked (const Model *model, const Facts *facts, int rank)
{
  int kind = 0;

  while ((rank -= facts->counts[kind]) >= 0)
    kind++;
  return model->numbers[kind];
}

static LabValue
multiply (const Model *model, const guint16 *draws, int length)
{
  LabValue product = lab_value_whole (1);

  for (int i = 0; i < length; i++)
    product = lab_value_fraction (product.number * model->numbers[draws[i]], 2 * product.divisor);
  return product;
}

static LabValue
measure (const Model *model, const LabExperiment *experiment, const guint16 *draws, int length)
{
  Facts facts = find_facts (model, draws, length);
  const int halves[] = { 0,
                         model->numbers[draws[length - 1]],
                         2 * facts.counted,
                         facts.total,
                         facts.total,
                         facts.highest,
                         facts.lowest,
                         2 * facts.kinds,
                         2 * facts.most,
                         2 * facts.streak,
                         2 * facts.streak,
                         2 * facts.places,
                         2 * length,
                         0,
                         facts.highest - facts.lowest,
                         find_ranked (model, &facts, (length - 1) / 2)
                             + find_ranked (model, &facts, length / 2),
                         2 * facts.counted };
  LabMeasureId id = lab_measure_get_id (experiment->measure);

  G_STATIC_ASSERT (G_N_ELEMENTS (halves) == LAB_MEASURE_DIFFERENCE);
  if (id == LAB_MEASURE_ORDER)
    return lab_order_encode (model->n_kinds, draws, length);
  if (id == LAB_MEASURE_PRODUCT)
    return multiply (model, draws, length);
  return lab_value_fraction (halves[id], id == LAB_MEASURE_MEAN || id == LAB_MEASURE_SHARE
                                             ? 2 * length
                                         : id == LAB_MEASURE_MEDIAN ? 4
                                                                    : 2);
}

typedef struct
{
  LabValue value;
  guint opening;
  double chance;
} Sequence;

typedef struct
{
  const Model *model;
  const LabExperiment *experiment;
  GArray *sequences;
  double unfinished;
} Listing;

static void
list (Listing *listing, int bag, guint16 *draws, int length, double chance)
{
  const Model *model = listing->model;
  Facts facts = find_facts (model, draws, length);
  int size = 0;

  if (length > 0 && has_ended (model, bag, draws, length))
    {
      Sequence sequence = { measure (model, listing->experiment, draws, length),
                            model->n_bags == 2 ? bag : draws[0], chance };

      g_array_append_val (listing->sequences, sequence);
      return;
    }
  if (length == DEEPEST - (model->n_kinds > 2 ? 3 : 0) && !model->keeps_out)
    {
      listing->unfinished += chance;
      return;
    }
  for (int kind = 0; kind < model->n_kinds; kind++)
    size += model->weights[bag][kind];
  for (draws[length] = 0; draws[length] < model->n_kinds; draws[length]++)
    {
      int left =
          model->weights[bag][draws[length]] - model->keeps_out * facts.counts[draws[length]];

      if (left > 0)
        list (listing, bag, draws, length + 1, chance * left / (size - model->keeps_out * length));
    }
}

static int
compare_sequences (gconstpointer a, gconstpointer b)
{
  return lab_value_compare (((const Sequence *) a)->value, ((const Sequence *) b)->value);
}

/* What the listing did not finish may belong to any value. */
static void
assert_chance (const LabDistribution *distribution, LabValue value, double listed,
               double unfinished)
{
  LabRows rows = lab_distribution_find (distribution, LAB_TAIL_EXACTLY, value);
  double chance = lab_distribution_get_chance_of (distribution, rows).value;

  if (rows.end == rows.first && listed > 0)
    g_assert_true (lab_value_equal (lab_distribution_get_summary (distribution).max, LAB_VALUE_REST)
                   && listed < 1e-5);
  else
    {
      g_assert_cmpfloat (chance, >=, listed * (1 - 1e-10));
      g_assert_cmpfloat (chance, <=, listed * (1 + 1e-10) + unfinished);
    }
}

static void
check_values (const Listing *listing, const LabFindings *solved, const GPtrArray *given)
{
  const Sequence *sequences = (Sequence *) listing->sequences->data;
  const LabBag *opening = listing->experiment->stages->bags;
  double mean = 0;

  for (guint first = 0, end; first < listing->sequences->len; first = end)
    {
      LabValue value = sequences[first].value;
      double count = (double) lab_histogram_count (lab_run_get_histogram (solved->run),
                                                   LAB_TAIL_EXACTLY, value);
      double joints[MOST_KINDS] = { 0 };
      double chance = 0;

      for (end = first;
           end < listing->sequences->len && lab_value_equal (sequences[end].value, value); end++)
        {
          chance += sequences[end].chance;
          joints[sequences[end].opening] += sequences[end].chance;
        }
      mean += chance * (lab_value_is_number (value) ? lab_value_to_double (value) : 0);
      g_assert_cmpfloat (count, >, N_TRIALS * chance - 6 * sqrt (N_TRIALS * chance) - 3);
      g_assert_cmpfloat (count, <,
                         N_TRIALS * (chance + listing->unfinished)
                             + 6 * sqrt (N_TRIALS * (chance + listing->unfinished)) + 5);
      if (solved->theory->distribution != NULL)
        assert_chance (solved->theory->distribution, value, chance, listing->unfinished);
      for (guint kind = 0; given != NULL && kind < opening->length; kind++)
        if (opening->weights[kind] > 0)
          {
            double share = (double) opening->weights[kind] / (double) opening->total;

            assert_chance (given->pdata[kind], value, joints[kind] / share,
                           listing->unfinished / share);
          }
    }
  if (listing->unfinished == 0 && lab_experiment_has_numbers (listing->experiment))
    g_assert_cmpfloat_with_epsilon (mpq_get_d (solved->theory->mean), mean, 1e-9);
}

/* Where the listing cannot finish, the mean is held against the rows, which leave a millionth out.
 */
static void
check_endless_mean (const LabTheory *theory)
{
  double mean = 0;

  for (gsize row = 0; row < lab_distribution_get_length (theory->distribution); row++)
    if (!lab_value_equal (lab_distribution_get_value (theory->distribution, row), LAB_VALUE_REST))
      mean += lab_value_to_double (lab_distribution_get_value (theory->distribution, row))
              * lab_distribution_get_chance (theory->distribution, row, LAB_TAIL_EXACTLY).value;
  g_assert_cmpfloat_with_epsilon (mpq_get_d (theory->mean), mean, 1e-4 * (1 + fabs (mean)));
}

static void
check_trials (const Model *model, const Solved *solved)
{
  g_autoptr (LabSource) source = lab_experiment_source_new (solved->experiment, (LabNeeds){ 0 });
  g_autoptr (LabRun) quick = lab_run_new (source, 1);
  const LabHistogram *slow = lab_run_get_histogram (solved->findings.run);

  for (guint64 index = 0; index < 20; index++)
    {
      g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (solved->findings.run, index);
      int n_picks = model->n_bags - 1;
      const guint16 *draws = trial->draws + n_picks;
      int n_draws = (int) trial->length - n_picks;

      for (int length = 1; length <= MIN (n_draws, 200); length++)
        g_assert_cmpint (has_ended (model, n_picks * trial->draws[0], draws, length), ==,
                         length == n_draws);
      g_assert_true (
          lab_value_equal (trial->value, measure (model, solved->experiment, draws, n_draws)));
    }
  /* Counting only the values takes another way, and must find the same. */
  lab_run_extend (quick, 100, 1, NULL);
  lab_run_extend (quick, N_TRIALS, 2, NULL);
  g_assert_cmpmem (lab_run_get_histogram (quick)->values,
                   lab_run_get_histogram (quick)->length * sizeof (LabValue), slow->values,
                   slow->length * sizeof (LabValue));
  g_assert_cmpmem (lab_run_get_histogram (quick)->below, slow->length * sizeof (guint64),
                   slow->below, slow->length * sizeof (guint64));
}

static void
check_paths (const Listing *listing, const Solved *solved)
{
  g_autoptr (LabTree) tree = lab_tree_new_whole (solved->experiment);
  g_autoptr (GArray) paths =
      lab_tree_list_paths (tree, G_MAXUINT, LAB_TREE_MAX_PATHS, &(LabBudget){ 1e10 });

  g_assert_cmpuint (paths->len, ==, listing->sequences->len);
  for (guint i = 0; i < paths->len; i++)
    assert_near (mpz_get_d (g_array_index (paths, LabTreePath, i).weight)
                     / mpz_get_d (g_array_index (paths, LabTreePath, i).total),
                 g_array_index (listing->sequences, Sequence, i).chance, 1e-10);
}

/* Returns FALSE if the model is no experiment, or too slow a one for a test. */
static gboolean
check_model (const Model *model)
{
  g_autofree char *keys = write_model (model);
  g_autoptr (LabExperiment) experiment = make_experiment (keys);
  g_autoptr (GArray) sequences = g_array_new (FALSE, FALSE, sizeof (Sequence));
  Listing listing = { model, experiment, sequences };
  guint16 draws[16];

  for (int bag = 0; experiment != NULL && bag < model->n_bags; bag++)
    list (&listing, bag, draws, 0,
          model->n_bags == 1 ? 1
                             : model->first_weights[bag]
                                   / (double) (model->first_weights[0] + model->first_weights[1]));
  if (experiment == NULL || sequences->len > 3000
      || listing.unfinished > (model->measure == LAB_MEASURE_ORDER ? 0.004 : 0.3))
    return FALSE;

  g_test_message ("%s", keys);
  {
    g_auto (Solved) solved = solve_setup (make_setup (keys), N_TRIALS);
    const LabTheory *theory = solved.findings.theory;
    g_autoptr (GPtrArray) given = lab_theory_list_given (theory, NULL);

    if (listing.unfinished == 0)
      {
        g_assert_nonnull (given);
        check_paths (&listing, &solved);
      }
    else if (theory->has_mean && theory->distribution != NULL)
      check_endless_mean (theory);
    g_array_sort (sequences, compare_sequences);
    check_values (&listing, &solved.findings, given);
    check_trials (model, &solved);
  }
  return TRUE;
}

static void
test_rule (gconstpointer rule)
{
  const char *wanted = g_getenv ("LAB_EXPERIMENTS");

  for (LabMeasureId measure = 0; measure < LAB_MEASURE_DIFFERENCE; measure++)
    for (guint64 left = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : 6; left > 0;)
      {
        Model model = make_model (GPOINTER_TO_INT (rule), measure);

        left -= check_model (&model);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int rule = 0; rule < LAB_N_RULES; rule++)
    {
      g_autofree char *path = g_strconcat ("/listing/", lab_rule_get (rule)->word, NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (rule), test_rule);
    }
  return g_test_run ();
}
