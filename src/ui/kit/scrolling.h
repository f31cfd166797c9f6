/* Brings widgets into view on a page that scrolls. A viewport's own scroll-to-focus is no use: it
 * also scrolls to where an open menu's items would be, and so moves the page under the pointer. */

#pragma once

#include <gtk/gtk.h>

/* Scrolls as little as shows it and a little below, once it has been laid out. */
void lab_widget_scroll_to (gpointer widget);

/* For a window's "notify::focus-widget". */
void lab_window_scroll_to_focus (GtkWindow *window);

/* GTK cannot place the menu of a button that is out of view. If the key would open one, this
 * scrolls to its button first, opens it then, and returns TRUE. */
gboolean lab_window_open_menu_in_view (GtkWindow *window, guint keyval);

/* Call it once, after GTK has made a widget class. A scrolled window then takes the wheel only
 * along an axis that it can scroll, and leaves the rest to the page around it. */
void lab_mend_wheel (void);
