#pragma once

/* The file of a course's lesson. It reads and writes off the main thread, tells the user how that
 * went, and emits "saved". */

#include "ui/lesson/drafts-private.h"

#define LAB_TYPE_DOCUMENT (lab_document_get_type ())
G_DECLARE_FINAL_TYPE (LabDocument, lab_document, LAB, DOCUMENT, GObject)

LabDocument *lab_document_new (LabCourse *course, LabDrafts *drafts);

/* If that fails, the open lesson stays. */
void lab_document_open (LabDocument *self, GFile *file);
/* Asks for a name if it has none. Work on a lesson that was not edited goes into a copy. A
 * file that was changed elsewhere is replaced only by choosing its name again. Saving a handout
 * hands it in. */
void lab_document_save (LabDocument *self, gboolean asks_name);

/* Saves the copy for pupils, and leaves the open lesson as it is. */
void lab_document_hand_out (LabDocument *self);
/* For a lesson that has no file. */
void lab_document_forget (LabDocument *self);
gboolean lab_document_has_file (LabDocument *self);

/* A name for a file of the lesson, from its title. */
char *lab_document_suggest_name (const LabLesson *lesson, const char *ending);
