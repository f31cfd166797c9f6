#include "core/base/fairness.h"

#include <math.h>

#include "core/base/multinomial.h"
#include "core/base/stats.h"

#define MIN_EXPECTED 5
#define DOUBTFUL_BELOW 0.05
#define UNEVEN_BELOW 0.001
#define POWER 0.8

/* Below this, the curve's p-value is surely under the lowest level too. */
#define SURELY_UNEVEN_BELOW 1e-9
/* From this many expected results on, the curve is nearer the truth than an estimate. */
#define AMPLE_EXPECTED 100
/* Past so many outcomes, a rough estimate is quicker than adding up. */
#define MOST_ROUGH_SUM 6

typedef struct
{
  double count;
  double expected;
} Class;

static gboolean
is_full (Class class)
{
  return class.expected >= MIN_EXPECTED - 1e-9;
}

static void
pour (Class *class, Class more)
{
  *class = (Class){ class->count + more.count, class->expected + more.expected };
}

static Class
get_class (LabSample sample, guint index, double rolls)
{
  return (Class){ (double) sample.counts[index],
                  sample.chances != NULL ? rolls * sample.chances[index] : rolls / sample.length };
}

/* The classes grow toward the likeliest outcome, which takes what is left over. But a rare name
 * rather joins the rarer ones than a common one. Returns the number of classes. */
static guint
pool (LabSample sample, double rolls, Class *classes)
{
  guint peak = 0;
  guint n_classes = 1;

  for (guint i = 0; i < sample.length; i++)
    peak =
        sample.are_names || get_class (sample, i, 1).expected > get_class (sample, peak, 1).expected
            ? i
            : peak;
  classes[0] = get_class (sample, peak, rolls);
  for (guint side = 0; side < 2; side++)
    {
      Class open = { 0, 0 };

      for (guint i = side == 0 ? 0 : sample.length - 1; i != peak; i = side == 0 ? i + 1 : i - 1)
        {
          gboolean is_last_rare =
              sample.are_names && n_classes > 1 && is_full (get_class (sample, i + 1, rolls));

          pour (&open, get_class (sample, i, rolls));
          if (is_full (open))
            classes[n_classes++] = open;
          else if (is_last_rare)
            pour (&classes[n_classes - 1], open);
          else
            continue;
          open = (Class){ 0, 0 };
        }
      pour (&classes[0], open);
    }
  if (n_classes > 1 && !is_full (classes[0]))
    pour (&classes[0], classes[--n_classes]);
  return n_classes;
}

LabFairness
lab_fairness_measure (LabSample sample)
{
  g_autofree Class *classes = g_new (Class, sample.length);
  LabFairness test = { .sides = sample.length };
  gboolean pools = sample.chances != NULL && sample.length > 2;
  guint64 enough = (guint64) MIN_EXPECTED * sample.length;
  guint n_classes = sample.length;

  for (guint i = 0; i < sample.length; i++)
    test.rolls += sample.counts[i];
  for (guint i = 0; i < sample.length && test.rolls > 0; i++)
    test.mean += (i + 1) * (double) sample.counts[i] / (double) test.rolls;
  if (pools)
    n_classes = pool (sample, (double) test.rolls, classes);
  for (guint i = 0; i < n_classes && test.rolls > 0; i++)
    {
      Class class = pools ? classes[i] : get_class (sample, i, (double) test.rolls);

      test.chi_square +=
          (class.count - class.expected) * (class.count - class.expected) / class.expected;
    }
  test.df = MAX (n_classes - 1, 1);
  test.p_value = lab_stats_chi_square_tail (test.chi_square, test.df);

  /* With one class, the least number of rolls that makes two is found bit by bit. */
  test.rolls_needed = pools ? n_classes < 2 : enough - MIN (enough, test.rolls);
  for (guint64 step = G_GUINT64_CONSTANT (1) << 50; n_classes < 2 && step > 0; step /= 2)
    if (pool (sample, (double) (test.rolls + test.rolls_needed - 1 + step), classes) < 2)
      test.rolls_needed += step;
  return test;
}

static LabVerdict
get_verdict (double p_value)
{
  return p_value >= DOUBTFUL_BELOW ? LAB_VERDICT_CONSISTENT
         : p_value >= UNEVEN_BELOW ? LAB_VERDICT_DOUBTFUL
                                   : LAB_VERDICT_UNEVEN;
}

static double
find_exact_p_value (const LabMultinomial *test, gboolean may_estimate, gboolean is_rough,
                    guint64 *n_samples, const LabProgress *progress)
{
  static const double levels[] = { DOUBTFUL_BELOW, UNEVEN_BELOW, 0 };
  double p_value = is_rough && may_estimate && test->length > MOST_ROUGH_SUM
                       ? NAN
                       : lab_multinomial_add_up (test);

  return isnan (p_value) && may_estimate
             ? lab_multinomial_estimate (test, levels, is_rough, n_samples, progress)
             : p_value;
}

LabFairness
lab_fairness_judge (LabSample sample, const LabProgress *progress)
{
  LabFairness test = lab_fairness_measure (sample);
  g_autofree double *chances = g_new (double, sample.length);
  LabMultinomial exact = { sample.counts, chances, sample.length, LAB_DISTANCE_RARITY };
  double least = INFINITY;

  for (guint i = 0; i < sample.length; i++)
    {
      chances[i] = get_class (sample, i, 1).expected;
      least = fmin (least, chances[i] * (double) test.rolls);
    }
  test.verdict_p_value = test.p_value;
  if (sample.length == 2)
    {
      test.method = LAB_METHOD_BINOMIAL;
      test.verdict_p_value = lab_stats_binomial_test (sample.counts[0], test.rolls, chances[0]);
    }
  else if (!is_full ((Class){ 0, least }))
    {
      test.method = LAB_METHOD_MULTINOMIAL;
      test.verdict_p_value =
          find_exact_p_value (&exact, TRUE, sample.is_rough, &test.n_samples, progress);
    }
  /* The curve is only near the truth. It gives 4.68% for the counts 3, 3 and 10, whose true chance
   * is 6.15%. */
  else if (test.p_value < DOUBTFUL_BELOW && test.p_value > SURELY_UNEVEN_BELOW)
    {
      guint64 n_samples = 0;
      double p_value;

      exact.distance = LAB_DISTANCE_CHI_SQUARE;
      p_value = find_exact_p_value (&exact, least < AMPLE_EXPECTED, sample.is_rough, &n_samples,
                                    progress);
      if (p_value > test.p_value && get_verdict (p_value) != get_verdict (test.p_value))
        {
          test.method = LAB_METHOD_EXACT_CHI_SQUARE;
          test.verdict_p_value = p_value;
          test.n_samples = n_samples;
        }
    }
  test.verdict = get_verdict (test.verdict_p_value);
  if (test.verdict == LAB_VERDICT_CONSISTENT && test.rolls_needed > 0)
    test.verdict = LAB_VERDICT_TOO_FEW;
  return test;
}

gboolean
lab_fairness_stands_out (const LabFairness *test, guint64 count, double chance)
{
  return lab_stats_binomial_tail (count, test->rolls, chance) < DOUBTFUL_BELOW / test->sides;
}

/* The chance that the test notices a face that came so often. The statistic is that face's own part
 * plus the scatter among the others, which is a chi-square with one degree of freedom less. */
static double
get_chance_of_notice (const LabFairness *test, double count, double critical)
{
  double n = (double) test->rolls;
  double expected = n / test->sides;
  double own = (count - expected) * (count - expected) / (expected * (1 - 1.0 / test->sides));

  if (test->sides == 2)
    return lab_stats_binomial_tail ((guint64) count, test->rolls, 0.5) < DOUBTFUL_BELOW;
  return own >= critical ? 1
                         : lab_stats_chi_square_tail (
                             (critical - own) * (n - expected) / (n - count), test->df - 1);
}

double
lab_fairness_noticeable_share (const LabFairness *test)
{
  enum
  {
    HALVINGS = 20,
    N_POINTS = 400
  };
  double n = (double) test->rolls;
  double fair = 1.0 / test->sides;
  LabInterval critical = { 0, 2 * test->df + 10 };
  LabInterval share;
  double chances[N_POINTS];
  double first = floor (fmax (0, n * fair - 6 * sqrt (n * fair)));
  double step;

  for (int i = 0; i < HALVINGS; i++)
    {
      double middle = (critical.low + critical.high) / 2;

      if (lab_stats_chi_square_tail (middle, test->df) > DOUBTFUL_BELOW)
        critical.low = middle;
      else
        critical.high = middle;
    }
  /* The counts that matter lie within these points, whatever the share is. */
  step = ceil ((16 + 2 * sqrt (critical.high)) * sqrt (n * fair) / N_POINTS);
  share = (LabInterval){ fair, fmin (1, fair + 0.6 * N_POINTS * step / n) };
  for (int j = 0; j < N_POINTS && first + j * step <= n; j++)
    chances[j] = get_chance_of_notice (test, first + j * step, critical.high);
  for (int i = 0; i < HALVINGS; i++)
    {
      double middle = (share.low + share.high) / 2;
      double missed = 0;

      for (int j = 0; j < N_POINTS && first + j * step <= n; j++)
        missed += step * lab_stats_binomial_chance (first + j * step, n, middle) * (1 - chances[j]);
      if (missed > 1 - POWER)
        share.low = middle;
      else
        share.high = middle;
    }
  return share.high;
}
