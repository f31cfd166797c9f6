/** @file
 * The tree of a dice expression.
 */
#pragma once

#include "core/notation/operators.h"
#include "core/notation/syntax.h"
#include "core/notation/term.h"

/** What a node is. */
typedef enum
{
  LAB_NODE_NUMBER,    /**< A constant. */
  LAB_NODE_TERM,      /**< Dice. */
  LAB_NODE_OPERATION, /**< An operator with its operands. */
} LabNodeKind;

/** A node. */
typedef struct LabNode
{
  LabNodeKind kind;          /**< What it is. */
  guint start;               /**< Its first character in the text, from 0. */
  guint end;                 /**< The character after its last. */
  guint n_children;          /**< How many operands it has. */
  struct LabNode **children; /**< Those, from left to right. */
  gint64 number;             /**< For a constant. */
  LabTerm term;              /**< For a term. */
  LabOperatorId operator_id; /**< For an operation. */
  LabBounds bounds;          /**< Its range, once the expression is checked. */
} LabNode;

/** Makes a node without children. */
LabNode *lab_node_new (LabNodeKind kind, guint start);

/** Appends an operand, which the node then owns. */
void lab_node_add_child (LabNode *node, LabNode *child);

/** Frees a tree. */
void lab_node_free (LabNode *node);

/** Counts how often an operation applies its operator, starting from its first child. */
guint lab_node_count_steps (const LabNode *node);

/** Gives the right operand of one of those steps, or NULL for an operator that takes only one. */
const LabNode *lab_node_get_operand (const LabNode *node, guint step);

/** Tells whether a node asks a question of yes or no. */
gboolean lab_node_is_comparison (const LabNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabNode, lab_node_free)
