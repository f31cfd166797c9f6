#pragma once

/* Makes many rolls side by side, in loops that the compiler turns into vector instructions. */

#include "core/base/words.h"
#include "core/notation/node.h"

/* Whether every roll of the tree takes the same words for the same dice, unless one is rejected. */
gboolean lab_lanes_suit (const LabNode *root);

/* Gives the totals of the rolls from first on. One that is marked had a word rejected, and is
 * wrong. */
void lab_lanes_roll (const LabNode *root, guint64 seed, guint64 first, gint64 totals[LAB_LANES],
                     guint32 is_rejected[LAB_LANES]);
