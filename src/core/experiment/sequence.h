/** @file
 * What each kind weighs at each draw from a LabSequence. The trials, the theory and the tree all
 * ask here.
 */

#pragma once

#include "core/experiment/experiment.h"

/** Where a trial stands before a draw. */
typedef struct
{
  guint32 index; /**< How many draws it has made. A chain does not look at it. */
  guint last;    /**< The kind of the latest, or LAB_NO_KIND. */
} LabTurn;

/** Gives the turn after so many of a trial's draws. */
static inline LabTurn
lab_turn_after (const guint16 *draws, gsize length)
{
  return (LabTurn){ length, length > 0 ? draws[length - 1] : LAB_NO_KIND };
}

/** Gives the bag that is drawn from. */
static inline const LabBag *
lab_sequence_find_bag (const LabSequence *sequence, LabTurn turn)
{
  if (sequence->link == LAB_LINK_CHAIN)
    return &sequence->bags[turn.last == LAB_NO_KIND ? 0 : sequence->bag_after[turn.last]];
  return &sequence
              ->bags[turn.index < sequence->n_opening ? 0 : turn.index - sequence->n_opening + 1];
}

/** Tells whether the draws before have been put into that bag. */
static inline gboolean
lab_sequence_is_passed_to (const LabSequence *sequence, LabTurn turn)
{
  return sequence->link == LAB_LINK_PASSES && turn.index >= sequence->n_opening;
}

/** Gives the weight of a kind that has come so many times before. */
static inline guint64
lab_sequence_weigh (const LabSequence *sequence, LabTurn turn, guint kind, guint32 n_before)
{
  const LabBag *bag = lab_sequence_find_bag (sequence, turn);

  if (lab_sequence_is_passed_to (sequence, turn))
    return bag->weights[kind] + (turn.index == sequence->n_opening ? n_before : kind == turn.last);
  return bag->weights[kind] - (bag->keeps_out ? n_before : 0);
}

/** Gives the weight of all kinds. */
static inline guint64
lab_sequence_weigh_all (const LabSequence *sequence, LabTurn turn)
{
  const LabBag *bag = lab_sequence_find_bag (sequence, turn);

  if (lab_sequence_is_passed_to (sequence, turn))
    return bag->total + (turn.index == sequence->n_opening ? turn.index : 1);
  return lab_bag_weigh_rest (bag, turn.index);
}
