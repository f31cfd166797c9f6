#pragma once

/* Expressions with a leading range. */

#include "report/model/report.h"
#include "report/odds/odds-items.h"

gboolean lab_odds_have_range (const LabOdds *odds);

/* Adds the tables "range" and "distribution", and the chart "odds". */
void lab_odds_add_range (LabReport *report, const LabOdds *odds);
