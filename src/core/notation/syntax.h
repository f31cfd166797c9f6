/** @file
 * What can be wrong with the text of a dice expression.
 */
#pragma once

#include <glib.h>

#define LAB_EXPRESSION_MAX_LENGTH 1000 /**< In characters. */
#define LAB_EXPRESSION_MAX_DEPTH 32    /**< Levels of brackets. */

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
  LAB_SYNTAX_TOO_MANY_DICE,       /**< More than LAB_TERM_MAX_COUNT. */
  LAB_SYNTAX_BAD_SIDES,           /**< 0, or more than LAB_TERM_MAX_SIDES. */
  LAB_SYNTAX_BAD_FACE, /**< A listed face is past ±LAB_TERM_MAX_SIDES, or a range falls. */
  LAB_SYNTAX_REPEATED_MODIFIER, /**< A kind of modifier comes twice. */
  LAB_SYNTAX_AMBIGUOUS_BANG,    /**< != could explode or compare. */
  LAB_SYNTAX_EXPLODE_WITH_KEEP, /**< A keep needs !! and not !. */
  LAB_SYNTAX_ENDLESS_REROLL,    /**< Every face is rerolled. */
  LAB_SYNTAX_ENDLESS_EXPLOSION, /**< Every face explodes. */
  LAB_SYNTAX_ZERO_DIVISOR,      /**< A divisor can be 0. */
  LAB_SYNTAX_UNCHECKED_DIVISOR, /**< A divisor spans 0 and is too large to check. */
  LAB_SYNTAX_OVERFLOW,          /**< A value could leave signed 64 bits. */
} LabSyntaxCode;

/** A fault and its place. */
typedef struct
{
  LabSyntaxCode code; /**< What is wrong. */
  guint start;        /**< The first character at fault, from 0; the length if text is missing. */
  guint end;          /**< The character after the last. */
} LabSyntaxFault;
