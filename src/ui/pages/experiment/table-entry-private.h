/* A button that opens a two-way table to type into. It emits "entered" with a LabCountTable that
 * has counts and names. */

#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/count-table.h"

#define LAB_TYPE_TABLE_ENTRY (lab_table_entry_get_type ())
G_DECLARE_FINAL_TYPE (LabTableEntry, lab_table_entry, LAB, TABLE_ENTRY, GtkBox)

/* If the set-up is such a table, the button opens with it. It must last until the next call. */
void lab_table_entry_show (LabTableEntry *self, const LabExperimentSetup *setup);
