/* A step that is text alone has nothing to report. */
#include <glib/gi18n.h>

#include "report/lessons/step.h"

static LabReport *
tell (const LabEvidence *evidence)
{
  return lab_report_new ();
}

/* Translators: A kind of step, with no experiment. */
const LabReporter lab_text_reporter = { N_ ("Text alone"), "", tell };
