/* Turns a file's bytes into grids: one for a text, and one for each sheet of a workbook. */
#pragma once

#include "core/base/progress.h"
#include "io/cells/fault.h"
#include "io/cells/grid.h"
#include "io/cells/separator.h"

/* Returns a list of at least one LabGrid, or NULL. An encoding of NULL is detected. */
GPtrArray *lab_book_read (GBytes *bytes, const char *encoding, gunichar separator,
                          const LabProgress *progress, LabBookFault *fault);
