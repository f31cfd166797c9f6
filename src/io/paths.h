/* Finds the app's own files, whether it is installed or runs from its build folder. */
#pragma once

#include <glib.h>

char *lab_paths_dup_locale_dir (void);
char *lab_paths_dup_schema_dir (void);
