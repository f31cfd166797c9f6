/* Lessons from their texts, and the steps of the activities. */
#pragma once

#include "report/lessons/files.h"
#include "support/support.h"

/* Both take the lines between the version and the end, with | between them. */
LabLesson *make_lesson (const char *lines);
/* Into the scratch folder. Gives the path. */
char *write_lesson (const char *name, const char *lines);

/* The activity's id, and the step's number from 1. */
typedef void (*StepFunc) (const char *id, guint number, LabStep *step);

/* Returns how many steps there are. */
guint visit_activities (StepFunc func);
