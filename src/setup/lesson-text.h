#pragma once

/* The text of a lesson file, which docs/lessons.md describes. */

#include "setup/lesson.h"

#define LAB_LESSON_ENDING ".chancelab"
#define LAB_LESSON_MIME_TYPE "application/x-chancelab"
#define LAB_LESSON_MAX_BYTES 1000000

typedef enum
{
  LAB_LESSON_FOREIGN,
  LAB_LESSON_NEWER,
  LAB_LESSON_SYNTAX,
  LAB_LESSON_CUT_SHORT,
  LAB_LESSON_BAD_GROUPS,
  LAB_LESSON_TOO_MANY_STEPS,
  LAB_LESSON_BAD_VALUE, /* From here on, the text is the key */
  LAB_LESSON_BACKSLASH,
  LAB_LESSON_UNKNOWN_KEY,
  LAB_LESSON_LONG_TEXT,
} LabLessonFaultCode;

typedef struct
{
  LabLessonFaultCode code;
  char group[16];
  char text[256];
} LabLessonFault;

char *lab_lesson_to_text (const LabLesson *lesson);
/* Takes any bytes. Returns NULL on a fault. */
LabLesson *lab_lesson_from_text (GBytes *text, LabLessonFault *fault);
/* The same, but it lets a text be too long, as it can be while it is written. */
LabLesson *lab_lesson_from_unlimited_text (GBytes *text, LabLessonFault *fault);
