#pragma once

/* What follows the parsing of a tree. */

#include "core/notation/node.h"

/* In links.c. Tells each block its uses, each pool its consumer, and each node what it depends on.
 */
void lab_links_make (LabNode *root);

/* Finds the range and the work of every node of a linked tree. Returns the first fault, or one
 * whose code is LAB_SYNTAX_OK. */
LabSyntaxFault lab_bounds_check (LabNode *root);
