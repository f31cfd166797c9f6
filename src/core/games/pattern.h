#pragma once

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
