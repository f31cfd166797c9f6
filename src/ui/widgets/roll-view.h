/* The latest rolls of an expression: each with its dice drawn and marked, and then its total. */
#pragma once

#include <gtk/gtk.h>

#include "core/roll.h"

#define LAB_TYPE_ROLL_VIEW (lab_roll_view_get_type ())
G_DECLARE_FINAL_TYPE (LabRollView, lab_roll_view, LAB, ROLL_VIEW, GtkBox)

/* Shows and speaks the rolls. Those that do not fit are left to the history. */
void lab_roll_view_show (LabRollView *self, LabRoll *const *rolls, guint n_rolls);
