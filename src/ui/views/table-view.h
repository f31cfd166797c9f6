/* Scrolls through a table of any length. With the property "part" it shows that table of the
 * report. With "follows", it stays at the end while the table grows. "placeholder" is what it says
 * while there are no rows. It passes "edited" on from its LabTableRows.
 *
 * GtkListView scrolls by pixels, which overflow at about 67 million rows. This scrolls by rows, so
 * one scroll bar spans a trillion. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_TABLE_VIEW (lab_table_view_get_type ())
G_DECLARE_FINAL_TYPE (LabTableView, lab_table_view, LAB, TABLE_VIEW, GtkWidget)

/* The table is a part of the report, or NULL. */
void lab_table_view_set_table (LabTableView *self, LabReport *report, const LabTable *table);

const LabTable *lab_table_view_get_table (LabTableView *self);
guint64 lab_table_view_get_n_rows (LabTableView *self);

/* Scrolls to a row and highlights it. */
void lab_table_view_reveal (LabTableView *self, guint64 row, gboolean is_spoken);
