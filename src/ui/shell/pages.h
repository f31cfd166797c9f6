/* The pages' rows, for the sidebar, the shortcuts, the help, --page and the tests. */

#pragma once

#include "ui/kit/page.h"

/* Ends with NULL. */
extern const LabPageInfo *const lab_pages[];

gboolean lab_pages_lists (const char *id);

/* Also finds those that are not listed. NULL for an unknown id.
 */
const LabPageInfo *lab_pages_find (const char *id);

GStrv lab_pages_dup_ids (void);
