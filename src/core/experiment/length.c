#include "core/experiment/length.h"

#include <math.h>
#include <stdlib.h>

#include "core/exact/big.h"

void
lab_length_find_steps (const LabExperiment *experiment, const LabBag *bag, gint64 *lowest,
                       gint64 *highest)
{
  *lowest = G_MAXINT64;
  *highest = G_MININT64;
  for (guint entry = 0; entry < bag->length; entry++)
    if (bag->weights[entry] > 0)
      {
        *lowest = MIN (*lowest, experiment->kinds.numbers[bag->kinds[entry]]);
        *highest = MAX (*highest, experiment->kinds.numbers[bag->kinds[entry]]);
      }
}

static gboolean
ends_at_once (const LabExperiment *experiment, const LabBag *bag)
{
  for (guint entry = 0; entry < bag->length; entry++)
    {
      gint64 number = experiment->kinds.numbers[bag->kinds[entry]];

      if (bag->weights[entry] > 0 && number > experiment->low && number < experiment->high)
        return FALSE;
    }
  return TRUE;
}

/* Conway's formula: one over the chance of each start of the pattern that is also its end. */
double
lab_length_estimate_pattern (const LabExperiment *experiment, const LabBag *bag)
{
  g_autofree double *odds = g_new (double, experiment->n_awaited + 1);
  double length = 0;

  odds[0] = 1;
  for (guint i = 0; i < experiment->n_awaited; i++)
    {
      guint64 weight = lab_bag_weigh (bag, experiment->awaited[i]);

      if (weight == 0)
        return INFINITY;
      odds[i + 1] = odds[i] * (double) bag->total / (double) weight;
    }
  for (guint i = experiment->n_awaited; i > 0; i = experiment->borders[i])
    length += odds[i];
  return fmin (length, G_MAXDOUBLE);
}

static int
compare_weights (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}

/* The rarest kinds come last. For even weights this is the collector's exact mean. */
double
lab_length_estimate_collection (const LabExperiment *experiment, const LabBag *bag)
{
  g_autofree guint64 *weights = g_memdup2 (bag->weights, bag->length * sizeof (guint64));
  guint first = bag->length - (experiment->times > 0 ? experiment->times : bag->n_present);
  double missing = 0;
  double length = 0;

  qsort (weights, bag->length, sizeof *weights, compare_weights);
  for (guint i = 0; i < bag->length; i++)
    if (weights[i] > 0)
      {
        missing += (double) weights[i];
        length += i >= first ? (double) bag->total / missing : 0;
      }
  return length;
}

/* By the drift toward a limit, or by the spread between two. Steps count as at most the longest. */
static double
estimate_by_steps (const LabExperiment *experiment, const LabBag *bag, gint64 longest)
{
  double up = experiment->high == G_MAXINT64 ? INFINITY : fmax ((double) experiment->high, 1);
  double down = experiment->low == G_MININT64 ? INFINITY : fmax (-(double) experiment->low, 1);
  double spread = 0;
  double reach = 0;
  double drift;
  double tail;
  mpz_t sum;

  /* The sign of the drift decides, so it is found exactly. */
  mpz_init (sum);
  for (guint entry = 0; entry < bag->length; entry++)
    if (bag->weights[entry] > 0)
      {
        gint64 step =
            CLAMP (experiment->kinds.numbers[bag->kinds[entry]],
                   isinf (down) ? G_MININT64 : -longest, isinf (up) ? G_MAXINT64 : longest);

        mpz_addmul (sum, LAB_BIG (step), LAB_BIG (bag->weights[entry]));
        spread +=
            (double) step * (double) step * (double) bag->weights[entry] / (double) bag->total;
        if (!isinf (step > 0 ? up : down))
          reach = fmax (reach, fabs ((double) step) - 1);
      }
  drift = mpz_get_d (sum) / (double) bag->total;
  mpz_clear (sum);

  /* A near limit makes the mean short, while the few walks that escape it take this long. */
  tail = fmin (0.2 * (up + down) * (up + down) / spread, 2 * spread / (drift * drift));
  if (tail > LAB_EXPERIMENT_MAX_MEAN_DRAWS && isfinite (tail))
    return tail;
  return fmin (spread > 0 ? (up + reach) * (down + reach) / spread : INFINITY,
               drift != 0 ? ((drift > 0 ? up : down) + reach) / fabs (drift) : INFINITY);
}

double
lab_length_estimate_walk (const LabExperiment *experiment, const LabBag *bag)
{
  gint64 width = (experiment->high == G_MAXINT64 ? 0 : ABS (experiment->high))
                 + (experiment->low == G_MININT64 ? 0 : ABS (experiment->low));

  if (ends_at_once (experiment, bag))
    return 1;
  return fmax (1, fmin (estimate_by_steps (experiment, bag, G_MAXINT64),
                        estimate_by_steps (experiment, bag, MAX (width, 1))));
}

gboolean
lab_length_is_walk_bounded (const LabExperiment *experiment, const LabBag *bag)
{
  gint64 lowest;
  gint64 highest;

  lab_length_find_steps (experiment, bag, &lowest, &highest);
  return lowest > 0 || highest < 0 || ends_at_once (experiment, bag);
}

/* Whether the bag holds too few of a kind for the rule, so that only emptying it ends a trial. */
static gboolean
is_short (const LabExperiment *experiment, const LabBag *bag)
{
  g_autofree guint *needed = g_new0 (guint, experiment->kinds.length);

  for (guint i = 0; i < experiment->n_awaited; i++)
    {
      needed[experiment->awaited[i]] += experiment->times;
      if (needed[experiment->awaited[i]] > lab_bag_weigh (bag, experiment->awaited[i]))
        return TRUE;
    }
  return FALSE;
}

double
lab_length_estimate (const LabExperiment *experiment, const LabBag *bag)
{
  double length = experiment->mean_length > 0 ? experiment->mean_length
                                              : experiment->rule->estimate (experiment, bag);

  if (!bag->keeps_out)
    return length;
  return is_short (experiment, bag) ? (double) bag->total : fmin (length, (double) bag->total);
}

gboolean
lab_length_is_bounded (const LabExperiment *experiment, const LabBag *bag)
{
  return bag->keeps_out || bag->n_present == 1
         || (experiment->rule->is_bounded != NULL
             && experiment->rule->is_bounded (experiment, bag));
}

gboolean
lab_length_is_always_bounded (const LabExperiment *experiment)
{
  for (guint i = 0; i < experiment->last->n_bags; i++)
    if (!lab_length_is_bounded (experiment, &experiment->last->bags[i]))
      return FALSE;
  return TRUE;
}

gboolean
lab_length_can_stray (const LabExperiment *experiment, const LabBag *bag)
{
  gint64 lowest;
  gint64 highest;

  if (experiment->rule->takes != LAB_TAKES_LIMITS || lab_length_is_bounded (experiment, bag))
    return FALSE;
  lab_length_find_steps (experiment, bag, &lowest, &highest);
  return (experiment->low == G_MININT64 && lowest < 0)
         || (experiment->high == G_MAXINT64 && highest > 0);
}
