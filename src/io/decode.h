/* Turns the bytes of a text file into text. */
#pragma once

#include <glib.h>

/* Returns UTF-8 without a byte-order mark, or NULL for what is no text. An encoding of NULL is
 * detected. The flag, which may be NULL, tells that the system has no encoding of that name. */
char *lab_decode (GBytes *bytes, const char *encoding, gboolean *is_unknown);
