/** @file
 * The rules of Rock Paper Scissors.
 */
#pragma once

#include <glib.h>

/** A move. Each is beaten by the next, and the last by the first. */
typedef enum
{
  LAB_MOVE_ROCK,     /**< Beats scissors. */
  LAB_MOVE_PAPER,    /**< Beats rock. */
  LAB_MOVE_SCISSORS, /**< Beats paper. */
  LAB_N_MOVES        /**< How many there are. */
} LabMove;

/** How a round ended for the player. */
typedef enum
{
  LAB_OUTCOME_WIN,  /**< The player won. */
  LAB_OUTCOME_LOSS, /**< The opponent won. */
  LAB_OUTCOME_TIE,  /**< Both chose the same. */
  LAB_N_OUTCOMES    /**< How many there are. */
} LabOutcome;

/** A round that was played. */
typedef struct
{
  LabMove player;     /**< The player's move. */
  LabMove opponent;   /**< The opponent's move. */
  LabOutcome outcome; /**< Who won. */
} LabRound;

/** Answers a move.
 * @return the move that beats it
 */
LabMove lab_move_get_answer (LabMove move);

/** Decides a round.
 * @param player the player's move
 * @param opponent the opponent's move
 * @return the outcome for the player
 */
LabOutcome lab_move_judge (LabMove player, LabMove opponent);
