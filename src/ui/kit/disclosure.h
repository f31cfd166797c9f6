#pragma once

/* A button with a "label" that shows and hides its "child". GtkExpander takes a closed child out of
 * the window, where GTK 4.8 then trips over it on Tab. */

#include <gtk/gtk.h>

#define LAB_TYPE_DISCLOSURE (lab_disclosure_get_type ())
G_DECLARE_FINAL_TYPE (LabDisclosure, lab_disclosure, LAB, DISCLOSURE, GtkBox)

void lab_disclosure_open (LabDisclosure *self);
