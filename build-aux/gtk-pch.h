/* Compiled once for the whole window, since reading it takes longer than most files' own code. */
#include <gtk/gtk.h>
