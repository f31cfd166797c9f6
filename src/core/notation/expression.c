#include "core/notation/expression.h"

#include "core/notation/bounds-private.h"
#include "core/notation/cost.h"
#include "core/notation/parser-private.h"
#include "core/notation/ways-private.h"

struct LabExpression
{
  char *text;
  LabNode *root;
};

LabExpression *
lab_expression_parse (const char *text, LabSyntaxFault *fault)
{
  g_autoptr (LabNode) root = lab_parser_parse (text, fault);
  LabExpression *expression;

  if (root != NULL)
    *fault = lab_bounds_check (root);
  if (fault->code != LAB_SYNTAX_OK)
    return NULL;

  expression = g_atomic_rc_box_new (LabExpression);
  expression->text = g_strdup (text);
  expression->root = g_steal_pointer (&root);
  return expression;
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
  lab_node_free (expression->root);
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
  return expression->root;
}

gboolean
lab_expression_is_feasible (const LabExpression *expression)
{
  return lab_cost_is_admitted (expression->root);
}

LabDistribution *
lab_expression_count_odds (const LabExpression *expression, const LabProgress *progress)
{
  g_autoptr (LabWeights) weights = lab_ways_of_node (expression->root, progress);

  return weights != NULL ? lab_distribution_new_from_weights (weights) : NULL;
}
