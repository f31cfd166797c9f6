#include "core/games/guess-logic.h"

static const struct
{
  int limit;
  guint tries;
  gboolean repeats_are_free;
} rules[LAB_N_GUESS_MODES] = {
  [LAB_GUESS_EASY] = { 10, LAB_GUESS_UNLIMITED, TRUE },
  [LAB_GUESS_HARD] = { 100, 7, FALSE },
};

struct LabGuessLogic
{
  LabGuessMode mode;
  int secret;
  LabGuessList *guesses;
  int latest;
  LabGuessResult latest_result;
};

LabGuessLogic *
lab_guess_logic_new (LabGuessMode mode, LabRandom random)
{
  LabGuessLogic *logic = g_new0 (LabGuessLogic, 1);

  logic->mode = mode;
  logic->secret = 1 + (int) lab_random_below (&random, rules[mode].limit);
  logic->guesses = lab_guess_list_new ();
  logic->latest_result = LAB_GUESS_REFUSED;
  return logic;
}

void
lab_guess_logic_free (LabGuessLogic *logic)
{
  lab_guess_list_free (logic->guesses);
  g_free (logic);
}

LabGuessResult
lab_guess_logic_guess (LabGuessLogic *logic, int number)
{
  if (lab_guess_logic_is_over (logic) || number < 1 || number > lab_guess_logic_get_limit (logic))
    return LAB_GUESS_REFUSED;

  logic->latest = number;
  if (rules[logic->mode].repeats_are_free && lab_guess_logic_was_guessed (logic, number))
    logic->latest_result = LAB_GUESS_REPEATED;
  else
    {
      lab_guess_list_add (logic->guesses, number);
      logic->latest_result = lab_guess_compare (number, logic->secret);
    }
  return logic->latest_result;
}

LabGuessResult
lab_guess_compare (int guess, int secret)
{
  if (guess == secret)
    return LAB_GUESS_CORRECT;
  return guess < secret ? LAB_GUESS_LOW : LAB_GUESS_HIGH;
}

LabGuessResult
lab_guess_logic_get_latest (const LabGuessLogic *logic, int *number)
{
  *number = logic->latest;
  return logic->latest_result;
}

LabGuessMode
lab_guess_logic_get_mode (const LabGuessLogic *logic)
{
  return logic->mode;
}

int
lab_guess_logic_get_limit (const LabGuessLogic *logic)
{
  return rules[logic->mode].limit;
}

gboolean
lab_guess_logic_was_guessed (const LabGuessLogic *logic, int number)
{
  return lab_guess_list_contains (logic->guesses, number);
}

const LabGuessList *
lab_guess_logic_get_guesses (const LabGuessLogic *logic)
{
  return logic->guesses;
}

guint
lab_guess_logic_get_n_made (const LabGuessLogic *logic)
{
  return lab_guess_list_get_length (logic->guesses);
}

guint
lab_guess_logic_get_n_allowed (const LabGuessLogic *logic)
{
  return rules[logic->mode].tries;
}

guint
lab_guess_logic_get_n_left (const LabGuessLogic *logic)
{
  guint tries = lab_guess_logic_get_n_allowed (logic);

  return tries == LAB_GUESS_UNLIMITED ? tries : tries - lab_guess_logic_get_n_made (logic);
}

gboolean
lab_guess_logic_is_won (const LabGuessLogic *logic)
{
  return logic->latest_result == LAB_GUESS_CORRECT;
}

gboolean
lab_guess_logic_is_over (const LabGuessLogic *logic)
{
  return lab_guess_logic_is_won (logic) || lab_guess_logic_get_n_left (logic) == 0;
}

int
lab_guess_logic_get_secret (const LabGuessLogic *logic)
{
  return lab_guess_logic_is_over (logic) ? logic->secret : 0;
}
