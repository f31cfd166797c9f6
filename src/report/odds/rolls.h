/* Words rolls of dice expressions. */
#pragma once

#include "core/notation/roll.h"
#include "report/model/report.h"

/* What became of a die, in a word or two; NULL if it simply counted. */
const char *lab_rolls_name_fate (LabFate fate);

/* Each term with its dice: "4d6kh3: 5, 1 (dropped), 3, 6". Dice beyond the limit are counted. */
char *lab_rolls_describe (const LabRoll *roll, guint most_dice);

/* Sentences: heading, reading. Table: rolls, whose rows are rolled when they are asked for. */
LabReport *lab_rolls_report_new (LabExpression *expression, guint64 seed, guint64 n_rolls);

/* Adds the table "history", of LabRolls. */
void lab_rolls_add_history (LabReport *report, const GPtrArray *rolls);
