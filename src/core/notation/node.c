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
  LabNode *part;

  for (guint i = 0; (part = lab_node_get_part (node, i)) != NULL; i++)
    lab_node_free (part);
  lab_face_list_clear (&node->term.faces);
  g_clear_pointer (&node->uses, g_ptr_array_unref);
  g_free (node->children);
  g_free (node);
}

LabNode *
lab_node_get_part (const LabNode *node, guint index)
{
  if (node->amount != NULL && index-- == 0)
    return node->amount;
  return index < node->n_children    ? node->children[index]
         : index == node->n_children ? node->target
                                     : NULL;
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

guint
lab_node_count_item (const LabNode *item)
{
  return item->copies * (item->kind == LAB_NODE_RANGE ? item->last - item->number + 1 : 1);
}

guint
lab_node_count_items (const LabNode *list)
{
  guint count = 0;

  for (guint i = 0; i < list->n_children; i++)
    count += lab_node_count_item (list->children[i]);
  return count;
}

gboolean
lab_node_is_pool (const LabNode *node)
{
  switch (node->kind)
    {
    case LAB_NODE_TERM:
    case LAB_NODE_LIST:
    case LAB_NODE_NAME:
      return node->term.success.compare == LAB_COMPARE_NEVER;
    case LAB_NODE_BLOCK:
      return lab_node_is_pool (node->children[1]);
    case LAB_NODE_CHOICE:
      return lab_node_is_pool (node->children[1]) || lab_node_is_pool (node->children[2]);
    case LAB_NODE_NUMBER:
    case LAB_NODE_RANGE:
    case LAB_NODE_SET:
    case LAB_NODE_OPERATION:
      return FALSE;
    }
  g_assert_not_reached ();
}

gboolean
lab_node_is_comparison (const LabNode *node)
{
  if (node->kind == LAB_NODE_BLOCK)
    return lab_node_is_comparison (node->children[1]);
  return node->kind == LAB_NODE_OPERATION
         && lab_operator_get (node->operator_id)->rank == LAB_RANK_COMPARISON;
}
