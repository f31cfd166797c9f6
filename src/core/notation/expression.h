/** @file
 * A dice expression that has been read and checked. Rolls and odds both start from it.
 */
#pragma once

#include "core/exact/distribution.h"
#include "core/notation/node.h"

/** An expression. It never changes, so threads can share it. */
typedef struct LabExpression LabExpression;

/** Reads an expression, all of it or none.
 * @param text any bytes
 * @param fault receives what is wrong, if anything
 * @return the expression, for lab_expression_unref(), or NULL on a fault
 */
LabExpression *lab_expression_parse (const char *text, LabSyntaxFault *fault);

/** Shares an expression.
 * @return the same one, for lab_expression_unref()
 */
LabExpression *lab_expression_ref (LabExpression *expression);

/** Gives up a share of an expression. */
void lab_expression_unref (LabExpression *expression);

/** Gives the text.
 * @return what was parsed, which the nodes' places refer to
 */
const char *lab_expression_get_text (const LabExpression *expression);

/** Gives the tree.
 * @return its root
 */
const LabNode *lab_expression_get_root (const LabExpression *expression);

/** Applies the limit on work, at once.
 * @return whether lab_expression_count_odds() can take it
 */
gboolean lab_expression_is_feasible (const LabExpression *expression);

/** Counts the exact odds of a feasible expression.
 * @param progress asked between the steps whether to go on, or NULL
 * @return NULL if it was stopped
 */
LabDistribution *lab_expression_count_odds (const LabExpression *expression,
                                            const LabProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabExpression, lab_expression_unref)
