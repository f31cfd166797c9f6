/** @file
 * The guesses of one game, in the order they were made.
 */
#pragma once

#include <glib.h>

/** A list of guesses. */
typedef struct LabGuessList LabGuessList;

/** Makes an empty list.
 * @return the list, for lab_guess_list_free()
 */
LabGuessList *lab_guess_list_new (void);

/** Frees a list. */
void lab_guess_list_free (LabGuessList *list);

/** Records a guess, even if it is there already. */
void lab_guess_list_add (LabGuessList *list, int guess);

/** Looks for a number.
 * @return whether it is among the guesses
 */
gboolean lab_guess_list_contains (const LabGuessList *list, int number);

/** Counts the guesses.
 * @return how many were recorded
 */
guint lab_guess_list_get_length (const LabGuessList *list);

/** Gives one guess.
 * @param index from 0, the earliest, to below the length
 * @return the number
 */
int lab_guess_list_get (const LabGuessList *list, guint index);
