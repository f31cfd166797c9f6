/* Words how a file of results was read, or why it was not. */
#pragma once

#include <gio/gio.h>

#include "io/import/import.h"
#include "io/import/two-groups.h"

/* "45 rolls of a d20, from the column “Roll”.", on one line. It tells a choice from the others. */
char *lab_import_summarize (const LabImport *import);
/* What was assumed or left out, with a line for each; or NULL. */
char *lab_import_dup_notes (const LabImport *import);
char *lab_import_name_column (const LabReadColumn *column);

/* The advice names the command's options, or else the window's controls. The choices are not in it.
 */
char *lab_import_explain_fault (const LabImport *import, gboolean names_options);
char *lab_import_explain_groups (const LabTwoGroups *groups);
char *lab_import_explain_error (const char *name, const GError *error);
