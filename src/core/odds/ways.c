#include "core/odds/ways-private.h"

#include <math.h>

#include "core/exact/big.h"
#include "core/odds/cost-private.h"
#include "core/odds/roller-private.h"

static void pour (LabWalk *walk, const LabNode *node, const LabCase *chance, LabSink sink);

gboolean
lab_walk_pay (LabWalk *walk, double time, double memory)
{
  if (memory > LAB_SHAPE_MOST_MEMORY)
    walk->budget->left = -1;
  return walk->budget->left >= 0 && lab_budget_spend (walk->budget, time);
}

void
lab_walk_fail (LabWalk *walk, LabSyntaxCode code, const LabNode *node)
{
  g_assert (walk->fault != NULL && node != NULL);
  *walk->fault = (LabSyntaxFault){ code, node->start, node->end };
  walk->budget->left = -1;
}

LabLoop
lab_loop_start (LabWalk *walk, GArray *cases, const LabCase *outer)
{
  LabLoop loop = { walk, cases, outer, .cheapest = INFINITY };

  mpz_inits (loop.way.weight, loop.way.total, NULL);
  walk->n_loops += cases->len > 1;
  return loop;
}

gboolean
lab_loop_next (LabLoop *loop)
{
  LabBudget *budget = loop->walk->budget;
  guint n_left = loop->cases->len - loop->n_done;
  const LabCase *next;

  /* The cheapest case so far tells early when the rest will not fit. The highest value comes first,
   * which as an amount takes longest. */
  if (loop->n_done > 0)
    loop->cheapest = fmin (loop->cheapest, loop->left_before - budget->left);
  if (loop->n_done > 1 && loop->cheapest * n_left > 3 * budget->left)
    budget->left = -1;
  loop->left_before = budget->left;
  if (n_left == 0)
    return FALSE;

  next = &g_array_index (loop->cases, LabCase, n_left - 1);
  loop->n_done++;
  loop->way.hand = next->hand;
  loop->value = next->hand.n_lots > 0 ? next->hand.lots[0].value : 0;
  mpz_mul (loop->way.weight, next->weight, loop->outer != NULL ? loop->outer->weight : LAB_BIG (1));
  mpz_mul (loop->way.total, next->total, loop->outer != NULL ? loop->outer->total : LAB_BIG (1));
  return lab_walk_pay (
      loop->walk,
      40
          + 2
                * lab_shape_time_to_multiply (lab_big_count_bits (next->total),
                                              lab_big_count_bits (loop->way.total)
                                                  - lab_big_count_bits (next->total)),
      0);
}

void
lab_loop_clear (LabLoop *loop)
{
  loop->walk->n_loops -= loop->cases->len > 1;
  g_array_unref (loop->cases);
  mpz_clears (loop->way.weight, loop->way.total, NULL);
}

void
lab_sink_add_value (LabWalk *walk, LabSink sink, gint64 value, const LabCase *chance)
{
  if (sink.cases == NULL)
    lab_walk_pay (walk, lab_blend_add (sink.blend, value, chance->weight, chance->total), 0);
  else if (lab_walk_pay (walk, 1000 + 2 * lab_big_count_bits (chance->total), 0))
    lab_cases_add (sink.cases, lab_hand_of_value (value), chance->weight, chance->total);
}

void
lab_sink_add_weights (LabWalk *walk, LabSink sink, LabWeights *weights, const LabCase *chance)
{
  LabCase way = { 0 };

  if (weights == NULL)
    return;
  mpz_inits (way.weight, way.total, NULL);
  lab_weights_add_up (weights, way.total);
  mpz_mul (way.total, way.total, chance->total);
  for (gsize i = 0;
       i < weights->length
       && lab_walk_pay (walk,
                        lab_shape_time_to_multiply (lab_big_count_bits (weights->weights + i),
                                                    lab_big_count_bits (chance->weight)),
                        0);
       i++)
    {
      mpz_mul (way.weight, weights->weights + i, chance->weight);
      lab_sink_add_value (walk, sink, weights->values[i], &way);
    }
  mpz_clears (way.weight, way.total, NULL);
  lab_weights_free (weights);
}

static LabCase
make_certain (void)
{
  static const mp_limb_t one = 1;
  LabCase certain = { 0 };

  mpz_roinit_n (certain.weight, &one, 1);
  mpz_roinit_n (certain.total, &one, 1);
  return certain;
}

GArray *
lab_walk_list_values (LabWalk *walk, const LabNode *node, gint64 otherwise)
{
  LabSink sink = { NULL, lab_cases_new () };
  LabCase certain = make_certain ();

  if (node == NULL)
    lab_sink_add_value (walk, sink, otherwise, &certain);
  else
    lab_sink_add_weights (walk, sink, lab_walk_count (walk, node), &certain);
  return sink.cases;
}

/* The cases of what a block or a set takes. */
static GArray *
list_hands (LabWalk *walk, const LabNode *node)
{
  GArray *cases = g_hash_table_lookup (walk->known_cases, node);
  LabCase certain = make_certain ();

  if (cases != NULL)
    return g_array_ref (cases);
  if (lab_node_is_pool (node))
    pour (walk, node, &certain, (LabSink){ NULL, cases = lab_cases_new () });
  else
    cases = lab_walk_list_values (walk, node, 0);
  if (node->is_closed && walk->n_loops > 0)
    g_hash_table_insert (walk->known_cases, (gpointer) node, g_array_ref (cases));
  return cases;
}

/* What rolls nothing is worked out as a roll would. */
static gint64
evaluate (LabWalk *walk, const LabNode *node)
{
  LabRoller roller = { .held = walk->held };
  gint64 value = lab_walk_pay (walk, 25 * node->work, 0) ? lab_roller_roll (&roller, node) : 0;

  if (roller.zero_divisor != NULL)
    lab_walk_fail (walk, LAB_SYNTAX_ZERO_DIVISOR, roller.zero_divisor);
  return value;
}

static LabWeights *
count_constant (gint64 number)
{
  g_auto (LabPoly) ways = { 0 };

  mpz_set_ui (lab_poly_term (&ways, number), 1);
  return lab_weights_take_poly (&ways);
}

/* The quick methods learn what they need of an operator by trying it on 0 and 1. */
static gint64
try_on (const LabOperator *op, gint64 left, gint64 right)
{
  gint64 value;

  op->apply (left, right, &value);
  return value;
}

static LabWeights *
combine (const LabOperator *op, LabWeights *left, LabWeights *right, const LabProgress *progress)
{
  switch (op->counting)
    {
    case LAB_COUNT_BY_MIRROR:
      return lab_weights_negate (left);
    case LAB_COUNT_BY_CONVOLUTION:
      if (lab_weights_prefer_convolution (left, right))
        return lab_weights_convolve (left, right, try_on (op, 0, 1) < 0);
      break;
    case LAB_COUNT_BY_PICKING:
      return lab_weights_pick (left, right, try_on (op, 0, 1) == 1);
    case LAB_COUNT_BY_ORDER:
      return lab_weights_compare (left, right,
                                  try_on (op, 0, 1) * LAB_COMPARE_LESS
                                      + try_on (op, 0, 0) * LAB_COMPARE_EQUAL
                                      + try_on (op, 1, 0) * LAB_COMPARE_GREATER);
    case LAB_COUNT_BY_PAIRS:
      break;
    }
  return lab_weights_combine (left, right, op->apply, progress);
}

static LabBounds
get_bounds (const LabWeights *weights)
{
  return (LabBounds){ weights->values[0], weights->values[weights->length - 1] };
}

static gboolean
admit_step (LabWalk *walk, const LabOperator *op, const LabWeights *left, const LabWeights *right,
            const LabNode *operand)
{
  LabBounds bounds;
  LabCost cost;

  for (gsize i = 0; op->divides && i < right->length; i++)
    if (right->values[i] == 0)
      {
        lab_walk_fail (walk, LAB_SYNTAX_ZERO_DIVISOR, operand);
        return FALSE;
      }
  if (walk->is_paid)
    return lab_progress_report (walk->budget->progress, 0);
  lab_operator_bound (op, get_bounds (left), get_bounds (right), &bounds);
  cost = lab_cost_of_step (op, (LabCost){ lab_weights_measure (left) },
                           (LabCost){ lab_weights_measure (right) }, bounds);
  return lab_walk_pay (walk, 500 + cost.time, cost.memory);
}

static LabWeights *
count_operation (LabWalk *walk, const LabNode *node)
{
  const LabOperator *op = lab_operator_get (node->operator_id);
  LabWeights *result = lab_walk_count (walk, node->children[0]);

  for (guint step = 0; result != NULL && step < lab_node_count_steps (node); step++)
    {
      const LabNode *operand = lab_node_get_operand (node, step);
      g_autoptr (LabWeights) left = result;
      g_autoptr (LabWeights) right =
          operand != NULL ? lab_walk_count (walk, operand) : count_constant (0);

      result = right != NULL && admit_step (walk, op, left, right, operand)
                   ? combine (op, left, right, walk->budget->progress)
                   : NULL;
    }
  return result;
}

/* A check goes through every name, since a roll does so too. */
static gboolean
is_inline (const LabWalk *walk, const LabNode *block)
{
  return block->is_inline && walk->fault == NULL;
}

static LabWeights *
count_afresh (LabWalk *walk, const LabNode *node)
{
  LabCase certain = make_certain ();
  LabSink sink = { NULL };

  if (!node->is_random)
    return count_constant (evaluate (walk, node));
  if (node->kind == LAB_NODE_OPERATION)
    return count_operation (walk, node);
  if (node->is_plain)
    return lab_walk_count_term (walk, &node->term, NULL);
  if (node->kind == LAB_NODE_NAME && is_inline (walk, node->block))
    return lab_walk_count (walk, node->block->children[0]);
  if (node->kind == LAB_NODE_BLOCK && is_inline (walk, node))
    return lab_walk_count (walk, node->children[1]);
  sink.blend = lab_blend_new ();
  pour (walk, node, &certain, sink);
  return lab_blend_end (sink.blend);
}

LabWeights *
lab_walk_count (LabWalk *walk, const LabNode *node)
{
  LabWeights *weights = g_hash_table_lookup (walk->known_values, node);
  gboolean pays_ahead = node->is_plain && !walk->is_paid && !walk->rounds;
  LabCost cost;

  if (weights != NULL)
    return lab_walk_pay (walk,
                         (double) weights->length * 2
                             * lab_shape_time_to_add (lab_big_count_bits (weights->weights)),
                         0)
               ? lab_weights_copy (weights)
               : NULL;
  cost = pays_ahead ? lab_cost_of_node (node) : (LabCost){ { 0 } };
  if (!lab_walk_pay (walk, cost.time, cost.memory))
    return NULL;

  walk->is_paid |= pays_ahead;
  weights = count_afresh (walk, node);
  walk->is_paid &= !pays_ahead;
  if (walk->rounds && weights != NULL && weights->length > 0
      && lab_walk_pay (walk, 200.0 * (double) weights->length, 0))
    lab_weights_round (weights, 0);
  if (weights == NULL || walk->budget->left < 0)
    {
      walk->budget->left = -1;
      g_clear_pointer (&weights, lab_weights_free);
    }
  else if (node->is_closed && node->is_random && walk->n_loops > 0 && !walk->is_paid)
    g_hash_table_insert (walk->known_values, (gpointer) node, lab_weights_copy (weights));
  return weights;
}

static void
pour_choice (LabWalk *walk, const LabNode *node, const LabCase *chance, LabSink sink)
{
  g_autoptr (LabWeights) tests = lab_walk_count (walk, node->children[0]);
  g_autoptr (LabWeights) zero = count_constant (0);
  LabSink sides = { NULL, lab_cases_new () };
  LabCase certain = make_certain ();

  if (tests != NULL)
    lab_sink_add_weights (walk, sides, lab_weights_compare (tests, zero, LAB_COMPARE_EQUAL),
                          &certain);
  {
    g_auto (LabLoop) loop = lab_loop_start (walk, sides.cases, chance);

    while (lab_loop_next (&loop))
      pour (walk, node->children[1 + loop.value], &loop.way, sink);
  }
}

static void
pour (LabWalk *walk, const LabNode *node, const LabCase *chance, LabSink sink)
{
  gboolean wants_hands = sink.cases != NULL && lab_node_is_pool (node);

  if (!node->is_random && !wants_hands)
    lab_sink_add_value (walk, sink, evaluate (walk, node), chance);
  else if (node->kind == LAB_NODE_CHOICE)
    pour_choice (walk, node, chance, sink);
  else if (node->kind == LAB_NODE_BLOCK && is_inline (walk, node))
    pour (walk, node->children[1], chance, sink);
  else if (node->kind == LAB_NODE_BLOCK || node->kind == LAB_NODE_SET)
    {
      g_auto (LabLoop) loop = lab_loop_start (walk, list_hands (walk, node->children[0]), chance);

      while (lab_loop_next (&loop))
        if (node->kind == LAB_NODE_SET)
          lab_sink_add_value (walk, sink,
                              lab_hand_answer (loop.way.hand, node->ask, (LabCondition){ 0 }),
                              &loop.way);
        else
          {
            walk->held[node->slot] = loop.way.hand;
            pour (walk, node->children[1], &loop.way, sink);
          }
    }
  else if (node->kind == LAB_NODE_OPERATION || (node->is_plain && !wants_hands)
           || (node->kind == LAB_NODE_NAME && is_inline (walk, node->block)))
    lab_sink_add_weights (walk, sink, lab_walk_count (walk, node), chance);
  else
    lab_walk_pour_pool (walk, node, chance, sink);
}

static LabWeights *
count_root (const LabNode *root, LabBudget *budget, LabSyntaxFault *fault, gboolean rounds)
{
  LabHand held[LAB_ROLLER_MOST_NAMES];
  g_autoptr (GHashTable) values =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) lab_weights_free);
  g_autoptr (GHashTable) cases =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  return lab_walk_count (&(LabWalk){ budget, fault, rounds, held, values, cases }, root);
}

LabWeights *
lab_ways_count (const LabNode *root, LabBudget *budget, LabSyntaxFault *fault)
{
  return count_root (root, budget, fault, FALSE);
}

LabWeights *
lab_ways_count_roughly (const LabNode *root, LabBudget *budget)
{
  return count_root (root, budget, NULL, TRUE);
}
