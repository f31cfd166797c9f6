/* Drives the real window: finds widgets by the text that they show, presses them and reads them. */
#pragma once

#include <gtk/gtk.h>

#include "support/support.h"
#include "ui/kit/page.h"

/* Sets up the catalogs, GTK and the application. */
void window_start (void);

/* The same, and GLib's tests. */
void window_test_init (int *argc, char ***argv);

/* Each test gets a new window, at the page if that is not NULL, with default settings and an empty
 * data folder. Afterwards the window and all of its widgets must go away. */
void window_test_add (const char *path, const char *page, void (*test) (void));
int window_test_run (void);

GtkWindow *the_window (void);
LabPage *the_page (void);
void open_window (const char *page);
void close_window (void);
void close_window_by (const char *button);

/* Lets the window lay itself out and draw. */
void settle (void);
void activate (const char *detailed_action);

/* Does not wait, and returns whether the page has the action. */
gboolean try_activate (const char *detailed_action);

/* The widgets that are showing, parents first. */
GPtrArray *list_widgets (void);

/* Finds a button by its text or tooltip; NULL if there is none. The page is searched first. */
GtkWidget *find_button (const char *text);
void press (const char *text);
/* Picks an option of the LabChoice with this label. */
void choose (const char *label, const char *option);

/* Opens Details, on this table unless it is NULL. */
void show_table (const char *title);
/* On Experiment, by the words that stand for the old object, and the name of the new one. */
void pick_object (const char *noun, const char *name);
/* Answers the file dialog, which must be open with this name in it. */
void choose_file (const char *suggested_name, const char *path);
/* The same for the dialog that asks for a folder, or else for files. */
void choose_sources (gboolean is_folder, const char *const *paths);
/* Whether either dialog waits for its answer. */
gboolean is_choosing (void);

/* Has a menu button make its popover, whose buttons and entries can then be found. */
void open_menu (const char *text);

/* Finds an entry by the caption before it.  */
GtkWidget *find_entry (const char *caption);
void type_into (const char *caption, const char *text);
/* The same for a field of several lines. */
void write_into (const char *name, const char *text);
void submit (const char *caption, const char *text);

/* Finds a widget by its accessible name; NULL if there is none. */
GtkWidget *find_named (const char *name);
gpointer find_controller (GtkWidget *widget, GType type);

/* Clicks the row of the chart with this title. */
void click_chart (const char *title, guint64 row);

/* The texts of all labels that are showing, and of complaints in popovers, one to a line. Valid
 * until the next call. */
const char *shown_text (void);
void wait_for (const char *text);
char *dup_clipboard (void);

#define assert_shown(text) assert_contains (shown_text (), text)
#define assert_not_shown(text) g_assert_null (strstr (shown_text (), text))

/* Shows a page, and brings it into a state with results. */
void fill_page (const char *id);
