/** @file
 * Reads the characters and small tokens of dice notation, for the parser.
 */
#pragma once

#include "core/base/faces.h"
#include "core/notation/syntax.h"

#define LAB_SCANNER_AT_MOST "L"  /**< What ≤ is folded to. Folded text has no other capitals. */
#define LAB_SCANNER_AT_LEAST "G" /**< What ≥ is folded to. */

/** A place in a text. */
typedef struct
{
  char text[LAB_EXPRESSION_MAX_LENGTH + 1];        /**< One ASCII byte for each character. */
  gunichar letters[LAB_EXPRESSION_MAX_LENGTH + 1]; /**< In lower case; 0 for any other character. */
  guint at;                                        /**< Just after the last token. */
  LabSyntaxFault fault;                            /**< The first one. */
} LabScanner;

/** Starts at the beginning. Letter case and the other spellings of signs are folded away.
 * @param scanner the scanner to set up
 * @param text any bytes
 * @return FALSE on a fault
 */
gboolean lab_scanner_init (LabScanner *scanner, const char *text);

/** Looks past spaces.
 * @return where the next token starts
 */
guint lab_scanner_find_next (const LabScanner *scanner);

/** Looks at the next token.
 * @return its first character, or 0 at the end
 */
char lab_scanner_peek (const LabScanner *scanner);

/** Takes a token if it comes next, and there has been no fault.
 * @param token the token, in lower case
 * @return whether it came
 */
gboolean lab_scanner_take (LabScanner *scanner, const char *token);

/** Takes a comparison if one comes next.
 * @return it, or LAB_COMPARE_NEVER
 */
LabCompare lab_scanner_take_compare (LabScanner *scanner);

/** Takes a number if one comes next. One that is too large is a fault.
 * @param number receives it
 * @return whether it came
 */
gboolean lab_scanner_take_number (LabScanner *scanner, gint64 *number);

/** Notes a fault in what was taken, unless there is an earlier one.
 * @param code what is wrong
 * @param start where that began
 * @return FALSE
 */
gboolean lab_scanner_fail (LabScanner *scanner, LabSyntaxCode code, guint start);

/** Notes a fault at the next token, unless there is an earlier one.
 * @param code what was expected there
 * @return FALSE
 */
gboolean lab_scanner_fail_next (LabScanner *scanner, LabSyntaxCode code);

/** Notes a fault anywhere, unless there is an earlier one. */
void lab_scanner_fail_at (LabScanner *scanner, LabSyntaxFault fault);

/** Counts the letters that come next. */
guint lab_scanner_measure_word (const LabScanner *scanner);
