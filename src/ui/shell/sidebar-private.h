/* A button for each page. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_SIDEBAR (lab_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LabSidebar, lab_sidebar, LAB, SIDEBAR, GtkBox)
