#include "core/games/learner-private.h"

#include "core/base/stats.h"

enum
{
  N_ROUND_KINDS = LAB_N_MOVES * LAB_N_OUTCOMES,
  REMEMBERED_ROUNDS = 512,
  LONGEST_MATCH = 32,
  REMEMBERED_TRIES = 30,
};

/* Old rounds fade, so that the learner follows a player who changes tack. */
#define FADING 0.9

/* About one more right prediction than wrong ones. */
#define LEAST_TRUSTED_SCORE 0.5

#define HABIT_BELOW 0.001

struct LabLearner
{
  LabRound history[REMEMBERED_ROUNDS]; /* A ring */
  guint64 n_rounds;
  double counts[LAB_PATTERN_HISTORY][N_ROUND_KINDS * N_ROUND_KINDS][LAB_N_MOVES];
  double scores[LAB_PATTERN_NONE];
  guint32 hits[LAB_PATTERN_NONE]; /* A bit for each prediction, the latest lowest */
  guint n_tries[LAB_PATTERN_NONE];
};

LabLearner *
lab_learner_new (void)
{
  return g_new0 (LabLearner, 1);
}

void
lab_learner_free (LabLearner *learner)
{
  g_free (learner);
}

/* An age of 1 is the latest round. */
static LabRound
recall (const LabLearner *learner, guint age)
{
  return learner->history[(learner->n_rounds - age) % REMEMBERED_ROUNDS];
}

static guint
get_kind (LabRound round)
{
  return round.player * LAB_N_OUTCOMES + round.outcome;
}

/* Whether the rounds that it looks back on have been played. */
static gboolean
has_situation (const LabLearner *learner, LabPattern predictor)
{
  return learner->n_rounds >= (predictor == LAB_PATTERN_FREQUENCY    ? 0
                               : predictor == LAB_PATTERN_TWO_ROUNDS ? 2
                                                                     : 1);
}

static guint
get_situation (const LabLearner *learner, LabPattern predictor)
{
  LabRound last = recall (learner, 1);

  switch (predictor)
    {
    case LAB_PATTERN_LAST_MOVE:
      return last.player;
    case LAB_PATTERN_LAST_OUTCOME:
      return last.outcome;
    case LAB_PATTERN_LAST_ROUND:
      return get_kind (last);
    case LAB_PATTERN_TWO_ROUNDS:
      return get_kind (last) * N_ROUND_KINDS + get_kind (recall (learner, 2));
    case LAB_PATTERN_FREQUENCY:
    case LAB_PATTERN_HISTORY:
    case LAB_PATTERN_NONE:
      return 0;
    }
  g_assert_not_reached ();
}

static guint
get_origin (const LabLearner *learner, LabPattern predictor)
{
  return predictor == LAB_PATTERN_LAST_OUTCOME ? recall (learner, 1).player : 0;
}

/* Finds the longest earlier stretch that is like the latest moves, and tells what followed it. */
static gboolean
match_history (const LabLearner *learner, LabMove *move)
{
  guint known = MIN (learner->n_rounds, REMEMBERED_ROUNDS);
  guint longest = 0;

  for (guint gap = 1; gap < known; gap++)
    {
      guint length = 0;

      while (length < LONGEST_MATCH && gap + length < known
             && recall (learner, length + 1).player == recall (learner, gap + length + 1).player)
        length++;
      if (length > longest)
        {
          longest = length;
          *move = recall (learner, gap).player;
        }
    }
  return longest > 0;
}

static gboolean
ask (const LabLearner *learner, LabPattern predictor, LabMove *move)
{
  const double *counts;
  guint likeliest = 0;

  if (predictor == LAB_PATTERN_HISTORY)
    return match_history (learner, move);
  if (!has_situation (learner, predictor))
    return FALSE;

  counts = learner->counts[predictor][get_situation (learner, predictor)];
  for (guint step = 1; step < LAB_N_MOVES; step++)
    if (counts[step] > counts[likeliest])
      likeliest = step;
  *move = (get_origin (learner, predictor) + likeliest) % LAB_N_MOVES;
  return counts[likeliest] > 0;
}

void
lab_learner_observe (LabLearner *learner, LabRound round)
{
  static const double rewards[LAB_N_OUTCOMES] = { [LAB_OUTCOME_WIN] = -1, [LAB_OUTCOME_LOSS] = 1 };

  for (LabPattern predictor = 0; predictor < LAB_PATTERN_NONE; predictor++)
    {
      LabMove predicted;

      learner->scores[predictor] *= FADING;
      if (!ask (learner, predictor, &predicted))
        continue;
      learner->scores[predictor] +=
          rewards[lab_move_judge (round.player, lab_move_get_answer (predicted))];
      learner->hits[predictor] = learner->hits[predictor] << 1 | (predicted == round.player);
      learner->n_tries[predictor] = MIN (learner->n_tries[predictor] + 1, REMEMBERED_TRIES);
    }

  for (LabPattern predictor = 0; predictor < LAB_PATTERN_HISTORY; predictor++)
    {
      double *counts = learner->counts[predictor][get_situation (learner, predictor)];

      if (!has_situation (learner, predictor))
        continue;
      for (guint step = 0; step < LAB_N_MOVES; step++)
        counts[step] *= FADING;
      counts[(round.player + LAB_N_MOVES - get_origin (learner, predictor)) % LAB_N_MOVES]++;
    }
  learner->history[learner->n_rounds++ % REMEMBERED_ROUNDS] = round;
}

/* Each prediction was made before its move, so a random player bears it out one time in three. */
static LabReason
weigh_evidence (const LabLearner *learner, LabPattern predictor)
{
  LabReason reason = { predictor, learner->n_tries[predictor] };
  double chance = 0;

  for (guint i = 0; i < reason.n_tries; i++)
    reason.n_right += learner->hits[predictor] >> i & 1;
  for (guint n_right = reason.n_right; n_right <= reason.n_tries; n_right++)
    chance += lab_stats_binomial_chance (n_right, reason.n_tries, 1.0 / LAB_N_MOVES);
  reason.is_habit = chance < HABIT_BELOW;
  return reason;
}

LabReason
lab_learner_predict (const LabLearner *learner, LabMove *move)
{
  double best = LEAST_TRUSTED_SCORE;
  LabPattern found = LAB_PATTERN_NONE;

  for (LabPattern predictor = 0; predictor < LAB_PATTERN_NONE; predictor++)
    {
      LabMove predicted;

      if (learner->scores[predictor] > best && ask (learner, predictor, &predicted))
        {
          best = learner->scores[predictor];
          found = predictor;
          *move = predicted;
        }
    }
  return found != LAB_PATTERN_NONE ? weigh_evidence (learner, found) : (LabReason){ found };
}
