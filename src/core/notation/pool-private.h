/** @file
 * Counts the ways for a term of dice to give each value.
 */
#pragma once

#include "core/exact/poly.h"
#include "core/notation/term.h"

/** Counts a term.
 * @param ways the polynomial 0, which receives weights in proportion to the chances
 * @param progress asked between the steps whether to go on, or NULL
 * @return FALSE if it was stopped
 */
gboolean lab_pool_count (const LabTerm *term, LabPoly *ways, const LabProgress *progress);
