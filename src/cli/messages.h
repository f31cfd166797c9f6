/* How the program tells why it gives up. */
#pragma once

#include <glib.h>

/* Prints a message on standard error, and returns the status. */
int lab_cli_fail (int status, const char *format, ...) G_GNUC_PRINTF (2, 3);
