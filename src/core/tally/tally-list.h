/** @file
 * All of a user's real dice, and which one is open. A book never changes: each change gives a new
 * one that shares the rest, so keeping the old one is all that Undo takes.
 */
#pragma once

#include "core/tally/tally.h"

/** A book of tallies. */
typedef struct LabBook LabBook;

/** Makes a book with one die.
 * @param tally the die; it is referenced
 * @return the book, for lab_book_unref()
 */
LabBook *lab_book_new (LabTally *tally);

/** Shares a book.
 * @param book a book
 * @return the same one, for lab_book_unref()
 */
LabBook *lab_book_ref (LabBook *book);

/** Gives up a share of a book.
 * @param book a book
 */
void lab_book_unref (LabBook *book);

/** Opens another die.
 * @param book a book
 * @param index which, from 0
 * @return the new book, for lab_book_unref()
 */
LabBook *lab_book_open (const LabBook *book, guint index);

/** Adds a die, and opens it.
 * @param book a book
 * @param tally the die; it is referenced
 * @return the new book, for lab_book_unref()
 */
LabBook *lab_book_add (const LabBook *book, LabTally *tally);

/** Puts another tally in the open die's place.
 * @param book a book
 * @param tally the tally, which is referenced; or NULL to delete the die, if it is not the only one
 * @return the new book, for lab_book_unref()
 */
LabBook *lab_book_replace (const LabBook *book, LabTally *tally);

/** Counts the dice.
 * @param book a book
 * @return how many there are, at least 1
 */
guint lab_book_get_length (const LabBook *book);

/** Tells which die is open.
 * @param book a book
 * @return its index
 */
guint lab_book_get_open_index (const LabBook *book);

/** Gives a die.
 * @param book a book
 * @param index which, from 0
 * @return the book's own tally
 */
LabTally *lab_book_get (const LabBook *book, guint index);

/** Gives the open die.
 * @param book a book
 * @return the book's own tally
 */
LabTally *lab_book_get_open (const LabBook *book);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabBook, lab_book_unref)
