/* The records that the two games' pages share. Every change is saved and refreshes those pages. */
#pragma once

#include <glib-object.h>

#include "core/games/records.h"
#include "ui/kit/page.h"

#define LAB_TYPE_RECORD_KEEPER (lab_record_keeper_get_type ())
G_DECLARE_FINAL_TYPE (LabRecordKeeper, lab_record_keeper, LAB, RECORD_KEEPER, GObject)

/* The first page to ask loads the records. Returns a reference. */
LabRecordKeeper *lab_record_keeper_join (LabPage *page);

const LabRecords *lab_record_keeper_get_records (LabRecordKeeper *self);
void lab_record_keeper_add_round (LabRecordKeeper *self, const LabMatch *match);
void lab_record_keeper_add_game (LabRecordKeeper *self, const LabGuessLogic *logic);

/* Resets one game's records, and offers Undo. */
void lab_record_keeper_reset (LabRecordKeeper *self, gboolean of_matches);
void lab_record_keeper_undo (LabRecordKeeper *self);
