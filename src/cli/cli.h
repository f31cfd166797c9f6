/* The command line. It needs no display and no session bus. */
#pragma once

#include <glib.h>

/* Runs a command and returns its exit status. If the arguments ask for the window instead, returns
 * -1 and sets page to one of the page ids, or to NULL. */
int lab_cli_main (char **arguments, const char *const *page_ids, const char **page);
