#pragma once

/* What a class reads of the open lesson: its title, instructions, question and answer, with the
 * buttons that go through it. */

#include "ui/lesson/course-private.h"

#define LAB_TYPE_LESSON_BAR (lab_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (LabLessonBar, lab_lesson_bar, LAB, LESSON_BAR, GtkBox)

/* The course must outlive it. */
void lab_lesson_bar_attach (LabLessonBar *self, LabCourse *course);
/* While presenting, it has no buttons to edit or close. */
void lab_lesson_bar_show (LabLessonBar *self, gboolean is_presenting);

void lab_lesson_bar_give_answer (LabLessonBar *self);
