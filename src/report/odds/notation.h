/* Words a dice expression, and what is wrong with one. */
#pragma once

#include "core/odds/expression.h"

/* How the expression was read: "Roll 4 six-sided dice, keep the highest 3, add 2." */
char *lab_notation_dup_reading (const LabExpression *expression);

/* What was probably meant, if the text follows another tool's habit; or NULL. */
char *lab_notation_dup_note (const LabExpression *expression);

/* The name that a block defines, or that a use of it has. */
char *lab_notation_dup_name (const LabExpression *expression, const LabNode *node);

/* Names the place, counted from 1, and what was expected there. */
char *lab_notation_explain_fault (const char *text, LabSyntaxFault fault);

/* The text of an expression or of one of its nodes, on one line. */
char *lab_notation_dup_text (const LabExpression *expression, const LabNode *node);
