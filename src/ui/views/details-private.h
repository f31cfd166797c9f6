/* All that stands behind a chart: any of the report's tables, and its sentences for Details. It
 * passes "edited" on from the table, and emits "found" with the number of a trial that was gone to.
 */

#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_DETAILS (lab_details_get_type ())
G_DECLARE_FINAL_TYPE (LabDetails, lab_details, LAB, DETAILS, GtkBox)

/* The table shows until another is chosen, and again whenever that one is missing. */
void lab_details_show (LabDetails *self, LabReport *report, const LabTable *table);
/* By its id. NULL goes back to the one that is given. */
void lab_details_choose (LabDetails *self, const char *table);

const LabTable *lab_details_get_table (LabDetails *self);
void lab_details_focus_row_field (LabDetails *self);
