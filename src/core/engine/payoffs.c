/* The theory of an experiment with payoffs, from that of the same without them. */

#include <math.h>

#include "core/engine/methods-private.h"
#include "core/engine/orders-private.h"

LabDistribution *
lab_pay_rows (const LabExperiment *experiment, const LabDistribution *unpaid)
{
  LabBudget budget = { INFINITY };
  LabMix *mix = lab_mix_new (&budget);

  for (gsize row = 0; row < lab_distribution_get_length (unpaid); row++)
    lab_mix_add (mix, lab_experiment_pay (experiment, lab_distribution_get_value (unpaid, row)),
                 NULL, lab_distribution_get_weight (unpaid, row),
                 lab_distribution_get_total (unpaid));
  return lab_mix_end (mix);
}

LabDistribution *
lab_pay_orders (const LabExperiment *experiment)
{
  LabBudget budget = { INFINITY };
  LabMix *mix = lab_mix_new (&budget);
  mpq_t chance, rest;

  mpq_inits (chance, rest, NULL);
  mpq_set_ui (rest, 1, 1);
  for (guint i = 0; i < experiment->payoffs->len; i++)
    {
      const LabNamedValue *payoff = &g_array_index (experiment->payoffs, LabNamedValue, i);

      lab_orders_find_chance (experiment->unpaid, payoff->order, chance);
      lab_mix_add (mix, payoff->amount, NULL, mpq_numref (chance), mpq_denref (chance));
      mpq_sub (rest, rest, chance);
    }
  lab_mix_add (mix, experiment->other_payoff, NULL, mpq_numref (rest), mpq_denref (rest));
  mpq_clears (chance, rest, NULL);
  return lab_mix_end (mix);
}
