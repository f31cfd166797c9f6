/* Reads a file that a user hands over. */
#pragma once

#include <gio/gio.h>

#define LAB_INPUT_MAX_SIZE 100000000

/* Reads a file, or standard input if the path is NULL. A larger one than the limit is
 * G_IO_ERROR_MESSAGE_TOO_LARGE; other errors' messages are the system's reason. */
GBytes *lab_input_read (const char *path, gsize most_bytes, GError **error);

/* By its name or, on Windows, its attribute. Systems leave such files in any folder. */
gboolean lab_input_is_hidden (const char *path);
