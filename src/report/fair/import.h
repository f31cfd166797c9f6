/* Words how a file of rolls was read, or why it was not. */
#pragma once

#include <gio/gio.h>

#include "io/import/import.h"

/* "45 rolls of a d20, from the column “Roll”.", with any notes on further lines. */
char *lab_import_describe (const LabImport *import);

/* The advice names the command's options, or else the window's controls. */
char *lab_import_explain_fault (const LabImport *import, gboolean names_options);

char *lab_import_explain_error (const char *name, const GError *error);
char *lab_import_name_column (const LabReadColumn *column);
