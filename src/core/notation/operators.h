/** @file
 * The one table of operators. The parser, the bounds, the rolls and the odds all go by it.
 */
#pragma once

#include "core/base/lanes.h"

/** Names a row of the table. */
typedef enum
{
  LAB_OPERATOR_NEGATE,   /**< Changes the sign. */
  LAB_OPERATOR_ABS,      /**< Takes the sign away. */
  LAB_OPERATOR_ADD,      /**< + */
  LAB_OPERATOR_SUBTRACT, /**< − */
  LAB_OPERATOR_MULTIPLY, /**< × */
  LAB_OPERATOR_DIVIDE,   /**< Rounds down. */
  LAB_OPERATOR_MAX,      /**< The highest operand. */
  LAB_OPERATOR_MIN,      /**< The lowest operand. */
  LAB_OPERATOR_LESS,     /**< 1 if < holds, else 0. */
  LAB_OPERATOR_EQUAL,    /**< The same for =. */
  LAB_OPERATOR_AT_MOST,  /**< The same for <=. */
  LAB_OPERATOR_GREATER,  /**< The same for >. */
  LAB_OPERATOR_AT_LEAST, /**< The same for >=. */
  LAB_OPERATOR_FLOOR,    /**< A quotient, rounded down. */
  LAB_OPERATOR_CEIL,     /**< Rounded up. */
  LAB_OPERATOR_ROUND,    /**< To the nearest, and a half away from 0. */
  LAB_N_OPERATORS        /**< How many there are. */
} LabOperatorId;

/** Where an operator stands in the grammar, from the loosest binding on. */
typedef enum
{
  LAB_RANK_COMPARISON, /**< Between two sums, once. */
  LAB_RANK_SUM,        /**< Between products. */
  LAB_RANK_PRODUCT,    /**< Between operands. */
  LAB_RANK_PREFIX,     /**< Before an operand. */
  LAB_RANK_FUNCTION,   /**< Before its operands in brackets. */
  LAB_RANK_ROUNDING,   /**< Before a quotient in brackets, whose operands it takes. */
} LabRank;

/** How the range of a result follows from the ranges of the operands. */
typedef enum
{
  LAB_BOUNDS_BY_TRYING, /**< Tries all pairs, and refuses wide ranges. Right for any operator. */
  LAB_BOUNDS_AT_ENDS,   /**< For one that is monotonic in each operand, on either side of 0. */
  LAB_BOUNDS_YES_OR_NO, /**< 0 to 1. */
} LabBoundsMethod;

/** How exact odds count it. */
typedef enum
{
  LAB_COUNT_BY_PAIRS,       /**< Goes through all pairs of values. Right for any operator. */
  LAB_COUNT_BY_MIRROR,      /**< For −a. */
  LAB_COUNT_BY_CONVOLUTION, /**< For a + b and a − b. */
  LAB_COUNT_BY_PICKING,     /**< For one that gives the higher, or the lower, operand. */
  LAB_COUNT_BY_ORDER,       /**< For one that gives 0 or 1 by which operand is higher. */
} LabCountMethod;

/** A row. What it leaves out takes the safe method. */
typedef struct
{
  const char *tokens[2]; /**< As the scanner folds them. The second may be NULL. */
  LabRank rank;          /**< Its place in the grammar. */
  guint arity;           /**< 1 or 2. A function of 2 takes any number, folded from the left. */
  /** Gives the value, or FALSE if that overflows. With an arity of 1, right is 0. */
  gboolean (*apply) (gint64 left, gint64 right, gint64 *result);
  LabBoundsMethod bounds;  /**< How it is bounded. */
  LabCountMethod counting; /**< How it is counted. */
  gboolean divides;        /**< Whether the right operand must never be 0. */
} LabOperator;

/** The whole numbers from one to another. */
typedef struct
{
  gint64 min; /**< No value is lower. */
  gint64 max; /**< No value is higher. */
} LabBounds;

/** Gives a row. */
const LabOperator *lab_operator_get (LabOperatorId id);

/** Replaces the left operand of each lane by the result, which must fit. */
void lab_operator_apply_lanes (LabPath path, LabOperatorId id, gint32 *lefts, const gint32 *rights,
                               guint length);

/** Bounds a result.
 * @return FALSE if it could overflow
 */
gboolean lab_operator_bound (const LabOperator *op, LabBounds left, LabBounds right,
                             LabBounds *result);
