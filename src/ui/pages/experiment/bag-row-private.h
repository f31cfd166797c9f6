/* One kind of a bag: its colour, its name and its weight. It emits "edited" when one of the texts
 * is entered, "recolored" and "removed". */
#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/contents.h"

#define LAB_TYPE_BAG_ROW_VIEW (lab_bag_row_view_get_type ())
G_DECLARE_FINAL_TYPE (LabBagRowView, lab_bag_row_view, LAB, BAG_ROW_VIEW, GtkBox)

void lab_bag_row_view_show (LabBagRowView *self, const LabBagRow *row, guint color,
                            gboolean can_go);
/* Writes the texts that were changed into the row, and tells whether there were any. */
gboolean lab_bag_row_view_read (LabBagRowView *self, LabBagRow *row);

void lab_bag_row_view_focus_name (LabBagRowView *self);
