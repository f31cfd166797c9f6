#include "core/notation/bounds-private.h"

static gboolean
fail (LabSyntaxFault *fault, LabSyntaxCode code, const LabNode *node)
{
  *fault = (LabSyntaxFault){ code, node->start, node->end };
  return FALSE;
}

static LabBounds
join (LabBounds one, LabBounds other)
{
  return (LabBounds){ MIN (one.min, other.min), MAX (one.max, other.max) };
}

static LabBounds
join_items (const LabNode *list)
{
  LabBounds bounds = list->children[0]->bounds;

  for (guint i = 1; i < list->n_children; i++)
    bounds = join (bounds, list->children[i]->bounds);
  return bounds;
}

static gint64
count_kept (const LabNode *node, gint64 size)
{
  LabPlaces kept = lab_places_keep ((LabPlaces){ 0, size }, &node->term);

  return kept.end - kept.first;
}

/* Goes on from the size and the dice of a pool to its keep, and to its count or its sum. */
static gboolean
bound_pool (LabSyntaxFault *fault, LabNode *node)
{
  node->size = (LabBounds){ count_kept (node, MAX (node->size.min, 0)),
                            count_kept (node, MAX (node->size.max, 0)) };
  if (!lab_operator_bound (lab_operator_get (LAB_OPERATOR_MULTIPLY), node->size, node->each,
                           &node->bounds))
    return fail (fault, LAB_SYNTAX_OVERFLOW, node);
  if (node->term.success.compare != LAB_COMPARE_NEVER)
    node->bounds =
        (LabBounds){ 0, node->size.max * (node->has_extra_dice ? 1 + LAB_TERM_MAX_EXPLOSIONS : 1) };
  return TRUE;
}

static gboolean
bound_term (LabSyntaxFault *fault, LabNode *node)
{
  LabTerm *term = &node->term;
  double throws = term->reroll.compare == LAB_COMPARE_NEVER ? 1 : term->rerolls_once ? 2 : 11;
  double face_work = 1;
  LabFaces one;

  for (guint i = 0; i < node->n_children; i++)
    {
      const LabNode *face = node->children[i];

      if (face->bounds.min < -LAB_TERM_MAX_FACE || face->bounds.max > LAB_TERM_MAX_FACE)
        return fail (fault, LAB_SYNTAX_BAD_FACE, face);
      face_work = MAX (face_work, 1 + face->work);
    }
  if (node->n_children > 0)
    {
      term->faces.span = (LabFaces){ (int) join_items (node).min, (int) join_items (node).max };
      term->explode.number = term->explodes_on_top ? term->faces.span.last : term->explode.number;
    }
  node->size =
      node->amount != NULL ? node->amount->bounds : (LabBounds){ term->count, term->count };
  if (node->size.max > LAB_TERM_MAX_COUNT)
    return fail (fault, LAB_SYNTAX_TOO_MANY_DICE, node->amount != NULL ? node->amount : node);

  one = lab_term_bound_die (term);
  node->each = (LabBounds){ one.first, one.last };
  node->has_extra_dice = lab_term_can_explode (term) && !term->compounds;
  node->work = 1 + (node->amount != NULL ? node->amount->work : 0)
               + (node->target != NULL ? node->target->work : 0)
               + (double) MAX (node->size.max, 0) * face_work * throws
                     * (lab_term_can_explode (term) ? 1 + LAB_TERM_MAX_EXPLOSIONS : 1);
  return (node->n_children == 0 || node->work <= LAB_EXPRESSION_MAX_WORK
          || fail (fault, LAB_SYNTAX_TOO_MUCH_ROLLING, node))
         && bound_pool (fault, node);
}

static gboolean
bound_list (LabSyntaxFault *fault, LabNode *node)
{
  gint64 length = lab_node_count_items (node);

  for (guint i = 0; i < node->n_children; i++)
    node->work += lab_node_count_item (node->children[i]) * node->children[i]->work;
  node->size = node->amount != NULL ? node->amount->bounds : (LabBounds){ length, length };
  node->each = join_items (node);
  if (node->size.max > length)
    return fail (fault, LAB_SYNTAX_LONG_DRAW, node->amount);
  return (node->work <= LAB_EXPRESSION_MAX_WORK || fail (fault, LAB_SYNTAX_TOO_MUCH_ROLLING, node))
         && bound_pool (fault, node);
}

static void
take_after (LabNode *node, const LabNode *other)
{
  node->bounds = other->bounds;
  node->size = other->size;
  node->each = other->each;
  node->has_extra_dice = other->has_extra_dice;
}

static gboolean
bound_name (LabSyntaxFault *fault, LabNode *node)
{
  take_after (node, node->block->children[0]);
  node->work += (double) node->size.max / 8;
  if (node->has_extra_dice && node->term.keep != LAB_KEEP_ALL)
    return fail (fault, LAB_SYNTAX_EXPLODE_WITH_KEEP, node);
  return (node->term.keep == LAB_KEEP_ALL && node->term.success.compare == LAB_COMPARE_NEVER)
         || bound_pool (fault, node);
}

static gboolean
bound_set (LabSyntaxFault *fault, LabNode *node)
{
  const LabNode *pool = node->children[0];

  node->bounds = (LabBounds){ MIN (pool->size.min, 1), pool->size.max };
  if (!lab_node_is_pool (pool))
    return fail (fault, LAB_SYNTAX_NOT_A_POOL, pool);
  return !pool->has_extra_dice || fail (fault, LAB_SYNTAX_EXPLODE_WITH_SET, pool);
}

static gboolean
bound_operation (LabSyntaxFault *fault, LabNode *node)
{
  const LabOperator *op = lab_operator_get (node->operator_id);

  node->bounds = node->children[0]->bounds;
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *right = lab_node_get_operand (node, step);

      if (!lab_operator_bound (op, node->bounds, right != NULL ? right->bounds : (LabBounds){ 0 },
                               &node->bounds))
        return fail (fault, LAB_SYNTAX_OVERFLOW, node);
      /* A divisor that is always 0 leaves no value. */
      if (node->bounds.min > node->bounds.max)
        node->bounds = (LabBounds){ 0, 0 };
    }
  return TRUE;
}

static gboolean
bound_kind (LabSyntaxFault *fault, LabNode *node)
{
  switch (node->kind)
    {
    case LAB_NODE_NUMBER:
    case LAB_NODE_RANGE:
      node->bounds =
          (LabBounds){ node->number, node->kind == LAB_NODE_RANGE ? node->last : node->number };
      break;
    case LAB_NODE_TERM:
      return bound_term (fault, node);
    case LAB_NODE_LIST:
      return bound_list (fault, node);
    case LAB_NODE_NAME:
      return bound_name (fault, node);
    case LAB_NODE_SET:
      return bound_set (fault, node);
    case LAB_NODE_OPERATION:
      return bound_operation (fault, node);
    case LAB_NODE_BLOCK:
      take_after (node, node->children[1]);
      break;
    case LAB_NODE_CHOICE:
      node->bounds = join (node->children[1]->bounds, node->children[2]->bounds);
      node->size = join (node->children[1]->size, node->children[2]->size);
      node->each = join (node->children[1]->each, node->children[2]->each);
      node->has_extra_dice = node->children[1]->has_extra_dice || node->children[2]->has_extra_dice;
    }
  return TRUE;
}

static gboolean
bound (LabSyntaxFault *fault, LabNode *node)
{
  LabNode *part;

  node->work = 1;
  for (guint i = 0; (part = lab_node_get_part (node, i)) != NULL; i++)
    {
      if (!bound (fault, part))
        return FALSE;
      node->work += part->work;
    }
  if (!bound_kind (fault, node))
    return FALSE;
  if (!lab_node_is_pool (node))
    {
      node->size = (LabBounds){ 1, 1 };
      node->each = node->bounds;
      node->has_extra_dice = FALSE;
    }
  return TRUE;
}

LabSyntaxFault
lab_bounds_check (LabNode *root)
{
  LabSyntaxFault fault = { LAB_SYNTAX_OK };

  bound (&fault, root);
  return fault;
}
