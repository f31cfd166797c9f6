#include "core/engine/chain.h"

#include <math.h>

#include "core/engine/methods-private.h"
#include "core/experiment/measures.h"
#include "core/experiment/rules.h"

#define MOST_WORK 1e8

static double
find_mean_length (LabExperiment counting, LabBudget *budget)
{
  double length = INFINITY;
  mpq_t mean, square;

  counting.measure = lab_measure_get (LAB_MEASURE_DRAWS);
  mpq_inits (mean, square, NULL);
  /* A rare turn into a very long trial hardly moves the mean, but the square shows it. */
  if (lab_solve_moments (&(LabProblem){ &counting, counting.last->bags, LAB_NO_KIND, budget }, mean,
                         square)
      && mpq_get_d (square) < 4.0 * LAB_EXPERIMENT_MAX_MEAN_DRAWS * LAB_EXPERIMENT_MAX_MEAN_DRAWS)
    length = mpq_get_d (mean);
  mpq_clears (mean, square, NULL);
  return length;
}

/* A kind that is sure to come twice is sure to come again and again. */
static double
wait_twice (LabExperiment waiting, guint kind, LabBudget *budget)
{
  waiting.rule = lab_rule_get (LAB_RULE_GOT);
  waiting.awaited = &kind;
  waiting.n_awaited = 1;
  waiting.times = 2;
  return find_mean_length (waiting, budget);
}

double
lab_chain_estimate_length (const LabExperiment *experiment)
{
  double length = find_mean_length (*experiment, &(LabBudget){ MOST_WORK });
  LabBudget budget = { MOST_WORK };

  /* The rule's own states may be too many, where those of the chain are few. */
  if (isfinite (length)
      || !(experiment->rule->takes == LAB_TAKES_KIND || experiment->rule->sees & LAB_SEES_REPEAT))
    return length;
  if (experiment->rule->takes == LAB_TAKES_KIND)
    return experiment->times * wait_twice (*experiment, experiment->awaited[0], &budget);
  length = 0;
  for (guint kind = 0; kind < experiment->kinds.length && isfinite (length); kind++)
    if (experiment->last->bags->weights[kind] > 0)
      length += wait_twice (*experiment, kind, &budget);
  return length;
}
