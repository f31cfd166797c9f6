#pragma once

/* Puts the open lesson's workspace into the pupil's view, or for editing on the window's pages, and
 * undoes in whichever workspace is showing. Its signals are "changed" whenever what it tells
 * changes, "edited" whenever a workspace may have, "entered" when it has put a step on its page,
 * "answered" when it has given the answer, and "leaving" before the lesson ends. */

#include "setup/workspace.h"
#include "ui/kit/page.h"

#define LAB_TYPE_COURSE (lab_course_get_type ())
G_DECLARE_FINAL_TYPE (LabCourse, lab_course, LAB, COURSE, GObject)

/* The window tells it each page that it shows. */
void lab_course_set_page (LabCourse *self, LabPage *page);
LabPage *lab_course_get_page (LabCourse *self);

/* Takes the workspace, and enters its step. NULL closes the lesson that is open. */
void lab_course_open (LabCourse *self, LabWorkspace *workspace);
/* Opens a lesson of what the page shows, for editing. */
void lab_course_start (LabCourse *self);
/* A copy of the open lesson as it stands now, or without one a lesson of what the page shows.
 * NULL if that page can be no step. */
LabLesson *lab_course_dup_lesson (LabCourse *self);

/* These are NULL without a lesson. The first takes in the page's very latest change. */
LabWorkspace *lab_course_read_workspace (LabCourse *self);
const LabLesson *lab_course_get_lesson (LabCourse *self);
const LabStep *lab_course_get_step (LabCourse *self);
guint lab_course_get_index (LabCourse *self);

/* An edit stays on a step whose set-up cannot run. */
void lab_course_go_to (LabCourse *self, guint index);
gboolean lab_course_is_on_step (LabCourse *self);

/* Also turns the theory on, and opens a mystery. */
void lab_course_give_answer (LabCourse *self);
gboolean lab_course_shows_answer (LabCourse *self);
/* Whether the step has an answer, a mystery or a theory that is still to be shown. */
gboolean lab_course_holds_answer (LabCourse *self);

void lab_course_set_editing (LabCourse *self, gboolean is_editing);
gboolean lab_course_is_editing (LabCourse *self);

/* A rehearsal is no edit, so editing stops for as long as it lasts. */
void lab_course_set_presenting (LabCourse *self, gboolean is_presenting);
gboolean lab_course_is_presenting (LabCourse *self);
/* Of the current step, whichever page is showing. */
void lab_course_set_n_trials (LabCourse *self, guint64 n_trials);

/* Makes the page that is showing the current step. */
void lab_course_use_page (LabCourse *self);

/* Makes the current step one of this set-up, which it takes. */
void lab_course_use_setup (LabCourse *self, LabSetup *setup);

/* Copies the step to its page, as the user's own work. Not where that would show what it hides. */
gboolean lab_course_can_explore (LabCourse *self);
void lab_course_explore (LabCourse *self);

/* These do what the workspace's functions of the same names do, and show the result. */
void lab_course_set_wording (LabCourse *self, const LabWording *wording);
void lab_course_set_pupil (LabCourse *self, const char *name);
void lab_course_add_step (LabCourse *self);
void lab_course_move_step (LabCourse *self, int distance);
void lab_course_remove_step (LabCourse *self);
void lab_course_resume (LabCourse *self, LabLesson *lesson, guint index, gboolean was_edited);
void lab_course_revert (LabCourse *self);
void lab_course_mark_saved (LabCourse *self, const LabLesson *saved);
/* Undo first takes back a wrong entry, or a set-up that cannot run. */
gboolean lab_course_can_travel (LabCourse *self, int distance);
void lab_course_travel (LabCourse *self, int distance);

/* An edit whose set-up cannot run counts as a change. */
gboolean lab_course_has_changes (LabCourse *self);
/* Whether the editor was used, and there is something to save. */
gboolean lab_course_has_edits (LabCourse *self);

/* Whether the step's set-up can run, or without a lesson the page's. If not, it tells the user. */
gboolean lab_course_check_step (LabCourse *self);
