#pragma once

/**
 * @file
 * The dice of a pool once they lie on the table, and what can be asked of them.
 */

#include "core/notation/term.h"

/** Dice that show the same value. */
typedef struct
{
  gint64 value; /**< What they show. */
  guint count;  /**< How many there are. */
} LabLot;

/** A stretch of a pool's dice, which are counted from 0 and from the highest down. */
typedef struct
{
  guint first; /**< The first that is kept. */
  guint end;   /**< The one after the last. */
} LabPlaces;

/** A rolled pool. Any other value is a pool of one. */
typedef struct
{
  LabLot *lots;   /**< From the highest down. Neighbours may be equal. */
  guint n_lots;   /**< How many there are. */
  LabPlaces kept; /**< The dice that count. */
} LabHand;

/** What is asked of a pool. */
typedef enum
{
  LAB_ASK_SUM,      /**< Its total. */
  LAB_ASK_COUNT,    /**< How many of its dice pass a test. */
  LAB_ASK_MATCHES,  /**< Its largest set of equal dice. */
  LAB_ASK_STRAIGHT, /**< Its longest run of neighbouring values. */
  LAB_ASK_KINDS,    /**< How many different values it has. */
} LabAskKind;

/** A question. Its answer is built up value by value, from the highest, in a state that starts at
 * 0. */
typedef struct
{
  LabAskKind kind;        /**< What is asked. */
  LabPlaces places;       /**< Of which dice. */
  LabCondition condition; /**< For a count. */
} LabHandAsk;

/** Applies a term's keep to some dice. */
LabPlaces lab_places_keep (LabPlaces places, const LabTerm *term);

/** Counts the dice of a lot that lie within some places, if the lot starts at a position. */
guint lab_places_overlap (LabPlaces places, guint position, guint count);

/**
 * Takes in all the dice of the next lower value, which may be none.
 * @param position how many dice are higher
 * @param is_neighbor whether the value before was 1 higher
 * @return the new state
 */
gint64 lab_hand_ask_advance (const LabHandAsk *ask, gint64 state, LabLot lot, guint position,
                             gboolean is_neighbor);

/** Answers a question about the kept dice. */
gint64 lab_hand_answer (LabHand hand, LabAskKind kind, LabCondition condition);

/** Makes a pool of one value. */
LabHand lab_hand_of_value (gint64 value);

/** Copies a hand's lots. */
LabHand lab_hand_copy (LabHand hand);

/** Frees a hand's lots. */
void lab_hand_clear (LabHand *hand);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabHand, lab_hand_clear)
