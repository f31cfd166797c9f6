#include "core/exact/mix.h"

#include "core/exact/big.h"
#include "core/exact/shape.h"

/* What a row takes beside its arithmetic. This keeps a distribution under a million rows. */
#define TIME_FOR_A_ROW 4000

/* Outcomes in a row that have the same denominator. */
typedef struct
{
  mpz_t total;
  guint end;
} Stretch;

struct LabMix
{
  LabBudget *budget;
  GArray *outcomes;
  GArray *stretches;
};

LabMix *
lab_mix_new (LabBudget *budget)
{
  LabMix mix = { budget, g_array_new (FALSE, FALSE, sizeof (LabWeighted)),
                 g_array_new (FALSE, FALSE, sizeof (Stretch)) };

  return g_memdup2 (&mix, sizeof mix);
}

void
lab_mix_add (LabMix *mix, LabValue value, const char *name, mpz_srcptr weight, mpz_srcptr total)
{
  GArray *stretches = mix->stretches;
  LabWeighted outcome = { value };

  if (mpz_sgn (weight) == 0
      || !lab_budget_spend (mix->budget,
                            TIME_FOR_A_ROW + lab_shape_time_to_print (lab_big_count_bits (total))))
    return;

  if (stretches->len == 0
      || mpz_cmp (g_array_index (stretches, Stretch, stretches->len - 1).total, total) != 0)
    {
      g_array_set_size (stretches, stretches->len + 1);
      mpz_init_set (g_array_index (stretches, Stretch, stretches->len - 1).total, total);
    }
  mpz_init_set (outcome.weight, weight);
  outcome.name = g_strdup (name);
  g_array_append_val (mix->outcomes, outcome);
  g_array_index (stretches, Stretch, stretches->len - 1).end = mix->outcomes->len;
}

static gboolean
bring_to_one_denominator (LabMix *mix)
{
  Stretch *stretches = (Stretch *) mix->stretches->data;
  LabWeighted *outcomes = (LabWeighted *) mix->outcomes->data;
  gboolean is_affordable = lab_budget_spend (mix->budget, 0);
  mpz_t common;

  mpz_init_set_ui (common, 1);
  for (guint i = 0; i < mix->stretches->len && is_affordable; i++)
    {
      double bits = lab_big_count_bits (common);

      mpz_lcm (common, common, stretches[i].total);
      is_affordable = lab_budget_spend (mix->budget, 2 * lab_shape_time_to_multiply (bits, bits));
    }
  is_affordable = is_affordable
                  && lab_shape_count_bytes (mix->outcomes->len, lab_big_count_bits (common))
                         < LAB_SHAPE_MOST_MEMORY / 2;

  for (guint i = 0, row = 0; i < mix->stretches->len && is_affordable; i++)
    {
      mpz_divexact (stretches[i].total, common, stretches[i].total);
      for (; row < stretches[i].end; row++)
        mpz_mul (outcomes[row].weight, outcomes[row].weight, stretches[i].total);
    }
  mpz_clear (common);
  return is_affordable;
}

LabDistribution *
lab_mix_end (LabMix *mix)
{
  LabWeighted *outcomes = (LabWeighted *) mix->outcomes->data;
  LabDistribution *distribution = NULL;

  if (mix->outcomes->len > 0 && bring_to_one_denominator (mix))
    distribution = lab_distribution_new (outcomes, mix->outcomes->len);
  else
    for (guint i = 0; i < mix->outcomes->len; i++)
      {
        mpz_clear (outcomes[i].weight);
        g_free (outcomes[i].name);
      }

  for (guint i = 0; i < mix->stretches->len; i++)
    mpz_clear (g_array_index (mix->stretches, Stretch, i).total);
  g_array_unref (mix->stretches);
  g_array_unref (mix->outcomes);
  g_free (mix);
  return distribution;
}
