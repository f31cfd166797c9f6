/* Reads files of results, and spells out what came of them. */
#pragma once

#include "io/import/import.h"

LabImport *import_text (const char *text, LabReadOptions options);

/* Such as "5 0 7". Outcomes have their names, as in "H=3 T=4", and several groups theirs, as in
 * "Al: 5 0 | Bo: 3 2". Without a tally it is "". Valid until the next call. */
const char *counts_text (const LabImport *import);
/* The counts of each choice, with a line for each. Their options must give them again. */
const char *choices_text (GBytes *bytes, const LabImport *import);
