#pragma once

#include <gtk/gtk.h>

#include "ui/kit/page.h"

#define LAB_TYPE_WINDOW (lab_window_get_type ())
G_DECLARE_FINAL_TYPE (LabWindow, lab_window, LAB, WINDOW, GtkApplicationWindow)

GtkWindow *lab_window_new (GtkApplication *application, GSettings *settings);
LabPage *lab_window_get_page (LabWindow *self);
