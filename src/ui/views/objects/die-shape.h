#pragma once

/* Draws a die as the solid that it is, seen from above. */

#include "ui/views/objects/pen.h"

/* Centred on 0, 0. A cube shows the pips unless they are 0, and all else the text. */
void lab_die_shape_draw (const LabPen *pen, guint sides, guint n_pips, const char *text,
                         LabColor color, double radius);

/* Fills 1 to 6 pips, for a face that reaches from -1 to 1. */
void lab_die_shape_draw_pips (cairo_t *cr, guint value);
