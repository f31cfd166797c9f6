/* Words the chance that was asked for. */
#pragma once

#include "report/model/report.h"
#include "report/odds/odds-items.h"

/* Adds the sentence "answer", if there is a question. */
void lab_odds_say_answer (LabReport *report, const LabOdds *odds);
