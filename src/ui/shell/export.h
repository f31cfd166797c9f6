/* The Export button, which copies and saves the tables and charts of a report. Its messages go to
 * "toast", and when it is "compact" it shows only an icon. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_EXPORT (lab_export_get_type ())
G_DECLARE_FINAL_TYPE (LabExport, lab_export, LAB, EXPORT, GtkWidget)

/* The name starts the suggested file names. */
void lab_export_set_report (LabExport *self, const char *name, LabReport *report);

void lab_export_popup (LabExport *self);
