#pragma once

/**
 * @file
 * The tree of a dice expression.
 */

#include "core/notation/hand.h"
#include "core/notation/operators.h"
#include "core/notation/syntax.h"

/** What a node is. */
typedef enum
{
  LAB_NODE_NUMBER,    /**< A constant. */
  LAB_NODE_RANGE,     /**< Constants in a list, or the values of a leading range. */
  LAB_NODE_TERM,      /**< Dice. If it has children, they are its faces. */
  LAB_NODE_LIST,      /**< A pool of its children. With an amount, so many are drawn from them. */
  LAB_NODE_BLOCK,     /**< Names its first child for its second. */
  LAB_NODE_NAME,      /**< A use of a name. */
  LAB_NODE_SET,       /**< Asks its child for sets, runs or kinds. */
  LAB_NODE_CHOICE,    /**< Its second child if the first is not 0, else its third. */
  LAB_NODE_OPERATION, /**< An operator with its operands. */
} LabNodeKind;

/** A node. The fields from `consumer` on are known once the tree is checked. */
typedef struct LabNode
{
  LabNodeKind kind; /**< What it is. */
  guint start;      /**< Its first character in the text, from 0. */
  guint end;        /**< The character after its last. */
  guint mark;       /**< Where a name ends, or where a term's keep or a range's values start. */
  guint n_children; /**< How many operands it has. */
  struct LabNode **children; /**< Those, from left to right. */
  struct LabNode *amount;    /**< The rolled number of dice, or of items to draw; or NULL. */
  struct LabNode *target;    /**< The rolled number that a count tests against, or NULL. */
  gint64 number;             /**< A constant, or the first of a range. */
  gint64 last;               /**< The last of a range. */
  guint copies;              /**< How often an item is in its list. */
  LabTerm term;              /**< Dice. A list and a name have only its keep and its count. */
  LabOperatorId operator_id; /**< For an operation, and for what stood alone in max or min. */
  gboolean stood_alone;      /**< Whether it did. */
  LabAskKind ask;            /**< For a set. */
  struct LabNode *block;     /**< The block that defined a name. */
  guint slot;                /**< A block's number among all those of the tree. */

  struct LabNode *consumer; /**< The set or the block that takes it as a pool, or NULL. */
  GPtrArray *uses;          /**< The names that refer to a block. */
  gboolean is_inline; /**< Whether a block's name is used so little that it need not be held. */
  gboolean is_random; /**< Whether it rolls anything, once the names around it are known. */
  gboolean
      is_plain; /**< Whether it has only numbers, operators and dice that are all spelled out. */
  gboolean is_closed;      /**< Whether it uses no name from outside itself. */
  gboolean has_extra_dice; /**< Whether it is a pool that explosions make larger. */
  LabBounds bounds;        /**< Its range. */
  LabBounds size;          /**< As a pool, how many dice it keeps. */
  LabBounds each;          /**< The range of one of those. */
  double work;             /**< The most dice and other steps that a roll of it takes. */
} LabNode;

/** Makes a node without children. */
LabNode *lab_node_new (LabNodeKind kind, guint start);

/** Appends an operand, which the node then owns. */
void lab_node_add_child (LabNode *node, LabNode *child);

/** Frees a tree. */
void lab_node_free (LabNode *node);

/** Gives its amount, its children and its target in turn, from 0, and then NULL. */
LabNode *lab_node_get_part (const LabNode *node, guint index);

/** Counts how often an operation applies its operator, starting from its first child. */
guint lab_node_count_steps (const LabNode *node);

/** Gives the right operand of one of those steps, or NULL for an operator that takes only one. */
const LabNode *lab_node_get_operand (const LabNode *node, guint step);

/** Counts the faces or the cards that an item of a list stands for. */
guint lab_node_count_item (const LabNode *item);

/** Adds that up over a list. */
guint lab_node_count_items (const LabNode *list);

/** Tells whether a node gives dice, which can be kept, counted or asked for sets. */
gboolean lab_node_is_pool (const LabNode *node);

/** Tells whether a node asks a question of yes or no, after any names. */
gboolean lab_node_is_comparison (const LabNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabNode, lab_node_free)
