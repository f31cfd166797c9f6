/* Walks a tree exactly: every possible value, with a whole weight in proportion to its chance. */
#pragma once

#include "core/exact/weights.h"
#include "core/notation/node.h"

/* The tree's bounds were checked. lab_cost_of_node() tells beforehand how long this takes. Returns
 * NULL if it was stopped. */
LabWeights *lab_ways_of_node (const LabNode *node, const LabProgress *progress);
