#include "core/notation/node.h"

void
lab_node_free (LabNode *node)
{
  if (node == NULL)
    return;
  lab_node_free (node->left);
  lab_node_free (node->right);
  g_free (node);
}

gboolean
lab_node_apply (const LabNode *node, gint64 left, gint64 right, gint64 *result)
{
  switch (node->kind)
    {
    case LAB_NODE_ADD:
      return !__builtin_add_overflow (left, right, result);
    case LAB_NODE_SUBTRACT:
      return !__builtin_sub_overflow (left, right, result);
    case LAB_NODE_MULTIPLY:
      return !__builtin_mul_overflow (left, right, result);
    case LAB_NODE_DIVIDE:
      if (right == -1)
        return !__builtin_sub_overflow (0, left, result);
      *result = left / right - (left % right != 0 && (left < 0) != (right < 0));
      return TRUE;
    case LAB_NODE_MAX:
      *result = MAX (left, right);
      return TRUE;
    case LAB_NODE_MIN:
      *result = MIN (left, right);
      return TRUE;
    default:
      *result = lab_compare_holds (left, node->compare, right);
      return TRUE;
    }
}
