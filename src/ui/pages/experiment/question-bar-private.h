/* The question about an experiment's numbers: its sort, and the values that it names. It writes
 * into the set-up that it was last shown, and then emits "asked". */

#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/experiment.h"

#define LAB_TYPE_QUESTION_BAR (lab_question_bar_get_type ())
G_DECLARE_FINAL_TYPE (LabQuestionBar, lab_question_bar, LAB, QUESTION_BAR, GtkBox)

void lab_question_bar_show (LabQuestionBar *self, LabExperimentSetup *setup);

/* Drops what is half typed. It was for the old experiment, and leaving its field would enter it. */
void lab_question_bar_take_back (LabQuestionBar *self);
