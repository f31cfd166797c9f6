/* The top of the pupil's view: the question, what the pupil predicts and writes, and the buttons
 * that go through the lesson. It writes into the step of its page. */
#pragma once

#include "ui/lesson/course-private.h"

#define LAB_TYPE_QUESTION_CARD (lab_question_card_get_type ())
G_DECLARE_FINAL_TYPE (LabQuestionCard, lab_question_card, LAB, QUESTION_CARD, GtkBox)

/* The course must outlive it. */
void lab_question_card_attach (LabQuestionCard *self, LabPage *page, LabCourse *course);

/* For the page's show_step(). */
void lab_question_card_show_step (LabQuestionCard *self);

/* Where a pupil has to start: the name of a handout, while that is empty. Else NULL. */
GtkWidget *lab_question_card_get_start (LabQuestionCard *self);
