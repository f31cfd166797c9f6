/** @file
 * A question about the value of a trial.
 */

#pragma once

#include "core/experiment/experiment.h"
#include "core/trials/histogram.h"

/** Which values are asked about. Names can be asked for only exactly, or as one of several. */
typedef enum
{
  LAB_ASK_EXACTLY = LAB_TAIL_EXACTLY,   /**< The one. */
  LAB_ASK_AT_LEAST = LAB_TAIL_AT_LEAST, /**< It and all above. */
  LAB_ASK_AT_MOST = LAB_TAIL_AT_MOST,   /**< It and all below. */
  LAB_ASK_BETWEEN,                      /**< Two, and all between them. */
  LAB_ASK_OUTSIDE,                      /**< Two, and all that are not between them. */
  LAB_ASK_ONE_OF,                       /**< Any number of them. */
  LAB_ASK_EVEN,                         /**< The even whole numbers. */
  LAB_ASK_ODD,                          /**< The odd ones. */
} LabAsk;

/** How many there are. */
#define LAB_N_ASKS (LAB_ASK_ODD + 1)

/** Tells whether it is also a LabTail. */
static inline gboolean
lab_ask_is_tail (LabAsk ask)
{
  return ask <= LAB_ASK_AT_MOST;
}

/** Tells whether it names a low and a high value. */
static inline gboolean
lab_ask_has_ends (LabAsk ask)
{
  return ask == LAB_ASK_BETWEEN || ask == LAB_ASK_OUTSIDE;
}

/** Tells whether it is about all values up to some, or from some on. */
static inline gboolean
lab_ask_has_bounds (LabAsk ask)
{
  return ask >= LAB_ASK_AT_LEAST && ask <= LAB_ASK_OUTSIDE;
}

/** Tells whether it names no value. */
static inline gboolean
lab_ask_is_parity (LabAsk ask)
{
  return ask == LAB_ASK_EVEN || ask == LAB_ASK_ODD;
}

/** Which tails are cut off at a level. */
typedef enum
{
  LAB_SIDES_NONE,   /**< The question names its values itself. */
  LAB_SIDES_LOW,    /**< The largest low tail whose chance is at most the level. */
  LAB_SIDES_HIGH,   /**< The same at the other end. */
  LAB_SIDES_BOTH,   /**< Both, each at half the level. */
  LAB_SIDES_MIDDLE, /**< What lies between both, and holds at least the level. */
} LabSides;

/** How many there are. */
#define LAB_N_SIDES (LAB_SIDES_MIDDLE + 1)

/** A question that gives a chance, and asks for the values. */
typedef struct
{
  LabSides sides;        /**< Which. */
  LabValue level;        /**< Above 0 and below 1. */
  gboolean has_observed; /**< Whether there is a result to hold against them. */
  LabValue observed;     /**< That. */
  guint n_decimals;      /**< How many it was typed with. 0 for a fraction. */
} LabCutoff;

/** A question. */
typedef struct
{
  LabAsk ask;       /**< Its sort. */
  GArray *outcomes; /**< Those that it names, in order. */
  LabValue low;     /**< The first of them. */
  LabValue value;   /**< The last. LAB_VALUE_REST if it names none. */

  /** Whether it is about a measurement. A value stands for those just above it then, so an upper
   * end is left out. */
  gboolean is_continuous;
  /** With sides, the rest only tells how far the theory must reach, and tails.h finds the values.
   */
  LabCutoff cutoff;
} LabQuestion;

/** Makes a question, and takes the list. */
LabQuestion *lab_question_new (const LabExperiment *experiment, LabAsk ask, GArray *outcomes);

/** Makes one about two numbers, which for a tail are the same. */
LabQuestion *lab_question_new_of_numbers (const LabExperiment *experiment, LabAsk ask, LabValue low,
                                          LabValue high);

/** Frees a question. */
void lab_question_free (LabQuestion *question);

/** Tells whether it is about results in order. */
gboolean lab_question_has_orders (const LabQuestion *question);

/** Tells whether a value is one of those that are asked about. */
gboolean lab_question_holds (const LabQuestion *question, LabValue value);

/** Counts the trials that have such a value. */
guint64 lab_question_count (const LabQuestion *question, const LabHistogram *histogram);

/** Sets a fraction to their chance. The rows must reach the question's value. */
void lab_question_add_up (const LabQuestion *question, const LabDistribution *distribution,
                          mpq_ptr chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabQuestion, lab_question_free)
