/* Copies and saves the chart or the table that a page has in front. It gives a window the actions
 * export.copy-chart, export.copy-table, and export.save with the ending of a file. */

#pragma once

#include "ui/kit/page.h"

#define LAB_TYPE_EXPORT (lab_export_get_type ())
G_DECLARE_FINAL_TYPE (LabExport, lab_export, LAB, EXPORT, GObject)

/* Its messages go to the toast. */
LabExport *lab_export_new (GtkWidget *window, LabToast *toast);

/* The name starts the suggested file names. */
void lab_export_set_page (LabExport *self, const char *name, LabPage *page);
