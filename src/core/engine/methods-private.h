/* The methods that find the exact distribution of the trials from one bag. docs/methods.md tells
 * which is used when. Each returns NULL if the budget runs out. */

#pragma once

#include "core/exact/mix.h"
#include "core/experiment/length.h"

/* The values of an endless distribution are listed until less than one over this is left. */
#define LAB_THIN_REST 1000000

/* What the exact methods spend, which the one in floating point foretells. */
#define LAB_TIME_FOR_A_MOVE 70
#define LAB_TIME_FOR_A_STATE 400
#define LAB_TIME_FOR_A_TERM 200

typedef struct
{
  const LabExperiment *experiment;
  const LabBag *bag;
  guint first; /* The entry that the first draw is known to be, or LAB_NO_KIND */
  LabBudget *budget;

  /* Where the values never end: up to which they must be listed, and whether further until the
   * rest is thin. LAB_VALUE_REST holds what is left. */
  LabValue reach;
  gboolean goes_until_thin;
  gboolean
      wants_parity; /* Then an endless sum is known only up to multiples of 2, and has no rest */
} LabProblem;

typedef enum
{
  LAB_METHOD_FORMULA,
  LAB_METHOD_LAYERS,
  LAB_METHOD_EITHER, /* Layers if they are quick, and else the formula */
  LAB_METHOD_FLOW,
} LabMethod;

static inline LabMethod
lab_choose_method (const LabProblem *problem)
{
  const LabExperiment *experiment = problem->experiment;
  const LabMeasure *measure = experiment->measure;

  if (!lab_length_is_bounded (experiment, problem->bag)
      && (measure->gives != LAB_GIVES_LENGTH || problem->wants_parity))
    return LAB_METHOD_FLOW;
  if (experiment->n_draws == 0 || measure->formula == LAB_FORMULA_NONE
      || experiment->sequence != NULL)
    return LAB_METHOD_LAYERS;
  /* Among many kinds, the states are few if the weights are even. But with each kind's times, they
   * are the partitions of the number of draws, and 60 has nearly a million. */
  return measure->sees & LAB_SEES_TALLY && 2 * problem->bag->length >= experiment->n_draws
                 && (!(measure->sees & LAB_SEES_TIMES) || experiment->n_draws < 60
                     || problem->bag->keeps_out)
             ? LAB_METHOD_EITHER
             : LAB_METHOD_FORMULA;
}

/* For a fixed number of draws, and a measure that names a formula. */
LabDistribution *lab_solve_by_formula (const LabProblem *problem);

/* For trials of bounded length, and for the number of draws of any. */
LabDistribution *lab_solve_by_layers (const LabProblem *problem);

/* For endless trials with putting back, whose measure's growth is known. */
LabDistribution *lab_solve_by_flow (const LabProblem *problem);

/* The exact mean and mean square of a measure that is a plain sum, for the same trials. They must
 * end, or else it spends the whole budget. */
gboolean lab_solve_moments (const LabProblem *problem, mpq_ptr mean, mpq_ptr square);

/* Rows below the first of these are left out of a distribution in floating point, so that chances
 * from the second on are right to nine digits. */
#define LAB_THINNEST_ROW 1e-33
#define LAB_THINNEST_ANSWER 1e-20

/* For all bags, in floating point. It has no rest. Sets the least that the exact methods would
 * spend. */
LabDistribution *lab_solve_in_decimals (const LabExperiment *experiment, LabBudget *budget,
                                        double *exact_work);

/* Replaces each value by its payoff. The rows must reach every value that has one of its own. */
LabDistribution *lab_pay_rows (const LabExperiment *experiment, const LabDistribution *unpaid);

/* Results in order may be too many to list, but those with a payoff of their own are few. */
LabDistribution *lab_pay_orders (const LabExperiment *experiment);
