/* Keeps the book of real dice, its Undo and its file. Changes apply to the latest book, but the
 * window is given only what is on the disk, so killing the app loses nothing that was shown. It
 * emits "changed" when that is another book. */
#pragma once

#include <glib-object.h>

#include "core/tally/tally-list.h"
#include "ui/kit/toast.h"

#define LAB_TYPE_BOOK_KEEPER (lab_book_keeper_get_type ())
G_DECLARE_FINAL_TYPE (LabBookKeeper, lab_book_keeper, LAB, BOOK_KEEPER, GObject)

LabBookKeeper *lab_book_keeper_new (LabToast *toast);

LabBook *lab_book_keeper_get_shown (LabBookKeeper *self);

/* The open die of the latest book, which the next change starts from. */
LabTally *lab_book_keeper_get_latest_tally (LabBookKeeper *self);

/* Whether the book that is shown is the latest. */
gboolean lab_book_keeper_is_settled (LabBookKeeper *self);

/* These make one step that Undo takes back. */
void lab_book_keeper_replace (LabBookKeeper *self, LabTally *tally);
void lab_book_keeper_add (LabBookKeeper *self, LabTally *tally);
void lab_book_keeper_delete (LabBookKeeper *self);

void lab_book_keeper_open (LabBookKeeper *self, guint index);
gboolean lab_book_keeper_can_undo (LabBookKeeper *self);
void lab_book_keeper_undo (LabBookKeeper *self);

/* A d6 with no rolls, under a name that no die has. */
LabTally *lab_book_keeper_dup_blank (LabBookKeeper *self);
