#include "core/exact/distribution.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "core/exact/big.h"

#define THIN_TAIL 5e-5
#define FEWEST_ROWS_TO_TRIM 40
#define RAREST_ROUNDED 1e-33

struct LabDistribution
{
  gsize length;
  LabValue *values;
  mpz_ptr weights;
  GPtrArray *names;
  mpz_t total;
  mpq_t mean; /* Not in lowest terms */
  LabChance (*chances)[LAB_N_TAILS];
  LabSummary summary;
};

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

LabChance
lab_chance_make (mpz_srcptr part, mpz_srcptr total)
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
  gboolean has_median = FALSE;
  mpz_t so_far, rest;

  mpz_init (so_far);
  mpz_init_set (rest, self->total);
  self->chances = g_malloc_n (self->length, sizeof *self->chances);
  for (gsize i = 0; i < self->length; i++)
    {
      self->chances[i][LAB_TAIL_EXACTLY] = lab_chance_make (self->weights + i, self->total);
      self->chances[i][LAB_TAIL_AT_LEAST] = lab_chance_make (rest, self->total);
      mpz_add (so_far, so_far, self->weights + i);
      mpz_sub (rest, rest, self->weights + i);
      self->chances[i][LAB_TAIL_AT_MOST] = lab_chance_make (so_far, self->total);

      if (!has_median && mpz_cmp (so_far, rest) >= 0)
        {
          self->summary.median = self->values[i];
          has_median = TRUE;
        }
    }
  mpz_clears (so_far, rest, NULL);
}

/* The sums run over the values times their common denominator. */
static void
find_moments (LabDistribution *self)
{
  mpz_t value, product, first, second, unit;
  double ratio;
  long power;

  mpz_inits (value, product, first, second, NULL);
  mpz_init_set_ui (unit, 1);
  for (gsize i = 0; i < self->length; i++)
    mpz_lcm (unit, unit, LAB_BIG (self->values[i].divisor));
  for (gsize i = 0; i < self->length; i++)
    {
      mpz_divexact (value, unit, LAB_BIG (self->values[i].divisor));
      mpz_mul (value, value, LAB_BIG (self->values[i].number));
      mpz_mul (product, self->weights + i, value);
      mpz_add (first, first, product);
      mpz_addmul (second, product, value);
    }
  mpz_mul (unit, unit, self->total);
  mpq_set_num (self->mean, first);
  mpq_set_den (self->mean, unit);
  ratio = find_ratio (first, unit, &power);
  self->summary.mean = scale (ratio, power, &self->summary.mean_exponent);

  mpz_mul (second, second, self->total);
  mpz_submul (second, first, first);
  mpz_mul (product, unit, unit);
  ratio = find_ratio (second, product, &power);
  self->summary.standard_deviation =
      scale (sqrt (ldexp (ratio, (int) (power % 2))), power / 2, &self->summary.deviation_exponent);
  mpz_clears (value, product, first, second, unit, NULL);
}

static LabDistribution *
allocate (gsize capacity)
{
  LabDistribution *self = g_atomic_rc_box_new0 (LabDistribution);

  self->values = g_new (LabValue, capacity);
  self->weights = g_malloc_n (capacity, sizeof (mpz_t));
  self->names = g_ptr_array_new_with_free_func (g_free);
  mpz_init (self->total);
  mpq_init (self->mean);
  return self;
}

/* Takes the weight, and leaves 0 in its place. */
static void
append (LabDistribution *self, LabValue value, mpz_ptr weight)
{
  mpz_add (self->total, self->total, weight);
  self->values[self->length] = value;
  mpz_init (self->weights + self->length);
  mpz_swap (self->weights + self->length++, weight);
}

static LabDistribution *
finish (LabDistribution *self)
{
  g_assert (self->length > 0);

  self->summary.min = self->values[0];
  self->summary.max = self->values[self->length - 1];
  find_chances (self);
  if (lab_value_is_number (self->values[0]))
    find_moments (self);
  return self;
}

static int
compare_outcomes (const void *a, const void *b)
{
  return lab_value_compare (((const LabWeighted *) a)->value, ((const LabWeighted *) b)->value);
}

LabDistribution *
lab_distribution_new (LabWeighted *outcomes, gsize n_outcomes)
{
  LabDistribution *self = allocate (n_outcomes);

  qsort (outcomes, n_outcomes, sizeof *outcomes, compare_outcomes);
  for (LabWeighted *outcome = outcomes; outcome < outcomes + n_outcomes; outcome++)
    {
      if (outcome + 1 < outcomes + n_outcomes && lab_value_equal (outcome->value, outcome[1].value))
        mpz_add (outcome[1].weight, outcome[1].weight, outcome->weight);
      else
        {
          append (self, outcome->value, outcome->weight);
          g_ptr_array_add (self->names, g_steal_pointer (&outcome->name));
        }
      mpz_clear (outcome->weight);
      g_free (outcome->name);
    }
  return finish (self);
}

LabDistribution *
lab_distribution_new_from_weights (LabWeights *weights)
{
  LabDistribution *self = allocate (weights->length);

  for (gsize i = 0; i < weights->length; i++)
    append (self, lab_value_whole (weights->values[i]), weights->weights + i);
  return finish (self);
}

LabDistribution *
lab_distribution_new_rounded (LabWeights *weights)
{
  LabDistribution *self;

  lab_weights_round (weights, RAREST_ROUNDED);
  self = lab_distribution_new_from_weights (weights);
  self->summary.is_rounded = TRUE;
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

  for (gsize i = 0; i < self->length; i++)
    mpz_clear (self->weights + i);
  g_free (self->weights);
  g_free (self->values);
  g_ptr_array_unref (self->names);
  mpz_clear (self->total);
  mpq_clear (self->mean);
  g_free (self->chances);
}

void
lab_distribution_unref (LabDistribution *distribution)
{
  g_atomic_rc_box_release_full (distribution, clear_distribution);
}

LabSummary
lab_distribution_get_summary (const LabDistribution *distribution)
{
  return distribution->summary;
}

gsize
lab_distribution_get_length (const LabDistribution *distribution)
{
  return distribution->length;
}

LabValue
lab_distribution_get_value (const LabDistribution *distribution, gsize row)
{
  return distribution->values[row];
}

const char *
lab_distribution_get_name (const LabDistribution *distribution, gsize row)
{
  return row < distribution->names->len ? g_ptr_array_index (distribution->names, row) : NULL;
}

LabChance
lab_distribution_get_chance (const LabDistribution *distribution, gsize row, LabTail tail)
{
  return distribution->chances[row][tail];
}

LabRows
lab_distribution_find (const LabDistribution *distribution, LabTail tail, LabValue value)
{
  return lab_values_find (distribution->values, distribution->length, tail, value);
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

mpz_srcptr
lab_distribution_get_weight (const LabDistribution *distribution, gsize row)
{
  return distribution->weights + row;
}

mpz_srcptr
lab_distribution_get_total (const LabDistribution *distribution)
{
  return distribution->total;
}

void
lab_distribution_find_mean (const LabDistribution *distribution, mpq_ptr mean)
{
  mpq_set_num (mean, mpq_numref (distribution->mean));
  mpq_set_den (mean, mpq_denref (distribution->mean));
  mpq_canonicalize (mean);
}

void
lab_distribution_add_up (const LabDistribution *distribution, LabRows rows, mpq_ptr chance)
{
  mpq_set_ui (chance, 0, 1);
  for (gsize row = rows.first; row < rows.end; row++)
    mpz_add (mpq_numref (chance), mpq_numref (chance), distribution->weights + row);
  mpq_set_den (chance, distribution->total);
  mpq_canonicalize (chance);
}

char *
lab_distribution_dup_fraction (const LabDistribution *distribution, LabRows rows)
{
  mpq_t fraction;
  char *text;

  mpq_init (fraction);
  lab_distribution_add_up (distribution, rows, fraction);
  text = lab_big_dup_text (fraction);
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
  const LabValue *values = distribution->values;
  gsize length = distribution->length;
  LabRows body = { 0, length };

  while (is_thin (distribution->chances[body.first][LAB_TAIL_AT_MOST]))
    body.first++;
  while (is_thin (distribution->chances[body.end - 1][LAB_TAIL_AT_LEAST]))
    body.end--;

  if (length < FEWEST_ROWS_TO_TRIM
      || lab_value_to_double (values[body.end - 1]) - lab_value_to_double (values[body.first])
             > 0.75 * (lab_value_to_double (values[length - 1]) - lab_value_to_double (values[0])))
    return (LabRows){ 0, length };
  return body;
}
