/* The picture in the pupil's view, with whatever a pupil does there: the game at the doors, guesses
 * at a mystery, or a tally. It writes into the step of its page. */
#pragma once

#include "ui/kit/run-bar.h"

#define LAB_TYPE_SCENE_CARD (lab_scene_card_get_type ())
G_DECLARE_FINAL_TYPE (LabSceneCard, lab_scene_card, LAB, SCENE_CARD, GtkBox)

/* It words the bar for its scene, and takes over the page's action "roll". */
void lab_scene_card_attach (LabSceneCard *self, LabPage *page, LabRunBar *run_bar);

/* Shows the bar's run of the page's step, or of a copy with its answer given. */
void lab_scene_card_show (LabSceneCard *self, const LabStep *step, LabReport *report);
