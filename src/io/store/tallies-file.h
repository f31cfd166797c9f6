/* The tallies of real dice on disk. */
#pragma once

#include "core/tally/tally-list.h"
#include "io/store/store.h"

/* Sets the list if any die in the file is intact. */
LabStoreState lab_tallies_file_load (LabTallyList **list);

gboolean lab_tallies_file_save (const LabTallyList *list, GError **error);
