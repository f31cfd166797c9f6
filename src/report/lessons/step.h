/* From a step to its report, for all that has no page: commands, worksheets and the gallery. A page
 * works the same things out in jobs, and hands them to the same function with the same step. */

#pragma once

#include "core/trials/run.h"
#include "report/model/report.h"
#include "setup/lesson.h"

typedef struct
{
  guint n_threads; /* 0 for every core */
  const LabProgress *progress;

  const char *table; /* The one that a command will print, "" for its whole text, or NULL */

  char *complaint; /* Set where there is no report, unless the work was stopped */
} LabRequest;

/* What a page that can be a step tells of it. All but the first two may be NULL. */
typedef struct
{
  const char *title; /* Not yet translated */
  LabReport *(*report) (const LabStep *step, LabRequest *request);
  LabTable *(*log) (const LabStep *step);

  /* For an activity: puts the set-up's names into the user's language, and gives the figure that
   * its answer quotes, or NULL if the theory does not give it. */
  void (*translate) (LabSetup *setup);
  char *(*dup_figure) (const LabStep *step, const LabProgress *progress);
} LabReporter;

const LabReporter *lab_step_get_reporter (const LabStep *step);

/* By the row of its set-up. */
const char *lab_step_get_page_title (guint row);

/* Makes the step's trials and works its theory out, so it blocks. It hides only a mystery's bag. */
LabReport *lab_step_report_new (const LabStep *step, LabRequest *request);

/* The table "log" without making the trials first, or NULL if that takes the whole report. */
LabTable *lab_step_log_new (const LabStep *step);

/* Makes a step's trials for a reporter, and takes the source. NULL if not all were made. */
LabRun *lab_request_run (LabRequest *request, const LabStep *step, LabSource *source);
void lab_request_clear (LabRequest *request);

/* The step's chart, or the first where the report has no such one. */
const LabChart *lab_step_find_chart (const LabStep *step, const LabReport *report);

/* "Step 2 of 5". The index is from 0. */
char *lab_step_dup_name (guint index, guint n_steps);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabRequest, lab_request_clear)
