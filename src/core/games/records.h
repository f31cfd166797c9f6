/** @file
 * Lifetime results of the games.
 */
#pragma once

#include "core/games/guess-logic.h"
#include "core/games/match.h"

/** The rounds against one opponent. All zero is no record. */
typedef struct
{
  guint64 rounds[LAB_N_OUTCOMES]; /**< By LabOutcome. */
  guint64 best_streak;            /**< The most wins in a row within a match. */
} LabMatchRecord;

/** The finished games of one guessing mode. All zero is no record. */
typedef struct
{
  guint64 wins[LAB_GUESS_MOST_TRIES]; /**< By the tries that they took, less one. */
  guint64 losses;                     /**< Games that ran out of tries. */
} LabGuessRecord;

/** All records. */
typedef struct
{
  LabMatchRecord matches[LAB_N_OPPONENTS];   /**< By LabOpponent. */
  LabGuessRecord guesses[LAB_N_GUESS_MODES]; /**< By LabGuessMode. */
} LabRecords;

/** Records a match's latest round.
 * @param match a match with at least one round
 */
void lab_records_add_round (LabRecords *records, const LabMatch *match);

/** Records a game of guessing.
 * @param logic a game that is over
 */
void lab_records_add_game (LabRecords *records, const LabGuessLogic *logic);

/** Resets the records of one of the two games.
 * @param of_matches TRUE for Rock Paper Scissors, FALSE for guessing
 * @return what was taken out, for lab_records_merge()
 */
LabRecords lab_records_reset (LabRecords *records, gboolean of_matches);

/** Adds other records. This undoes a reset, and keeps what was played since.
 * @param records the records, which grow
 * @param other the ones to add
 */
void lab_records_merge (LabRecords *records, const LabRecords *other);

/** Counts the rounds against an opponent.
 * @return how many were played
 */
guint64 lab_match_record_count_played (const LabMatchRecord *record);

/** Counts the wins of a guessing mode.
 * @return how many games were won
 */
guint64 lab_guess_record_count_won (const LabGuessRecord *record);

/** Finds the best game of a guessing mode.
 * @return the fewest tries of a win, or 0 without one
 */
guint lab_guess_record_get_best (const LabGuessRecord *record);
