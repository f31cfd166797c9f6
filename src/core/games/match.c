#include "core/games/match.h"

#include "core/games/learner-private.h"

struct LabMatch
{
  LabRandom random;
  LabLearner *learner; /* NULL for the fair opponent */
  LabMove sealed;
  LabReason sealed_reason;
  LabReason latest_reason;
  gboolean is_over;

  guint64 n_rounds;
  LabRound latest;
  guint64 score[LAB_N_OUTCOMES];
  guint64 streak;
  guint64 habits[LAB_N_OUTCOMES][LAB_N_MOVES + 1]; /* The last of each row is its sum */
};

static void
seal_move (LabMatch *match)
{
  LabMove expected;

  match->sealed_reason = match->learner != NULL ? lab_learner_predict (match->learner, &expected)
                                                : (LabReason){ LAB_PATTERN_NONE };
  match->sealed = match->sealed_reason.pattern != LAB_PATTERN_NONE
                      ? lab_move_get_answer (expected)
                      : lab_random_below (&match->random, LAB_N_MOVES);
}

LabMatch *
lab_match_new (LabOpponent opponent, LabRandom random)
{
  LabMatch *match = g_new0 (LabMatch, 1);

  match->random = random;
  match->learner = opponent == LAB_OPPONENT_LEARNER ? lab_learner_new () : NULL;
  seal_move (match);
  return match;
}

void
lab_match_free (LabMatch *match)
{
  if (match != NULL)
    lab_learner_free (match->learner);
  g_free (match);
}

LabMove
lab_match_get_sealed_move (const LabMatch *match)
{
  return match->sealed;
}

gboolean
lab_match_play (LabMatch *match, LabMove move)
{
  LabMove sealed = lab_match_get_sealed_move (match);
  LabRound round = { move, sealed, lab_move_judge (move, sealed) };

  if (match->is_over)
    return FALSE;

  if (match->n_rounds++ > 0)
    {
      match->habits[match->latest.outcome][move]++;
      match->habits[match->latest.outcome][LAB_N_MOVES]++;
    }
  match->latest = round;
  match->latest_reason = match->sealed_reason;
  match->score[round.outcome]++;
  match->streak = round.outcome == LAB_OUTCOME_WIN ? match->streak + 1 : 0;

  if (match->learner != NULL)
    lab_learner_observe (match->learner, round);
  seal_move (match);
  return TRUE;
}

void
lab_match_end (LabMatch *match)
{
  match->is_over = TRUE;
}

gboolean
lab_match_is_over (const LabMatch *match)
{
  return match->is_over;
}

LabOpponent
lab_match_get_opponent (const LabMatch *match)
{
  return match->learner != NULL ? LAB_OPPONENT_LEARNER : LAB_OPPONENT_FAIR;
}

guint64
lab_match_get_n_rounds (const LabMatch *match)
{
  return match->n_rounds;
}

LabRound
lab_match_get_latest (const LabMatch *match)
{
  return match->latest;
}

LabReason
lab_match_get_latest_reason (const LabMatch *match)
{
  return match->latest_reason;
}

guint64
lab_match_count (const LabMatch *match, LabOutcome outcome)
{
  return match->score[outcome];
}

LabOutcome
lab_match_get_standing (const LabMatch *match)
{
  if (match->score[LAB_OUTCOME_WIN] == match->score[LAB_OUTCOME_LOSS])
    return LAB_OUTCOME_TIE;
  return match->score[LAB_OUTCOME_WIN] > match->score[LAB_OUTCOME_LOSS] ? LAB_OUTCOME_WIN
                                                                        : LAB_OUTCOME_LOSS;
}

guint64
lab_match_get_streak (const LabMatch *match)
{
  return match->streak;
}

guint64
lab_match_count_after (const LabMatch *match, LabOutcome outcome, LabMove move)
{
  return match->habits[outcome][move];
}
