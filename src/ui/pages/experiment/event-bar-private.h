/* The named events of a view, and what is asked of them. It writes into the view that it was last
 * shown, and then emits "changed". */

#pragma once

#include <gtk/gtk.h>

#include "core/experiment/experiment.h"
#include "setup/view.h"

#define LAB_TYPE_EVENT_BAR (lab_event_bar_get_type ())
G_DECLARE_FINAL_TYPE (LabEventBar, lab_event_bar, LAB, EVENT_BAR, GtkBox)

/* The view must last until the next call. */
void lab_event_bar_show (LabEventBar *self, LabStepView *view, const LabExperiment *experiment);
