/* The small windows that only show text. */
#pragma once

#include <gtk/gtk.h>

#include "ui/shell/pages.h"

void lab_dialogs_show_help (GtkWindow *parent, const LabPageInfo *page);
void lab_dialogs_show_shortcuts (GtkWindow *parent);
