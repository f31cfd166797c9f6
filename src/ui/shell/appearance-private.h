/* Keeps the style sheet and the charts' palette in step with the desktop and the user's choice. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_APPEARANCE (lab_appearance_get_type ())
G_DECLARE_FINAL_TYPE (LabAppearance, lab_appearance, LAB, APPEARANCE, GObject)

/* Without a bus, only the theme tells what the desktop prefers. */
LabAppearance *lab_appearance_new (GSettings *settings, GDBusConnection *bus);

/* Reads the system's style again, which sends no word when it changes. */
void lab_appearance_update (LabAppearance *self);
