/* Puts its children side by side, and wraps those that do not fit onto further lines. This is what
 * stacks the cards in a narrow window.
 *
 * A child asks for its natural width, unless it has an entry in the property "widths": numbers in
 * em, with spaces between. 0 is no entry, and 20+ asks for the natural width if that is more.
 * Children that expand share the rest of their line in
 * proportion. If none does, "centered" puts the line in the middle. The gap is "spacing", in em. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_FLOW (lab_flow_get_type ())
G_DECLARE_FINAL_TYPE (LabFlow, lab_flow, LAB, FLOW, GtkWidget)
