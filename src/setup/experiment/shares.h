/* Weights that are probabilities, as a textbook prints them: 0.35, 7/20 or 35%. */

#pragma once

#include "setup/experiment/experiment.h"

typedef enum
{
  LAB_SHARES_AS_TYPED,
  LAB_SHARES_AS_FRACTIONS,
  LAB_SHARES_AS_DECIMALS,
  LAB_SHARES_AS_PERCENTAGES,
} LabShareForm;

/* What the set-up's bags are written in. Never LAB_SHARES_AS_TYPED. */
LabShareForm lab_shares_find_form (const LabExperimentSetup *setup);

/* After a row was given a probability, gives the rest to the last row; or of two, to a first that
 * has none yet.
 * Returns FALSE if some other row has no probability, or if no rest is left. */
gboolean lab_shares_give_rest (GArray *rows, guint edited);

/* One minus the sum, if some weight is a decimal or a fraction below 1; and else 0. */
double lab_shares_find_missing (const GArray *rows);
