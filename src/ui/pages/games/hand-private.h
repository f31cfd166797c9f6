/* A move of Rock Paper Scissors on a disc, or a question mark before there is one. */
#pragma once

#include <gtk/gtk.h>

#include "core/games/move.h"

#define LAB_TYPE_HAND (lab_hand_get_type ())
G_DECLARE_FINAL_TYPE (LabHand, lab_hand, LAB, HAND, GtkWidget)

/* LAB_N_MOVES shows the question mark. */
void lab_hand_set_move (LabHand *self, LabMove move);

/* Makes it pop, so that the same move again still looks new. */
void lab_hand_pop (LabHand *self);
