/* Words what is wrong with a typed number. */
#pragma once

#include "io/number.h"

/* The message names the cause and gives the allowed range. */
char *lab_number_fault_explain (LabNumberFault fault, const char *text, LabRange range);
