/* Keeps the list of real dice, its Undo and its file. Changes apply to the latest list, but the
 * window is given only what is on the disk, so killing the app loses nothing that was shown. It
 * emits "changed" when that is another list. */
#pragma once

#include <glib-object.h>

#include "core/tally/tally-list.h"
#include "ui/kit/toast.h"

#define LAB_TYPE_TALLY_KEEPER (lab_tally_keeper_get_type ())
G_DECLARE_FINAL_TYPE (LabTallyKeeper, lab_tally_keeper, LAB, TALLY_KEEPER, GObject)

LabTallyKeeper *lab_tally_keeper_new (LabToast *toast);

LabTallyList *lab_tally_keeper_get_shown (LabTallyKeeper *self);

/* The open die of the latest list, which the next change starts from. */
LabTally *lab_tally_keeper_get_latest_tally (LabTallyKeeper *self);

/* Whether the list that is shown is the latest. */
gboolean lab_tally_keeper_is_settled (LabTallyKeeper *self);

/* These make one step that Undo takes back. */
void lab_tally_keeper_replace (LabTallyKeeper *self, LabTally *tally);
void lab_tally_keeper_add (LabTallyKeeper *self, LabTally *tally);
void lab_tally_keeper_delete (LabTallyKeeper *self);

void lab_tally_keeper_open (LabTallyKeeper *self, guint index);
/* Undo is -1 and Redo 1. */
gboolean lab_tally_keeper_can_travel (LabTallyKeeper *self, int distance);
void lab_tally_keeper_travel (LabTallyKeeper *self, int distance);

/* A d6 with no rolls, under a name that no die has. */
LabTally *lab_tally_keeper_dup_blank (LabTallyKeeper *self);
/* For a tally that is not shared yet, and may have another model now: a coin is not "Die 1". A name
 * that the user gave stays. */
void lab_tally_keeper_fit_name (LabTallyKeeper *self, LabTally *tally);
