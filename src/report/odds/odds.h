/* The report on the exact odds of one to four expressions, and on their rolls. */
#pragma once

#include "report/model/report.h"
#include "report/odds/odds-items.h"

/* Sentences: heading, reading, note, limit, simulation, answer, figures, median.
 * Tables: summary, distribution and log; with several expressions also comparison and summaries;
 * with a range, range. Chart: odds. */
LabReport *lab_odds_report_new (const LabOdds *odds);
