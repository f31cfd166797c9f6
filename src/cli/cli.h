/* The command line. It needs no display and no session bus. */
#pragma once

#include <glib.h>

/* Each is NULL unless it was asked for. */
typedef struct
{
  const char *page;
  const char *lesson;
} LabWindowRequest;

/* Runs a command and returns its exit status. If the arguments ask for the window instead, returns
 * -1 and fills the request. */
int lab_cli_main (char **arguments, const char *const *page_ids, LabWindowRequest *request);
