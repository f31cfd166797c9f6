/* Undo and Redo, for anything whose states are values: a list of them, and a place in it. */
#pragma once

#include <glib.h>

typedef struct LabHistory LabHistory;

/* It owns the states that it is given, and forgets the oldest of more than so many. */
LabHistory *lab_history_new (gpointer first, GDestroyNotify free_state, guint most);
void lab_history_free (LabHistory *history);

/* The state so far from the present one: -1 is what Undo gives, 1 what Redo gives. NULL if there is
 * none. */
gpointer lab_history_get (const LabHistory *history, int distance);
/* Returns FALSE if there is no such state. */
gboolean lab_history_move (LabHistory *history, int distance);

/* Makes a new present, which ends what could be redone. */
void lab_history_add (LabHistory *history, gpointer state);
/* Changes the present in a way that is not worth an Undo. */
void lab_history_amend (LabHistory *history, gpointer state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabHistory, lab_history_free)
