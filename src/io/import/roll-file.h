/* Reads the rolls of a real die from text as people keep it. docs/files.md gives the rules. */
#pragma once

#include "io/import/import.h"

LabImport *lab_roll_file_read (GBytes *bytes, const char *source, LabReadOptions options,
                               const LabProgress *progress);
void lab_import_free (LabImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabImport, lab_import_free)
