#include "core/notation/hand.h"

/* The state of a straight is the longest run times this, plus the run that is under way. */
#define RUN_BASE 0x100000

LabPlaces
lab_places_keep (LabPlaces places, const LabTerm *term)
{
  LabTerm sized = *term;

  sized.count = places.end - places.first;
  if (lab_term_keeps_highest (term))
    places.end = places.first + lab_term_count_kept (&sized);
  else
    places.first = places.end - lab_term_count_kept (&sized);
  return places;
}

guint
lab_places_overlap (LabPlaces places, guint position, guint count)
{
  guint first = MAX (places.first, position);
  guint end = MIN (places.end, position + count);

  return end > first ? end - first : 0;
}

gint64
lab_hand_ask_advance (const LabHandAsk *ask, gint64 state, LabLot lot, guint position,
                      gboolean is_neighbor)
{
  gint64 count = lab_places_overlap (ask->places, position, lot.count);
  gint64 run;

  switch (ask->kind)
    {
    case LAB_ASK_SUM:
      return state + count * lot.value;
    case LAB_ASK_COUNT:
      return state
             + count * lab_compare_holds (lot.value, ask->condition.compare, ask->condition.number);
    case LAB_ASK_MATCHES:
      return MAX (state, count);
    case LAB_ASK_KINDS:
      return state + (count > 0);
    case LAB_ASK_STRAIGHT:
      break;
    }
  run = count == 0 ? 0 : is_neighbor ? state % RUN_BASE + 1 : 1;
  return MAX (state / RUN_BASE, run) * RUN_BASE + run;
}

gint64
lab_hand_answer (LabHand hand, LabAskKind kind, LabCondition condition)
{
  LabHandAsk ask = { kind, hand.kept, condition };
  guint position = 0;
  gint64 state = 0;

  for (guint i = 0; i < hand.n_lots;)
    {
      gboolean is_neighbor =
          i > 0 && (guint64) hand.lots[i - 1].value - (guint64) hand.lots[i].value == 1;
      LabLot lot = { hand.lots[i].value, 0 };

      for (; i < hand.n_lots && hand.lots[i].value == lot.value; i++)
        lot.count += hand.lots[i].count;
      state = lab_hand_ask_advance (&ask, state, lot, position, is_neighbor);
      position += lot.count;
    }
  return kind == LAB_ASK_STRAIGHT ? state / RUN_BASE : state;
}

LabHand
lab_hand_of_value (gint64 value)
{
  return lab_hand_copy ((LabHand){ &(LabLot){ value, 1 }, 1, { 0, 1 } });
}

LabHand
lab_hand_copy (LabHand hand)
{
  hand.lots = g_memdup2 (hand.lots, hand.n_lots * sizeof *hand.lots);
  return hand;
}

void
lab_hand_clear (LabHand *hand)
{
  g_clear_pointer (&hand->lots, g_free);
}
