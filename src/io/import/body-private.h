/* Finds where a text's data begins, below its titles and its header. */
#pragma once

#include "io/cells/splitter.h"

/* Leaves only the data in a list of LabTextCell, and returns the cells of the row above it. If the
 * list is the whole text, a table that runs across is turned, so that it runs down. */
GArray *lab_body_isolate (GArray *cells, gboolean is_whole);
