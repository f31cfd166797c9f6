#include "core/odds/expression.h"

#include "core/odds/cost-private.h"
#include "core/odds/ways-private.h"

/* In nanoseconds. Parsing runs on every keystroke, so all its checks together get little. */
#define MOST_TIME 4e9
#define MOST_TIME_TO_CHECK 4e7
#define TIME_FOR_A_ROUNDED_ROW 4000

struct LabExpression
{
  char *text;
  LabNode *written; /* NULL without a range */
  GPtrArray *roots;
};

typedef struct
{
  LabBudget budget;
  LabSyntaxFault fault;
  const LabNode *root;
  gboolean has_seen_all;
} Check;

/* A range that holds 0 is not enough to tell: 2*d2-3 is only ever -1 or 1. What depends on a name
 * is seen by going through the whole tree, so a test with `if` can guard it. */
static void
check_value (Check *check, const LabNode *node, gboolean is_divisor)
{
  g_autoptr (LabWeights) weights = NULL;

  if (check->fault.code != LAB_SYNTAX_OK || check->has_seen_all || node->bounds.min >= is_divisor
      || (is_divisor && node->bounds.max < 0))
    return;
  check->has_seen_all = !node->is_closed;
  weights = lab_ways_count (node->is_closed ? node : check->root, &check->budget, &check->fault);
  if (weights == NULL && check->fault.code == LAB_SYNTAX_OK)
    check->fault =
        (LabSyntaxFault){ is_divisor ? LAB_SYNTAX_UNCHECKED_DIVISOR : LAB_SYNTAX_UNCHECKED_AMOUNT,
                          node->start, node->end };
  for (gsize i = 0; weights != NULL && node->is_closed && i < weights->length; i++)
    if (is_divisor ? weights->values[i] == 0 : weights->values[i] < 0)
      check->fault =
          (LabSyntaxFault){ is_divisor ? LAB_SYNTAX_ZERO_DIVISOR : LAB_SYNTAX_NEGATIVE_AMOUNT,
                            node->start, node->end };
}

static void
check_node (Check *check, const LabNode *node)
{
  const LabNode *part;

  for (guint i = 0; (part = lab_node_get_part (node, i)) != NULL; i++)
    {
      check_node (check, part);
      if (part == node->amount
          || (i > 0 && node->kind == LAB_NODE_OPERATION
              && lab_operator_get (node->operator_id)->divides))
        check_value (check, part, part != node->amount);
    }
}

/* Takes the tree, which may be NULL. */
static void
add_root (LabExpression *expression, LabNode *root, Check *check)
{
  if (root == NULL)
    return;
  g_ptr_array_add (expression->roots, root);
  check->root = root;
  check->has_seen_all = FALSE;
  check_node (check, root);
}

LabExpression *
lab_expression_parse (const char *text, LabSyntaxFault *fault)
{
  g_autoptr (LabExpression) expression = g_atomic_rc_box_new0 (LabExpression);
  Check check = { { MOST_TIME_TO_CHECK } };
  LabNode *root = lab_parser_parse (text, NULL, &check.fault);
  const LabNode *range = root != NULL ? lab_parser_get_range (root) : NULL;

  expression->roots = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_node_free);
  if (range == NULL)
    add_root (expression, root, &check);
  else
    expression->written = root;
  for (gint64 row = 0;
       range != NULL && row <= range->last - range->number && check.fault.code == LAB_SYNTAX_OK;
       row++)
    add_root (expression, lab_parser_parse (text, &(gint64){ range->number + row }, &check.fault),
              &check);
  *fault = check.fault;
  if (fault->code != LAB_SYNTAX_OK)
    return NULL;
  expression->text = g_strdup (text);
  return g_steal_pointer (&expression);
}

LabExpression *
lab_expression_ref (LabExpression *expression)
{
  return g_atomic_rc_box_acquire (expression);
}

static void
clear_expression (gpointer data)
{
  LabExpression *expression = data;

  g_free (expression->text);
  g_clear_pointer (&expression->written, lab_node_free);
  g_ptr_array_unref (expression->roots);
}

void
lab_expression_unref (LabExpression *expression)
{
  g_atomic_rc_box_release_full (expression, clear_expression);
}

const char *
lab_expression_get_text (const LabExpression *expression)
{
  return expression->text;
}

const LabNode *
lab_expression_get_root (const LabExpression *expression)
{
  return expression->written != NULL ? expression->written : expression->roots->pdata[0];
}

const LabNode *
lab_expression_get_range (const LabExpression *expression)
{
  return lab_parser_get_range (lab_expression_get_root (expression));
}

const LabNode *
lab_expression_get_checked (const LabExpression *expression)
{
  return expression->roots->pdata[expression->roots->len - 1];
}

/* A range prints only the mean of each row. */
static double
time_to_finish (const LabExpression *expression, LabShape shape)
{
  return shape.count
         * (expression->written == NULL
                ? lab_shape_time_to_print (shape.bits)
                : 500 + 10 * lab_shape_time_to_add (shape.bits) + shape.bits);
}

GPtrArray *
lab_expression_count_rows (const LabExpression *expression, const LabProgress *progress)
{
  g_autoptr (GPtrArray) rows =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lab_distribution_unref);
  LabBudget budget = { MOST_TIME, progress };
  LabNode **roots = (LabNode **) expression->roots->pdata;
  double known_time = 0;

  for (guint i = 0; i < expression->roots->len; i++)
    if (roots[i]->is_plain)
      {
        LabCost cost = lab_cost_of_node (roots[i]);

        known_time += cost.time + time_to_finish (expression, cost.shape);
      }
  if (known_time > MOST_TIME)
    return NULL;
  for (guint i = 0; i < expression->roots->len; i++)
    {
      g_autoptr (LabWeights) weights = lab_ways_count (roots[i], &budget, NULL);

      if (weights == NULL
          || (!roots[i]->is_plain
              && !lab_budget_spend (&budget,
                                    time_to_finish (expression, lab_weights_measure (weights)))))
        return NULL;
      g_ptr_array_add (rows, lab_distribution_new_from_weights (weights));
    }
  return g_steal_pointer (&rows);
}

LabDistribution *
lab_expression_count_odds (const LabExpression *expression, const LabProgress *progress)
{
  g_autoptr (GPtrArray) rows =
      expression->written == NULL ? lab_expression_count_rows (expression, progress) : NULL;

  return rows != NULL ? lab_distribution_ref (rows->pdata[0]) : NULL;
}

GPtrArray *
lab_expression_count_roughly (const LabExpression *expression, const LabProgress *progress)
{
  g_autoptr (GPtrArray) rows =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lab_distribution_unref);
  LabBudget budget = { MOST_TIME, progress };

  for (guint i = 0; i < expression->roots->len; i++)
    {
      g_autoptr (LabWeights) weights =
          lab_ways_count_roughly (expression->roots->pdata[i], &budget);

      if (weights == NULL
          || !lab_budget_spend (&budget, (double) weights->length * TIME_FOR_A_ROUNDED_ROW))
        return NULL;
      g_ptr_array_add (rows, lab_distribution_new_rounded (weights));
    }
  return g_steal_pointer (&rows);
}
