/* Has two children: the content and, on top, a sidebar. When they do not fit side by side it is
 * "folded", and the sidebar lies over the content for as long as it is "revealed". It can also be
 * "always-folded". At a phone's width it is "narrow". */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_FOLD (lab_fold_get_type ())
G_DECLARE_FINAL_TYPE (LabFold, lab_fold, LAB, FOLD, GtkWidget)
