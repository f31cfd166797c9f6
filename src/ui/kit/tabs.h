/* A row of numbered options, of which one is on. It is one stop for Tab, and the arrow keys move
 * along it. It emits "chosen" with an option, even with the one that was on. */

#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_TABS (lab_tabs_get_type ())
G_DECLARE_FINAL_TYPE (LabTabs, lab_tabs, LAB, TABS, GtkWidget)

/* Options count from 0, and one past them puts none on. Buttons stay for as long as they can, so
 * that one can keep the focus. */
void lab_tabs_show (LabTabs *self, const char *const *texts, guint option);
