/* Reads real results from a file as people keep it. It counts only what it is sure of, and
 * otherwise asks: docs/files.md has the rules. */
#pragma once

#include "io/cells/book.h"
#include "io/import/reading.h"

LabImport *lab_import_read (GBytes *bytes, const char *source, LabReadOptions options,
                            const LabProgress *progress);
void lab_import_free (LabImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabImport, lab_import_free)
