/* The way from main() to an open window. */
#pragma once

/* Opens the window, or presents the one that is open, at the page and with the lesson file where
 * those are not NULL. Returns the exit status, and in `fault` why there is no window. */
int lab_launch (char **arguments, const char *page, const char *lesson, char **fault);
