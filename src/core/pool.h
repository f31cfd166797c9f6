/** @file
 * Counts the ways for a term of dice to give each value.
 */
#pragma once

#include "core/dice.h"
#include "core/poly.h"

/** Counts a term.
 * @param dice the term
 * @param ways the polynomial 0, which receives weights in proportion to the chances
 * @param progress asked between the steps whether to go on, or NULL
 * @return FALSE if it was stopped
 */
gboolean lab_pool_count (const LabDice *dice, LabPoly *ways, const LabProgress *progress);
