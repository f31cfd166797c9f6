#pragma once

/* Counts the ways for a term of dice to give each value. These return FALSE if they were stopped.
 */

#include "core/exact/weights.h"
#include "core/notation/term.h"

/* Fills the polynomial 0 with one throw, once its rerolls are done. Rolled faces are given as a
 * list. */
void lab_pool_weigh_faces (const LabTerm *term, const LabWeights *listed, LabPoly *faces);

/* Fills the polynomial 0 with one die, with its explosions added in. */
gboolean lab_pool_count_die (const LabTerm *term, const LabPoly *faces, LabPoly *die,
                             const LabProgress *progress);

/* Fills the polynomial 0 with the whole term. Only one that keeps all its dice can be rounded. */
gboolean lab_pool_count (const LabTerm *term, const LabPoly *faces, gboolean rounds, LabPoly *ways,
                         const LabProgress *progress);
