/* The games' records on disk. */
#pragma once

#include "core/games/records.h"
#include "io/store/store.h"

/* Leaves the records as they are unless the file is read whole. */
LabStoreState lab_records_file_load (LabRecords *records);

gboolean lab_records_file_save (const LabRecords *records, GError **error);
