/* The reports of the games and the warm-ups. */
#pragma once

#include "core/games/records.h"
#include "core/warmups/division.h"
#include "core/warmups/draws.h"
#include "report/model/report.h"

/* Sentences: opponent, round, result, pattern, won, lost, tied. Tables: habits, records. Chart:
 * habits. */
LabReport *lab_rps_report_new (const LabMatch *match, const LabRecords *records);

const char *lab_rps_get_move_name (LabMove move);

/* Sentences: result, hint, secret, guesses, tries. Tables: records, spread. Chart: spread. After a
 * hard game, also the tables and charts narrowing and halving. */
LabReport *lab_guess_report_new (const LabGuessLogic *logic, const LabRecords *records);

/* Sentences: number, answer, method. Tables: numbers, steps. The division may be NULL. */
LabReport *lab_warmups_report_new (const LabDraws *draws, const LabDivision *division);

const char *lab_division_fault_explain (LabDivisionFault fault);
