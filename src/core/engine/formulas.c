/* A fixed number of draws, counted without going through them one by one. A first draw that is
 * known is set aside, and the others are counted. */

#include <math.h>
#include <stdlib.h>

#include "core/engine/machine-private.h"
#include "core/engine/methods-private.h"
#include "core/exact/big.h"
#include "core/exact/shape.h"
#include "core/experiment/length.h"

#define MOST_POWERS 300000

typedef struct
{
  const LabProblem *problem;
  const LabExperiment *experiment;
  const LabMachine *machine;
  guint first_group; /* Or LAB_NO_KIND */
  guint n_draws;     /* That are not known */
  guint64 total;     /* Of what they are drawn from */
  LabMix *mix;
  mpz_t all; /* The ways to make them */
} Count;

/* What the unknown draws can take of one kind of a group. */
static guint64
weigh (const Count *count, guint group, gboolean has_first)
{
  return count->machine->groups[group].weight - (has_first && count->machine->bag->keeps_out);
}

/* Without their order if they are kept out. */
static gboolean
count_ways (const Count *count, mpz_ptr ways, guint64 weight, guint n_draws)
{
  double bits = n_draws * log2 ((double) weight + 1);

  if (!lab_budget_spend (count->problem->budget,
                         3 * lab_shape_time_to_multiply (bits / 2, bits / 2)))
    return FALSE;
  if (count->machine->bag->keeps_out)
    mpz_bin_ui (ways, LAB_BIG (weight), n_draws);
  else
    mpz_pow_ui (ways, LAB_BIG (weight), n_draws);
  return TRUE;
}

static void
add_memory (Count *count, LabMemory memory, mpz_srcptr ways)
{
  const LabExperiment *experiment = count->experiment;
  LabDraw last = { count->machine->bag, .index = experiment->n_draws - 1 };

  lab_mix_add (count->mix, lab_experiment_finish (experiment, experiment->measure, memory, last),
               NULL, ways, count->all);
}

static void
add_value (Count *count, gint64 value, mpz_srcptr ways)
{
  add_memory (count, (LabMemory){ value }, ways);
}

static int
compare_numbers (gconstpointer a, gconstpointer b, gpointer data)
{
  const LabMachine *machine = data;
  gint64 one =
      machine->experiment->kinds.numbers[lab_machine_get_draw (machine, *(const guint *) a).kind];
  gint64 other =
      machine->experiment->kinds.numbers[lab_machine_get_draw (machine, *(const guint *) b).kind];

  return ((one > other) - (one < other)) * (machine->start->memory.value > 0 ? -1 : 1);
}

/* By rising number, if the measure sees ranks or looks for the highest; falling for the lowest. */
static GArray *
list_groups (const LabMachine *machine)
{
  const LabMeasure *measure = machine->experiment->measure;
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint group = 0; group < machine->n_groups; group++)
    g_array_append_val (groups, group);
  if (measure->sees & LAB_SEES_RANK || measure->formula == LAB_FORMULA_EXTREME)
    g_array_sort_with_data (groups, compare_numbers, (gpointer) machine);
  return groups;
}

/* The highest is at most a number if every draw is. */
static void
count_extremes (Count *count)
{
  const LabMachine *machine = count->machine;
  g_autoptr (GArray) groups = list_groups (machine);
  gboolean is_possible = count->first_group == LAB_NO_KIND;
  guint64 weight = 0;
  mpz_t before, so_far;

  mpz_inits (before, so_far, NULL);

  for (guint i = 0; i < groups->len; i++)
    {
      guint group = g_array_index (groups, guint, i);

      weight += weigh (count, group, group == count->first_group);
      is_possible |= group == count->first_group;
      if (!is_possible || !count_ways (count, so_far, weight, count->n_draws))
        continue;
      mpz_sub (before, so_far, before);
      add_value (count, lab_machine_get_gain (machine, group), before);
      mpz_swap (before, so_far);
    }
  mpz_clears (before, so_far, NULL);
}

/* Inclusion and exclusion: the sum over k of the ways for k chosen places to be right, times
 * (x - 1)^k, has the ways for exactly j right places at x^j. */
static void
count_places (Count *count)
{
  const LabMachine *machine = count->machine;
  guint n_known = count->first_group != LAB_NO_KIND;
  guint n_places = MIN (count->experiment->n_draws, machine->bag->length);
  gboolean keeps_out = count->machine->bag->keeps_out;
  double bits = count->n_draws * log2 ((double) count->total + 1);
  g_auto (LabPoly) ways = { 0 };
  guint most = 0;

  if (!lab_budget_spend (count->problem->budget,
                         (double) n_places * n_places * lab_shape_time_to_add (bits)
                             + n_places * lab_shape_time_to_multiply (bits, bits)))
    return;

  lab_poly_reset (&ways, 0, n_places + 1);
  mpz_set_ui (ways.terms, 1);
  for (guint place = n_known; place < n_places; place++)
    if (machine->group_of[place] != LAB_NO_KIND)
      for (guint k = ++most; k > 0; k--)
        mpz_addmul (
            ways.terms + k, ways.terms + k - 1,
            LAB_BIG (weigh (count, machine->group_of[place], place == count->problem->first)));

  mpz_set_ui (count->all, 1);
  for (guint k = count->n_draws + 1; k-- > 0;)
    {
      if (k <= most)
        mpz_mul (ways.terms + k, ways.terms + k, count->all);
      if (k > 0)
        mpz_mul (count->all, count->all, LAB_BIG (count->total - (keeps_out ? k - 1 : 0)));
    }

  for (guint i = 0; i < most; i++)
    for (guint k = most; k-- > i;)
      mpz_sub (ways.terms + k, ways.terms + k, ways.terms + k + 1);
  for (guint j = 0; j <= most; j++)
    add_value (count, j + (count->problem->first == 0), ways.terms + j);
}

/* A sum with putting back is a power of a polynomial. Returns FALSE if that would be mostly gaps.
 */
static gboolean
count_power (Count *count)
{
  const LabMachine *machine = count->machine;
  gint64 known =
      count->first_group != LAB_NO_KIND ? lab_machine_get_gain (machine, count->first_group) : 0;
  g_auto (LabPoly) poly = { 0 };
  gint64 lowest;
  gint64 highest;
  guint64 step = 0;
  LabShape half;

  lab_length_find_steps (count->experiment, machine->bag, &lowest, &highest);
  for (guint group = 0; group < machine->n_groups; group++)
    step = lab_value_gcd (step, lab_machine_get_gain (machine, group) - lowest);
  if (step == 0 || count->n_draws == 0 || (highest - lowest) / step > MOST_POWERS / count->n_draws)
    return FALSE;

  half.length = half.count = half.steps =
      (double) (highest - lowest) / (double) step * count->n_draws / 2 + 1;
  half.bits = count->n_draws * log2 ((double) count->total) / 2;
  if (!lab_budget_spend (count->problem->budget, 2 * lab_shape_time_packed (half, half)))
    return TRUE;

  for (guint group = 0; group < machine->n_groups; group++)
    mpz_set (
        lab_poly_term (&poly, (lab_machine_get_gain (machine, group) - lowest) / (gint64) step),
        LAB_BIG (machine->groups[group].weight));
  if (!lab_poly_raise (&poly, count->n_draws, FALSE, count->problem->budget->progress))
    count->problem->budget->left = -1;
  for (gsize i = 0; i < poly.length; i++)
    add_value (count, known + lowest * count->n_draws + (poly.low + (gint64) i) * (gint64) step,
               poly.terms + i);
  return TRUE;
}

static LabMemory
remember (const Count *count, LabMemory memory, guint group, guint times)
{
  LabDraw draw = lab_machine_get_draw (count->machine, group);

  draw.index = count->experiment->n_draws - 1;
  if (times > 0)
    count->experiment->measure->step (count->experiment, &memory, draw, times);
  return memory;
}

/* Decides how often one kind comes. What comes later must be able to give the other draws. */
static void
choose_times (Count *count, const LabWeighedState *from, guint group, gboolean has_first,
              guint64 later, GHashTable *next)
{
  gboolean keeps_out = count->machine->bag->keeps_out;
  guint64 weight = weigh (count, group, has_first);
  guint left = count->n_draws - from->state->n_draws;
  guint least = keeps_out ? left - MIN (left, later) : later == 0 ? left : 0;
  guint most = keeps_out ? MIN (left, weight) : left;
  mpz_t ways;

  mpz_init_set_ui (ways, 1);
  if (least > 0)
    count_ways (count, ways, weight, least);
  mpz_mul (ways, ways, from->weight);
  for (guint times = least; times <= most && count->problem->budget->left >= 0; times++)
    {
      LabState state = { .memory = remember (count, from->state->memory, group, times + has_first),
                         .n_draws = from->state->n_draws + times };
      mpz_ptr sum = lab_weighed_states_find (next, &state);
      double bits = lab_big_count_bits (ways);

      lab_budget_spend (count->problem->budget,
                        LAB_TIME_FOR_A_TERM + bits / 8
                            + (mpz_sgn (sum) == 0 ? LAB_TIME_FOR_A_STATE + bits / 2 : 0));
      mpz_add (sum, sum, ways);
      mpz_mul (ways, ways, LAB_BIG (keeps_out ? weight - times : weight));
      mpz_mul_ui (ways, ways, keeps_out ? 1 : left - times);
      mpz_divexact_ui (ways, ways, times + 1);
    }
  mpz_clear (ways);
}

/* A state is how many draws the kinds so far have taken, and what the measure makes of those. */
static void
count_kind_by_kind (Count *count)
{
  const LabMachine *machine = count->machine;
  g_autoptr (GHashTable) states = lab_weighed_states_new ();
  g_autoptr (GArray) groups = list_groups (machine);
  guint64 later = count->total;
  LabWeighedState *item;
  GHashTableIter iter;

  mpz_set_ui (lab_weighed_states_find (states, machine->start), 1);
  for (guint place = 0; place < groups->len; place++)
    for (guint i = 0, group = g_array_index (groups, guint, place);
         i < machine->groups[group].n_kinds && count->problem->budget->left >= 0; i++)
      {
        g_autoptr (GHashTable) before = states;
        gboolean has_first = group == count->first_group && i == 0;

        states = lab_weighed_states_new ();
        later -= weigh (count, group, has_first);
        g_hash_table_iter_init (&iter, before);
        while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
          choose_times (count, item, group, has_first, later, states);
      }

  g_hash_table_iter_init (&iter, states);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
    add_memory (count, item->state->memory, item->weight);
}

/* Any one draw is distributed like any other. */
static void
count_last (Count *count)
{
  const LabMachine *machine = count->machine;

  mpz_set (count->all, LAB_BIG (count->n_draws > 0 ? count->total : 1));
  for (guint group = 0; group < machine->n_groups; group++)
    {
      gboolean is_first = group == count->first_group;

      lab_mix_add (
          count->mix,
          lab_kinds_get_value (&count->experiment->kinds,
                               lab_machine_get_draw (machine, group).kind),
          NULL, LAB_BIG (count->n_draws > 0 ? weigh (count, group, is_first) : (guint64) is_first),
          count->all);
    }
}

LabDistribution *
lab_solve_by_formula (const LabProblem *problem)
{
  const LabExperiment *experiment = problem->experiment;
  LabFormula formula = experiment->measure->formula;
  gboolean is_power = formula == LAB_FORMULA_SUM && experiment->measure->sees & LAB_SEES_NUMBER
                      && !problem->bag->keeps_out;
  g_autoptr (LabMachine) machine = lab_machine_new (experiment, problem->bag, LAB_MACHINE_MERGES);
  guint n_known = problem->first != LAB_NO_KIND;
  Count count = {
    problem,
    experiment,
    machine,
    .first_group = n_known > 0 ? machine->group_of[problem->first] : LAB_NO_KIND,
    .n_draws = experiment->n_draws - n_known,
    .total = machine->total - (problem->bag->keeps_out ? n_known : 0),
    .mix = lab_mix_new (problem->budget),
  };

  mpz_init (count.all);
  count_ways (&count, count.all, count.total, count.n_draws);
  if (formula == LAB_FORMULA_LAST)
    count_last (&count);
  else if (formula == LAB_FORMULA_EXTREME)
    count_extremes (&count);
  else if (formula == LAB_FORMULA_PLACES)
    count_places (&count);
  else if (!is_power || !count_power (&count))
    count_kind_by_kind (&count);
  mpz_clear (count.all);
  return lab_mix_end (count.mix);
}
