#include "core/notation/cost.h"

#include <math.h>

#define MOST_TIME 4e9

static LabCost
estimate_die (const LabTerm *term)
{
  LabFaces bounds = lab_term_bound_die (term);
  LabCost cost = { { .length = lab_faces_count (bounds),
                     .bits = log2 (lab_term_weigh_faces (term, term->faces.span)) } };
  LabShape *shape = &cost.shape;

  shape->count = shape->length;
  shape->steps = term->reroll.compare == LAB_COMPARE_NEVER ? 2 : 4;
  if (term->faces.below != NULL)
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

  /* On average a sum is half built, from half of the faces. */
  return die.count
         * (n_kept * each
            + (n_kept - 1)
                  * (lab_shape_time_to_convolve (scale_shape (pool, 0.25, 1), better)
                     + 20 * pool.length));
}

static LabCost
estimate_term (const LabNode *node)
{
  const LabTerm *term = &node->term;
  LabCost cost = estimate_die (term);
  LabShape die = cost.shape;
  double length = (double) (node->bounds.max - node->bounds.min) + 1;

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
  cost.memory = LAB_SHAPE_WORKING_COPIES * lab_shape_count_bytes (length, cost.shape.bits)
                + 2 * lab_shape_count_bytes (die.length, die.bits);
  return cost;
}

/* The bounds are those of the result. */
static LabCost
estimate_step (const LabOperator *op, LabCost left, LabCost right, LabBounds bounds)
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
      cost = estimate_step (op, cost, lab_cost_of_node (right), bounds);
    }
  return cost;
}

LabCost
lab_cost_of_node (const LabNode *node)
{
  switch (node->kind)
    {
    case LAB_NODE_TERM:
      return estimate_term (node);
    case LAB_NODE_OPERATION:
      return estimate_operation (node);
    case LAB_NODE_NUMBER:
      break;
    }
  return (LabCost){ { 1, 1, 2, 0 }, 100, 100 };
}

gboolean
lab_cost_is_admitted (const LabNode *node)
{
  LabCost cost = lab_cost_of_node (node);

  return cost.time + cost.shape.count * lab_shape_time_to_print (cost.shape.bits) <= MOST_TIME
         && cost.memory <= LAB_SHAPE_MOST_MEMORY;
}
