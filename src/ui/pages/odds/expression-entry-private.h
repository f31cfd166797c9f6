#pragma once

/* A field for a dice expression, which says how it reads the text or where that is wrong, and
 * counts its odds in a job. It emits "changed" when either has changed, "activate" on Enter, and
 * "remove" from the button that it has if it is removable. Shift+Enter, or Enter after a semicolon,
 * starts a new line. */

#include <gtk/gtk.h>

#include "report/odds/odds-items.h"

#define LAB_TYPE_EXPRESSION_ENTRY (lab_expression_entry_get_type ())
G_DECLARE_FINAL_TYPE (LabExpressionEntry, lab_expression_entry, LAB, EXPRESSION_ENTRY, GtkBox)

void lab_expression_entry_set_up (LabExpressionEntry *self, const char *name,
                                  gboolean is_removable);
void lab_expression_entry_set_text (LabExpressionEntry *self, const char *text);

/* With a letter it is one of several, and takes less room. 0 is none. */
void lab_expression_entry_set_letter (LabExpressionEntry *self, char letter);

/* NULL while the text is not valid. */
LabExpression *lab_expression_entry_get_expression (LabExpressionEntry *self);

/* The last expression that was counted, or found to be past the limit. It may be empty. */
LabOddsItem lab_expression_entry_get_item (LabExpressionEntry *self);

/* Whether that is of an earlier text, and whether a new one is on its way. */
gboolean lab_expression_entry_is_stale (LabExpressionEntry *self);
gboolean lab_expression_entry_is_busy (LabExpressionEntry *self);

/* Speaks the reading, or the fault. */
void lab_expression_entry_announce (LabExpressionEntry *self);
