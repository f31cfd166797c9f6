/* The gallery of ready set-ups, each with a question to predict first. */
#pragma once

#include "report/diagrams/events.h"
#include "report/experiment/study.h"

/* The texts are not yet translated, nor are the names in braces. */
typedef struct
{
  const char *id;
  const char *topic; /* NULL goes on with the one before */
  const char *title;
  const char *question;
  /* Its %s is worked out: the chance of the marked event or of the target, or else the mean. A
   * mystery has none. */
  const char *answer;

  LabObject object;
  const char *bag; /* NULL for the object's own */
  guint draws;
  const char *record;
  LabTail tail;
  const char *target;
  gboolean keeps_out;
  const char *until;
  const char *thens[4];

  const char *chart; /* NULL for the results */
  LabCrossMarks marks;
} LabActivity;

/* Ends with one whose id is NULL. */
extern const LabActivity lab_activities[];

const LabActivity *lab_activity_find (const char *id);
LabSetup *lab_activity_dup_setup (const LabActivity *activity);

/* NULL until the theory is there. The crossing may be NULL. */
char *lab_activity_dup_answer (const LabActivity *activity, const LabStudy *study,
                               const LabCrossing *crossing);
