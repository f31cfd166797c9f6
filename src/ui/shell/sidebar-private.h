/* A button for each page, under the headings of their sections. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_SIDEBAR (lab_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LabSidebar, lab_sidebar, LAB, SIDEBAR, GtkBox)
