/* A pool is dealt from its highest value down: each step decides how many dice show the next value.
 * A state is how many dice are left, with the answers so far. Equal states merge, and keep the
 * dice of the first way that led to them. */

#include "core/odds/deal-private.h"

#include <string.h>

#include "core/exact/big.h"

#define TIME_FOR_A_STATE 1500
#define NO_TRAIL G_MAXUINT

/* The key has the state of each question, that of all dice, the dice that were given the present
 * value, and what is left of each group and of the deck. */
typedef struct
{
  guint width;
  guint trail;
  mpz_t weight;
  gint64 key[];
} State;

typedef struct
{
  LabLot lot;
  guint before;
} Trail;

typedef struct
{
  GPtrArray *states;
  GHashTable *index;
} Layer;

typedef struct
{
  const LabDeal *deal;
  LabBudget *budget;
  guint all; /* Places in a key */
  guint pending;
  guint left;
  guint reach; /* No question looks past this place */
  gint64 n_serials;
  GArray *trails;
  State *next; /* The one that is being made */
} Dealer;

/* The dice of a group, or the cards of the deck, from the present value down. */
typedef struct
{
  const LabWeights *list;
  gboolean is_deck;
  gsize n_lower;
  mpz_t here;
  mpz_t lower;
} Supply;

static guint
hash_state (gconstpointer data)
{
  const State *state = data;
  guint64 hash = 0;

  for (guint i = 0; i < state->width; i++)
    hash = (hash ^ hash >> 29 ^ (guint64) state->key[i]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return hash >> 32;
}

static gboolean
equal_states (gconstpointer a, gconstpointer b)
{
  return memcmp (((const State *) a)->key, ((const State *) b)->key,
                 ((const State *) a)->width * sizeof (gint64))
         == 0;
}

static void
free_state (gpointer state)
{
  mpz_clear (((State *) state)->weight);
  g_free (state);
}

static Layer
start_layer (void)
{
  return (Layer){ g_ptr_array_new_with_free_func (free_state),
                  g_hash_table_new (hash_state, equal_states) };
}

static GPtrArray *
end_layer (Layer layer)
{
  g_hash_table_unref (layer.index);
  return layer.states;
}

static void
start_from (Dealer *dealer, const State *state)
{
  memcpy (dealer->next->key, state->key, state->width * sizeof (gint64));
  dealer->next->trail = state->trail;
}

/* Adds the next state, which the lot has led to, with the product of two weights. */
static void
arrive (Dealer *dealer, Layer layer, LabLot lot, mpz_srcptr weight, mpz_srcptr factor)
{
  State *state = g_hash_table_lookup (layer.index, dealer->next);
  double time =
      100 + 10 * dealer->next->width
      + 2 * lab_shape_time_to_multiply (lab_big_count_bits (weight), lab_big_count_bits (factor));

  if (state == NULL)
    {
      state = g_memdup2 (dealer->next, sizeof (State) + dealer->next->width * sizeof (gint64));
      mpz_init (state->weight);
      if (lot.count > 0)
        {
          g_array_append_vals (dealer->trails, &(Trail){ lot, state->trail }, 1);
          state->trail = dealer->trails->len - 1;
        }
      g_ptr_array_add (layer.states, state);
      g_hash_table_add (layer.index, state);
      time += TIME_FOR_A_STATE + 40 * state->width + lab_big_count_bits (weight)
              + lab_big_count_bits (factor);
    }
  mpz_addmul (state->weight, weight, factor);
  lab_budget_spend (dealer->budget, time);
}

static void
advance (Dealer *dealer, LabLot lot, guint position, gboolean is_neighbor)
{
  gint64 *key = dealer->next->key;

  for (guint i = 0; i < dealer->all; i++)
    {
      const LabHandAsk *ask = &g_array_index (dealer->deal->asks, LabHandAsk, i);

      key[i] = lab_hand_ask_advance (ask, key[i], lot, position, is_neighbor);
      if (dealer->deal->asks_all && lab_places_overlap (ask->places, position, lot.count) > 0)
        key[dealer->all] = ++dealer->n_serials;
    }
}

static Dealer
start_dealer (const LabDeal *deal, LabBudget *budget)
{
  guint n_asks = deal->asks->len;
  guint width = n_asks + deal->groups->len + 3;
  Dealer dealer = { deal,
                    budget,
                    n_asks,
                    n_asks + 1,
                    n_asks + 2,
                    .trails = g_array_new (FALSE, FALSE, sizeof (Trail)),
                    .next = g_malloc0 (sizeof (State) + width * sizeof (gint64)) };

  dealer.next->width = width;
  dealer.next->trail = NO_TRAIL;
  for (guint i = 0; i < n_asks; i++)
    dealer.reach = MAX (dealer.reach, g_array_index (deal->asks, LabHandAsk, i).places.end);
  return dealer;
}

static void
clear_case (gpointer data)
{
  LabCase *way = data;

  lab_hand_clear (&way->hand);
  mpz_clears (way->weight, way->total, NULL);
}

GArray *
lab_cases_new (void)
{
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (LabCase));

  g_array_set_clear_func (cases, clear_case);
  return cases;
}

void
lab_cases_add (GArray *cases, LabHand hand, mpz_srcptr weight, mpz_srcptr total)
{
  LabCase way = { hand };

  mpz_init_set (way.weight, weight);
  mpz_init_set (way.total, total);
  g_array_append_val (cases, way);
}

/* Takes the states. */
static GArray *
end_dealer (Dealer *dealer, GPtrArray *states)
{
  const Trail *trails = (Trail *) dealer->trails->data;
  GArray *cases = lab_cases_new ();
  mpz_t total;

  mpz_init (total);
  for (guint i = 0; i < states->len; i++)
    mpz_add (total, total, ((State *) states->pdata[i])->weight);
  for (guint i = 0; i < states->len && dealer->budget->left >= 0; i++)
    {
      const State *state = states->pdata[i];
      LabHand hand = { NULL };

      for (guint at = state->trail; at != NO_TRAIL; at = trails[at].before)
        hand.n_lots++;
      hand.lots = g_new (LabLot, hand.n_lots);
      for (guint at = state->trail, lot = hand.n_lots; lot > 0; at = trails[at].before)
        {
          hand.lots[--lot] = trails[at].lot;
          hand.kept.end += trails[at].lot.count;
        }
      lab_cases_add (cases, hand, state->weight, total);
      lab_budget_spend (dealer->budget, 500 + 100.0 * hand.n_lots + 2 * lab_big_count_bits (total));
    }
  mpz_clear (total);
  g_ptr_array_unref (states);
  g_array_unref (dealer->trails);
  g_free (dealer->next);
  return cases;
}

/* Decides how many of each group are drawn, out of so many items in it and after it. Those that
 * stay behind could have shown anything. */
static void
share_out (Dealer *dealer, Layer layer, const Supply *supplies, guint group, guint size,
           guint available, mpz_srcptr weight)
{
  guint copies;
  mpz_t ways, unseen;

  dealer->next->key[dealer->left + group] = size;
  if (group == dealer->deal->groups->len)
    {
      arrive (dealer, layer, (LabLot){ 0 }, weight, LAB_BIG (1));
      return;
    }
  copies = g_array_index (dealer->deal->groups, LabDealGroup, group).copies;
  mpz_inits (ways, unseen, NULL);
  for (guint taken = size - MIN (size, available - copies);
       taken <= MIN (copies, size) && dealer->budget->left >= 0; taken++)
    {
      mpz_bin_uiui (ways, copies, taken);
      mpz_pow_ui (unseen, supplies[group].lower, copies - taken);
      mpz_mul (ways, ways, unseen);
      mpz_mul (ways, ways, weight);
      dealer->next->key[dealer->left + group] = taken;
      share_out (dealer, layer, supplies, group + 1, size - taken, available - copies, ways);
    }
  mpz_clears (ways, unseen, NULL);
}

/* The range of how many of the rest can show the present value, and the ways for the least. Once no
 * question looks further, all the rest go at once. */
static LabPlaces
open_choices (const Supply *supply, guint rest, gboolean is_done, mpz_ptr ways)
{
  guint lower = supply->is_deck               ? mpz_get_ui (supply->lower)
                : mpz_sgn (supply->lower) > 0 ? rest
                                              : 0;
  LabPlaces counts = {
    is_done ? rest : rest - MIN (rest, lower),
    1 + (supply->is_deck && !is_done ? MIN (rest, mpz_get_ui (supply->here)) : rest)
  };

  mpz_set (ways, supply->here);
  if (is_done)
    mpz_add (ways, ways, supply->lower);
  (supply->is_deck ? mpz_bin_ui : mpz_pow_ui) (ways, ways, counts.first);
  return counts;
}

/* Takes the states. The last supply that has the value also lets the questions see it. */
static GPtrArray *
deal_value (Dealer *dealer, GPtrArray *states, const Supply *supply, guint group, gint64 value,
            gboolean is_last, gboolean is_neighbor)
{
  Layer layer = start_layer ();
  gint64 *key = dealer->next->key;
  double n_choices = 0;
  mpz_t ways;

  for (guint i = 0; i < states->len && mpz_sgn (supply->lower) > 0 && !supply->is_deck
                    && dealer->reach == dealer->deal->size;
       i++)
    n_choices += (double) ((State *) states->pdata[i])->key[dealer->left + group];
  if (n_choices * (dealer->deal->asks_all ? TIME_FOR_A_STATE : 200) > dealer->budget->left)
    dealer->budget->left = -1;

  mpz_init (ways);
  for (guint i = 0; i < states->len && dealer->budget->left >= 0; i++)
    {
      const State *state = states->pdata[i];
      guint rest = state->key[dealer->left + group];
      guint position = dealer->deal->size;
      LabPlaces counts;

      for (guint place = dealer->pending; place < state->width; place++)
        position -= state->key[place];
      counts = open_choices (supply, rest, position >= dealer->reach, ways);
      for (guint count = counts.first; count < counts.end; count++)
        {
          start_from (dealer, state);
          key[dealer->left + group] -= count;
          key[dealer->pending] += count;
          if (is_last)
            {
              advance (dealer, (LabLot){ value, key[dealer->pending] }, position, is_neighbor);
              key[dealer->pending] = 0;
            }
          arrive (dealer, layer, (LabLot){ value, count }, state->weight, ways);

          if (!supply->is_deck)
            mpz_mul (ways, ways, supply->here);
          mpz_mul_ui (ways, ways,
                      supply->is_deck ? mpz_get_ui (supply->here) - count : rest - count);
          mpz_tdiv_q_ui (ways, ways, count + 1);
        }
    }
  mpz_clear (ways);
  g_ptr_array_unref (states);
  return end_layer (layer);
}

static gboolean
find_highest (const Supply *supplies, guint n_supplies, gint64 *value)
{
  gboolean is_found = FALSE;

  for (const Supply *supply = supplies; supply < supplies + n_supplies; supply++)
    if (supply->n_lower > 0 && (!is_found || supply->list->values[supply->n_lower - 1] > *value))
      {
        *value = supply->list->values[supply->n_lower - 1];
        is_found = TRUE;
      }
  return is_found;
}

/* Values that only counts look at, and that pass the same ones, are dealt as one. */
static gboolean
are_alike (const LabDeal *deal, gint64 one, gint64 other)
{
  for (guint i = 0; i < deal->asks->len && one != other; i++)
    {
      const LabHandAsk *ask = &g_array_index (deal->asks, LabHandAsk, i);

      if (ask->kind != LAB_ASK_COUNT || deal->asks_all
          || lab_compare_holds (one, ask->condition.compare, ask->condition.number)
                 != lab_compare_holds (other, ask->condition.compare, ask->condition.number))
        return FALSE;
    }
  return TRUE;
}

/* Moves the values that are like this one from `lower` to `here`. Returns the last supply that has
 * any. */
static guint
step_down (const LabDeal *deal, Supply *supplies, guint n_supplies, gint64 value)
{
  guint last = 0;
  gint64 next = value;

  for (guint i = 0; i < n_supplies; i++)
    mpz_set_ui (supplies[i].here, 0);
  while (find_highest (supplies, n_supplies, &next) && are_alike (deal, value, next))
    for (guint i = 0; i < n_supplies; i++)
      {
        Supply *supply = &supplies[i];

        if (supply->n_lower == 0 || supply->list->values[supply->n_lower - 1] != next)
          continue;
        supply->n_lower--;
        mpz_add (supply->here, supply->here, supply->list->weights + supply->n_lower);
        mpz_sub (supply->lower, supply->lower, supply->list->weights + supply->n_lower);
        last = MAX (last, i);
      }
  return last;
}

GArray *
lab_deal_by_values (const LabDeal *deal, LabBudget *budget)
{
  Dealer dealer = start_dealer (deal, budget);
  guint n_supplies = deal->groups->len + (deal->deck != NULL);
  g_autofree Supply *supplies = g_new0 (Supply, n_supplies);
  Layer first = start_layer ();
  guint available = 0;
  GPtrArray *states;
  gint64 value = 0;

  for (guint i = 0; i < n_supplies; i++)
    {
      const LabDealGroup *group =
          i < deal->groups->len ? &g_array_index (deal->groups, LabDealGroup, i) : NULL;
      const LabWeights *list = group != NULL ? group->die : deal->deck;

      g_assert (list != NULL);

      supplies[i] = (Supply){ list, group == NULL, list->length };
      mpz_inits (supplies[i].here, supplies[i].lower, NULL);
      lab_weights_add_up (list, supplies[i].lower);
      available += group != NULL ? group->copies : mpz_get_ui (supplies[i].lower);
    }
  share_out (&dealer, first, supplies, 0, deal->size, available, LAB_BIG (1));
  states = end_layer (first);

  for (gint64 before = 0; budget->left >= 0 && find_highest (supplies, n_supplies, &value);
       before = value)
    {
      guint last = step_down (deal, supplies, n_supplies, value);

      for (guint i = 0; i <= last; i++)
        if (mpz_sgn (supplies[i].here) > 0)
          states = deal_value (&dealer, states, &supplies[i], i, value, i == last,
                               (guint64) before - (guint64) value == 1);
    }
  for (guint i = 0; i < n_supplies; i++)
    mpz_clears (supplies[i].here, supplies[i].lower, NULL);
  return end_dealer (&dealer, states);
}

/* Takes the states. Every way is weighed as if it had thrown as often as a die can. */
static GPtrArray *
throw_die (Dealer *dealer, GPtrArray *open, const LabPoly *faces, LabCondition explode,
           mpz_srcptr total)
{
  Layer ended = start_layer ();
  mpz_t unthrown, ways;

  mpz_inits (unthrown, ways, NULL);
  for (int spare = LAB_TERM_MAX_EXPLOSIONS; spare >= 0; spare--)
    {
      Layer going_on = start_layer ();

      mpz_pow_ui (unthrown, total, spare);
      for (gsize face = 0; face < faces->length; face++)
        {
          LabLot lot = { faces->low + (gint64) face, 1 };
          gboolean explodes =
              spare > 0 && lab_compare_holds (lot.value, explode.compare, explode.number);

          mpz_mul (ways, faces->terms + face, explodes ? LAB_BIG (1) : unthrown);
          for (guint i = 0; i < open->len && mpz_sgn (ways) > 0 && dealer->budget->left >= 0; i++)
            {
              start_from (dealer, open->pdata[i]);
              advance (dealer, lot, 0, FALSE);
              arrive (dealer, explodes ? going_on : ended, lot, ((State *) open->pdata[i])->weight,
                      ways);
            }
        }
      g_ptr_array_unref (open);
      open = end_layer (going_on);
    }
  g_ptr_array_unref (open);
  mpz_clears (unthrown, ways, NULL);
  return end_layer (ended);
}

GArray *
lab_deal_by_throws (const LabDeal *deal, const LabPoly *faces, LabCondition explode,
                    LabBudget *budget)
{
  Dealer dealer = start_dealer (deal, budget);
  Layer first = start_layer ();
  GPtrArray *states;
  mpz_t total;

  mpz_init (total);
  for (gsize face = 0; face < faces->length; face++)
    mpz_add (total, total, faces->terms + face);
  arrive (&dealer, first, (LabLot){ 0 }, LAB_BIG (1), LAB_BIG (1));
  states = end_layer (first);
  for (guint die = 0; die < deal->size && budget->left >= 0; die++)
    {
      double before = budget->left;

      states = throw_die (&dealer, states, faces, explode, total);
      /* No later die takes less. */
      if ((before - budget->left) * (deal->size - die - 1) > budget->left)
        budget->left = -1;
    }
  mpz_clear (total);
  return end_dealer (&dealer, states);
}
