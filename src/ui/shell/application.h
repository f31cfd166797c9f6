#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_APPLICATION (lab_application_get_type ())
G_DECLARE_FINAL_TYPE (LabApplication, lab_application, LAB, APPLICATION, GtkApplication)

/* Returns NULL if the settings' schema is not installed. */
LabApplication *lab_application_new (void);

GSettings *lab_application_get_settings (LabApplication *self);
