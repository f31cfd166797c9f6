#include "report/lessons/step.h"

#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/run-fault.h"
#include "setup/pages.h"

#define DECLARE(id) extern const LabReporter lab_##id##_reporter;
#define ROW(id) &lab_##id##_reporter,

LAB_STEP_PAGES (DECLARE)

static const LabReporter *const reporters[] = { LAB_STEP_PAGES (ROW) };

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

LabReport *
lab_step_report_new (const LabStep *step, LabRequest *request)
{
  g_return_val_if_fail (request->complaint == NULL, NULL);

  return lab_step_get_reporter (step)->report (step, request);
}

LabTable *
lab_step_log_new (const LabStep *step)
{
  const LabReporter *reporter = lab_step_get_reporter (step);

  return reporter->log != NULL ? reporter->log (step) : NULL;
}

LabRun *
lab_request_run (LabRequest *request, const LabStep *step, LabSource *source)
{
  g_autoptr (LabSource) taken = source;
  g_autoptr (LabRun) run = lab_run_new (taken, step->setup->seed);

  lab_run_extend (run, step->n_done, request->n_threads, request->progress);
  if (lab_run_get_length (run) == step->n_done)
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

const LabChart *
lab_step_find_chart (const LabStep *step, const LabReport *report)
{
  const LabChart *chart = lab_report_find_chart (report, step->view.chart);

  return chart != NULL ? chart : lab_report_find_chart (report, NULL);
}

char *
lab_step_dup_name (guint index, guint n_steps)
{
  return g_strdup_printf (_ ("Step %s of %s"), lab_format_count (index + 1).text,
                          lab_format_count (n_steps).text);
}
