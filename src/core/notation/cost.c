#include "core/notation/cost.h"

#include <math.h>

#include "core/notation/bounds.h"

#define MOST_TIME 4e9
#define MOST_MEMORY 7e8

/* GMP's multiplication needs several times its result's size. */
#define WORKING_COPIES 7

static double
count_limbs (double bits)
{
  return bits / 64 + 1;
}

static double
time_to_add (double bits)
{
  return 45 + 2 * count_limbs (bits);
}

static double
time_to_multiply (double a_bits, double b_bits)
{
  double a = count_limbs (a_bits);
  double b = count_limbs (b_bits);

  return 20
         + fmin (1.6 * a * b,
                 fmin (14 * (a + b) * sqrt (fmin (a, b)), 26 * (a + b) * log2 (a + b)));
}

static double
count_bytes (double n_values, double bits)
{
  return n_values * (bits / 8 + 80);
}

double
lab_cost_by_steps (LabShape a, LabShape b)
{
  return b.steps * a.length * time_to_multiply (a.bits, b.bits)
         + (a.length + b.length) * time_to_add (a.bits + b.bits);
}

double
lab_cost_packed (LabShape a, LabShape b)
{
  double width = a.bits + b.bits + 64;

  return time_to_multiply (a.length * width, b.length * width)
         + 2 * (a.length + b.length) * time_to_add (width);
}

static double
time_to_convolve (LabShape a, LabShape b)
{
  return fmin (lab_cost_packed (a, b), fmin (lab_cost_by_steps (a, b), lab_cost_by_steps (b, a)));
}

static double
time_for_pairs (LabShape a, LabShape b)
{
  return a.count * b.count * (90 + time_to_multiply (a.bits, b.bits));
}

gboolean
lab_cost_prefers_convolution (LabShape a, LabShape b)
{
  return time_to_convolve (a, b) < time_for_pairs (a, b)
         && WORKING_COPIES * count_bytes (a.length + b.length, a.bits + b.bits) < MOST_MEMORY;
}

static LabCost
estimate_die (const LabDice *dice)
{
  LabFaces bounds = lab_bounds_of_die (dice);
  LabCost cost = { { .length = lab_faces_count (bounds),
                     .bits = log2 (lab_dice_weigh_faces (dice, dice->faces)) } };
  LabShape *shape = &cost.shape;

  shape->count = shape->length;
  shape->steps = dice->reroll.compare == LAB_COMPARE_NEVER ? 2 : 4;
  cost.time = 150.0 * lab_faces_count (dice->faces);
  if (lab_dice_can_explode (dice))
    {
      gboolean has_one_face = lab_faces_count (lab_faces_select (dice->faces, dice->explode)) == 1;

      shape->bits *= 1 + LAB_DICE_MAX_EXPLOSIONS;
      cost.time += LAB_DICE_MAX_EXPLOSIONS * shape->length / 2 * (shape->steps + 2)
                   * time_to_add (shape->bits);
      shape->steps = has_one_face ? shape->steps * (1 + LAB_DICE_MAX_EXPLOSIONS) : shape->length;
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
time_to_keep (const LabDice *dice, LabShape die, LabShape pool)
{
  double n_kept = lab_dice_count_kept (dice);
  LabShape better = { .length = pool.length / n_kept / 2 + 1,
                      .steps = die.steps,
                      .bits = die.bits };
  double each = 5 * time_to_multiply (pool.bits / 2, pool.bits / 2);

  /* On average a sum is half built, from half of the faces. */
  return die.count
         * (n_kept * each
            + (n_kept - 1)
                  * (time_to_convolve (scale_shape (pool, 0.25, 1), better) + 20 * pool.length));
}

static LabCost
estimate_dice (const LabNode *node)
{
  const LabDice *dice = &node->dice;
  LabCost cost = estimate_die (dice);
  LabShape die = cost.shape;
  double length = (double) (node->max - node->min) + 1;

  cost.shape = (LabShape){ length, length, dice->count == 1 ? die.steps : length + 1,
                           die.bits * dice->count };
  if (lab_dice_count_kept (dice) == 0)
    return (LabCost){ { 1, 1, 2, 1 }, 100, 100 };

  if (lab_dice_count_kept (dice) < dice->count)
    cost.time += time_to_keep (dice, die, cost.shape);
  else if (dice->count == 1 || (die.steps == 2 && dice->success.compare == LAB_COMPARE_NEVER))
    cost.time += 6 * length * time_to_add (cost.shape.bits);
  else
    cost.time += 1.4
                     * lab_cost_packed (scale_shape (cost.shape, 0.5, 0.5),
                                        scale_shape (cost.shape, 0.5, 0.5))
                 + (dice->count % 2) * time_to_convolve (cost.shape, die);
  cost.memory = WORKING_COPIES * count_bytes (length, cost.shape.bits)
                + 2 * count_bytes (die.length, die.bits);
  return cost;
}

static LabCost
estimate_operation (const LabNode *node)
{
  LabCost left = lab_cost_of_node (node->left);
  LabCost right = lab_cost_of_node (node->right);
  LabShape a = left.shape;
  LabShape b = right.shape;
  double length = (double) ((guint64) node->max - (guint64) node->min) + 1;
  double count = fmin (length, node->kind >= LAB_NODE_MAX ? a.count + b.count : a.count * b.count);
  LabCost cost = { { length, count, fmin (length + 1, 2 * count), a.bits + b.bits },
                   left.time + right.time };
  double held = count_bytes (a.count, a.bits);
  double working = 2 * count_bytes (count, a.bits + b.bits);

  if (node->kind >= LAB_NODE_MAX)
    cost.time += 3 * (a.count + b.count)
                 * (time_to_multiply (a.bits, b.bits) + time_to_add (a.bits + b.bits));
  else if (node->kind <= LAB_NODE_SUBTRACT && lab_cost_prefers_convolution (a, b))
    {
      cost.time += time_to_convolve (a, b) + 2 * length * time_to_add (a.bits + b.bits);
      working = WORKING_COPIES * count_bytes (length, a.bits + b.bits);
    }
  else
    /* A table of many values no longer fits the processor's cache. */
    cost.time += time_for_pairs (a, b) * (count > 1e4 ? 3 : 1) + 700 * count;

  cost.memory = fmax (fmax (left.memory, held + right.memory),
                      held + count_bytes (b.count, b.bits) + working);
  return cost;
}

LabCost
lab_cost_of_node (const LabNode *node)
{
  LabCost cost = { { 1, 1, 2, 0 }, 100, 100 };

  if (node->kind == LAB_NODE_DICE)
    return estimate_dice (node);
  if (node->kind == LAB_NODE_NEGATE)
    {
      cost = lab_cost_of_node (node->left);
      cost.time += 10 * cost.shape.count;
    }
  return node->right != NULL ? estimate_operation (node) : cost;
}

gboolean
lab_cost_is_admitted (const LabNode *node)
{
  LabCost cost = lab_cost_of_node (node);
  double limbs = count_limbs (cost.shape.bits);
  /* Each row's fraction is reduced and written out in decimal. */
  double time_to_print = cost.shape.count * (8000 + 700 * limbs + 5 * limbs * limbs);

  return cost.time + time_to_print <= MOST_TIME && cost.memory <= MOST_MEMORY;
}
