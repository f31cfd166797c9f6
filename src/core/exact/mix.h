/** @file
 * Gathers outcomes whose chances have different denominators into one distribution.
 */

#pragma once

#include "core/exact/budget.h"
#include "core/exact/distribution.h"

/** The outcomes so far. */
typedef struct LabMix LabMix;

/** Starts with none. The budget pays for each, with what it will take to print. */
LabMix *lab_mix_new (LabBudget *budget);

/** Adds to an outcome's chance. A weight of 0 adds no row. The name may be NULL. */
void lab_mix_add (LabMix *mix, LabValue value, const char *name, mpz_srcptr weight,
                  mpz_srcptr total);

/** Frees the mix, and gives its distribution, or NULL if it is empty or the budget ran out. */
LabDistribution *lab_mix_end (LabMix *mix);
