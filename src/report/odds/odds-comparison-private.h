/* Several expressions side by side. */
#pragma once

#include "report/model/report.h"
#include "report/odds/odds-items.h"

/* Adds the tables  "summaries" and "comparison", and returns a chart of the second. */
LabChart *lab_odds_add_comparison (LabReport *report, const LabOdds *odds, const char *title);
