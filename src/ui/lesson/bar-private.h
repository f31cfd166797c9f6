/* Leads back to the open lesson from any other page. */
#pragma once

#include "ui/lesson/course-private.h"

#define LAB_TYPE_LESSON_BAR (lab_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (LabLessonBar, lab_lesson_bar, LAB, LESSON_BAR, GtkBox)

/* The course must outlive it. */
LabLessonBar *lab_lesson_bar_new (LabCourse *course);
