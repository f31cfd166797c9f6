/* The steps from a file's text to its grid. */
#pragma once

#include "core/base/progress.h"
#include "io/cells/grid.h"
#include "io/cells/separator.h"

/* Any run of blanks, commas and semicolons, as people type a list. */
#define LAB_SEPARATOR_ANY 1

gunichar lab_text_find_separator (const char *text);
/* Returns NULL if it was stopped. */
LabGrid *lab_text_split (const char *text, gunichar separator, const LabProgress *progress);
