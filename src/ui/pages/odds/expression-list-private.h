#pragma once

/* The field for the dice expression, and those for expressions to compare with it. It emits
 * "changed" when any of them has changed, come or gone, and "activate" with the one that got Enter.
 */

#include "report/odds/odds.h"
#include "ui/pages/odds/expression-entry-private.h"

#define LAB_TYPE_EXPRESSION_LIST (lab_expression_list_get_type ())
G_DECLARE_FINAL_TYPE (LabExpressionList, lab_expression_list, LAB, EXPRESSION_LIST, GtkWidget)

/* The one that is always there. */
LabExpressionEntry *lab_expression_list_get_first (LabExpressionList *self);

LabExpressionEntry *lab_expression_list_add (LabExpressionList *self);
gboolean lab_expression_list_is_full (LabExpressionList *self);

/* Leaves one field for each text. There must be at least one. */
void lab_expression_list_set_texts (LabExpressionList *self, char *const *texts);

/* Stores the expressions of the fields that are valid now, and returns how many there are. */
guint lab_expression_list_get_valid (LabExpressionList *self,
                                     LabExpression *expressions[LAB_ODDS_MAX_COMPARED]);

/* Adds what each field counted last to the items. */
void lab_expression_list_fill (LabExpressionList *self, LabOdds *odds);

/* Whether the test, such as lab_expression_entry_is_busy(), holds for any field. */
gboolean lab_expression_list_any (LabExpressionList *self, gboolean (*test) (LabExpressionEntry *));
