/* Holds seeded random experiments with several objects, chains and payoffs against a plain listing
 * of all their sequences. The listing shares no code with the core but the encoding of values. */

#include <math.h>

#include "support/experiments.h"

enum
{
  MOST_KINDS = 3,
  DEEPEST = 8,
  N_TRIALS = 3000,
  N_MODELS = 4 /* For each measure of each family */
};

typedef struct
{
  const char *name;
  LabLink link;
  LabRuleId rule;
  gboolean has_payoffs;
} Family;

typedef struct
{
  Family family;
  int n_kinds;
  int numbers[MOST_KINDS]; /* Rising */
  int n_bags;              /* In a chain, the first and then one for each kind */
  int weights[MOST_KINDS + 1][MOST_KINDS];
  gboolean keeps_out;
  int times;
  int awaited[2];
  int low, high;
  LabMeasureId measure;
  int counted;
  int paid[2];    /* The values with a payoff of their own */
  int amounts[3]; /* For those, and for the rest */
  int stake;      /* In halves */
} Model;

typedef struct
{
  int length;
  guint16 draws[DEEPEST];
  double chance;
  LabValue value;
} Sequence;

typedef struct
{
  GArray *sequences;
  double unfinished;
} Listing;

static int
pick (int low, int high)
{
  return g_test_rand_int_range (low, high + 1);
}

static int
add_up (const int *weights)
{
  return weights[0] + weights[1] + weights[2];
}

static Model
make_model (const Family *family, LabMeasureId measure)
{
  gboolean is_chain = family->link == LAB_LINK_CHAIN;
  Model model = { .family = *family, .n_kinds = pick (2, MOST_KINDS), .measure = measure };

  model.n_bags = is_chain ? model.n_kinds + 1 : pick (2, 4);
  model.keeps_out = !is_chain && pick (0, 1);
  for (int kind = 0, number = pick (-4, 1); kind < model.n_kinds; kind++)
    model.numbers[kind] = number += pick (1, 3);
  for (int bag = 0; bag < model.n_bags; bag++)
    while (add_up (model.weights[bag]) == 0)
      for (int kind = 0; kind < model.n_kinds; kind++)
        model.weights[bag][kind] = pick (0, 4) == 0 ? 0 : pick (1, 3);
  model.times = pick (1, family->rule != LAB_RULE_DRAWS ? 2 : is_chain ? 5 : 3);
  if (model.keeps_out)
    model.times = MIN (model.times, add_up (model.weights[0]));
  /* The order of one draw is recorded as its last result. */
  if (is_chain && family->rule == LAB_RULE_DRAWS && measure == LAB_MEASURE_ORDER)
    model.times = MAX (model.times, 2);
  model.low = pick (-4, -1);
  model.high = pick (1, 5);
  model.counted = pick (0, model.n_kinds - 1);
  for (int i = 0; i < 2; i++)
    {
      model.awaited[i] = pick (0, model.n_kinds - 1);
      model.paid[i] = 2 * i + pick (0, 1);
    }
  for (int i = 0; i < 3; i++)
    model.amounts[i] = pick (-3, 5);
  model.stake = pick (0, 3);
  return model;
}

static void
write_rule (GString *text, const Model *model)
{
  LabRuleId rule = model->family.rule;

  g_string_append_printf (text, "|keep-out=%s|draws=%d|until=%s",
                          model->keeps_out ? "true" : "false", model->times,
                          rule == LAB_RULE_DRAWS ? "" : lab_rule_get (rule)->word);
  if (rule == LAB_RULE_GOT || rule == LAB_RULE_PATTERN)
    g_string_append_printf (text, ":%d", model->numbers[model->awaited[0]]);
  if (rule == LAB_RULE_PATTERN)
    g_string_append_printf (text, ",%d", model->numbers[model->awaited[1]]);
  if (rule == LAB_RULE_GOT || rule == LAB_RULE_KINDS)
    g_string_append_printf (text, ":%d", model->times);
  if (rule == LAB_RULE_TOTAL)
    g_string_append_printf (text, ":%d:%d", model->low, model->high);
}

static char *
write_model (const Model *model)
{
  LabLink link = model->family.link;
  GString *text = g_string_new ("bag=");

  for (int bag = 0; bag < model->n_bags; bag++)
    {
      if (bag > 0)
        g_string_append (text, bag > 1 ? ";" : link == LAB_LINK_CHAIN ? "|next=" : "|and=");
      if (bag > 0 && link == LAB_LINK_CHAIN)
        g_string_append_printf (text, "%d=", model->numbers[bag - 1]);
      for (int kind = 0; kind < model->n_kinds; kind++)
        g_string_append_printf (text, "%s%d:%d", kind > 0 ? "," : "", model->numbers[kind],
                                model->weights[bag][kind]);
    }
  if (link == LAB_LINK_PASSES)
    g_string_append (text, "|pass-on=true");
  write_rule (text, model);
  g_string_append_printf (text, "|record=%s", lab_measure_get (model->measure)->word);
  if (model->measure == LAB_MEASURE_COUNT || model->measure == LAB_MEASURE_SHARE
      || model->measure == LAB_MEASURE_STREAK_OF)
    g_string_append_printf (text, ":%d", model->numbers[model->counted]);
  if (model->family.has_payoffs)
    g_string_append_printf (text, "|pay=%d=%d;*=%d;%d=%d;|stake=%d/2", model->paid[1],
                            model->amounts[1], model->amounts[2], model->paid[0], model->amounts[0],
                            model->stake);
  return g_string_free (text, FALSE);
}

typedef struct
{
  int counts[MOST_KINDS];
  int sorted[DEEPEST];
  int total, product, kinds, most, streak, streak_of, places;
} Facts;

static Facts
find_facts (const Model *model, const Sequence *sequence)
{
  const guint16 *draws = sequence->draws;
  Facts facts = { .product = 1 };

  for (int i = 0, run = 0; i < sequence->length; i++)
    {
      facts.kinds += facts.counts[draws[i]]++ == 0;
      facts.most = MAX (facts.most, facts.counts[draws[i]]);
      facts.total += model->numbers[draws[i]];
      facts.product *= model->numbers[draws[i]];
      facts.places += draws[i] == i;
      run = i > 0 && draws[i] == draws[i - 1] ? run + 1 : 1;
      facts.streak = MAX (facts.streak, run);
      facts.streak_of = MAX (facts.streak_of, draws[i] == model->counted ? run : 0);
    }
  for (int kind = 0, rank = 0; kind < model->n_kinds; kind++)
    for (int i = 0; i < facts.counts[kind]; i++)
      facts.sorted[rank++] = model->numbers[kind];
  return facts;
}

/* A chain has all its kinds once it has those that its bags can lead to. */
static int
count_reached (const Model *model)
{
  int reached[MOST_KINDS] = { 0 };

  for (int round = 0; round < MOST_KINDS; round++)
    for (int bag = 0; bag < model->n_bags; bag++)
      for (int kind = 0; kind < model->n_kinds; kind++)
        reached[kind] |= (bag == 0 || reached[bag - 1]) && model->weights[bag][kind] > 0;
  return add_up (reached);
}

static gboolean
has_ended (const Model *model, const Sequence *sequence)
{
  Facts facts = find_facts (model, sequence);
  int length = sequence->length;

  if (model->family.link != LAB_LINK_CHAIN)
    return length == model->times + model->n_bags - 1;
  return ((gboolean[LAB_N_RULES]){
      [LAB_RULE_DRAWS] = length == model->times,
      [LAB_RULE_GOT] = facts.counts[model->awaited[0]] == model->times,
      [LAB_RULE_PATTERN] = length > 1 && sequence->draws[length - 2] == model->awaited[0]
                           && sequence->draws[length - 1] == model->awaited[1],
      [LAB_RULE_ALL] = facts.kinds == count_reached (model),
      [LAB_RULE_REPEAT] = facts.most == 2,
      [LAB_RULE_TOTAL] = facts.total <= model->low || facts.total >= model->high,
      [LAB_RULE_KINDS] = facts.kinds == model->times })[model->family.rule];
}

static LabValue
measure (const Model *model, const Sequence *sequence)
{
  Facts facts = find_facts (model, sequence);
  int length = sequence->length;
  int last = MAX (length - 1, 0);
  const int fractions[LAB_MEASURE_DIFFERENCE][2] = {
    [LAB_MEASURE_LAST] = { model->numbers[sequence->draws[last]], 1 },
    [LAB_MEASURE_COUNT] = { facts.counts[model->counted], 1 },
    [LAB_MEASURE_TOTAL] = { facts.total, 1 },
    [LAB_MEASURE_MEAN] = { facts.total, length },
    [LAB_MEASURE_HIGHEST] = { facts.sorted[last], 1 },
    [LAB_MEASURE_LOWEST] = { facts.sorted[0], 1 },
    [LAB_MEASURE_KINDS] = { facts.kinds, 1 },
    [LAB_MEASURE_MOST] = { facts.most, 1 },
    [LAB_MEASURE_STREAK] = { facts.streak, 1 },
    [LAB_MEASURE_STREAK_OF] = { facts.streak_of, 1 },
    [LAB_MEASURE_PLACE] = { facts.places, 1 },
    [LAB_MEASURE_DRAWS] = { length, 1 },
    [LAB_MEASURE_PRODUCT] = { facts.product, 1 },
    [LAB_MEASURE_RANGE] = { facts.sorted[last] - facts.sorted[0], 1 },
    [LAB_MEASURE_MEDIAN] = { facts.sorted[last / 2] + facts.sorted[length / 2], 2 },
    [LAB_MEASURE_SHARE] = { facts.counts[model->counted], length },
  };
  LabValue value;
  int amount = model->amounts[2];

  if (model->measure == LAB_MEASURE_ORDER)
    return lab_order_encode (model->n_kinds, sequence->draws, length);
  value = lab_value_fraction (fractions[model->measure][0], fractions[model->measure][1]);
  for (int i = 0; i < 2; i++)
    if (value.divisor == 1 && value.number == model->paid[i])
      amount = model->amounts[i];
  return model->family.has_payoffs ? lab_value_fraction (2 * amount - model->stake, 2) : value;
}

/* Acts the draws out on a copy of the bags, and gives the chance of the last. */
static double
act_out (Model model, const Sequence *sequence)
{
  double chance = 1;

  for (int i = 0; i < sequence->length; i++)
    {
      int kind = sequence->draws[i];
      int bag = model.family.link != LAB_LINK_CHAIN ? MAX (i - model.times + 1, 0)
                : i > 0                             ? 1 + sequence->draws[i - 1]
                                                    : 0;

      chance = model.weights[bag][kind] / (double) add_up (model.weights[bag]);
      model.weights[bag][kind] -= model.keeps_out;
      if (model.family.link == LAB_LINK_PASSES && bag + 1 < model.n_bags)
        model.weights[bag + 1][kind]++;
    }
  return chance;
}

static void
list (Listing *listing, const Model *model, Sequence start)
{
  for (int kind = 0; kind < model->n_kinds; kind++)
    {
      Sequence sequence = start;

      sequence.draws[sequence.length++] = kind;
      sequence.chance *= act_out (*model, &sequence);
      if (sequence.chance == 0)
        continue;
      if (has_ended (model, &sequence))
        {
          sequence.value = measure (model, &sequence);
          g_array_append_val (listing->sequences, sequence);
        }
      else if (sequence.length == DEEPEST)
        listing->unfinished += sequence.chance;
      else
        list (listing, model, sequence);
    }
}

static const Sequence *
get_sequence (const Listing *listing, guint index)
{
  return &g_array_index (listing->sequences, Sequence, index);
}

/* What the listing did not finish may belong to any value. */
static void
assert_chance (double chance, double listed, double unfinished)
{
  g_assert_cmpfloat (chance, >=, listed - 1e-9);
  g_assert_cmpfloat (chance, <=, listed + unfinished + 1e-9);
}

static void
assert_row (const LabDistribution *distribution, LabValue value, double listed, double unfinished)
{
  LabRows rows = lab_distribution_find (distribution, LAB_TAIL_EXACTLY, value);

  /* Endless rows stop where a millionth is left. */
  if (rows.first < rows.end || unfinished == 0 || listed > 1e-4)
    assert_chance (lab_distribution_get_chance_of (distribution, rows).value, listed, unfinished);
}

static void
assert_count (guint64 count, double listed, double unfinished)
{
  double least = N_TRIALS * listed;
  double most = N_TRIALS * (listed + unfinished);

  g_assert_cmpfloat ((double) count, >, least - 6 * sqrt (least) - 3);
  g_assert_cmpfloat ((double) count, <, most + 6 * sqrt (most) + 5);
}

/* A chain under any other rule counts as endless, even if its bags happen to end every trial. */
static gboolean
is_bounded (const Family *family)
{
  return family->rule == LAB_RULE_DRAWS || family->rule == LAB_RULE_REPEAT;
}

static void
check_values (const Model *model, const Listing *listing, const LabFindings *findings)
{
  const LabTheory *theory = findings->theory;
  g_autoptr (GPtrArray) given = lab_theory_list_given (theory, NULL);
  double mean = 0;

  g_assert_true (given != NULL || !is_bounded (&model->family));
  g_assert_true (theory->distribution != NULL || !theory->has_method);
  for (guint i = 0; i < listing->sequences->len; i++)
    {
      LabValue value = get_sequence (listing, i)->value;
      double joints[MOST_KINDS] = { 0 };
      double chance = 0;

      for (guint j = 0; j < listing->sequences->len; j++)
        if (lab_value_equal (get_sequence (listing, j)->value, value))
          {
            chance += get_sequence (listing, j)->chance;
            joints[get_sequence (listing, j)->draws[0]] += get_sequence (listing, j)->chance;
          }
      if (lab_value_is_number (value))
        mean += get_sequence (listing, i)->chance * lab_value_to_double (value);
      assert_count (
          lab_histogram_count (lab_run_get_histogram (findings->run), LAB_TAIL_EXACTLY, value),
          chance, listing->unfinished);
      if (theory->distribution != NULL)
        assert_row (theory->distribution, value, chance, listing->unfinished);
      for (int kind = 0; given != NULL && kind < model->n_kinds; kind++)
        {
          double share = model->weights[0][kind] / (double) add_up (model->weights[0]);

          if (share > 0)
            assert_row (given->pdata[kind], value, joints[kind] / share,
                        listing->unfinished / share);
          else
            g_assert_null (given->pdata[kind]);
        }
    }
  if (listing->unfinished == 0 && model->measure != LAB_MEASURE_ORDER && theory->has_method)
    g_assert_cmpfloat_with_epsilon (mpq_get_d (theory->mean), mean, 1e-9);
}

static void
check_paths (const Listing *listing, const Solved *solved)
{
  g_autoptr (LabTree) tree = lab_tree_new_whole (solved->experiment);
  g_autoptr (GArray) paths =
      lab_tree_list_paths (tree, DEEPEST, LAB_TREE_MAX_PATHS, &(LabBudget){ 1e10 });
  guint n_ends = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      const LabTreePath *path = &g_array_index (paths, LabTreePath, i);
      const Sequence *sequence;

      if (!path->is_end)
        continue;
      g_assert_cmpuint (n_ends, <, listing->sequences->len);
      sequence = get_sequence (listing, n_ends++);
      g_assert_cmpmem (path->steps, path->length * sizeof (guint16), sequence->draws,
                       sequence->length * sizeof (guint16));
      assert_near (mpz_get_d (path->weight) / mpz_get_d (path->total), sequence->chance, 1e-10);
    }
  g_assert_cmpuint (n_ends, ==, listing->sequences->len);
}

static void
check_trials (const Listing *listing, const Solved *solved)
{
  g_autoptr (LabSource) source = lab_experiment_source_new (solved->experiment, (LabNeeds){ 0 });
  g_autoptr (LabRun) quick = lab_run_new (source, 1);
  const LabHistogram *slow = lab_run_get_histogram (solved->findings.run);

  for (guint64 index = 0; index < 10; index++)
    {
      g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (solved->findings.run, index);
      gboolean is_listed = trial->length > DEEPEST;

      for (guint i = 0; i < listing->sequences->len; i++)
        {
          const Sequence *sequence = get_sequence (listing, i);

          is_listed |=
              (gsize) sequence->length == trial->length
              && memcmp (sequence->draws, trial->draws, trial->length * sizeof (guint16)) == 0
              && lab_value_equal (sequence->value, trial->value);
        }
      g_assert_true (is_listed);
    }
  /* Counting only the values takes another way, and must find the same. */
  lab_run_extend (quick, N_TRIALS, 1, NULL);
  for (gsize row = 0; row < slow->length; row++)
    g_assert_cmpuint (
        lab_histogram_count (lab_run_get_histogram (quick), LAB_TAIL_EXACTLY, slow->values[row]),
        ==, slow->below[row + 1] - slow->below[row]);
}

static gboolean
is_asked (LabAsk ask, double value, int low, int high)
{
  return ((gboolean[LAB_N_ASKS]){ [LAB_ASK_BETWEEN] = value >= low && value <= high,
                                  [LAB_ASK_OUTSIDE] = value <= low || value >= high,
                                  [LAB_ASK_ONE_OF] = value == low || value == high,
                                  [LAB_ASK_EVEN] = fmod (value, 2) == 0,
                                  [LAB_ASK_ODD] = fabs (fmod (value, 2)) == 1 })[ask];
}

static void
check_question (const char *keys, LabAsk ask, const Listing *listing, const Solved *solved)
{
  int low = pick (-2, 3);
  int high = low + pick (0, 3);
  g_autofree char *asking =
      g_strdup_printf ("%s|ask=%s|target=%d,%d", keys, lab_ask_words[ask], low, high);
  g_autoptr (LabSetup) setup = make_setup (asking);
  g_autoptr (LabQuestion) question = lab_experiment_setup_dup_question (
      LAB_EXPERIMENT_SETUP (setup), solved->experiment, &(LabFlaw){ 0 });
  const LabHistogram *histogram = lab_run_get_histogram (solved->findings.run);
  guint64 count = 0;
  double listed = 0;
  LabKnown known;
  mpq_t chance;

  for (guint i = 0; i < listing->sequences->len; i++)
    if (is_asked (ask, lab_value_to_double (get_sequence (listing, i)->value), low, high))
      listed += get_sequence (listing, i)->chance;
  for (gsize row = 0; row < histogram->length; row++)
    if (is_asked (ask, lab_value_to_double (histogram->values[row]), low, high))
      count += histogram->below[row + 1] - histogram->below[row];
  g_assert_cmpuint (lab_question_count (question, histogram), ==, count);

  mpq_init (chance);
  known = lab_theory_find_chance (solved->findings.theory, question, chance);
  g_assert_true (known == LAB_KNOWN_EXACTLY || listing->unfinished > 0
                 || !solved->findings.theory->has_method);
  if (known != LAB_KNOWN_NOT)
    assert_chance (mpq_get_d (chance), listed, listing->unfinished);
  mpq_clear (chance);
}

/* Whether the set-up may be refused: it can stay unfinished, or names a kind that never comes. */
static gboolean
may_have_flaw (const Model *model, const Listing *listing)
{
  gboolean has_come[MOST_KINDS] = { 0 };

  for (guint i = 0; i < listing->sequences->len; i++)
    for (int draw = 0; draw < get_sequence (listing, i)->length; draw++)
      has_come[get_sequence (listing, i)->draws[draw]] = TRUE;
  return listing->unfinished > 0 || add_up (has_come) < model->n_kinds;
}

/* Returns FALSE if the model is no experiment, or too slow a one for a test. */
static gboolean
check_model (const Model *model)
{
  g_autofree char *keys = write_model (model);
  g_autoptr (GArray) sequences = g_array_new (FALSE, FALSE, sizeof (Sequence));
  g_autoptr (LabExperiment) experiment = NULL;
  Listing listing = { sequences };

  list (&listing, model, (Sequence){ .chance = 1 });
  if (sequences->len > 400 || listing.unfinished > (model->measure == LAB_MEASURE_ORDER ? 0 : 0.01))
    return FALSE;
  g_test_message ("%s", keys);
  if ((experiment = make_experiment (keys)) == NULL)
    g_assert_true (may_have_flaw (model, &listing));
  else
    {
      g_auto (Solved) solved = solve_setup (make_setup (keys), N_TRIALS);

      check_values (model, &listing, &solved.findings);
      check_paths (&listing, &solved);
      check_trials (&listing, &solved);
      for (LabAsk ask = LAB_ASK_BETWEEN; ask < LAB_N_ASKS && model->measure != LAB_MEASURE_ORDER;
           ask++)
        check_question (keys, ask, &listing, &solved);
    }
  return experiment != NULL;
}

static void
test_family (gconstpointer data)
{
  const Family *family = data;
  const char *wanted = g_getenv ("LAB_EXPERIMENTS");

  for (LabMeasureId id = 0; id < LAB_MEASURE_DIFFERENCE; id++)
    {
      guint64 left = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : N_MODELS;

      /* The payoffs of a model are for numbers, and an endless product is refused. */
      if ((family->has_payoffs && id == LAB_MEASURE_ORDER)
          || (!is_bounded (family) && id == LAB_MEASURE_PRODUCT))
        continue;
      for (int n_misses = 0; left > 0; n_misses++)
        {
          Model model = make_model (family, id);

          g_assert_cmpint (n_misses, <, 5000);
          if (check_model (&model))
            {
              left--;
              n_misses = 0;
            }
        }
    }
}

/* The first eight trials of the seed 1, from docs/methods.md written out in Python. */
static void
test_pinned (void)
{
  static const char *const cases[][2] = {
    { "bag=a:2,b:4|draws=2|and=c:3,a:2;d,b,c;", "abcd bbad bacb bbcc bbac bacd abcc bbcc " },
    { "bag=a:3,b:2|draws=2|keep-out=true|and=c,a;b;|pass-on=true",
      "abcc baab bacb bacc aaab bacc abab baab " },
    { "bag=a,b|next=a=b:2,a:4;b=c:3,a:1;c=a,b,c;|draws=7",
      "abcccab bcabcbc babaaaa bccbaaa aaaabca babcabc abcbcbc bcbcabc " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 8);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint64 index = 0; index < 8; index++)
        {
          g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (solved.findings.run, index);

          for (gsize draw = 0; draw < trial->length; draw++)
            g_string_append (text, solved.experiment->kinds.names[trial->draws[draw]]);
          g_string_append_c (text, ' ');
        }
      g_assert_cmpstr (text->str, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  static const Family families[] = {
    { "/sequences/and", LAB_LINK_BESIDE, LAB_RULE_DRAWS },
    { "/sequences/pass-on", LAB_LINK_PASSES, LAB_RULE_DRAWS },
    { "/sequences/next/draws", LAB_LINK_CHAIN, LAB_RULE_DRAWS },
    { "/sequences/next/got", LAB_LINK_CHAIN, LAB_RULE_GOT },
    { "/sequences/next/pattern", LAB_LINK_CHAIN, LAB_RULE_PATTERN },
    { "/sequences/next/all", LAB_LINK_CHAIN, LAB_RULE_ALL },
    { "/sequences/next/repeat", LAB_LINK_CHAIN, LAB_RULE_REPEAT },
    { "/sequences/next/total", LAB_LINK_CHAIN, LAB_RULE_TOTAL },
    { "/sequences/next/kinds", LAB_LINK_CHAIN, LAB_RULE_KINDS },
    { "/sequences/pay/and", LAB_LINK_BESIDE, LAB_RULE_DRAWS, TRUE },
    { "/sequences/pay/pass-on", LAB_LINK_PASSES, LAB_RULE_DRAWS, TRUE },
    { "/sequences/pay/next", LAB_LINK_CHAIN, LAB_RULE_GOT, TRUE },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    g_test_add_data_func (families[i].name, &families[i], test_family);
  g_test_add_func ("/sequences/pinned", test_pinned);
  return g_test_run ();
}
