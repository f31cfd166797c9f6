#pragma once

/* Opens and saves lesson files. The functions block, and on a failure give a whole message. */

#include "core/base/progress.h"
#include "setup/lesson-text.h"

/* It only ever reads the file. An activity comes back ready, as lab_activity_prepare() leaves it.
 * The flag tells a file that could not be read from one that is no good, and may be NULL. */
LabLesson *lab_lesson_open (const char *path, const LabProgress *progress, char **message,
                            gboolean *is_unreadable);
gboolean lab_lesson_save (const LabLesson *lesson, const char *path, char **message);

/* Whether a handout or a hand-in may be saved there. It replaces no file but an earlier one of its
 * own: a handout that nobody has worked on, or the same pupil's hand-in of the same lesson. */
gboolean lab_lesson_check_place (const LabLesson *lesson, const char *path, char **message);

/* What a teacher should know of a handout that was saved there, or NULL. */
char *lab_lesson_dup_caution (const LabLesson *handout, const char *path);
