#pragma once

#include <glib.h>

/**
 * @file
 * The kinds of habit that the Learner looks for.
 */

/** All but the last two count which move came in a situation like the present one. */
typedef enum
{
  LAB_PATTERN_FREQUENCY,    /**< In any situation. */
  LAB_PATTERN_LAST_MOVE,    /**< After the same move. */
  LAB_PATTERN_LAST_OUTCOME, /**< As steps from the last move, so "stay after a win" is one habit. */
  LAB_PATTERN_LAST_ROUND,   /**< After the same move and outcome. */
  LAB_PATTERN_TWO_ROUNDS,   /**< After two such rounds. */
  LAB_PATTERN_HISTORY,      /**< What followed the longest stretch like the latest moves. */
  LAB_PATTERN_NONE          /**< None does better than chance. */
} LabPattern;

/** What the Learner went by in a round, and how well that had done before. */
typedef struct
{
  LabPattern pattern; /**< None if it chose at random. */
  guint n_tries;      /**< The latest moves that this pattern gave a prediction for. */
  guint n_right;      /**< How many of those it foretold. */
  gboolean is_habit;  /**< Whether random moves give so many less than 1 time in a thousand. */
} LabReason;
