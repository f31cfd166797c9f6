/* Two children, one under the other, in a page that scrolls. The first gets at least the height
 * that is in view, so that it fills the screen and the second waits below it. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_SCREENFUL (lab_screenful_get_type ())
G_DECLARE_FINAL_TYPE (LabScreenful, lab_screenful, LAB, SCREENFUL, GtkWidget)
