/* A wrapping label that is coloured by its tone, and hidden while it has nothing to say. With the
 * property "part" it shows that sentence of the report; without, it is a place for messages. The
 * property "centered" centres its text. */
#pragma once

#include <gtk/gtk.h>

#include "report/model/report.h"

#define LAB_TYPE_SENTENCE (lab_sentence_get_type ())
G_DECLARE_FINAL_TYPE (LabSentence, lab_sentence, LAB, SENTENCE, GtkWidget)

/* A text of NULL hides it. */
void lab_sentence_set (LabSentence *self, const char *text, LabTone tone);

void lab_sentence_announce (LabSentence *self);

/* Shows and speaks what is wrong, or hides it for NULL. */
void lab_sentence_complain (LabSentence *self, const char *text);
