#include "core/games/records.h"

#include <string.h>

void
lab_records_add_round (LabRecords *records, const LabMatch *match)
{
  LabMatchRecord *record = &records->matches[lab_match_get_opponent (match)];

  record->rounds[lab_match_get_latest (match).outcome]++;
  record->best_streak = MAX (record->best_streak, lab_match_get_streak (match));
}

void
lab_records_add_game (LabRecords *records, const LabGuessLogic *logic)
{
  LabGuessRecord *record = &records->guesses[lab_guess_logic_get_mode (logic)];

  if (lab_guess_logic_is_won (logic))
    record->wins[lab_guess_logic_get_n_made (logic) - 1]++;
  else
    record->losses++;
}

LabRecords
lab_records_reset (LabRecords *records, gboolean of_matches)
{
  LabRecords taken = *records;

  memset ((of_matches ? records : &taken)->matches, 0, sizeof taken.matches);
  memset ((of_matches ? &taken : records)->guesses, 0, sizeof taken.guesses);
  return taken;
}

void
lab_records_merge (LabRecords *records, const LabRecords *other)
{
  for (LabOpponent i = 0; i < LAB_N_OPPONENTS; i++)
    {
      for (LabOutcome outcome = 0; outcome < LAB_N_OUTCOMES; outcome++)
        records->matches[i].rounds[outcome] += other->matches[i].rounds[outcome];
      records->matches[i].best_streak =
          MAX (records->matches[i].best_streak, other->matches[i].best_streak);
    }
  for (LabGuessMode i = 0; i < LAB_N_GUESS_MODES; i++)
    {
      for (guint tries = 0; tries < LAB_GUESS_MOST_TRIES; tries++)
        records->guesses[i].wins[tries] += other->guesses[i].wins[tries];
      records->guesses[i].losses += other->guesses[i].losses;
    }
}

guint64
lab_match_record_count_played (const LabMatchRecord *record)
{
  return record->rounds[LAB_OUTCOME_WIN] + record->rounds[LAB_OUTCOME_LOSS]
         + record->rounds[LAB_OUTCOME_TIE];
}

guint64
lab_guess_record_count_won (const LabGuessRecord *record)
{
  guint64 won = 0;

  for (guint i = 0; i < LAB_GUESS_MOST_TRIES; i++)
    won += record->wins[i];
  return won;
}

guint
lab_guess_record_get_best (const LabGuessRecord *record)
{
  for (guint i = 0; i < LAB_GUESS_MOST_TRIES; i++)
    if (record->wins[i] > 0)
      return i + 1;
  return 0;
}
