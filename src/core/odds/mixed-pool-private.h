/* The sum or the count of the kept dice of a pool, all of whose items are taken. */
#pragma once

#include "core/odds/deal-private.h"

/* In nanoseconds. It grows with the span of the values, however few they are. */
double lab_mixed_pool_estimate (const LabDeal *deal, const LabTerm *term);

/* NULL if it was stopped. */
LabWeights *lab_mixed_pool_count (const LabDeal *deal, const LabTerm *term, LabBudget *budget);
