#pragma once

/* The teacher's fields of the open lesson, and the list of its steps. The page beside
 * it is the rest of the step. */

#include "ui/lesson/course-private.h"

#define LAB_TYPE_LESSON_EDITOR (lab_lesson_editor_get_type ())
G_DECLARE_FINAL_TYPE (LabLessonEditor, lab_lesson_editor, LAB, LESSON_EDITOR, GtkBox)

/* The course must outlive it. It starts to show what that has. */
LabLessonEditor *lab_lesson_editor_new (LabCourse *course);
