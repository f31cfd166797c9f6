/** @file
 * Predicts a player's next move from the rounds that are over.
 */
#pragma once

#include "core/games/move.h"
#include "core/games/pattern.h"

/** Several predictors, and how well each has done lately. */
typedef struct LabLearner LabLearner;

/** Makes a learner that knows nothing.
 * @return the learner, for lab_learner_free()
 */
LabLearner *lab_learner_new (void);

/** Frees a learner.
 * @param learner a learner, or NULL
 */
void lab_learner_free (LabLearner *learner);

/** Learns from a round.
 * @param round the round that has just ended
 */
void lab_learner_observe (LabLearner *learner, LabRound round);

/** Asks the predictor that has done best lately.
 * @param move receives the move that it expects of the player
 * @return what it goes by; with no pattern, the move is not set
 */
LabReason lab_learner_predict (const LabLearner *learner, LabMove *move);
