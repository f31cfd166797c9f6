#pragma once

/* Draws one result: a coin, a die, a card or a marble. */

#include "report/experiment/tokens.h"
#include "ui/views/objects/pen.h"

/* Centred on 0, 0. Without a token, a card shows its back and all else a question mark. */
void lab_pen_draw_piece (const LabPen *pen, LabObject object, const LabToken *token, double radius);

/* The same, centred on x, y. */
void lab_pen_put_piece (const LabPen *pen, LabObject object, const LabToken *token, double x,
                        double y, double radius);
