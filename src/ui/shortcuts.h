/* The one table of keyboard shortcuts, and the window that lists it. */
#pragma once

#include <gtk/gtk.h>

void lab_shortcuts_set_accels (GtkApplication *application);

/* Activates the page's action for a key press that no widget wanted. Returns whether there is one.
 */
gboolean lab_shortcuts_activate (GtkWidget *page, GdkEvent *key_event);

/* A list for a dialog. */
GtkWidget *lab_shortcuts_list_new (void);
