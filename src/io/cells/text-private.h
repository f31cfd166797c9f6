/* The steps from the bytes of a text file to its grid. */
#pragma once

#include "core/base/progress.h"
#include "io/cells/fault.h"
#include "io/cells/grid.h"
#include "io/cells/separator.h"

/* Any run of blanks, commas and semicolons, as people type a list. */
#define LAB_SEPARATOR_ANY 1

/* Returns UTF-8 without a byte-order mark. */
char *lab_text_decode (GBytes *bytes, const char *encoding, LabBookFault *fault);
gunichar lab_text_find_separator (const char *text);
/* Returns NULL if it was stopped. */
LabGrid *lab_text_split (const char *text, gunichar separator, const LabProgress *progress);
