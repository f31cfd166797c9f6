/* The header and the rows that a LabTableView has in view. It makes and fills their widgets.
 *
 * When a cell of an editable column has been changed, it emits "edited" with the row and the text,
 * and on Enter also "next-row" with the row. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/table.h"

#define LAB_TYPE_TABLE_ROWS (lab_table_rows_get_type ())
G_DECLARE_FINAL_TYPE (LabTableRows, lab_table_rows, LAB, TABLE_ROWS, GtkBox)

/* Goes by the height of the first row. */
guint lab_table_rows_count_fitting (LabTableRows *self, int height);

/* Shows the rows from first on, as many as fit the height. Returns how many would fit. */
guint lab_table_rows_fill (LabTableRows *self, const LabTable *table, guint64 first, int height);

/* Gives a CSS class to one row alone. */
void lab_table_rows_mark (LabTableRows *self, const char *css_class, guint64 row);

/* Puts the focus into the row's entry, if it is in view. */
void lab_table_rows_edit (LabTableRows *self, guint64 row);

/* Emits "edited" now for what is being typed, before the entries are given to other rows. */
void lab_table_rows_commit (LabTableRows *self);
