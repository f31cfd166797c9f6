/* The figures of one of a pair's events: the "row" of the report's table of events. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_EVENT_CARD (lab_event_card_get_type ())
G_DECLARE_FINAL_TYPE (LabEventCard, lab_event_card, LAB, EVENT_CARD, GtkBox)
