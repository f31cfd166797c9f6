#include "core/notation/bounds-private.h"

/* A name in a list may be used many times, since the items are rolled afresh. */
static void
link_uses (LabNode *node, gboolean is_in_list)
{
  LabNode *part;

  if (node->kind == LAB_NODE_BLOCK)
    {
      node->uses = g_ptr_array_new ();
      node->is_inline = TRUE;
    }
  if (node->kind == LAB_NODE_NAME)
    {
      node->block->is_inline &= node->block->uses->len == 0 && !is_in_list && node->consumer == NULL
                                && node->term.keep == LAB_KEEP_ALL
                                && node->term.success.compare == LAB_COMPARE_NEVER;
      g_ptr_array_add (node->block->uses, node);
    }

  for (guint i = 0; (part = lab_node_get_part (node, i)) != NULL; i++)
    {
      if (node->kind == LAB_NODE_SET || (node->kind == LAB_NODE_BLOCK && i == 0))
        part->consumer = node;
      else if (node->kind == LAB_NODE_BLOCK || (node->kind == LAB_NODE_CHOICE && i > 0))
        part->consumer = node->consumer;
      link_uses (part, is_in_list || part->copies > 0);
    }
}

/* Returns where the earliest block starts whose name is used in it. */
static guint
describe (LabNode *node)
{
  guint reach = node->kind == LAB_NODE_NAME ? node->block->start : G_MAXUINT;
  LabNode *part;

  node->is_random = node->kind == LAB_NODE_TERM
                    || (node->kind == LAB_NODE_LIST && node->amount != NULL)
                    || (node->kind == LAB_NODE_NAME && node->block->is_inline);
  node->is_plain = node->kind == LAB_NODE_NUMBER || node->kind == LAB_NODE_OPERATION
                   || (node->kind == LAB_NODE_TERM && lab_node_get_part (node, 0) == NULL);
  for (guint i = 0; (part = lab_node_get_part (node, i)) != NULL; i++)
    {
      guint inner = describe (part);

      reach = MIN (reach, inner);
      node->is_random |= part->is_random;
      node->is_plain &= part->is_plain;
      if (i == 0)
        node->is_inline &= part->is_random;
    }
  node->is_closed = reach >= node->start;
  return reach;
}

void
lab_links_make (LabNode *root)
{
  link_uses (root, FALSE);
  describe (root);
}
