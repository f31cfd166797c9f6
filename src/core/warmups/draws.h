/** @file
 * The warm-up that draws one number at a time.
 */
#pragma once

#include "core/base/random.h"

/** The numbers that were drawn so far. */
typedef struct LabDraws LabDraws;

/** Starts with no numbers.
 * @param random their source
 * @return the list, for lab_draws_free()
 */
LabDraws *lab_draws_new (LabRandom random);

/** Frees the list. */
void lab_draws_free (LabDraws *draws);

/** Draws exactly one more number.
 * @param low the lowest that it can be
 * @return FALSE, and draws none, if low is above high
 */
gboolean lab_draws_draw (LabDraws *draws, gint32 low, gint32 high);

/** Lists the numbers.
 * @param n_numbers receives how many there are
 * @return the list's own numbers, the earliest first
 */
const gint32 *lab_draws_get_numbers (const LabDraws *draws, guint *n_numbers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabDraws, lab_draws_free)
