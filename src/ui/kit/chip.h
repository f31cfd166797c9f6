/* A small button for a text that comes from the user, and so may be of any length. */
#pragma once

#include <gtk/gtk.h>

/* The type is a kind of GtkButton. It activates the action with the target, which may float. */
GtkWidget *lab_chip_new (GType type, const char *text, const char *action, GVariant *target);

void lab_chip_set_text (GtkWidget *chip, const char *text);

/* Joins a widget to a button that activates the action to remove it. */
GtkWidget *lab_chip_add_remover (GtkWidget *chip, const char *name, const char *action,
                                 GVariant *target);
