/* The report's table of records, with a button for the page's action "reset-records". */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_RECORDS_CARD (lab_records_card_get_type ())
G_DECLARE_FINAL_TYPE (LabRecordsCard, lab_records_card, LAB, RECORDS_CARD, GtkBox)
