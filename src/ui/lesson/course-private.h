#pragma once

/* The open lesson and the way through it. A step lives on its page while it is the current one, and
 * is read back from there. It emits "changed" whenever what it tells changes, and "entered" when it
 * has put a step on its page. */

#include "setup/lesson.h"
#include "ui/kit/page.h"

#define LAB_TYPE_COURSE (lab_course_get_type ())
G_DECLARE_FINAL_TYPE (LabCourse, lab_course, LAB, COURSE, GObject)

/* The window tells it each page that it shows. */
void lab_course_set_page (LabCourse *self, LabPage *page);
LabPage *lab_course_get_page (LabCourse *self);

/* Takes the lesson, and enters its first step. NULL closes the one that is open. */
void lab_course_open (LabCourse *self, LabLesson *lesson);
/* Opens a lesson of what the page shows, for editing. */
void lab_course_start (LabCourse *self);
/* A copy of the open lesson as it stands now, or without one a lesson of what the page shows.
 * NULL if that page can be no step. */
LabLesson *lab_course_dup_lesson (LabCourse *self);

/* These are NULL without a lesson. Their texts may be changed in place. */
LabLesson *lab_course_get_lesson (LabCourse *self);
LabStep *lab_course_get_step (LabCourse *self);
guint lab_course_get_index (LabCourse *self);

/* An edit stays on a step whose set-up cannot run. */
void lab_course_go_to (LabCourse *self, guint index);
gboolean lab_course_is_on_step (LabCourse *self);

/* Also ends Hide Expected, and opens a mystery. */
void lab_course_give_answer (LabCourse *self);
gboolean lab_course_shows_answer (LabCourse *self);
/* Whether the step has an answer or a mystery that is still to be shown. */
gboolean lab_course_holds_answer (LabCourse *self);

void lab_course_set_editing (LabCourse *self, gboolean is_editing);
gboolean lab_course_is_editing (LabCourse *self);
/* Makes the page that is showing the current step. */
void lab_course_use_page (LabCourse *self);
/* The new step follows the current one, and starts as its copy without the texts. */
void lab_course_add_step (LabCourse *self);
void lab_course_move_step (LabCourse *self, int distance);
/* The last one that was removed can be put back. */
void lab_course_remove_step (LabCourse *self);
void lab_course_restore_step (LabCourse *self);

/* Whether it was made here, or the editor was opened and its texts, steps or set-ups have changed
 * since. Trials and views are a pupil's work, and no edit. */
gboolean lab_course_was_edited (LabCourse *self);
LabLesson *lab_course_dup_to_save (LabCourse *self);

/* Tells it what the file now holds. NULL means that only an edit is worth asking about. */
void lab_course_mark_saved (LabCourse *self, const LabLesson *saved);
gboolean lab_course_has_changes (LabCourse *self);
/* Whether the step's set-up can run, or without a lesson the page's. If not, it tells the user. */
gboolean lab_course_check_step (LabCourse *self);
