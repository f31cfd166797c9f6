/** @file
 * Estimates the work of exact odds before it starts. The same expressions are admitted on every
 * computer.
 */
#pragma once

#include "core/exact/shape.h"
#include "core/notation/node.h"

/** What a node takes. */
typedef struct
{
  LabShape shape; /**< Its result. */
  double time;    /**< For it and its operands. */
  double memory;  /**< The most bytes in use at once. */
} LabCost;

/** Estimates a tree.
 * @param node a tree whose bounds were checked
 * @return what counting its odds takes
 */
LabCost lab_cost_of_node (const LabNode *node);

/** Applies the limit on work.
 * @param node a tree whose bounds were checked
 * @return whether its odds can be counted and printed in a few seconds and well under 1 GB
 */
gboolean lab_cost_is_admitted (const LabNode *node);
