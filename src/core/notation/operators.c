#include "core/notation/operators.h"

#include "core/notation/scanner-private.h"

#define MOST_PAIRS_TRIED 1e5

static gboolean
negate (gint64 left, gint64 right, gint64 *result)
{
  return !__builtin_sub_overflow (0, left, result);
}

static gboolean
absolute (gint64 left, gint64 right, gint64 *result)
{
  *result = left;
  return left >= 0 || negate (left, 0, result);
}

static gboolean
add (gint64 left, gint64 right, gint64 *result)
{
  return !__builtin_add_overflow (left, right, result);
}

static gboolean
subtract (gint64 left, gint64 right, gint64 *result)
{
  return !__builtin_sub_overflow (left, right, result);
}

static gboolean
multiply (gint64 left, gint64 right, gint64 *result)
{
  return !__builtin_mul_overflow (left, right, result);
}

static gboolean
divide (gint64 left, gint64 right, gint64 *result)
{
  if (right == -1)
    return negate (left, 0, result);
  *result = left / right - (left % right != 0 && (left < 0) != (right < 0));
  return TRUE;
}

static gboolean
divide_up (gint64 left, gint64 right, gint64 *result)
{
  if (!divide (left, right, result))
    return FALSE;
  *result += right != -1 && left % right != 0;
  return TRUE;
}

static guint64
measure (gint64 number)
{
  return number < 0 ? -(guint64) number : (guint64) number;
}

static gboolean
divide_to_nearest (gint64 left, gint64 right, gint64 *result)
{
  guint64 rest = measure (left) % measure (right);
  gboolean goes_outward = rest >= measure (right) - rest;

  return (goes_outward == ((left < 0) == (right < 0)) ? divide_up : divide) (left, right, result);
}

#define NEVER_OVERFLOWING(name, value)                                                             \
  static gboolean name (gint64 left, gint64 right, gint64 *result)                                 \
  {                                                                                                \
    *result = value;                                                                               \
    return TRUE;                                                                                   \
  }

NEVER_OVERFLOWING (higher, MAX (left, right))
NEVER_OVERFLOWING (lower, MIN (left, right))
NEVER_OVERFLOWING (less, left < right)
NEVER_OVERFLOWING (equal, left == right)
NEVER_OVERFLOWING (at_most, left <= right)
NEVER_OVERFLOWING (greater, left > right)
NEVER_OVERFLOWING (at_least, left >= right)

/* clang-format off */
static const LabOperator operators[LAB_N_OPERATORS] = {
  [LAB_OPERATOR_NEGATE] =
    { { "-" },      LAB_RANK_PREFIX,     1, negate,   LAB_BOUNDS_AT_ENDS, LAB_COUNT_BY_MIRROR },
  [LAB_OPERATOR_ABS]      = { { "abs" },    LAB_RANK_FUNCTION,   1, absolute, LAB_BOUNDS_AT_ENDS },
  [LAB_OPERATOR_ADD] =
    { { "+" },      LAB_RANK_SUM,        2, add,      LAB_BOUNDS_AT_ENDS, LAB_COUNT_BY_CONVOLUTION },
  [LAB_OPERATOR_SUBTRACT] =
    { { "-" },      LAB_RANK_SUM,        2, subtract, LAB_BOUNDS_AT_ENDS, LAB_COUNT_BY_CONVOLUTION },
  [LAB_OPERATOR_MULTIPLY] =
    { { "*", "x" }, LAB_RANK_PRODUCT,    2, multiply, LAB_BOUNDS_AT_ENDS },
  [LAB_OPERATOR_DIVIDE] =
    { { "/" },      LAB_RANK_PRODUCT,    2, divide,   LAB_BOUNDS_AT_ENDS, .divides = TRUE },
  [LAB_OPERATOR_MAX] =
    { { "max" },    LAB_RANK_FUNCTION,   2, higher,   LAB_BOUNDS_AT_ENDS, LAB_COUNT_BY_PICKING },
  [LAB_OPERATOR_MIN] =
    { { "min" },    LAB_RANK_FUNCTION,   2, lower,    LAB_BOUNDS_AT_ENDS, LAB_COUNT_BY_PICKING },
  [LAB_OPERATOR_LESS] =
    { { "<" },      LAB_RANK_COMPARISON, 2, less,     LAB_BOUNDS_YES_OR_NO, LAB_COUNT_BY_ORDER },
  [LAB_OPERATOR_EQUAL] =
    { { "=", "==" },      LAB_RANK_COMPARISON, 2, equal,    LAB_BOUNDS_YES_OR_NO, LAB_COUNT_BY_ORDER },
  [LAB_OPERATOR_AT_MOST] =
    { { "<=", LAB_SCANNER_AT_MOST },
                    LAB_RANK_COMPARISON, 2, at_most,  LAB_BOUNDS_YES_OR_NO, LAB_COUNT_BY_ORDER },
  [LAB_OPERATOR_GREATER] =
    { { ">" },      LAB_RANK_COMPARISON, 2, greater,  LAB_BOUNDS_YES_OR_NO, LAB_COUNT_BY_ORDER },
  [LAB_OPERATOR_AT_LEAST] =
    { { ">=", LAB_SCANNER_AT_LEAST },
                    LAB_RANK_COMPARISON, 2, at_least, LAB_BOUNDS_YES_OR_NO, LAB_COUNT_BY_ORDER },
  [LAB_OPERATOR_FLOOR] =
    { { "floor" },  LAB_RANK_ROUNDING,   2, divide,   LAB_BOUNDS_AT_ENDS, .divides = TRUE },
  [LAB_OPERATOR_CEIL] =
    { { "ceil" },   LAB_RANK_ROUNDING,   2, divide_up, LAB_BOUNDS_AT_ENDS, .divides = TRUE },
  [LAB_OPERATOR_ROUND] =
    { { "round" },  LAB_RANK_ROUNDING,   2, divide_to_nearest, LAB_BOUNDS_AT_ENDS, .divides = TRUE },
};
/* clang-format on */

const LabOperator *
lab_operator_get (LabOperatorId id)
{
  return &operators[id];
}

/* With its row as a constant, each operator gets a loop of its own that calls nothing. */
#define APPLY(id)                                                                                  \
  case id:                                                                                         \
    for (gsize lane = 0; lane < length; lane++)                                                    \
      {                                                                                            \
        operators[id].apply (lefts[lane], rights[lane], &result);                                  \
        lefts[lane] = (gint32) result;                                                             \
      }                                                                                            \
    break

LAB_ON_EACH_PATH (apply_lanes,
                  (LabOperatorId id, gint32 *restrict lefts, const gint32 *restrict rights,
                   guint length),
                  (id, lefts, rights, length))
{
  gint64 result = 0;

  switch (id)
    {
      APPLY (LAB_OPERATOR_NEGATE);
      APPLY (LAB_OPERATOR_ABS);
      APPLY (LAB_OPERATOR_ADD);
      APPLY (LAB_OPERATOR_SUBTRACT);
      APPLY (LAB_OPERATOR_MULTIPLY);
      APPLY (LAB_OPERATOR_DIVIDE);
      APPLY (LAB_OPERATOR_MAX);
      APPLY (LAB_OPERATOR_MIN);
      APPLY (LAB_OPERATOR_LESS);
      APPLY (LAB_OPERATOR_EQUAL);
      APPLY (LAB_OPERATOR_AT_MOST);
      APPLY (LAB_OPERATOR_GREATER);
      APPLY (LAB_OPERATOR_AT_LEAST);
      APPLY (LAB_OPERATOR_FLOOR);
      APPLY (LAB_OPERATOR_CEIL);
      APPLY (LAB_OPERATOR_ROUND);
    case LAB_N_OPERATORS:
      g_assert_not_reached ();
    }
}

void
lab_operator_apply_lanes (LabPath path, LabOperatorId id, gint32 *lefts, const gint32 *rights,
                          guint length)
{
  apply_lanes (path, id, lefts, rights, length);
}

static gboolean
include (const LabOperator *op, gint64 left, gint64 right, LabBounds *result)
{
  gint64 value;

  if (op->divides && right == 0)
    return TRUE;
  if (!op->apply (left, right, &value))
    return FALSE;
  *result = (LabBounds){ MIN (result->min, value), MAX (result->max, value) };
  return TRUE;
}

static gboolean
bound_at_ends (const LabOperator *op, LabBounds left, LabBounds right, LabBounds *result)
{
  gint64 rights[] = { right.min, right.max, CLAMP (-1, right.min, right.max),
                      CLAMP (1, right.min, right.max) };

  for (gsize i = 0; i < G_N_ELEMENTS (rights); i++)
    if (!include (op, left.min, rights[i], result) || !include (op, left.max, rights[i], result)
        || !include (op, CLAMP (0, left.min, left.max), rights[i], result))
      return FALSE;
  return TRUE;
}

static gboolean
bound_by_trying (const LabOperator *op, LabBounds left, LabBounds right, LabBounds *result)
{
  guint64 left_span = (guint64) left.max - (guint64) left.min;
  guint64 right_span = (guint64) right.max - (guint64) right.min;

  if (((double) left_span + 1) * ((double) right_span + 1) > MOST_PAIRS_TRIED)
    return FALSE;
  for (gint64 i = 0; i <= (gint64) left_span; i++)
    for (gint64 j = 0; j <= (gint64) right_span; j++)
      if (!include (op, left.min + i, right.min + j, result))
        return FALSE;
  return TRUE;
}

gboolean
lab_operator_bound (const LabOperator *op, LabBounds left, LabBounds right, LabBounds *result)
{
  *result = (LabBounds){ G_MAXINT64, G_MININT64 };
  switch (op->bounds)
    {
    case LAB_BOUNDS_AT_ENDS:
      return bound_at_ends (op, left, right, result);
    case LAB_BOUNDS_YES_OR_NO:
      *result = (LabBounds){ 0, 1 };
      return TRUE;
    case LAB_BOUNDS_BY_TRYING:
      break;
    }
  return bound_by_trying (op, left, right, result);
}
