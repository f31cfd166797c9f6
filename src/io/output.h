/* Writes a file of any size so that it is either whole and new, or as it was. */
#pragma once

#include <gio/gio.h>
#include <stdio.h>

/* Returns FALSE to give up. A failed write is found on the stream, and need not be told. */
typedef gboolean (*LabOutputFunc) (FILE *stream, gpointer user_data);

/* An error's message is the system's reason alone. Giving up is G_IO_ERROR_CANCELLED. */
gboolean lab_output_write (const char *path, LabOutputFunc func, gpointer user_data,
                           GError **error);

gboolean lab_output_write_bytes (const char *path, GBytes *bytes, GError **error);

/* Finds out beforehand, and changing nothing, what would most likely stop a write. */
gboolean lab_output_check (const char *path, GError **error);

/* Removes the drafts that a killed program left in a folder, once they are an hour old. */
void lab_output_sweep (const char *folder);

/* Sets an error from errno, in the way described above, and returns FALSE. */
gboolean lab_output_fail (GError **error);
