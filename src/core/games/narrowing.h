/** @file
 * Looks back at a game of guessing: how the range shrank, and how halving would have shrunk it.
 */
#pragma once

#include "core/games/guess-logic.h"

/** One guess, with the numbers that were still possible before it. */
typedef struct
{
  int guess;             /**< The number. */
  LabGuessResult result; /**< Low, high or correct. */
  int low;               /**< The lowest possible secret. */
  int high;              /**< The highest possible secret. */
} LabNarrowingStep;

/** A whole game. */
typedef struct
{
  guint n_steps; /**< 0 while the game is not over, so that nothing gives the secret away. */
  LabNarrowingStep steps[LAB_GUESS_MOST_TRIES]; /**< In order. */
} LabNarrowing;

/** Replays the player's guesses.
 * @return the steps
 */
LabNarrowing lab_narrowing_of_player (const LabGuessLogic *logic);

/** Plays for the same secret by always guessing the middle.
 * @return the steps
 */
LabNarrowing lab_narrowing_of_halving (const LabGuessLogic *logic);
