/** @file
 * Evaluates a tree exactly: every possible value, with a whole weight in proportion to its chance.
 */
#pragma once

#include <gmp.h>

#include "core/notation/node.h"
#include "core/base/progress.h"

/** The possible values of a node. */
typedef struct
{
  gsize length;    /**< How many there are. */
  gint64 *values;  /**< Rising. */
  mpz_ptr weights; /**< All above 0. */
} LabWeights;

/** Evaluates a tree. lab_cost_of_node() tells beforehand how long that takes.
 * @param node a tree whose bounds were checked
 * @param progress asked between the steps whether to go on, or NULL
 * @return the values, for lab_weights_free(), or NULL if it was stopped
 */
LabWeights *lab_weights_of_node (const LabNode *node, const LabProgress *progress);

/** Frees values.
 * @param weights the values
 */
void lab_weights_free (LabWeights *weights);

/** Adds up weights.
 * @param weights the values
 * @param first the index of the first to add
 * @param end the index after the last
 * @param sum receives the sum
 */
void lab_weights_sum (const LabWeights *weights, gsize first, gsize end, mpz_ptr sum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabWeights, lab_weights_free)
