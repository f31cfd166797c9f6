/* From a step to its report, for all that has no page of its own: the pupil's view, commands,
 * worksheets and a class's pool. A page works the same things out in jobs, and hands them to the
 * same function with the same step. */
#pragma once

#include "core/trials/run.h"
#include "report/lessons/gist.h"
#include "report/model/report.h"
#include "setup/lesson.h"

typedef struct
{
  guint n_threads; /* 0 for every core */
  const LabProgress *progress;
  const char *table; /* The one that a command will print, "" for its whole text, or NULL */

  char *complaint; /* Set where there is no report, unless the work was stopped */
} LabRequest;

/* All that is known of a step. It borrows its parts. */
typedef struct
{
  const LabStep *step;
  LabRun *run;            /* NULL if the step has no source */
  gconstpointer solution; /* NULL until its reporter has worked it out, or if it needs none */
} LabEvidence;

/* What is told of one kind of step. All but the first three may be NULL. */
typedef struct
{
  const char *title; /* Not yet translated */
  const char *table; /* The id of its main one */
  LabReport *(*tell) (const LabEvidence *evidence);
  LabGist (*find_gist) (const LabEvidence *evidence);

  /* Gives NULL for a step that makes no trials. */
  LabSource *(*dup_source) (const LabStep *step);
  /* Works the theory out, which can take seconds. It serves every run of the source. */
  gpointer (*solve) (const LabStep *step, LabSource *source, const LabProgress *progress);
  GDestroyNotify free_solution;

  /* Follows a click on a row of a chart, or on a part of that. */
  void (*mark) (LabStep *step, const LabRun *run, const LabChart *chart, guint64 row, guint part);

  /* Where a command prints more than tell() gives, or can do with less. */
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

/* These call the step's reporter, and give nothing where that has nothing to give. */
LabSource *lab_step_dup_source (const LabStep *step);
gpointer lab_step_solve (const LabStep *step, LabSource *source, const LabProgress *progress);
void lab_step_free_solution (const LabStep *step, gpointer solution);
LabGist lab_evidence_find_gist (const LabEvidence *evidence);

/* With the step's story. */
LabReport *lab_evidence_report_new (const LabEvidence *evidence);

/* Makes the step's trials and works its theory out, so it blocks. It hides only a mystery's bag.
 * Without a table to print, it has the step's story too. */
LabReport *lab_step_report_new (const LabStep *step, LabRequest *request);

/* The table "log" without making the trials first, or NULL if that takes the whole report. */
LabTable *lab_step_log_new (const LabStep *step);

/* Makes so many trials. NULL if not all were made. */
LabRun *lab_request_run (LabRequest *request, LabSource *source, guint64 seed, guint64 length);
void lab_request_clear (LabRequest *request);

/* "Step 2 of 5". The index is from 0. */
char *lab_step_dup_name (guint index, guint n_steps);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabRequest, lab_request_clear)
