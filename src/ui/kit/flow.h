/* Puts its children side by side, and wraps those that do not fit onto further lines. This is what
 * stacks the cards in a narrow window.
 *
 * A child asks for its natural width, unless it has an entry in the property "widths": numbers in
 * em, with spaces between. 0 is no entry, and 20+ asks for the natural width if that is more.
 * Children that expand share the rest of their line in
 * proportion. If none does, "centered" puts the line in the middle. The gap is "spacing", in em.
 *
 * A wider flow can be a higher one. GTK's search for the width that fits a height assumes that it
 * cannot, and may then never end. A vertical box searches when it is asked for that width, as a
 * horizontal box asks. So keep a flow out of a vertical box that is in a horizontal one. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_FLOW (lab_flow_get_type ())
G_DECLARE_FINAL_TYPE (LabFlow, lab_flow, LAB, FLOW, GtkWidget)
