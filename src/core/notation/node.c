#include "core/notation/node.h"

LabNode *
lab_node_new (LabNodeKind kind, guint start)
{
  LabNode node = { kind, start, start };

  return g_memdup2 (&node, sizeof node);
}

void
lab_node_add_child (LabNode *node, LabNode *child)
{
  node->children = g_renew (LabNode *, node->children, node->n_children + 1);
  node->children[node->n_children++] = child;
}

void
lab_node_free (LabNode *node)
{
  for (guint i = 0; i < node->n_children; i++)
    lab_node_free (node->children[i]);
  lab_face_list_clear (&node->term.faces);
  g_free (node->children);
  g_free (node);
}

guint
lab_node_count_steps (const LabNode *node)
{
  return lab_operator_get (node->operator_id)->arity == 1 ? 1 : node->n_children - 1;
}

const LabNode *
lab_node_get_operand (const LabNode *node, guint step)
{
  return step + 1 < node->n_children ? node->children[step + 1] : NULL;
}

gboolean
lab_node_is_comparison (const LabNode *node)
{
  return node->kind == LAB_NODE_OPERATION
         && lab_operator_get (node->operator_id)->rank == LAB_RANK_COMPARISON;
}
