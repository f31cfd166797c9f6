/* The tallies of real dice on disk. */
#pragma once

#include "core/tally/tally-list.h"
#include "io/store/store.h"

/* Sets the book only if the file is read whole. */
LabStoreState lab_book_file_load (LabBook **book);

gboolean lab_book_file_save (const LabBook *book, GError **error);
