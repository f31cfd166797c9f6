/* A short guide to dice notation. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_GUIDE (lab_guide_get_type ())
G_DECLARE_FINAL_TYPE (LabGuide, lab_guide, LAB, GUIDE, GtkGrid)
