/* Finds the range of every node, and so the faults that depend on values. */
#pragma once

#include "core/notation/node.h"

/* Returns the first fault, or one whose code is LAB_SYNTAX_OK. After that, no roll can overflow or
 * divide by 0. */
LabSyntaxFault lab_bounds_check (LabNode *root);
