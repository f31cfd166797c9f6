/** @file
 * The tree of a dice expression, and what can be wrong with its text.
 */
#pragma once

#include "core/notation/term.h"

#define LAB_EXPRESSION_MAX_LENGTH 1000 /**< In characters. */
#define LAB_EXPRESSION_MAX_DEPTH 32    /**< Levels of brackets. */

/** What a node does. All from LAB_NODE_ADD on have two operands. */
typedef enum
{
  LAB_NODE_NUMBER,   /**< A constant. */
  LAB_NODE_DICE,     /**< A term. */
  LAB_NODE_NEGATE,   /**< Changes the sign of the left operand. */
  LAB_NODE_ADD,      /**< + */
  LAB_NODE_SUBTRACT, /**< − */
  LAB_NODE_MULTIPLY, /**< × */
  LAB_NODE_DIVIDE,   /**< Rounds down. */
  LAB_NODE_MAX,      /**< The higher operand. */
  LAB_NODE_MIN,      /**< The lower operand. */
  LAB_NODE_COMPARE,  /**< 1 if the comparison holds, else 0. */
} LabNodeKind;

/** A node. */
typedef struct LabNode
{
  LabNodeKind kind;      /**< What it does. */
  guint start;           /**< Its first character in the text, from 0. */
  guint end;             /**< The character after its last. */
  struct LabNode *left;  /**< Its first operand, or NULL. */
  struct LabNode *right; /**< Its second operand, or NULL. */
  gint64 number;         /**< For a constant. */
  LabDice dice;          /**< For a term. */
  LabCompare compare;    /**< For a comparison. */
  gint64 min;            /**< No value is lower. Set by lab_bounds_check(). */
  gint64 max;            /**< No value is higher. Set by lab_bounds_check(). */
} LabNode;

/** Why a text is no expression. */
typedef enum
{
  LAB_SYNTAX_OK,                  /**< It is one. */
  LAB_SYNTAX_EMPTY,               /**< There is no text. */
  LAB_SYNTAX_BAD_ENCODING,        /**< It is not UTF-8. */
  LAB_SYNTAX_TOO_LONG,            /**< It has too many characters. */
  LAB_SYNTAX_TOO_DEEP,            /**< It has too many levels of brackets. */
  LAB_SYNTAX_EXPECTED_OPERAND,    /**< A number, dice or a bracket must come. */
  LAB_SYNTAX_EXPECTED_OPERATOR,   /**< Text is left over. */
  LAB_SYNTAX_EXPECTED_SIDES,      /**< A die letter has nothing after it. */
  LAB_SYNTAX_EXPECTED_NUMBER,     /**< A modifier lacks its number. */
  LAB_SYNTAX_EXPECTED_COMPARISON, /**< cs lacks its comparison. */
  LAB_SYNTAX_EXPECTED_OPENING,    /**< max or min lacks its bracket. */
  LAB_SYNTAX_EXPECTED_CLOSING,    /**< A bracket is left open. */
  LAB_SYNTAX_SECOND_COMPARISON,   /**< A comparison stands where none can. */
  LAB_SYNTAX_TOO_MANY_DICE,       /**< More than LAB_DICE_MAX_COUNT. */
  LAB_SYNTAX_BAD_SIDES,           /**< 0, or more than LAB_DICE_MAX_SIDES. */
  LAB_SYNTAX_REPEATED_MODIFIER,   /**< A kind of modifier comes twice. */
  LAB_SYNTAX_AMBIGUOUS_BANG,      /**< != could explode or compare. */
  LAB_SYNTAX_EXPLODE_WITH_KEEP,   /**< A keep needs !! and not !. */
  LAB_SYNTAX_ENDLESS_REROLL,      /**< Every face is rerolled. */
  LAB_SYNTAX_ENDLESS_EXPLOSION,   /**< Every face explodes. */
  LAB_SYNTAX_ZERO_DIVISOR,        /**< A divisor can be 0. */
  LAB_SYNTAX_UNCHECKED_DIVISOR,   /**< A divisor spans 0 and is too large to check. */
  LAB_SYNTAX_OVERFLOW,            /**< A value could leave signed 64 bits. */
} LabSyntaxCode;

/** A fault and its place. */
typedef struct
{
  LabSyntaxCode code; /**< What is wrong. */
  guint start;        /**< The first character at fault, from 0; the length if text is missing. */
  guint end;          /**< The character after the last. */
} LabSyntaxFault;

/** Frees a tree.
 * @param node its root, or NULL
 */
void lab_node_free (LabNode *node);

/** Applies a node of two operands.
 * @param node the node
 * @param left the first operand's value
 * @param right the second's, not 0 in a division
 * @param result receives the value
 * @return FALSE if it overflows, which cannot happen in a tree whose bounds were checked
 */
gboolean lab_node_apply (const LabNode *node, gint64 left, gint64 right, gint64 *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabNode, lab_node_free)
