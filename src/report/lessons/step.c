#include "report/lessons/step.h"

#include <glib/gi18n.h>

#include "report/lessons/story.h"
#include "report/model/format.h"
#include "report/run-fault.h"
#include "setup/pages.h"

#define DECLARE(id) extern const LabReporter lab_##id##_reporter;
#define ROW(id) &lab_##id##_reporter,

LAB_STEP_KINDS (DECLARE)

static const LabReporter *const reporters[] = { LAB_STEP_KINDS (ROW) };

const LabReporter *
lab_step_get_reporter (const LabStep *step)
{
  return reporters[lab_setup_get_row (step->setup)];
}

const char *
lab_step_get_page_title (guint row)
{
  return _ (reporters[row]->title);
}

LabSource *
lab_step_dup_source (const LabStep *step)
{
  const LabReporter *reporter = lab_step_get_reporter (step);

  return reporter->dup_source != NULL ? reporter->dup_source (step) : NULL;
}

gpointer
lab_step_solve (const LabStep *step, LabSource *source, const LabProgress *progress)
{
  const LabReporter *reporter = lab_step_get_reporter (step);

  return reporter->solve != NULL ? reporter->solve (step, source, progress) : NULL;
}

void
lab_step_free_solution (const LabStep *step, gpointer solution)
{
  if (solution != NULL)
    lab_step_get_reporter (step)->free_solution (solution);
}

LabGist
lab_evidence_find_gist (const LabEvidence *evidence)
{
  const LabReporter *reporter = lab_step_get_reporter (evidence->step);

  return reporter->find_gist != NULL ? reporter->find_gist (evidence) : lab_gist_of_nothing ();
}

LabReport *
lab_evidence_report_new (const LabEvidence *evidence)
{
  LabReport *report = lab_step_get_reporter (evidence->step)->tell (evidence);

  lab_story_tell (report, evidence->step, lab_evidence_find_gist (evidence));
  return report;
}

LabReport *
lab_step_report_new (const LabStep *step, LabRequest *request)
{
  const LabReporter *reporter = lab_step_get_reporter (step);
  g_autoptr (LabSource) source = NULL;
  g_autoptr (LabRun) run = NULL;
  gpointer solution;
  LabEvidence evidence;
  LabReport *report;

  g_return_val_if_fail (request->complaint == NULL, NULL);
  if (request->table != NULL && reporter->report != NULL)
    return reporter->report (step, request);
  source = lab_step_dup_source (step);
  if (source != NULL
      && (run = lab_request_run (request, source, step->setup->seed, step->n_done)) == NULL)
    return NULL;
  solution = lab_step_solve (step, source, request->progress);
  evidence = (LabEvidence){ step, run, solution };
  report = (request->table == NULL ? lab_evidence_report_new : reporter->tell) (&evidence);
  lab_step_free_solution (step, solution);
  return report;
}

LabTable *
lab_step_log_new (const LabStep *step)
{
  const LabReporter *reporter = lab_step_get_reporter (step);

  return reporter->log != NULL ? reporter->log (step) : NULL;
}

LabRun *
lab_request_run (LabRequest *request, LabSource *source, guint64 seed, guint64 length)
{
  g_autoptr (LabRun) run = lab_run_new (source, seed);

  lab_run_extend (run, length, request->n_threads, request->progress);
  if (lab_run_get_length (run) == length)
    return g_steal_pointer (&run);
  if (lab_progress_report (request->progress, 0))
    request->complaint = lab_run_explain_full ();
  return NULL;
}

void
lab_request_clear (LabRequest *request)
{
  g_clear_pointer (&request->complaint, g_free);
}

char *
lab_step_dup_name (guint index, guint n_steps)
{
  return g_strdup_printf (_ ("Step %s of %s"), lab_format_count (index + 1).text,
                          lab_format_count (n_steps).text);
}
