/** @file
 * A match of Rock Paper Scissors. The opponent's move is always sealed before the player's is
 * known: lab_match_get_sealed_move() shows it, and lab_match_play() can only open it.
 */
#pragma once

#include "core/base/random.h"
#include "core/games/move.h"
#include "core/games/pattern.h"

/** Whom the player meets. */
typedef enum
{
  LAB_OPPONENT_FAIR,    /**< Chooses purely at random. */
  LAB_OPPONENT_LEARNER, /**< Answers the move that it expects. */
  LAB_N_OPPONENTS       /**< How many there are. */
} LabOpponent;

/** A match. */
typedef struct LabMatch LabMatch;

/** Starts a match, and seals the opponent's first move.
 * @param opponent whom the player meets
 * @param random the source of its choices
 * @return the match, for lab_match_free()
 */
LabMatch *lab_match_new (LabOpponent opponent, LabRandom random);

/** Frees a match.
 * @param match a match, or NULL
 */
void lab_match_free (LabMatch *match);

/** Looks at the move that the opponent has already chosen for the next round.
 * @return the move
 */
LabMove lab_match_get_sealed_move (const LabMatch *match);

/** Plays a round against the sealed move, and seals the next.
 * @param move the player's move
 * @return FALSE if the match has ended, and nothing was played
 */
gboolean lab_match_play (LabMatch *match, LabMove move);

/** Ends the match. Its score stays. */
void lab_match_end (LabMatch *match);

/** Tells whether the match has ended.
 * @return TRUE after lab_match_end()
 */
gboolean lab_match_is_over (const LabMatch *match);

/** Names the opponent.
 * @return whom the player meets
 */
LabOpponent lab_match_get_opponent (const LabMatch *match);

/** Counts the rounds.
 * @return how many were played
 */
guint64 lab_match_get_n_rounds (const LabMatch *match);

/** Gives the latest round.
 * @param match a match with at least one round
 * @return both moves and the outcome
 */
LabRound lab_match_get_latest (const LabMatch *match);

/**
 * Tells what the opponent went by in the latest round. That of the sealed move stays secret.
 * @param match a match with at least one round
 */
LabReason lab_match_get_latest_reason (const LabMatch *match);

/** Gives the score.
 * @return how many rounds ended so
 */
guint64 lab_match_count (const LabMatch *match, LabOutcome outcome);

/** Tells who is ahead.
 * @return the outcome of the whole match, if it ended now
 */
LabOutcome lab_match_get_standing (const LabMatch *match);

/** Gives the player's winning streak.
 * @return how many of the latest rounds in a row the player won
 */
guint64 lab_match_get_streak (const LabMatch *match);

/** Gives the player's habits.
 * @param move a move, or LAB_N_MOVES for any
 * @return how often the player chose it right after that outcome
 */
guint64 lab_match_count_after (const LabMatch *match, LabOutcome outcome, LabMove move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabMatch, lab_match_free)
