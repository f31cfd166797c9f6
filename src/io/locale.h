#pragma once

/* Sets the process's locale from its environment. */

#include <glib.h>

/* A variable that names a missing locale costs only its own category.  */
void lab_locale_set_up (void);

/* Makes LANGUAGE count even where the locale is C. That is for the window: a script that sets
 * LC_ALL=C wants English. */
void lab_locale_admit_language (void);
