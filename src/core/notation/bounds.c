#include "core/notation/bounds.h"

#include "core/notation/cost.h"
#include "core/exact/weights.h"

/* Parsing runs on every keystroke, so all divisors together get this many nanoseconds. */
#define DIVISOR_BUDGET 4e7

typedef struct
{
  LabSyntaxFault fault;
  double budget;
} Check;

LabFaces
lab_bounds_of_die (const LabDice *dice)
{
  LabFaces exploding = lab_faces_select (dice->faces, dice->explode);
  LabFaces bounds = dice->faces;

  if (lab_dice_can_explode (dice))
    {
      bounds.first += LAB_DICE_MAX_EXPLOSIONS * MIN (exploding.first, 0);
      bounds.last += LAB_DICE_MAX_EXPLOSIONS * MAX (exploding.last, 0);
    }
  return bounds;
}

static void
bound_dice (LabNode *node)
{
  const LabDice *dice = &node->dice;
  LabFaces one = lab_bounds_of_die (dice);

  if (dice->success.compare != LAB_COMPARE_NEVER)
    one =
        (LabFaces){ 0, lab_dice_can_explode (dice) && !dice->compounds ? 1 + LAB_DICE_MAX_EXPLOSIONS
                                                                       : 1 };
  node->min = (gint64) one.first * lab_dice_count_kept (dice);
  node->max = (gint64) one.last * lab_dice_count_kept (dice);
}

static gboolean
fail (Check *check, LabSyntaxCode code, const LabNode *node)
{
  check->fault = (LabSyntaxFault){ code, node->start, node->end };
  return FALSE;
}

/* A range that holds 0 is not enough to tell: 2*d2-3 is only ever -1 or 1. */
static gboolean
check_divisor (Check *check, const LabNode *divisor)
{
  g_autoptr (LabWeights) weights = NULL;

  if (divisor->min > 0 || divisor->max < 0)
    return TRUE;

  check->budget -= lab_cost_of_node (divisor).time;
  if (check->budget < 0)
    return fail (check, LAB_SYNTAX_UNCHECKED_DIVISOR, divisor);

  weights = lab_weights_of_node (divisor, NULL);
  for (gsize i = 0; i < weights->length; i++)
    if (weights->values[i] == 0)
      return fail (check, LAB_SYNTAX_ZERO_DIVISOR, divisor);
  return TRUE;
}

/* Each operation is monotonic in each operand, so its extremes lie at their ends; for a divisor,
 * at the ends of its negative and its positive part. */
static gboolean
bound_operation (Check *check, LabNode *node)
{
  const LabNode *right = node->right;
  gint64 lefts[] = { node->left->min, node->left->max };
  gint64 rights[] = { right->min, right->max, CLAMP (-1, right->min, right->max),
                      CLAMP (1, right->min, right->max) };

  node->min = G_MAXINT64;
  node->max = G_MININT64;
  for (gsize i = 0; i < G_N_ELEMENTS (lefts); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (rights); j++)
      {
        gint64 value;

        if (node->kind == LAB_NODE_DIVIDE && rights[j] == 0)
          continue;
        if (!lab_node_apply (node, lefts[i], rights[j], &value))
          return fail (check, LAB_SYNTAX_OVERFLOW, node);
        node->min = MIN (node->min, value);
        node->max = MAX (node->max, value);
      }
  return TRUE;
}

static gboolean
bound (Check *check, LabNode *node)
{
  switch (node->kind)
    {
    case LAB_NODE_NUMBER:
      node->min = node->max = node->number;
      return TRUE;
    case LAB_NODE_DICE:
      bound_dice (node);
      return TRUE;
    case LAB_NODE_NEGATE:
      if (!bound (check, node->left))
        return FALSE;
      if (node->left->min == G_MININT64)
        return fail (check, LAB_SYNTAX_OVERFLOW, node);
      node->min = -node->left->max;
      node->max = -node->left->min;
      return TRUE;
    case LAB_NODE_COMPARE:
      node->min = 0;
      node->max = 1;
      return bound (check, node->left) && bound (check, node->right);
    default:
      return bound (check, node->left) && bound (check, node->right)
             && (node->kind != LAB_NODE_DIVIDE || check_divisor (check, node->right))
             && bound_operation (check, node);
    }
}

LabSyntaxFault
lab_bounds_check (LabNode *root)
{
  Check check = { .budget = DIVISOR_BUDGET };

  bound (&check, root);
  return check.fault;
}
