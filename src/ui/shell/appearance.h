/* Keeps the style sheet and the charts' palette in step with the desktop and the user's choice. */
#pragma once

#include <gtk/gtk.h>

#include "chart/palette.h"

#define LAB_TYPE_APPEARANCE (lab_appearance_get_type ())
G_DECLARE_FINAL_TYPE (LabAppearance, lab_appearance, LAB, APPEARANCE, GObject)

/* Without a bus, only the theme tells what the desktop prefers. */
LabAppearance *lab_appearance_new (GSettings *settings, GDBusConnection *bus);

/* A change also loads another style sheet, so widgets learn of it in css_changed(). */
const LabPalette *lab_appearance_get_palette (LabAppearance *self);
