#pragma once

/**
 * @file
 * A dice expression that has been read and checked. Rolls and odds both start from it.
 */

#include "core/exact/distribution.h"
#include "core/notation/parser.h"

/** An expression. It never changes, so threads can share it. */
typedef struct LabExpression LabExpression;

/**
 * Reads an expression, all of it or none.
 * @param text any bytes
 * @param fault receives what is wrong, if anything
 * @return the expression, for lab_expression_unref(), or NULL on a fault
 */
LabExpression *lab_expression_parse (const char *text, LabSyntaxFault *fault);

/** Shares an expression. */
LabExpression *lab_expression_ref (LabExpression *expression);

/** Gives up a share of an expression. */
void lab_expression_unref (LabExpression *expression);

/** Gives what was parsed, which the nodes' places refer to. */
const char *lab_expression_get_text (const LabExpression *expression);

/** Gives the tree. With a range it is as it was written, and not checked. */
const LabNode *lab_expression_get_root (const LabExpression *expression);

/** Gives the leading range, or NULL. */
const LabNode *lab_expression_get_range (const LabExpression *expression);

/** Gives the checked tree for the last value of the range, or else the one tree. */
const LabNode *lab_expression_get_checked (const LabExpression *expression);

/**
 * Counts the exact odds.
 * @param progress asked between the steps whether to go on, or NULL
 * @return a LabDistribution for each value of the range, or else the one. NULL if it was stopped,
 * or is past the limit on work: a few seconds, and well under 1 GB
 */
GPtrArray *lab_expression_count_rows (const LabExpression *expression, const LabProgress *progress);

/** The same for the one distribution. It is NULL for a range too. */
LabDistribution *lab_expression_count_odds (const LabExpression *expression,
                                            const LabProgress *progress);

/** As lab_expression_count_rows(), in decimals, for where fractions would be too long. */
GPtrArray *lab_expression_count_roughly (const LabExpression *expression,
                                         const LabProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabExpression, lab_expression_unref)
