/** @file
 * Counts the ways for a term of dice to give each value.
 */
#pragma once

#include "core/notation/term.h"
#include "core/exact/poly.h"

/** Counts a term.
 * @param dice the term
 * @param ways the polynomial 0, which receives weights in proportion to the chances
 * @param progress asked between the steps whether to go on, or NULL
 * @return FALSE if it was stopped
 */
gboolean lab_pool_count (const LabDice *dice, LabPoly *ways, const LabProgress *progress);
