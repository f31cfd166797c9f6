#pragma once

/**
 * @file
 * Turns dice notation into a checked tree, by the grammar in docs/notation.md.
 */

#include "core/notation/node.h"

/**
 * Parses a whole text, and finds the range of every node. After that no roll can overflow or take
 * too long. A divisor may still be 0 and an amount negative, if their ranges allow it.
 * @param text any bytes
 * @param value what the name of a leading range stands for. Without it, such a tree is left
 * unchecked
 * @param fault receives what is wrong, if anything
 * @return the tree, for lab_node_free(), or NULL on a fault
 */
LabNode *lab_parser_parse (const char *text, const gint64 *value, LabSyntaxFault *fault);

/** Gives the leading range of a tree, or NULL. */
static inline const LabNode *
lab_parser_get_range (const LabNode *root)
{
  return root->kind == LAB_NODE_BLOCK && root->children[0]->kind == LAB_NODE_RANGE
             ? root->children[0]
             : NULL;
}
