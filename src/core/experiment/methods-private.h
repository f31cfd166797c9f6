/* The methods that find the exact distribution of the trials from one bag. docs/methods.md tells
 * which is used when. Each returns NULL if the budget runs out. */

#pragma once

#include "core/exact/mix.h"
#include "core/experiment/experiment.h"

/* The values of an endless distribution are listed until less than one over this is left. */
#define LAB_THIN_REST 1000000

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
} LabProblem;

/* For a fixed number of draws, and a measure that names a formula. */
LabDistribution *lab_solve_by_formula (const LabProblem *problem);

/* For trials of bounded length, and for the number of draws of any. */
LabDistribution *lab_solve_by_layers (const LabProblem *problem);

/* For endless trials with putting back, whose measure's growth is known. */
LabDistribution *lab_solve_by_flow (const LabProblem *problem);

/* The exact mean and mean square of a measure that is a plain sum, for the same trials. */
gboolean lab_solve_moments (const LabProblem *problem, mpq_ptr mean, mpq_ptr square);
