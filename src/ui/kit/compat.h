/* What GTK does differently from one version to the next, but for its file dialogs. */
#pragma once

#include <gtk/gtk.h>

/* Makes GTK draw with cairo and leave the GL and Vulkan drivers unloaded, unless the user's
 * environment says what to use. It sets variables, so no thread may have started yet. */
void lab_draw_without_gpu (void);

/* Has a screen reader speak the text, even if it is the same as last time. */
void lab_announce (gpointer widget, const char *text);

void lab_announce_toggle (gpointer widget, const char *name, gboolean is_on);

/* Call it once, after GTK has made a widget class. GTK 4.8 does not tell a screen reader whether a
 * toggle button is on, adds its icon's type or its label to a button's name, and names the parts of
 * a menu by their types. */
void lab_mend_speech (void);

GdkRGBA lab_widget_get_color (GtkWidget *widget);

/* Takes the focus out of a widget that is about to go. GTK 4.8 would move it in the next frame, and
 * leaks the widget if that happens twice in one frame. */
void lab_widget_release_focus (gpointer widget);

/* Call it once, after GTK has made a widget class. It does the above for each widget that has been
 * hidden. A field that is left in this way is unmapped by then, and so does not answer in the
 * middle of an update. A popover hands the focus back to its parent: a menu that closes from a
 * submenu would keep it, and then no key reaches the window. */
void lab_mend_hiding (void);

/* Whether the focus is on the widget or inside it. */
gboolean lab_widget_holds_focus (gpointer widget);

/* Turns the own undo of an entry or a text view off, so that Ctrl+Z goes on to the page. */
void lab_widget_pass_undo_on (gpointer field);

/* Sets the accessible name. */
void lab_widget_set_name (gpointer widget, const char *name);

gboolean lab_settings_get_prefers_dark (GtkSettings *settings);
void lab_settings_prefer_dark (GtkSettings *settings, gboolean dark);
