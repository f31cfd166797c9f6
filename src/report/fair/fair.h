/* The report on a real die. */
#pragma once

#include "core/tally/published.h"
#include "core/tally/tally.h"
#include "report/model/report.h"

/* Sentences: length, latest, last, and either waiting or verdict, faces, power and details. Tables:
 * faces, summary. Chart: faces. Until it is tested, the report has no verdict and no p-value. A
 * report on a file starts with its reading; one on a named die has NULL there, and the name in its
 * summary. */
LabReport *lab_fair_report_new (const LabTally *tally, gboolean is_tested, const char *reading);

/* An experiment's name, with its credit. */
const char *lab_fair_name_published (LabPublished experiment);

/* An import's source and size. */
char *lab_fair_describe_import (const LabBatch *batch);
