/* Checks what was typed, and says on standard error what went wrong. */
#pragma once

#include "cli/messages.h"
#include "io/number.h"

enum
{
  LAB_EXIT_DONE = 0,
  LAB_EXIT_FILE = 1,
  LAB_EXIT_USAGE = 2
};

/* Flushes standard output, and returns the exit status. */
int lab_cli_finish (void);

/* These print a message before they return FALSE. */

/* Leaves the value alone if the text is NULL. The name is that of the option or argument. */
gboolean lab_cli_read_number (const char *name, const char *text, LabRange range, guint64 *value);

/* Draws a fresh seed if the text is NULL. */
gboolean lab_cli_read_seed (const char *text, guint64 *seed);

gboolean lab_cli_check_choice (const char *name, const char *text, const char *const *choices);

/* Prints the help and exits if the words ask for it. GLib would do that for any word with a minus
 * and an h, and with the status 0 even if nothing could be written. */
void lab_cli_offer_help (GOptionContext *context, char **words);
