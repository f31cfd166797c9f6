/* A lesson that is being worked on: its steps, the current one, and the history of both. What a
 * page shows outside any lesson is a workspace too, of one step.
 *
 * Making trials and changing the view are nothing to undo. Set 20 draws, run 100 trials, click a
 * bar and run 100 more: the first Undo takes the question back and leaves 200 trials. The second
 * takes the draws back, and shows the trials that the old set-up had. Redo gives the 200 again. */
#pragma once

#include "setup/lesson.h"

typedef struct LabWorkspace LabWorkspace;

typedef enum
{
  LAB_ORIGIN_PAGE,   /* A page's own work */
  LAB_ORIGIN_NEW,    /* A lesson that is made here */
  LAB_ORIGIN_OPENED, /* A file or an activity */
} LabOrigin;

/* Takes the lesson. */
LabWorkspace *lab_workspace_new (LabLesson *lesson, LabOrigin origin);
void lab_workspace_free (LabWorkspace *self);

/* These are valid until the next change. */
const LabLesson *lab_workspace_get_lesson (const LabWorkspace *self);
const LabStep *lab_workspace_get_step (const LabWorkspace *self);

guint lab_workspace_get_index (const LabWorkspace *self);
void lab_workspace_go_to (LabWorkspace *self, guint index);

/* Only while it is editing does a step follow Theory and Reveal: showing the answer in class
 * must not change the lesson. */
void lab_workspace_set_editing (LabWorkspace *self, gboolean is_editing);
gboolean lab_workspace_is_editing (const LabWorkspace *self);

/* A change that continues, such as the next letter of a word, is undone with the one before. */

/* Takes what a page shows as the current step. The teacher's texts, and in a lesson whether its
 * seed is fixed, are left as they are. Returns whether that is a change to undo. */
gboolean lab_workspace_take_step (LabWorkspace *self, LabStep *shown, gboolean continues);

typedef struct
{
  const char *title;
  const char *instructions;
  const char *question;
  const char *answer;
  gboolean has_seed;
  LabStory story;
} LabWording;

void lab_workspace_set_wording (LabWorkspace *self, const LabWording *wording, gboolean continues);
void lab_workspace_set_pupil (LabWorkspace *self, const char *name, gboolean continues);

/* The new step follows the current one, and starts as its copy without the texts. */
void lab_workspace_add_step (LabWorkspace *self);
void lab_workspace_move_step (LabWorkspace *self, int distance);
void lab_workspace_remove_step (LabWorkspace *self);

/* Takes a later state of the lesson, from a draft. */
void lab_workspace_resume (LabWorkspace *self, LabLesson *lesson, guint index, gboolean was_edited);
/* Goes back to the lesson as it was opened. This can be undone too. */
void lab_workspace_revert (LabWorkspace *self);

/* Undo is -1 and Redo 1. Both go to the step that they change. Outside the editor, neither
 * opens a hidden mystery. */
gboolean lab_workspace_can_travel (const LabWorkspace *self, int distance);
void lab_workspace_travel (LabWorkspace *self, int distance);

/* Whether it was made here, or the editor was opened and its texts, steps or set-ups have changed
 * since. Trials, marks, views and questions asked outside the editor are a pupil's work, and no
 * edit. */
gboolean lab_workspace_was_edited (const LabWorkspace *self);
/* A pupil's trials must come back as they were, so this copy fixes their seeds. */
LabLesson *lab_workspace_dup_to_save (const LabWorkspace *self);
/* Tells it what the file now holds; NULL if there is none. */
void lab_workspace_mark_saved (LabWorkspace *self, const LabLesson *saved);
gboolean lab_workspace_has_unsaved_edit (const LabWorkspace *self);
gboolean lab_workspace_has_changes (const LabWorkspace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabWorkspace, lab_workspace_free)
