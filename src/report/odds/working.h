#pragma once

/* Words how a roll came about, line by line. */

#include "core/odds/roll.h"

/* Either some dice with what they gave, or a sum with its result. */
typedef struct
{
  char *text;   /* The term, or the left side */
  GArray *dice; /* LabRolledDie; NULL for a sum */
  char *result; /* With its sign, as "= 12" */
} LabWorkingLine;

/* The last has the total. There is at least one. */
GArray *lab_working_dup_lines (const LabRoll *roll);

/* The same as one text: "3d6: 3, 6, 1 → 10; 10 + 2 = 12". Dice beyond the limit are counted. */
char *lab_working_describe (const LabRoll *roll, guint most_dice);

/* Its total, or yes or no. */
char *lab_working_dup_outcome (const LabRoll *roll);

/* What became of a die, in a word or two; NULL if it simply counted. */
const char *lab_working_name_fate (LabFate fate);
