#include "core/notation/bounds-private.h"

#include "core/notation/cost.h"
#include "core/notation/ways-private.h"

/* Parsing runs on every keystroke, so all divisors together get this many nanoseconds. */
#define DIVISOR_BUDGET 4e7

typedef struct
{
  LabSyntaxFault fault;
  double budget;
} Check;

static void
bound_term (LabNode *node)
{
  const LabTerm *term = &node->term;
  LabFaces one = lab_term_bound_die (term);

  if (term->success.compare != LAB_COMPARE_NEVER)
    one =
        (LabFaces){ 0, lab_term_can_explode (term) && !term->compounds ? 1 + LAB_TERM_MAX_EXPLOSIONS
                                                                       : 1 };
  node->bounds.min = (gint64) one.first * lab_term_count_kept (term);
  node->bounds.max = (gint64) one.last * lab_term_count_kept (term);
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

  if (divisor->bounds.min > 0 || divisor->bounds.max < 0)
    return TRUE;

  check->budget -= lab_cost_of_node (divisor).time;
  if (check->budget < 0)
    return fail (check, LAB_SYNTAX_UNCHECKED_DIVISOR, divisor);

  weights = lab_ways_of_node (divisor, NULL);
  for (gsize i = 0; i < weights->length; i++)
    if (weights->values[i] == 0)
      return fail (check, LAB_SYNTAX_ZERO_DIVISOR, divisor);
  return TRUE;
}

static gboolean
bound_operation (Check *check, LabNode *node)
{
  const LabOperator *op = lab_operator_get (node->operator_id);

  node->bounds = node->children[0]->bounds;
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *right = lab_node_get_operand (node, step);

      if (right != NULL && op->divides && !check_divisor (check, right))
        return FALSE;
      if (!lab_operator_bound (op, node->bounds, right != NULL ? right->bounds : (LabBounds){ 0 },
                               &node->bounds))
        return fail (check, LAB_SYNTAX_OVERFLOW, node);
    }
  return TRUE;
}

static gboolean
bound (Check *check, LabNode *node)
{
  for (guint i = 0; i < node->n_children; i++)
    if (!bound (check, node->children[i]))
      return FALSE;

  switch (node->kind)
    {
    case LAB_NODE_NUMBER:
      node->bounds = (LabBounds){ node->number, node->number };
      break;
    case LAB_NODE_TERM:
      bound_term (node);
      break;
    case LAB_NODE_OPERATION:
      return bound_operation (check, node);
    }
  return TRUE;
}

LabSyntaxFault
lab_bounds_check (LabNode *root)
{
  Check check = { .budget = DIVISOR_BUDGET };

  bound (&check, root);
  return check.fault;
}
