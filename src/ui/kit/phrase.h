/* A sentence with widgets in it, which wraps between its words. */

#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_PHRASE (lab_phrase_get_type ())
G_DECLARE_FINAL_TYPE (LabPhrase, lab_phrase, LAB, PHRASE, GtkWidget)

/* Adds a widget, and returns the text that stands for it in a sentence. */
const char *lab_phrase_add_slot (LabPhrase *self, GtkWidget *widget);

/* Widgets that the sentence leaves out are hidden. */
void lab_phrase_set (LabPhrase *self, const char *sentence);
