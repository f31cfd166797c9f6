/* The saved expressions, which are kept in the settings. Each button activates the page's action
 * "choose" with its text. */
#pragma once

#include "ui/kit/toast.h"

#define LAB_TYPE_SHELF (lab_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LabShelf, lab_shelf, LAB, SHELF, GtkBox)

/* This comes first. The settings must outlive the shelf. */
void lab_shelf_attach (LabShelf *self, GSettings *settings);

/* Saves an expression under a name, or with NULL forgets the name. If that drops an expression, the
 * toast offers Undo. */
void lab_shelf_save (LabShelf *self, const char *name, const char *expression, LabToast *toast);
void lab_shelf_undo (LabShelf *self);
