/* The exact odds of terms, lists and names. */

#include "core/exact/big.h"
#include "core/odds/cost-private.h"
#include "core/odds/mixed-pool-private.h"
#include "core/odds/pool-private.h"
#include "core/odds/ways-private.h"

#define MOST_TARGETS 12

static void
add_ask (LabDeal *deal, LabHandAsk ask)
{
  for (guint i = 0; i < deal->asks->len; i++)
    {
      const LabHandAsk *other = &g_array_index (deal->asks, LabHandAsk, i);

      if (other->kind == ask.kind && other->places.first == ask.places.first
          && other->places.end == ask.places.end
          && other->condition.compare == ask.condition.compare
          && other->condition.number == ask.condition.number)
        return;
    }
  g_array_append_val (deal->asks, ask);
}

/* Follows a pool to all that is ever asked of it, through any names that it is given. */
static void
gather_asks (LabDeal *deal, const LabNode *node, LabPlaces places)
{
  const LabNode *consumer = node->consumer;
  LabCondition success = node->term.success;

  places = lab_places_keep (places, &node->term);
  if (success.compare != LAB_COMPARE_NEVER)
    {
      LabBounds targets = node->target != NULL ? node->target->bounds
                                               : (LabBounds){ success.number, success.number };
      guint64 span = (guint64) targets.max - (guint64) targets.min;

      deal->asks_all |= span >= MOST_TARGETS;
      for (gint64 i = 0; i <= (span < MOST_TARGETS ? (gint64) span : 0); i++)
        add_ask (deal, (LabHandAsk){ LAB_ASK_COUNT, places, { success.compare, targets.min + i } });
    }
  else if (consumer == NULL || consumer->kind == LAB_NODE_SET)
    add_ask (deal, (LabHandAsk){ consumer != NULL ? consumer->ask : LAB_ASK_SUM, places });
  else
    for (guint i = 0; i < consumer->uses->len; i++)
      gather_asks (deal, consumer->uses->pdata[i], places);
}

static void
clear_group (gpointer group)
{
  lab_weights_free (((LabDealGroup *) group)->die);
}

static LabDeal
start_deal (const LabNode *node, guint size, guint n_places)
{
  LabDeal deal = { g_array_new (FALSE, FALSE, sizeof (LabDealGroup)), NULL, size,
                   g_array_new (FALSE, FALSE, sizeof (LabHandAsk)) };

  g_array_set_clear_func (deal.groups, clear_group);
  gather_asks (&deal, node, (LabPlaces){ 0, n_places });
  return deal;
}

static void
clear_deal (LabDeal *deal)
{
  g_array_unref (deal->groups);
  g_array_unref (deal->asks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabDeal, clear_deal)

/* Takes the die, which may be NULL. */
static void
add_group (LabDeal *deal, LabWeights *die, guint copies)
{
  for (guint i = 0; die != NULL && i < deal->groups->len; i++)
    if (lab_weights_equal (g_array_index (deal->groups, LabDealGroup, i).die, die))
      {
        g_array_index (deal->groups, LabDealGroup, i).copies += copies;
        g_clear_pointer (&die, lab_weights_free);
      }
  if (die != NULL)
    g_array_append_vals (deal->groups, &(LabDealGroup){ die, copies }, 1);
}

/* Applies the node's keep, and its count if it has one. */
static void
pour_hand (LabWalk *walk, const LabNode *node, LabHand hand, const LabCase *chance, LabSink sink)
{
  LabCondition success = node->term.success;

  hand.kept = lab_places_keep (hand.kept, &node->term);
  lab_walk_pay (walk, 20.0 * hand.n_lots, 0);
  if (success.compare != LAB_COMPARE_NEVER)
    {
      g_auto (LabLoop) targets =
          lab_loop_start (walk, lab_walk_list_values (walk, node->target, success.number), chance);

      while (lab_loop_next (&targets))
        lab_sink_add_value (
            walk, sink,
            lab_hand_answer (hand, LAB_ASK_COUNT, (LabCondition){ success.compare, targets.value }),
            &targets.way);
    }
  else if (sink.cases == NULL)
    lab_sink_add_value (walk, sink, lab_hand_answer (hand, LAB_ASK_SUM, success), chance);
  else if (lab_walk_pay (walk, 1000 + 80.0 * hand.n_lots + 2 * lab_big_count_bits (chance->total),
                         0))
    lab_cases_add (sink.cases, lab_hand_copy (hand), chance->weight, chance->total);
}

/* Takes the cases. */
static void
pour_hands (LabWalk *walk, const LabNode *node, GArray *cases, const LabCase *chance, LabSink sink)
{
  g_auto (LabLoop) hands = lab_loop_start (walk, cases, chance);

  while (lab_loop_next (&hands))
    pour_hand (walk, node, hands.way.hand, &hands.way, sink);
}

/* Gives each constant item its copies as its weight, and with `rolls` each other item that share
 * too. */
static LabWeights *
weigh_items (LabWalk *walk, const LabNode *list, gboolean rolls)
{
  LabSink sink = { lab_blend_new () };
  LabCase share = { 0 };

  mpz_init (share.weight);
  mpz_init_set_ui (share.total, 1);
  for (guint i = 0; i < list->n_children; i++)
    {
      const LabNode *item = list->children[i];

      mpz_set_ui (share.weight, item->copies);
      for (gint64 step = 0; item->kind == LAB_NODE_RANGE && step <= item->last - item->number;
           step++)
        lab_sink_add_value (walk, sink, item->number + step, &share);
      if (item->kind != LAB_NODE_RANGE && rolls)
        lab_sink_add_weights (walk, sink, lab_walk_count (walk, item), &share);
    }
  mpz_clears (share.weight, share.total, NULL);
  return lab_blend_end (sink.blend);
}

static gboolean
asks_only_for_sum (const LabDeal *deal, LabPlaces kept)
{
  const LabHandAsk *ask = (LabHandAsk *) deal->asks->data;

  return deal->asks->len == 0
         || (deal->asks->len == 1 && ask->kind == LAB_ASK_SUM && ask->places.first == kept.first
             && ask->places.end == kept.end);
}

static void
pour_list (LabWalk *walk, const LabNode *node, guint size, const LabCase *chance, LabSink sink)
{
  g_autoptr (LabWeights) deck = weigh_items (walk, node, FALSE);
  g_auto (LabDeal) deal = start_deal (node, size, size);

  deal.deck = deck->length > 0 ? deck : NULL;
  for (guint i = 0; i < node->n_children; i++)
    if (node->children[i]->kind != LAB_NODE_RANGE)
      add_group (&deal, lab_walk_count (walk, node->children[i]), node->children[i]->copies);
  if (walk->budget->left < 0)
    return;
  if (node->amount == NULL && node->target == NULL
      && (sink.cases == NULL || !lab_node_is_pool (node)
          || asks_only_for_sum (&deal, lab_places_keep ((LabPlaces){ 0, size }, &node->term)))
      && lab_mixed_pool_estimate (&deal, &node->term) < walk->budget->left / 2)
    lab_sink_add_weights (walk, sink, lab_mixed_pool_count (&deal, &node->term, walk->budget),
                          chance);
  else
    pour_hands (walk, node, lab_deal_by_values (&deal, walk->budget), chance, sink);
}

/* Fills the polynomial 0 with a throw, once the work that a function estimates is paid for. */
static gboolean
weigh_faces (LabWalk *walk, const LabTerm *term, const LabWeights *listed,
             LabCost (*estimate) (const LabTerm *, const LabShape *), LabPoly *faces)
{
  LabShape shape = listed != NULL ? lab_weights_measure (listed) : (LabShape){ 0 };
  LabCost cost = estimate (term, listed != NULL ? &shape : NULL);

  if (!walk->is_paid && !lab_walk_pay (walk, 1000 + cost.time, cost.memory))
    return FALSE;
  lab_pool_weigh_faces (term, listed, faces);
  return TRUE;
}

LabWeights *
lab_walk_count_term (LabWalk *walk, const LabTerm *term, const LabWeights *listed)
{
  g_auto (LabPoly) faces = { 0 };
  g_auto (LabPoly) ways = { 0 };

  if (weigh_faces (walk, term, listed, walk->rounds ? lab_cost_of_rounded_term : lab_cost_of_term,
                   &faces)
      && lab_pool_count (term, &faces, walk->rounds, &ways, walk->budget->progress))
    return lab_weights_take_poly (&ways);
  walk->budget->left = -1;
  return NULL;
}

static void
pour_term (LabWalk *walk, const LabNode *node, LabTerm term, const LabWeights *listed,
           const LabCase *chance, LabSink sink)
{
  guint n_places = term.count * (node->has_extra_dice ? 1 + LAB_TERM_MAX_EXPLOSIONS : 1);
  g_auto (LabDeal) deal = start_deal (node, term.count, n_places);
  g_auto (LabPoly) faces = { 0 };
  g_auto (LabPoly) die = { 0 };

  if (sink.cases == NULL || !lab_node_is_pool (node)
      || asks_only_for_sum (&deal, lab_places_keep ((LabPlaces){ 0, n_places }, &term)))
    {
      g_auto (LabLoop) targets = lab_loop_start (
          walk, lab_walk_list_values (walk, node->target, term.success.number), chance);

      while (lab_loop_next (&targets))
        {
          term.success.number = targets.value;
          lab_sink_add_weights (walk, sink, lab_walk_count_term (walk, &term, listed),
                                &targets.way);
        }
    }
  else if (!weigh_faces (walk, &term, listed, lab_cost_of_die, &faces))
    return;
  else if (node->has_extra_dice)
    pour_hands (walk, node, lab_deal_by_throws (&deal, &faces, term.explode, walk->budget), chance,
                sink);
  else
    {
      lab_pool_count_die (&term, &faces, &die, NULL);
      add_group (&deal, lab_weights_take_poly (&die), term.count);
      pour_hands (walk, node, lab_deal_by_values (&deal, walk->budget), chance, sink);
    }
}

void
lab_walk_pour_pool (LabWalk *walk, const LabNode *node, const LabCase *chance, LabSink sink)
{
  g_autoptr (LabWeights) listed =
      node->kind == LAB_NODE_TERM && node->n_children > 0 ? weigh_items (walk, node, TRUE) : NULL;
  g_auto (LabLoop) amounts = lab_loop_start (walk,
                                             lab_walk_list_values (walk, node->amount,
                                                                   node->kind == LAB_NODE_LIST
                                                                       ? lab_node_count_items (node)
                                                                       : node->term.count),
                                             chance);
  LabTerm term = node->term;

  while (lab_loop_next (&amounts))
    {
      term.count = amounts.value;
      if (amounts.value < 0)
        lab_walk_fail (walk, LAB_SYNTAX_NEGATIVE_AMOUNT, node->amount);
      else if (node->kind == LAB_NODE_NAME)
        pour_hand (walk, node, walk->held[node->block->slot], &amounts.way, sink);
      else if (node->kind == LAB_NODE_LIST)
        pour_list (walk, node, term.count, &amounts.way, sink);
      else
        pour_term (walk, node, term, listed, &amounts.way, sink);
    }
}
