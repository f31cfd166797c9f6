/* The language that the reports are worded in. */
#pragma once

#include <glib.h>

gboolean lab_language_is_right_to_left (void);
