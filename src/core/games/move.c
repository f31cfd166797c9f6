#include "core/games/move.h"

LabMove
lab_move_get_answer (LabMove move)
{
  return (move + 1) % LAB_N_MOVES;
}

LabOutcome
lab_move_judge (LabMove player, LabMove opponent)
{
  if (player == opponent)
    return LAB_OUTCOME_TIE;
  return player == lab_move_get_answer (opponent) ? LAB_OUTCOME_WIN : LAB_OUTCOME_LOSS;
}
