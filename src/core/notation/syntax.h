/** @file
 * What can be wrong with the text of a dice expression.
 */
#pragma once

#include <glib.h>

#define LAB_EXPRESSION_MAX_LENGTH 1000 /**< In characters. */
#define LAB_EXPRESSION_MAX_DEPTH 32    /**< Levels of brackets. */
#define LAB_EXPRESSION_MAX_ROWS 100    /**< The values of a leading range. */
#define LAB_EXPRESSION_MAX_WORK                                                                    \
  10000000 /**< The dice that one list, or one term with rolled faces, can throw. */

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
  LAB_SYNTAX_BAD_FACE,            /**< A listed face can be past ±LAB_TERM_MAX_FACE. */
  LAB_SYNTAX_REPEATED_MODIFIER,   /**< A kind of modifier comes twice. */
  LAB_SYNTAX_AMBIGUOUS_BANG,      /**< != could explode or compare. */
  LAB_SYNTAX_EXPLODE_WITH_KEEP,   /**< A keep needs !! and not !. */
  LAB_SYNTAX_ENDLESS_REROLL,      /**< Every face is rerolled. */
  LAB_SYNTAX_ENDLESS_EXPLOSION,   /**< Every face explodes. */
  LAB_SYNTAX_ZERO_DIVISOR,        /**< A divisor can be 0. */
  LAB_SYNTAX_UNCHECKED_DIVISOR,   /**< A divisor spans 0 and is too large to check. */
  LAB_SYNTAX_OVERFLOW,            /**< A value could leave signed 64 bits. */
  LAB_SYNTAX_EXPECTED_COMMA,      /**< A function lacks a value. */
  LAB_SYNTAX_EXPECTED_SEMICOLON,  /**< A definition does not end. */
  LAB_SYNTAX_EXPECTED_LIST,       /**< draw lacks its list. */
  LAB_SYNTAX_BAD_NAME,            /**< A name has more than letters. */
  LAB_SYNTAX_RESERVED_NAME,       /**< A name is a word of the notation. */
  LAB_SYNTAX_REPEATED_NAME,       /**< A name is defined twice. */
  LAB_SYNTAX_UNKNOWN_NAME,        /**< A name is not defined. */
  LAB_SYNTAX_FALLING_RANGE,       /**< A range ends below its start. */
  LAB_SYNTAX_MISPLACED_RANGE,     /**< A named range is not the first thing. */
  LAB_SYNTAX_LONG_RANGE,          /**< It has more than LAB_EXPRESSION_MAX_ROWS values. */
  LAB_SYNTAX_BAD_LIST,            /**< A list has no item, or too many. */
  LAB_SYNTAX_LONG_DRAW,           /**< More may be drawn than there is. */
  LAB_SYNTAX_NEGATIVE_AMOUNT,     /**< A number of dice can be negative. */
  LAB_SYNTAX_UNCHECKED_AMOUNT,    /**< It may be, and is too large to check. */
  LAB_SYNTAX_NOT_A_POOL,          /**< Sets are asked of a sum. */
  LAB_SYNTAX_EXPLODE_WITH_SET,    /**< Sets need !! and not !. */
  LAB_SYNTAX_REROLL_OF_ROLLED,    /**< Rolled faces can be rerolled only once. */
  LAB_SYNTAX_TOO_MUCH_ROLLING,    /**< More than LAB_EXPRESSION_MAX_WORK. */
  LAB_SYNTAX_KEEP_OF_SUM,         /**< A keep or a count follows a bracket. */
  LAB_SYNTAX_SECOND_KEEP,         /**< Other tools: 3d20dl1dh1. */
  LAB_SYNTAX_FAILURES,            /**< Other tools: 5d10cs>=8f1. */
  LAB_SYNTAX_CLAMPED_DICE,        /**< Other tools: 4d6min3. */
  LAB_SYNTAX_BARE_EXPLOSION,      /**< Other tools: 3d6!6. */
  LAB_SYNTAX_CHAT_COMMAND,        /**< Other tools: /r 1d20. */
  LAB_SYNTAX_LABEL,               /**< Other tools: 1d20 [fire]. */
  LAB_SYNTAX_NO_QUOTIENT,         /**< What is rounded is not one quotient of whole numbers. */
} LabSyntaxCode;

/** A fault and its place. */
typedef struct
{
  LabSyntaxCode code; /**< What is wrong. */
  guint start;        /**< The first character at fault, from 0; the length if text is missing. */
  guint end;          /**< The character after the last. */
} LabSyntaxFault;
