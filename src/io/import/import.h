/* Reads real results from a file as people keep it. The file becomes a grid of cells, rules propose
 * which of them to count, and doubts turn a doubtful reading into a question. docs/files.md has
 * them. */
#pragma once

#include "core/base/progress.h"
#include "io/import/reading.h"

LabImport *lab_import_read (GBytes *bytes, const char *source, LabReadOptions options,
                            const LabProgress *progress);
void lab_import_free (LabImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabImport, lab_import_free)
