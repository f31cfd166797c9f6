/** @file
 * All of a user's real dice, and which one is open. A list never changes: each change gives a new
 * one that shares the rest, so keeping the old one is all that Undo takes.
 */
#pragma once

#include "core/tally/tally.h"

/** A list of tallies. */
typedef struct LabTallyList LabTallyList;

/** Makes a list with one die.
 * @param tally the die; it is referenced
 * @return the list, for lab_tally_list_unref()
 */
LabTallyList *lab_tally_list_new (LabTally *tally);

/** Shares a list.
 * @return the same one, for lab_tally_list_unref()
 */
LabTallyList *lab_tally_list_ref (LabTallyList *list);

/** Gives up a share of a list. */
void lab_tally_list_unref (LabTallyList *list);

/** Opens another die.
 * @param index which, from 0
 * @return the new list, for lab_tally_list_unref()
 */
LabTallyList *lab_tally_list_open (const LabTallyList *list, guint index);

/** Adds a die, and opens it.
 * @param tally the die; it is referenced
 * @return the new list, for lab_tally_list_unref()
 */
LabTallyList *lab_tally_list_add (const LabTallyList *list, LabTally *tally);

/** Puts another tally in the open die's place.
 * @param tally the tally, which is referenced; or NULL to delete the die, if it is not the only one
 * @return the new list, for lab_tally_list_unref()
 */
LabTallyList *lab_tally_list_replace (const LabTallyList *list, LabTally *tally);

/** Notes a die as the last one that was deleted. The lists that follow from it keep the note.
 * @param tally the die, which is referenced; or NULL for none
 * @return the new list, for lab_tally_list_unref()
 */
LabTallyList *lab_tally_list_note_deleted (const LabTallyList *list, LabTally *tally);

/** Gives the last die that was deleted.
 * @return the list's own tally, or NULL
 */
LabTally *lab_tally_list_get_deleted (const LabTallyList *list);

/** Counts the dice.
 * @return how many there are, at least 1
 */
guint lab_tally_list_get_length (const LabTallyList *list);

/** Tells which die is open.
 * @return its index
 */
guint lab_tally_list_get_open_index (const LabTallyList *list);

/** Gives a die.
 * @param index which, from 0
 * @return the list's own tally
 */
LabTally *lab_tally_list_get (const LabTallyList *list, guint index);

/** Gives the open die.
 * @return the list's own tally
 */
LabTally *lab_tally_list_get_open (const LabTallyList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabTallyList, lab_tally_list_unref)
