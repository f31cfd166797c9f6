#pragma once

/* Draws one result: a coin, a die, a card or a marble. */

#include "report/experiment/tokens.h"
#include "ui/views/objects/pen.h"

/* Centred on 0, 0. Without a token, a card shows its back and all else a question mark. */
void lab_pen_draw_piece (const LabPen *pen, LabObject object, const LabToken *token, double radius);
