#pragma once

/* Rolls an expression in a job, and shows each roll's working, with its dice drawn and marked. It
 * emits "changed" when its history has grown. */

#include <gtk/gtk.h>

#include "core/odds/roll.h"

#define LAB_TYPE_ROLL_VIEW (lab_roll_view_get_type ())
G_DECLARE_FINAL_TYPE (LabRollView, lab_roll_view, LAB, ROLL_VIEW, GtkBox)

/* Shows and speaks the rolls. Those that do not fit are only in the history. */
void lab_roll_view_roll (LabRollView *self, LabExpression *expression, guint64 seed, guint64 first,
                         guint n_rolls);
/* Of a batch. It is not spoken, and does not join the history. */
void lab_roll_view_show_latest (LabRollView *self, LabExpression *expression, guint64 seed,
                                guint64 index);

void lab_roll_view_cancel (LabRollView *self);
/* Takes the rolls off the screen. The history stays. */
void lab_roll_view_clear (LabRollView *self);

/* Every LabRoll so far, the earliest first. */
const GPtrArray *lab_roll_view_get_history (LabRollView *self);
