/* The report on the exact odds of one to four expressions, and on rolls of the first. */
#pragma once

#include "report/model/report.h"
#include "report/odds/odds-items.h"

/* Sentences: heading, reading, limit, simulation, answer, figures, table-title. Tables: summary,
 * distribution and log, which are of the first expression, and comparison, if there are several.
 * Chart: odds. */
LabReport *lab_odds_report_new (const LabOdds *odds);
