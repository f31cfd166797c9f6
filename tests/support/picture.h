/* Reads a painted chart as a person does: by its ink, and by where its labels stand. The labels are
 * noted instead of drawn, so that every coloured pixel belongs to the data. */
#pragma once

#include "chart/paint.h"

typedef struct
{
  char *text;
  LabBox box;
} Label;

typedef struct
{
  cairo_surface_t *surface;
  GArray *labels;
  GArray *regions;
  const LabPalette *palette;
} Picture;

Picture picture_paint (const LabChart *chart, int width, int height, gboolean right_to_left);
void picture_clear (Picture *picture);

/* The last one drawn, or NULL. */
const Label *picture_find (const Picture *picture, const char *text);

/* The middle of a label that must be there. */
double picture_x (const Picture *picture, const char *text);
double picture_y (const Picture *picture, const char *text);

LabColor picture_color (const Picture *picture, double x, double y);

/* The topmost and the lowest pixel of a colour at x, from y down. FALSE if there is none. */
gboolean picture_scan (const Picture *picture, double x, double y, LabColor color, double *top,
                       double *bottom);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, picture_clear)
