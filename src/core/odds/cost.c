#include "core/odds/cost-private.h"

#include <math.h>

LabCost
lab_cost_of_die (const LabTerm *term, const LabShape *listed)
{
  LabFaces bounds = lab_term_bound_die (term);
  LabCost cost = { { .length = lab_faces_count (bounds) } };
  LabShape *shape = &cost.shape;

  shape->bits = listed != NULL
                    ? (listed->bits + log2 (listed->count)) * (term->rerolls_once ? 2 : 1)
                    : log2 (lab_term_weigh_faces (term, term->faces.span));
  shape->count = shape->length;
  shape->steps = term->reroll.compare == LAB_COMPARE_NEVER ? 2 : 4;
  if (term->faces.below != NULL || listed != NULL)
    shape->steps = lab_faces_count (term->faces.span) + 2;
  cost.time = 150.0 * lab_faces_count (term->faces.span);
  if (lab_term_can_explode (term))
    {
      gboolean has_one_face =
          lab_faces_count (lab_faces_select (term->faces.span, term->explode)) == 1;

      shape->bits *= 1 + LAB_TERM_MAX_EXPLOSIONS;
      cost.time += LAB_TERM_MAX_EXPLOSIONS * shape->length / 2 * (shape->steps + 2)
                   * lab_shape_time_to_add (shape->bits);
      shape->steps = has_one_face ? shape->steps * (1 + LAB_TERM_MAX_EXPLOSIONS) : shape->length;
    }
  cost.memory = 2 * lab_shape_count_bytes (shape->length, shape->bits);
  return cost;
}

static LabShape
scale_shape (LabShape shape, double length_factor, double bits_factor)
{
  double length = shape.length * length_factor + 1;

  return (LabShape){ length, length, length, shape.bits * bits_factor };
}

static double
time_to_keep (const LabTerm *term, LabShape die, LabShape pool)
{
  double n_kept = lab_term_count_kept (term);
  LabShape better = { .length = pool.length / n_kept / 2 + 1,
                      .steps = die.steps,
                      .bits = die.bits };
  double each = 5 * lab_shape_time_to_multiply (pool.bits / 2, pool.bits / 2);
  /* The first product has a single term as a factor. In the others, on average, a sum is half
   * built, from half of the faces. */
  double first =
      n_kept > 1 ? 2 * better.length * lab_shape_time_to_multiply (pool.bits, die.bits) : 0;
  double other =
      lab_shape_time_to_convolve (scale_shape (pool, 0.25, 1), better) / 2 + 10 * pool.length;

  return die.count * (n_kept * each + first + fmax (n_kept - 2, 0) * other);
}

LabCost
lab_cost_of_term (const LabTerm *term, const LabShape *listed)
{
  LabCost cost = lab_cost_of_die (term, listed);
  LabShape die = cost.shape;
  double each = term->success.compare == LAB_COMPARE_NEVER        ? die.length - 1
                : lab_term_can_explode (term) && !term->compounds ? 1 + LAB_TERM_MAX_EXPLOSIONS
                                                                  : 1;
  double length = each * lab_term_count_kept (term) + 1;

  cost.shape = (LabShape){ length, length, term->count == 1 ? die.steps : length + 1,
                           die.bits * term->count };
  if (lab_term_count_kept (term) == 0)
    return (LabCost){ { 1, 1, 2, 1 }, 100, 100 };

  if (lab_term_count_kept (term) < term->count)
    cost.time += time_to_keep (term, die, cost.shape);
  else if (term->count == 1 || (die.steps == 2 && term->success.compare == LAB_COMPARE_NEVER))
    cost.time += 6 * length * lab_shape_time_to_add (cost.shape.bits);
  else
    cost.time += 1.4
                     * lab_shape_time_packed (scale_shape (cost.shape, 0.5, 0.5),
                                              scale_shape (cost.shape, 0.5, 0.5))
                 + (term->count % 2) * lab_shape_time_to_convolve (cost.shape, die);
  cost.memory += LAB_SHAPE_WORKING_COPIES * lab_shape_count_bytes (length, cost.shape.bits);
  return cost;
}

LabCost
lab_cost_of_rounded_term (const LabTerm *term, const LabShape *listed)
{
  LabCost exact = lab_cost_of_term (term, listed);
  LabCost cost = lab_cost_of_die (term, listed);
  /* What is left of a sum lies within 17 standard deviations of its mean. */
  double length = fmin (exact.shape.length, 34 * sqrt (term->count / 12.0) * cost.shape.length);
  LabShape half = { length / G_SQRT2, length, length, LAB_SHAPE_ROUNDED_BITS };

  if (lab_term_count_kept (term) < term->count)
    return exact;
  cost.shape = scale_shape (half, G_SQRT2, 1);
  cost.time += 5 * lab_shape_time_packed (half, half);
  cost.memory += LAB_SHAPE_WORKING_COPIES * lab_shape_count_bytes (2 * half.length, 2 * half.bits);
  return cost;
}

LabCost
lab_cost_of_step (const LabOperator *op, LabCost left, LabCost right, LabBounds bounds)
{
  LabShape a = left.shape;
  LabShape b = right.shape;
  gboolean walks = op->counting == LAB_COUNT_BY_PICKING || op->counting == LAB_COUNT_BY_ORDER;
  double bits = a.bits + b.bits;
  double length = (double) ((guint64) bounds.max - (guint64) bounds.min) + 1;
  double count = fmin (length, walks ? a.count + b.count : a.count * b.count);
  LabCost cost = { { length, count, fmin (length + 1, 2 * count), bits }, left.time + right.time };
  double held = lab_shape_count_bytes (a.count, a.bits);
  double working = 2 * lab_shape_count_bytes (count, bits);

  if (op->counting == LAB_COUNT_BY_MIRROR)
    return (LabCost){ a, left.time + 10 * a.count, left.memory };

  if (walks)
    cost.time += 3 * (a.count + b.count)
                 * (lab_shape_time_to_multiply (a.bits, b.bits) + lab_shape_time_to_add (bits));
  else if (op->counting == LAB_COUNT_BY_CONVOLUTION && lab_shape_prefers_convolution (a, b))
    {
      cost.time += lab_shape_time_to_convolve (a, b) + 2 * length * lab_shape_time_to_add (bits);
      working = LAB_SHAPE_WORKING_COPIES * lab_shape_count_bytes (length, bits);
    }
  else
    /* A table of many values no longer fits the processor's cache. */
    cost.time += lab_shape_time_for_pairs (a, b) * (count > 1e4 ? 3 : 1) + 700 * count;

  cost.memory = fmax (fmax (left.memory, held + right.memory),
                      held + lab_shape_count_bytes (b.count, b.bits) + working);
  return cost;
}

static LabCost
estimate_operation (const LabNode *node)
{
  static const LabNode zero = { LAB_NODE_NUMBER };
  const LabOperator *op = lab_operator_get (node->operator_id);
  LabCost cost = lab_cost_of_node (node->children[0]);
  LabBounds bounds = node->children[0]->bounds;

  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *right = op->arity > 1 ? lab_node_get_operand (node, step) : &zero;

      lab_operator_bound (op, bounds, right->bounds, &bounds);
      cost = lab_cost_of_step (op, cost, lab_cost_of_node (right), bounds);
    }
  return cost;
}

LabCost
lab_cost_of_node (const LabNode *node)
{
  if (node->kind == LAB_NODE_TERM)
    return lab_cost_of_term (&node->term, NULL);
  return node->kind == LAB_NODE_OPERATION ? estimate_operation (node)
                                          : (LabCost){ { 1, 1, 2, 0 }, 100, 100 };
}
