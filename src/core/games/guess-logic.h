/** @file
 * One game of guessing a secret number.
 */
#pragma once

#include "core/base/random.h"
#include "core/games/guess-list.h"

#define LAB_GUESS_UNLIMITED G_MAXUINT /**< The tries that an easy game has left. */
#define LAB_GUESS_MOST_TRIES 10       /**< No game takes more: an easy one has only ten numbers. */

/** The rules to play by. */
typedef enum
{
  LAB_GUESS_EASY,   /**< 1 to 10, any number of tries, and a repeated guess is free. */
  LAB_GUESS_HARD,   /**< 1 to 100, seven tries, and a repeated guess costs one. */
  LAB_N_GUESS_MODES /**< How many there are. */
} LabGuessMode;

/** The answer to a guess. Only the first three cost a try. */
typedef enum
{
  LAB_GUESS_LOW,      /**< The secret is higher. */
  LAB_GUESS_HIGH,     /**< The secret is lower. */
  LAB_GUESS_CORRECT,  /**< It is the secret. */
  LAB_GUESS_REPEATED, /**< It was guessed before, in an easy game. */
  LAB_GUESS_REFUSED,  /**< It is out of range, or the game is over. */
} LabGuessResult;

/** Compares a guess with a secret.
 * @return low, high or correct
 */
LabGuessResult lab_guess_compare (int guess, int secret);

/** A game. */
typedef struct LabGuessLogic LabGuessLogic;

/** Starts a game, and draws its secret from 1 to the mode's limit.
 * @param random the source of the secret
 * @return the game, for lab_guess_logic_free()
 */
LabGuessLogic *lab_guess_logic_new (LabGuessMode mode, LabRandom random);

/** Frees a game. */
void lab_guess_logic_free (LabGuessLogic *logic);

/** Makes a guess.
 * @return the answer
 */
LabGuessResult lab_guess_logic_guess (LabGuessLogic *logic, int number);

/** Recalls the latest guess that was not refused.
 * @param number receives the guess
 * @return its answer, or LAB_GUESS_REFUSED if there was none
 */
LabGuessResult lab_guess_logic_get_latest (const LabGuessLogic *logic, int *number);

/** Names the rules.
 * @return its mode
 */
LabGuessMode lab_guess_logic_get_mode (const LabGuessLogic *logic);

/** Gives the range.
 * @return the highest number that the secret can be
 */
int lab_guess_logic_get_limit (const LabGuessLogic *logic);

/** Looks for a number among the guesses.
 * @return whether it was guessed
 */
gboolean lab_guess_logic_was_guessed (const LabGuessLogic *logic, int number);

/** Gives the guesses that cost a try.
 * @return the game's own list
 */
const LabGuessList *lab_guess_logic_get_guesses (const LabGuessLogic *logic);

/** Counts the tries that were used.
 * @return how many
 */
guint lab_guess_logic_get_n_made (const LabGuessLogic *logic);

/** Gives the tries that the whole game has.
 * @return their number, or LAB_GUESS_UNLIMITED
 */
guint lab_guess_logic_get_n_allowed (const LabGuessLogic *logic);

/** Counts the tries that remain.
 * @return how many, or LAB_GUESS_UNLIMITED
 */
guint lab_guess_logic_get_n_left (const LabGuessLogic *logic);

/** Tells whether the secret was found.
 * @return TRUE after a correct guess
 */
gboolean lab_guess_logic_is_won (const LabGuessLogic *logic);

/** Tells whether the game has ended.
 * @return TRUE if it is won or has no tries left
 */
gboolean lab_guess_logic_is_over (const LabGuessLogic *logic);

/** Gives the secret away, but only once the game is over.
 * @return the secret, or 0 before the end
 */
int lab_guess_logic_get_secret (const LabGuessLogic *logic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabGuessLogic, lab_guess_logic_free)
