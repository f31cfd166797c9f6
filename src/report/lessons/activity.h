#pragma once

/* An activity is a lesson file in English that comes with the app. The functions that take a lesson
 * leave any other alone. */

#include "core/base/progress.h"
#include "setup/lesson.h"

/* Reads one from the program's resources, as it is. NULL if there is none. */
LabLesson *lab_activity_load (const char *id);

/* Translates its texts, and the names that its set-ups have in braces. It is then a plain lesson.
 */
void lab_activity_translate (LabLesson *lesson);

/* Does that, and works out the %s in each answer: the probability of the step's marked event or of
 * its target, or else its expected value. The progress may be NULL. */
void lab_activity_prepare (LabLesson *lesson, const LabProgress *progress);
