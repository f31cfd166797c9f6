/* A message that floats over the page. A new one takes the place of the last. */
#pragma once

#include <gtk/gtk.h>

#define LAB_TYPE_TOAST (lab_toast_get_type ())
G_DECLARE_FINAL_TYPE (LabToast, lab_toast, LAB, TOAST, GtkWidget)

/* Goes away by itself. */
void lab_toast_tell (LabToast *self, const char *text);

/* Stays until it is closed. */
void lab_toast_warn (LabToast *self, const char *text);

/* Stays, with a button that calls the function on the object, if that still lives. */
void lab_toast_offer (LabToast *self, const char *text, const char *button, GCallback func,
                      gpointer object);

/* Stays, with a progress bar and a Cancel button. */
void lab_toast_show_progress (LabToast *self, const char *text, double fraction, GCallback cancel,
                              gpointer object);

/* Takes back an offer that was made for this object, and returns whether it was still showing. */
gboolean lab_toast_withdraw (LabToast *self, gpointer object);

/* A notice stands on the "board", a box of the window, where no message replaces it. Each owner has
 * at most one, and a text of NULL takes it down. */
void lab_toast_pin (LabToast *self, gpointer owner, const char *text, gboolean has_unsaved_work);
gboolean lab_toast_has_unsaved_work (LabToast *self);
/* Emits "retry", so that whoever could not save tries again now. */
void lab_toast_retry (LabToast *self);
