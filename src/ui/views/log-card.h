/* The report's log of every roll, with Go to Roll, which emits "found" with the number. "trials"
 * words it for trials. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_LOG_CARD (lab_log_card_get_type ())
G_DECLARE_FINAL_TYPE (LabLogCard, lab_log_card, LAB, LOG_CARD, GtkBox)
