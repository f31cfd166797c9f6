/* Words a dice expression, and what is wrong with one. */
#pragma once

#include "core/notation/expression.h"

/* How the expression was read: "Roll 4 six-sided dice, keep the highest 3, add 2." */
char *lab_notation_dup_reading (const LabExpression *expression);

/* Names the place, counted from 1, and what was expected there. */
char *lab_notation_explain_fault (LabSyntaxFault fault);

/* The text of an expression or of one of its nodes, on one line. */
char *lab_notation_dup_text (const LabExpression *expression, const LabNode *node);
