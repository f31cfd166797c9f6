/* Both distances are a sum with one term for each outcome, and the counts can be dealt out one
 * outcome at a time: each takes a binomial share of the results that are left. */

#include "core/base/multinomial.h"

#include <math.h>
#include <stdlib.h>

#include "core/base/random.h"
#include "core/base/stats.h"

#define MOST_TABLE_CELLS 400000
#define MOST_STATES 150000
#define MOST_STEPS 4000000
#define BATCH 500
#define KEPT_FACTORIALS 1024
#define SEED 1

/* Distances that differ by less than this differ only by rounding. */
#define TIE 1e-7

typedef struct
{
  double chance;
  double expected;
  double log_expected;
  double share; /* Of the results that the outcomes before it leave. At most a half, but for the
                   last */
} Outcome;

typedef struct
{
  LabDistance distance;
  Outcome *outcomes; /* The rarest first */
  guint length;
  double n_results;
  double limit; /* The distance from which counts are as far off as the given ones */
  double log_factorials[KEPT_FACTORIALS];
} Test;

/* The chance of all counts together is in proportion to the product of Poisson's chance of each. */
static double
measure (const Test *test, const Outcome *outcome, double count)
{
  if (test->distance == LAB_DISTANCE_CHI_SQUARE)
    return (count - outcome->expected) * (count - outcome->expected) / outcome->expected;
  if (count < KEPT_FACTORIALS)
    return test->log_factorials[(int) count] - count * outcome->log_expected + outcome->expected;
  return lab_stats_rarity (count, outcome->expected);
}

/* The chance of one more, or of one fewer, over that of the count. */
static double
get_ratio (double count, double n, double odds, int step)
{
  return step > 0 ? (n - count) / (count + 1) * odds : count / (n - count + 1) / odds;
}

static int
compare_outcomes (const void *first, const void *second)
{
  double a = ((const Outcome *) first)->chance;
  double b = ((const Outcome *) second)->chance;

  return (a > b) - (a < b);
}

static void
prepare (Test *test, const LabMultinomial *given, Outcome *outcomes)
{
  double rest = 0;

  *test = (Test){ given->distance, outcomes, given->length };
  for (guint i = 1; i < KEPT_FACTORIALS; i++)
    test->log_factorials[i] = lab_stats_rarity (i, 1) - 1;
  for (guint i = 0; i < given->length; i++)
    test->n_results += (double) given->counts[i];
  for (guint i = 0; i < given->length; i++)
    {
      double expected = test->n_results * given->chances[i];

      outcomes[i] = (Outcome){ given->chances[i], expected, log (expected) };
      test->limit += measure (test, &outcomes[i], (double) given->counts[i]);
    }
  test->limit -= TIE;
  qsort (outcomes, given->length, sizeof *outcomes, compare_outcomes);
  for (guint i = given->length; i-- > 0;)
    outcomes[i].share = outcomes[i].chance / (rest += outcomes[i].chance);
}

/* A way to deal to the first outcomes that may still end nearer than the limit. */
typedef struct
{
  guint n_left;
  double distance;
  double chance;
} State;

static int
compare_states (gconstpointer first, gconstpointer second)
{
  const State *a = first;
  const State *b = second;

  if (a->n_left != b->n_left)
    return a->n_left < b->n_left ? -1 : 1;
  return (a->distance > b->distance) - (a->distance < b->distance);
}

/* Among equally likely outcomes, the same counts in another order are one state. */
static void
merge_states (GArray *states)
{
  State *all = (State *) states->data;
  guint n_kept = 0;

  g_array_sort (states, compare_states);
  for (guint i = 0; i < states->len; i++)
    if (n_kept > 0 && all[n_kept - 1].n_left == all[i].n_left
        && all[i].distance - all[n_kept - 1].distance < TIE / 1000)
      all[n_kept - 1].chance += all[i].chance;
    else
      all[n_kept++] = all[i];
  g_array_set_size (states, n_kept);
}

/* Row i has, for each number of results, the least distance that the outcomes from i on can add
 * with them. Each term is convex, so the best way to deal one more result is to add it to the best
 * way before. */
static double *
find_least_distances (const Test *test, gsize width)
{
  double *least = g_new (double, test->length *width);

  for (guint i = test->length; i-- > 0;)
    for (gsize n = 0, own = 0; n < width; n++)
      {
        const double *rest = least + (i + 1) * width;
        const Outcome *outcome = &test->outcomes[i];

        if (i + 1 == test->length)
          {
            least[i * width + n] = measure (test, outcome, (double) n);
            continue;
          }
        if (n > 0)
          own += measure (test, outcome, (double) own + 1) + rest[n - own - 1]
                 < measure (test, outcome, (double) own) + rest[n - own];
        least[i * width + n] = measure (test, outcome, (double) own) + rest[n - own];
      }
  return least;
}

/* Gives the outcome each count, from the likeliest outward. Returns the chance of the ways that can
 * no longer end nearer than the limit. The others go to the next states, unless that is NULL. */
static double
deal (const Test *test, const Outcome *outcome, State state, const double *least, GArray *next,
      guint64 *n_steps)
{
  double n = state.n_left;
  double odds = outcome->share / (1 - outcome->share);
  double mode = floor (n * outcome->share);
  double peak = state.chance * lab_stats_binomial_chance (mode, n, outcome->share);
  double sum = 0;

  for (int step = -1; step <= 1; step += 2)
    {
      gint64 count = (gint64) mode + (step > 0);
      double chance = step > 0 ? peak * get_ratio (mode, n, odds, 1) : peak;
      double tail = 0;

      for (; chance > tail * 1e-16; count += step, ++*n_steps)
        {
          State after = { state.n_left - count,
                          state.distance + measure (test, outcome, (double) count), chance };

          if (after.distance + least[after.n_left] >= test->limit)
            tail += chance;
          else if (next != NULL)
            g_array_append_val (next, after);
          chance *= get_ratio ((double) count, n, odds, step);
        }
      sum += tail;
    }
  return sum;
}

double
lab_multinomial_add_up (const LabMultinomial *given)
{
  g_autofree Outcome *outcomes = g_new (Outcome, given->length);
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (State));
  g_autofree double *least = NULL;
  guint64 n_states = 0;
  guint64 n_steps = 0;
  double p_value = 0;
  gsize width;
  Test test;

  prepare (&test, given, outcomes);
  if (test.n_results == 0 || (test.n_results + 1) * test.length > MOST_TABLE_CELLS)
    return test.n_results == 0 ? 1 : NAN;
  width = (gsize) test.n_results + 1;
  least = find_least_distances (&test, width);

  g_array_append_vals (states, &(State){ width - 1, 0, 1 }, 1);
  for (guint i = 0; i + 1 < test.length; i++)
    {
      g_autoptr (GArray) before = g_steal_pointer (&states);

      states = g_array_new (FALSE, FALSE, sizeof (State));
      for (guint s = 0; s < before->len; s++)
        {
          p_value += deal (&test, &outcomes[i], g_array_index (before, State, s),
                           least + (i + 1) * width, i + 2 < test.length ? states : NULL, &n_steps);
          if (n_states + states->len > MOST_STATES || n_steps > MOST_STEPS)
            return NAN;
        }
      n_states += states->len;
      merge_states (states);
    }
  return fmin (p_value, 1);
}

static double
draw_uniform (LabRandom *random)
{
  return (lab_random_below (random, G_GUINT64_CONSTANT (1) << 32) + 0.5) / 0x1p32;
}

/* Walks outward from the likeliest count until the chances reach a uniform number. Past a variance
 * of 2,500 the normal curve is as good. */
static double
draw_binomial (LabRandom *random, double n, double share)
{
  double variance = n * share * (1 - share);
  double odds = share / (1 - share);
  double rest = draw_uniform (random);
  double start = n * share < 30 ? 0 : floor (n * share);
  double counts[2] = { start, start };
  double chances[2];

  if (variance > 2500)
    return round (n * share
                  + sqrt (-2 * variance * log (rest)) * cos (2 * G_PI * draw_uniform (random)));
  chances[0] = chances[1] =
      start == 0 ? exp (n * log1p (-share)) : lab_stats_binomial_chance (start, n, share);
  for (rest -= chances[0]; rest > 0 && chances[1] > 1e-20;)
    for (int side = counts[0] == 0; side < 2; side++)
      {
        chances[side] *= get_ratio (counts[side], n, odds, 2 * side - 1);
        counts[side] += 2 * side - 1;
        if ((rest -= chances[side]) <= 0)
          return counts[side];
      }
  return start;
}

static gboolean
draw_far_sample (const Test *test, guint64 index)
{
  LabRandom random = lab_random_make (SEED, LAB_USE_TEST, index);
  double n_left = test->n_results;
  double distance = 0;

  for (guint i = 0; i < test->length; i++)
    {
      const Outcome *outcome = &test->outcomes[i];
      double count = i + 1 == test->length || n_left == 0
                         ? n_left
                         : draw_binomial (&random, n_left, outcome->share);

      distance += measure (test, outcome, count);
      n_left -= count;
    }
  return distance >= test->limit;
}

/* Whether the hits are over three standard deviations from what each level would give. */
static gboolean
is_clear (double n_hits, double n_samples, const double *levels)
{
  for (; *levels != 0; levels++)
    if (fabs (n_hits - *levels * n_samples) <= 3 * sqrt (*levels * n_samples))
      return FALSE;
  return TRUE;
}

double
lab_multinomial_estimate (const LabMultinomial *given, const double *levels, gboolean is_rough,
                          guint64 *n_samples, const LabProgress *progress)
{
  g_autofree Outcome *outcomes = g_new (Outcome, given->length);
  /* Of counts: by whether it is rough, and whether it is clear */
  static const guint64 most_draws[2][2] = { { 10000000, 200000 }, { 500000, 0 } };
  double n_hits = 0;
  Test test;

  prepare (&test, given, outcomes);
  *n_samples = 0;
  do
    for (guint i = 0; i < BATCH; i++)
      n_hits += draw_far_sample (&test, (*n_samples)++);
  while (*n_samples * test.length
             < most_draws[is_rough][is_clear (n_hits, (double) *n_samples, levels)]
         && lab_progress_report (progress, 0));
  return (n_hits + 1) / ((double) *n_samples + 1);
}
