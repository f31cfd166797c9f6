/* Finds what the pointer or the keyboard is on, among the LabRegions of a painted chart. Each
 * function gives an index, or -1. */
#pragma once

#include "chart/look.h"

/* A part under the point, or else the nearest row on its line within reach. The list may be NULL.
 */
int lab_regions_find (const GArray *regions, double x, double y, double reach);
/* The row that is nearest along the axis. The list may be NULL. */
int lab_regions_find_column (const GArray *regions, double x);
/* So many rows on or back, as far as there are any. From -1 it goes to the first. */
int lab_regions_step (const GArray *regions, int from, int distance);
/* The nearest row above (-1) or below (1). Over a bar, it climbs the pile of dots. */
int lab_regions_climb (const GArray *regions, int from, int direction);
