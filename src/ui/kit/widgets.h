/* What the app's own widgets share. */
#pragma once

#include <gtk/gtk.h>

#include "chart/palette.h"

/* A property that only templates and code set, and nothing reads back. */
#define LAB_PARAM_SET_ONLY (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)
#define LAB_PARAM_SET_ONCE (LAB_PARAM_SET_ONLY | G_PARAM_CONSTRUCT_ONLY)

/* The size of the widget's text in pixels, which follows the zoom. */
double lab_widget_get_em (GtkWidget *widget);

/* The colours to draw with belong to the display, as its style sheet does. They change together, so
 * a widget learns of it in css_changed(). */
const LabPalette *lab_widget_get_palette (GtkWidget *widget);
void lab_display_set_palette (GdkDisplay *display, const LabPalette *palette);

void lab_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

/* Puts the focus on the widget, or on the first inside it that takes it. Unlike
 * gtk_widget_grab_focus(), it leaves the focus alone if the widget is on a page that is not
 * showing. */
gboolean lab_widget_focus (gpointer widget);

/* Has the field that is being typed into take its text in, as leaving it would. */
void lab_widget_commit_focus (gpointer widget);

/* Tells the second click of a double click from a wish to do something twice. The caller keeps the
 * time of the last. */
gboolean lab_widget_is_double_click (gpointer widget, gint64 *last);

typedef struct
{
  gconstpointer field; /* Only compared, so it may be gone */
  gint64 time;
} LabTyping;

/* Notes a change in the widget's window. Returns whether it was typed into the same field as the
 * last one, with no pause between. */
gboolean lab_widget_is_typing_on (gpointer widget, LabTyping *last);

/* Sends a paste to the page's action "page.paste". An entry would cut a long text short, and take a
 * copied file for its name. The second sends only a text of several cells, to "page.paste-text". */
void lab_entry_pass_paste_on (GtkEntry *entry);
void lab_entry_pass_tables_on (GtkEntry *entry);

/* For the dispose() of a widget whose children have no other owner. */
void lab_widget_remove_children (gpointer widget);
