/* The one table of keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

#include "ui/shell/pages.h"

/* An action that starts with "page." belongs to whichever page is showing. Without an action, a
 * widget handles the keys itself, and they are only listed. */
typedef struct
{
  const char *heading; /* Starts a group */
  const char *description;
  const char *action;
  const char *keys[4];
} LabShortcut;

/* Ends with an entry whose description is NULL. The texts are not yet translated. */
extern const LabShortcut lab_shortcuts[];

/* The accelerator that shows a page. */
char *lab_shortcuts_dup_page_key (guint index);

void lab_shortcuts_set_accels (GtkApplication *application);

/* Activates the page's action for a key that no widget wanted. Returns whether there is one. */
gboolean lab_shortcuts_activate (GtkWidget *page, GdkEvent *key_event);
