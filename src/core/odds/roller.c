#include "core/odds/roller-private.h"

static gint64 roll_node (LabRoller *roller, const LabNode *node, LabHand *hand);

static gint64
roll_name (LabRoller *roller, const LabNode *node, LabHand *hand)
{
  LabHand held = roller->held[node->block->slot];
  LabCondition success = node->term.success;

  if (node->term.keep != LAB_KEEP_ALL)
    held.kept = lab_places_keep (held.kept, &node->term);
  if (node->target != NULL)
    success.number = lab_roller_roll (roller, node->target);
  if (hand != NULL)
    *hand = lab_hand_copy (held);
  return lab_hand_answer (held, success.compare != LAB_COMPARE_NEVER ? LAB_ASK_COUNT : LAB_ASK_SUM,
                          success);
}

static gint64
roll_consumer (LabRoller *roller, const LabNode *node, LabHand *hand)
{
  g_auto (LabHand) taken = { NULL };

  roll_node (roller, node->children[0], &taken);
  if (node->kind == LAB_NODE_SET)
    return lab_hand_answer (taken, node->ask, (LabCondition){ 0 });
  roller->held[node->slot] = taken;
  return roll_node (roller, node->children[1], hand);
}

static gint64
roll_operation (LabRoller *roller, const LabNode *node)
{
  const LabOperator *op = lab_operator_get (node->operator_id);
  gint64 value = lab_roller_roll (roller, node->children[0]);

  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *operand = lab_node_get_operand (node, step);
      gint64 right = operand != NULL ? lab_roller_roll (roller, operand) : 0;

      if (op->divides && right == 0)
        roller->zero_divisor = operand;
      if (roller->zero_divisor != NULL)
        return 0;
      op->apply (value, right, &value);
    }
  return value;
}

static gint64
roll_kind (LabRoller *roller, const LabNode *node, LabHand *hand)
{
  switch (node->kind)
    {
    case LAB_NODE_TERM:
    case LAB_NODE_LIST:
      return lab_roller_roll_dice (roller, node, hand);
    case LAB_NODE_NAME:
      return roll_name (roller, node, hand);
    case LAB_NODE_BLOCK:
    case LAB_NODE_SET:
      return roll_consumer (roller, node, hand);
    case LAB_NODE_CHOICE:
      return roll_node (
          roller, node->children[lab_roller_roll (roller, node->children[0]) != 0 ? 1 : 2], hand);
    case LAB_NODE_OPERATION:
      return roll_operation (roller, node);
    case LAB_NODE_NUMBER:
    case LAB_NODE_RANGE:
      break;
    }
  return node->number;
}

static gint64
roll_node (LabRoller *roller, const LabNode *node, LabHand *hand)
{
  LabWorking *working = roller->working;
  gboolean is_pool = hand != NULL && lab_node_is_pool (node);
  guint first_die = working != NULL ? working->dice->len : 0;
  gint64 value = roll_kind (roller, node, is_pool ? hand : NULL);

  if (hand != NULL && !is_pool)
    *hand = lab_hand_of_value (value);
  if (working != NULL && node->kind != LAB_NODE_NUMBER && working->steps->len < LAB_ROLL_MAX_LISTED)
    g_array_append_vals (working->steps,
                         &(LabRollStep){ node, value, first_die, working->dice->len }, 1);
  return value;
}

gint64
lab_roller_roll (LabRoller *roller, const LabNode *node)
{
  return roll_node (roller, node, NULL);
}
