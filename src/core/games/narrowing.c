#include "core/games/narrowing.h"

/* Without a list of guesses, this halves. */
static LabNarrowing
replay (const LabGuessLogic *logic, const LabGuessList *guesses)
{
  LabNarrowing narrowing = { 0 };
  LabNarrowingStep step = { .result = LAB_GUESS_LOW,
                            .low = 1,
                            .high = lab_guess_logic_get_limit (logic) };
  guint most = guesses != NULL ? lab_guess_list_get_length (guesses) : LAB_GUESS_MOST_TRIES;

  while (lab_guess_logic_is_over (logic) && step.result != LAB_GUESS_CORRECT
         && narrowing.n_steps < most)
    {
      step.guess = guesses != NULL ? lab_guess_list_get (guesses, narrowing.n_steps)
                                   : (step.low + step.high) / 2;
      step.result = lab_guess_compare (step.guess, lab_guess_logic_get_secret (logic));
      narrowing.steps[narrowing.n_steps++] = step;

      if (step.result == LAB_GUESS_LOW)
        step.low = MAX (step.low, step.guess + 1);
      else
        step.high = MIN (step.high, step.guess - 1);
    }
  return narrowing;
}

LabNarrowing
lab_narrowing_of_player (const LabGuessLogic *logic)
{
  return replay (logic, lab_guess_logic_get_guesses (logic));
}

LabNarrowing
lab_narrowing_of_halving (const LabGuessLogic *logic)
{
  return replay (logic, NULL);
}
