/* A card with the report's chart of the id in "chart", which the action "card.chart" also sets.
 * Its buttons show the numbers as a table, and make the chart fill the window, where the card is
 * "enlarged". A widget in "tabs" takes the title's place, and one in "extra" stands after it. It
 * passes "row-activated" on. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_CHART_CARD (lab_chart_card_get_type ())
G_DECLARE_FINAL_TYPE (LabChartCard, lab_chart_card, LAB, CHART_CARD, GtkBox)
