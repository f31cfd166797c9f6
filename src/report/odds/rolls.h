/* Words rolls of dice expressions. */
#pragma once

#include "core/odds/roll.h"
#include "report/model/report.h"

/* Sentences: heading, reading. Table: rolls, whose rows are rolled when they are asked for. */
LabReport *lab_rolls_report_new (LabExpression *expression, guint64 seed, guint64 n_rolls);

/* Adds the table "history", of LabRolls. */
void lab_rolls_add_history (LabReport *report, const GPtrArray *rolls);
