/* File dialogs, for GTK before 4.10 and since. */
#pragma once

#include <gtk/gtk.h>

typedef void (*LabFileFunc) (gpointer owner, GFile *file);

/* Asks for a file to save under the suggested name, or to open if that is NULL. The function is
 * called only if a file was chosen and the owner still lives. A file to save has a path. */
void lab_choose_file (GtkWidget *widget, const char *title, const char *suggested_name,
                      LabFileFunc func, gpointer owner);

/* Asks for a folder, or else for one or more files. The function is called with each. */
void lab_choose_sources (GtkWidget *widget, const char *title, gboolean is_folder, LabFileFunc func,
                         gpointer owner);
