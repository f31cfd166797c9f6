#include "core/notation/ways-private.h"

#include "core/notation/pool-private.h"

static LabWeights *
count_constant (gint64 number)
{
  g_auto (LabPoly) ways = { 0 };

  mpz_set_ui (lab_poly_term (&ways, number), 1);
  return lab_weights_take_poly (&ways);
}

/* The quick methods learn what they need of an operator by trying it on 0 and 1. */
static gint64
try_on (const LabOperator *op, gint64 left, gint64 right)
{
  gint64 value;

  op->apply (left, right, &value);
  return value;
}

static LabWeights *
combine (const LabOperator *op, LabWeights *left, LabWeights *right, const LabProgress *progress)
{
  switch (op->counting)
    {
    case LAB_COUNT_BY_MIRROR:
      return lab_weights_negate (left);
    case LAB_COUNT_BY_CONVOLUTION:
      if (lab_weights_prefer_convolution (left, right))
        return lab_weights_convolve (left, right, try_on (op, 0, 1) < 0);
      break;
    case LAB_COUNT_BY_PICKING:
      return lab_weights_pick (left, right, try_on (op, 0, 1) == 1);
    case LAB_COUNT_BY_ORDER:
      return lab_weights_compare (left, right,
                                  try_on (op, 0, 1) * LAB_COMPARE_LESS
                                      + try_on (op, 0, 0) * LAB_COMPARE_EQUAL
                                      + try_on (op, 1, 0) * LAB_COMPARE_GREATER);
    case LAB_COUNT_BY_PAIRS:
      break;
    }
  return lab_weights_combine (left, right, op->apply, progress);
}

static LabWeights *
count_operation (const LabNode *node, const LabProgress *progress)
{
  const LabOperator *op = lab_operator_get (node->operator_id);
  LabWeights *result = lab_ways_of_node (node->children[0], progress);

  for (guint step = 0; result != NULL && step < lab_node_count_steps (node); step++)
    {
      const LabNode *operand = lab_node_get_operand (node, step);
      g_autoptr (LabWeights) left = result;
      g_autoptr (LabWeights) right = NULL;

      if (lab_progress_report (progress, 0))
        right = operand != NULL ? lab_ways_of_node (operand, progress) : count_constant (0);
      result = right != NULL ? combine (op, left, right, progress) : NULL;
    }
  return result;
}

LabWeights *
lab_ways_of_node (const LabNode *node, const LabProgress *progress)
{
  g_auto (LabPoly) ways = { 0 };

  switch (node->kind)
    {
    case LAB_NODE_NUMBER:
      return count_constant (node->number);
    case LAB_NODE_TERM:
      return lab_pool_count (&node->term, &ways, progress) ? lab_weights_take_poly (&ways) : NULL;
    case LAB_NODE_OPERATION:
      break;
    }
  return count_operation (node, progress);
}
