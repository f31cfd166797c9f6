/** @file
 * Turns dice notation into a tree, by the grammar in docs/notation.md.
 */
#pragma once

#include "core/notation/node.h"
#include "core/notation/scanner-private.h"

/** Parses a whole text.
 * @param text any bytes
 * @param fault receives what is wrong, if anything
 * @return the tree, for lab_node_free(), or NULL on a fault
 */
LabNode *lab_parser_parse (const char *text, LabSyntaxFault *fault);

/** Parses a term from just after its die letter.
 * @param term has its count set, and receives the rest
 * @param start where the term began
 * @return FALSE on a fault
 */
gboolean lab_parser_parse_term (LabScanner *scanner, LabTerm *term, guint start);
