/* The groups of the keeper's open tally by its outcomes, to type into. Each import is a group. */
#pragma once

#include "ui/pages/fair/tally-keeper-private.h"

#define LAB_TYPE_GROUP_GRID (lab_group_grid_get_type ())
G_DECLARE_FINAL_TYPE (LabGroupGrid, lab_group_grid, LAB, GROUP_GRID, GtkBox)

void lab_group_grid_attach (LabGroupGrid *self, LabTallyKeeper *keeper);
