#pragma once

/* The sentences that go with a chart when it is shown away from its page. Both may be empty. */

#include "report/model/report.h"

/* What was run, how often, and with which seed. */
char *lab_captions_dup_origin (const LabReport *report);

/* What the page says under that chart, of the theory or of the trials. One to a line. */
char *lab_captions_dup_remarks (const LabReport *report, const char *chart, gboolean of_theory);
