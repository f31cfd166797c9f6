/* The way from main() to an open window. */
#pragma once

/* Opens the window, or presents the one that is open, at the page if that is not NULL. Returns the
 * exit status. */
int lab_launch (char **arguments, const char *page);
