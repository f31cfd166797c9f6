/* The first cells of a file, with those that will be counted marked. A drag over cells, or over the
 * letters of columns, emits "selected" with their range as text. */
#pragma once

#include <gtk/gtk.h>

#include "io/import/import.h"

#define LAB_TYPE_CELL_GRID (lab_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (LabCellGrid, lab_cell_grid, LAB, CELL_GRID, GtkWidget)

void lab_cell_grid_show (LabCellGrid *self, const LabImport *import);
