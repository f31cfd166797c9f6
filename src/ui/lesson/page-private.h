/* The pupil's view of the open lesson's step: its question, its picture, one chart and the run bar.
 */
#pragma once

#include "ui/lesson/course-private.h"

#define LAB_TYPE_LESSON_PAGE (lab_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (LabLessonPage, lab_lesson_page, LAB, LESSON_PAGE, LabPage)

/* The course must outlive it. Attaching it again does nothing. */
void lab_lesson_page_attach (LabLessonPage *self, LabCourse *course);
