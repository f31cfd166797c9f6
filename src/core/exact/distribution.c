#include "core/exact/distribution.h"

#include <float.h>
#include <math.h>

#include "core/notation/cost.h"
#include "core/exact/weights.h"

#define THIN_TAIL 5e-5
#define FEWEST_ROWS_TO_TRIM 40

struct LabDistribution
{
  LabExpression *expression;
  LabWeights *weights;
  mpz_t total;
  LabChance (*chances)[LAB_N_TAILS];
  LabSummary summary;
};

gboolean
lab_distribution_is_feasible (const LabExpression *expression)
{
  return lab_cost_is_admitted (lab_expression_get_root (expression));
}

/* Ratio × 2^power, with a power of ten taken out where a double would underflow. */
static double
scale (double ratio, long power, int *exponent)
{
  long double digits;

  *exponent = 0;
  if (power > DBL_MIN_EXP + 32 || ratio == 0)
    return ldexp (ratio, (int) power);

  digits = log10l (fabs (ratio)) + power * log10l (2);
  *exponent = (int) floorl (digits);
  return copysign ((double) powl (10, digits - *exponent), ratio);
}

/* The quotient is the result × 2^power. */
static double
find_ratio (mpz_srcptr numerator, mpz_srcptr denominator, long *power)
{
  long bottom_power;
  double ratio = mpz_get_d_2exp (power, numerator) / mpz_get_d_2exp (&bottom_power, denominator);

  *power -= bottom_power;
  return ratio;
}

static LabChance
divide (mpz_srcptr part, mpz_srcptr total)
{
  long power;
  double ratio = find_ratio (part, total, &power);
  LabChance chance;

  chance.value = scale (ratio, power, &chance.exponent);
  if (chance.exponent == 0)
    chance.value = fmin (chance.value, mpz_cmp (part, total) < 0 ? 1 - DBL_EPSILON : 1);
  return chance;
}

static void
find_chances (LabDistribution *self)
{
  const LabWeights *weights = self->weights;
  gboolean has_median = FALSE;
  mpz_t so_far, rest;

  mpz_init (so_far);
  mpz_init_set (rest, self->total);
  self->chances = g_malloc_n (weights->length, sizeof *self->chances);
  for (gsize i = 0; i < weights->length; i++)
    {
      self->chances[i][LAB_TAIL_EXACTLY] = divide (weights->weights + i, self->total);
      self->chances[i][LAB_TAIL_AT_LEAST] = divide (rest, self->total);
      mpz_add (so_far, so_far, weights->weights + i);
      mpz_sub (rest, rest, weights->weights + i);
      self->chances[i][LAB_TAIL_AT_MOST] = divide (so_far, self->total);

      if (!has_median && mpz_cmp (so_far, rest) >= 0)
        {
          self->summary.median = weights->values[i];
          has_median = TRUE;
        }
    }
  mpz_clears (so_far, rest, NULL);
}

/* A long may have only 32 bits. */
static void
set_int64 (mpz_ptr number, gint64 value)
{
  guint64 magnitude = value < 0 ? -(guint64) value : (guint64) value;

  mpz_import (number, 1, 1, sizeof magnitude, 0, 0, &magnitude);
  if (value < 0)
    mpz_neg (number, number);
}

static void
find_moments (LabDistribution *self)
{
  const LabWeights *weights = self->weights;
  mpz_t value, product, first, second;
  double ratio;
  long power;

  mpz_inits (value, product, first, second, NULL);
  for (gsize i = 0; i < weights->length; i++)
    {
      set_int64 (value, weights->values[i]);
      mpz_mul (product, weights->weights + i, value);
      mpz_add (first, first, product);
      mpz_addmul (second, product, value);
    }
  ratio = find_ratio (first, self->total, &power);
  self->summary.mean = scale (ratio, power, &self->summary.mean_exponent);

  mpz_mul (second, second, self->total);
  mpz_submul (second, first, first);
  mpz_mul (product, self->total, self->total);
  ratio = find_ratio (second, product, &power);
  self->summary.standard_deviation =
      scale (sqrt (ldexp (ratio, (int) (power % 2))), power / 2, &self->summary.deviation_exponent);
  mpz_clears (value, product, first, second, NULL);
}

LabDistribution *
lab_distribution_new (LabExpression *expression, const LabProgress *progress)
{
  LabWeights *weights = lab_weights_of_node (lab_expression_get_root (expression), progress);
  LabDistribution *self;

  if (weights == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (LabDistribution);
  self->expression = lab_expression_ref (expression);
  self->weights = weights;
  self->summary.min = weights->values[0];
  self->summary.max = weights->values[weights->length - 1];
  mpz_init (self->total);
  lab_weights_sum (weights, 0, weights->length, self->total);
  find_chances (self);
  find_moments (self);
  return self;
}

LabDistribution *
lab_distribution_ref (LabDistribution *distribution)
{
  return g_atomic_rc_box_acquire (distribution);
}

static void
clear_distribution (gpointer data)
{
  LabDistribution *self = data;

  lab_expression_unref (self->expression);
  lab_weights_free (self->weights);
  mpz_clear (self->total);
  g_free (self->chances);
}

void
lab_distribution_unref (LabDistribution *distribution)
{
  g_atomic_rc_box_release_full (distribution, clear_distribution);
}

const LabExpression *
lab_distribution_get_expression (const LabDistribution *distribution)
{
  return distribution->expression;
}

LabSummary
lab_distribution_get_summary (const LabDistribution *distribution)
{
  return distribution->summary;
}

gsize
lab_distribution_get_length (const LabDistribution *distribution)
{
  return distribution->weights->length;
}

gint64
lab_distribution_get_value (const LabDistribution *distribution, gsize row)
{
  return distribution->weights->values[row];
}

LabChance
lab_distribution_get_chance (const LabDistribution *distribution, gsize row, LabTail tail)
{
  return distribution->chances[row][tail];
}

LabRows
lab_distribution_find (const LabDistribution *distribution, LabTail tail, gint64 value)
{
  const LabWeights *weights = distribution->weights;
  gsize first = 0;
  gsize end = weights->length;

  while (first < end)
    {
      gsize middle = (first + end) / 2;

      if (weights->values[middle] < value)
        first = middle + 1;
      else
        end = middle;
    }
  end += first < weights->length && weights->values[first] == value;
  return (LabRows){ tail == LAB_TAIL_AT_MOST ? 0 : first,
                    tail == LAB_TAIL_AT_LEAST ? weights->length : end };
}

LabChance
lab_distribution_get_chance_of (const LabDistribution *distribution, LabRows rows)
{
  if (rows.first == rows.end)
    return (LabChance){ 0, 0 };
  if (rows.first == 0)
    return distribution->chances[rows.end - 1][LAB_TAIL_AT_MOST];
  return distribution
      ->chances[rows.first][rows.end - rows.first == 1 ? LAB_TAIL_EXACTLY : LAB_TAIL_AT_LEAST];
}

char *
lab_distribution_dup_fraction (const LabDistribution *distribution, LabRows rows)
{
  char *text = g_malloc (2 * mpz_sizeinbase (distribution->total, 10) + 3);
  mpq_t fraction;

  mpq_init (fraction);
  lab_weights_sum (distribution->weights, rows.first, rows.end, mpq_numref (fraction));
  mpq_set_den (fraction, distribution->total);
  mpq_canonicalize (fraction);
  mpq_get_str (text, 10, fraction);
  mpq_clear (fraction);
  return text;
}

static gboolean
is_thin (LabChance chance)
{
  return chance.exponent != 0 || chance.value < THIN_TAIL;
}

LabRows
lab_distribution_find_body (const LabDistribution *distribution)
{
  const gint64 *values = distribution->weights->values;
  gsize length = distribution->weights->length;
  LabRows body = { 0, length };

  while (is_thin (distribution->chances[body.first][LAB_TAIL_AT_MOST]))
    body.first++;
  while (is_thin (distribution->chances[body.end - 1][LAB_TAIL_AT_LEAST]))
    body.end--;

  if (length < FEWEST_ROWS_TO_TRIM
      || (double) values[body.end - 1] - (double) values[body.first]
             > 0.75 * ((double) values[length - 1] - (double) values[0]))
    return (LabRows){ 0, length };
  return body;
}
