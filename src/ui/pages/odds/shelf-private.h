/* Expressions to pick from: saved ones, recent ones and examples. Each button activates the page's
 * action "choose" with its text. The first two kinds are kept in the settings. */
#pragma once

#include "ui/kit/toast.h"

#define LAB_TYPE_SHELF (lab_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LabShelf, lab_shelf, LAB, SHELF, GtkBox)

/* This comes first. The settings must outlive the shelf. */
void lab_shelf_attach (LabShelf *self, GSettings *settings);

/* The most recent expression, or NULL. */
char *lab_shelf_dup_latest (LabShelf *self);

void lab_shelf_remember (LabShelf *self, const char *expression);

/* Saves an expression under a name, or with NULL forgets the name. If that drops an expression, the
 * toast offers Undo. */
void lab_shelf_save (LabShelf *self, const char *name, const char *expression, LabToast *toast);
void lab_shelf_undo (LabShelf *self);
