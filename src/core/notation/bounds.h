/** @file
 * Finds the range of every node, and so the faults that depend on values.
 */
#pragma once

#include "core/notation/node.h"

/** Sets the bounds of every node. Afterwards no roll can overflow or divide by 0.
 * @param root a tree
 * @return the first fault, or one whose code is LAB_SYNTAX_OK
 */
LabSyntaxFault lab_bounds_check (LabNode *root);

/** Bounds one die of a term, with its explosions added in.
 * @param dice a term
 * @return a range that holds all its values
 */
LabFaces lab_bounds_of_die (const LabDice *dice);
