/* Throws the dice of a term, and draws the items of a list. */

#include <stdlib.h>

#include "core/odds/roller-private.h"

typedef struct
{
  LabRoller *roller;
  const LabNode *node;
  LabTerm term; /* With the amount and the target that were rolled */
  GArray *lots; /* NULL unless the dice are wanted */
} Throw;

/* A die with its explosions, and where they are in the roll's list. */
typedef struct
{
  gint64 value;
  gint64 score;
  gint64 rank; /* The lowest are kept */
  guint order;
  guint first;
  guint end;
} Chain;

static guint
count_listed (const Throw *throw)
{
  return throw->roller->working != NULL ? throw->roller->working->dice->len : 0;
}

static void
list_die (Throw *throw, gint64 face, LabFate fate)
{
  LabWorking *working = throw->roller->working;

  if (working == NULL)
    return;
  if (working->dice->len < LAB_ROLL_MAX_LISTED)
    g_array_append_vals (working->dice, &(LabRolledDie){ throw->node, face, fate }, 1);
  else
    working->n_unlisted++;
}

static void
mark_chain (Throw *throw, const Chain *chain, LabFate fate)
{
  for (guint i = chain->first; i < chain->end; i++)
    {
      LabRolledDie *die = &g_array_index (throw->roller->working->dice, LabRolledDie, i);

      /* A compounded die is one success, so only its last face is marked. */
      if (die->term == throw->node && !(die->fate & LAB_FATE_REROLLED)
          && (fate == LAB_FATE_DROPPED || i == chain->end - 1))
        die->fate |= fate;
    }
}

/* The items are numbered from 0 as they are written, each with its copies. */
static gint64
roll_item (Throw *throw, guint index)
{
  LabNode *const *item = throw->node->children;

  for (; index >= lab_node_count_item (*item); item++)
    index -= lab_node_count_item (*item);
  return (*item)->kind == LAB_NODE_RANGE ? (*item)->number + index / (*item)->copies
                                         : lab_roller_roll (throw->roller, *item);
}

static gint64
draw_face (Throw *throw)
{
  const LabTerm *term = &throw->term;
  const LabFaceList *list = &term->faces;
  gboolean has_items = throw->node->n_children > 0;
  guint n_sides =
      has_items ? lab_node_count_items (throw->node) : lab_face_list_weigh (list, list->span);
  LabFaces rerolled;
  guint side;

  for (int i = 0; i < LAB_ROLLER_MOST_REROLLS; i++)
    {
      gint64 face;

      side = lab_random_below (&throw->roller->random, n_sides);
      face = has_items ? roll_item (throw, side) : lab_face_list_pick (list, side);
      if ((i == 1 && term->rerolls_once)
          || !lab_compare_holds (face, term->reroll.compare, term->reroll.number))
        return face;
      list_die (throw, face, LAB_FATE_REROLLED);
    }

  rerolled = lab_faces_select (list->span, term->reroll);
  side = lab_random_below (&throw->roller->random, n_sides - lab_face_list_weigh (list, rerolled));
  return lab_face_list_pick_other (list, rerolled, side);
}

static void
add_lot (Throw *throw, gint64 value)
{
  if (throw->lots != NULL)
    g_array_append_vals (throw->lots, &(LabLot){ value, 1 }, 1);
}

/* A list's die is the item with this number. */
static Chain
roll_chain (Throw *throw, guint item)
{
  const LabTerm *term = &throw->term;
  Chain chain = { .first = count_listed (throw) };
  gboolean marks_faces =
      term->success.compare != LAB_COMPARE_NEVER && !term->compounds && term->keep == LAB_KEEP_ALL;
  gboolean explodes = TRUE;

  for (int i = 0; explodes; i++)
    {
      gint64 face =
          throw->node->kind == LAB_NODE_LIST ? roll_item (throw, item) : draw_face (throw);
      gint64 score = lab_term_score (term, face);

      explodes = i < LAB_TERM_MAX_EXPLOSIONS
                 && lab_compare_holds (face, term->explode.compare, term->explode.number);
      list_die (throw, face,
                (explodes ? LAB_FATE_EXPLODED : 0)
                    | (marks_faces && score > 0 ? LAB_FATE_SUCCESS : 0));
      if (throw->node->has_extra_dice)
        add_lot (throw, face);
      chain.value += face;
      chain.score += score;
    }
  if (term->compounds)
    chain.score = lab_term_score (term, chain.value);
  chain.end = count_listed (throw);
  return chain;
}

static int
compare_chains (const void *a, const void *b)
{
  const Chain *left = a;
  const Chain *right = b;

  return left->rank != right->rank ? (left->rank > right->rank) - (left->rank < right->rank)
                                   : (int) left->order - (int) right->order;
}

static gint64
count_chain (Throw *throw, const Chain *chain)
{
  const LabTerm *term = &throw->term;

  if (term->success.compare != LAB_COMPARE_NEVER && chain->score > 0
      && (term->compounds || term->keep != LAB_KEEP_ALL))
    mark_chain (throw, chain, LAB_FATE_SUCCESS);
  if (!throw->node->has_extra_dice)
    add_lot (throw, chain->value);
  return chain->score;
}

/* The first steps of Fisher and Yates's shuffle. */
static guint *
draw_items (Throw *throw)
{
  guint length = lab_node_count_items (throw->node);
  guint *items = g_new (guint, length);

  for (guint i = 0; i < length; i++)
    items[i] = i;
  for (guint i = 0; i < MIN (throw->term.count, length); i++)
    {
      guint other = i + lab_random_below (&throw->roller->random, length - i);
      guint item = items[other];

      items[other] = items[i];
      items[i] = item;
    }
  return items;
}

static gint64
throw_all (Throw *throw)
{
  const LabTerm *term = &throw->term;
  guint n_kept = lab_term_count_kept (term);
  g_autofree Chain *chains = n_kept < term->count ? g_new (Chain, term->count) : NULL;
  g_autofree guint *items =
      throw->node->kind == LAB_NODE_LIST && throw->node->amount != NULL ? draw_items (throw) : NULL;
  gint64 total = 0;

  for (guint i = 0; i < term->count; i++)
    {
      Chain chain = roll_chain (throw, items != NULL ? items[i] : i);

      chain.order = i;
      chain.rank = lab_term_keeps_highest (term) ? ~chain.value : chain.value;
      if (chains != NULL)
        chains[i] = chain;
      else
        total += count_chain (throw, &chain);
    }
  if (chains == NULL)
    return total;

  qsort (chains, term->count, sizeof *chains, compare_chains);
  for (guint i = 0; i < term->count; i++)
    if (i < n_kept)
      total += count_chain (throw, &chains[i]);
    else
      mark_chain (throw, &chains[i], LAB_FATE_DROPPED);
  return total;
}

static int
compare_lots (gconstpointer a, gconstpointer b)
{
  gint64 left = ((const LabLot *) a)->value;
  gint64 right = ((const LabLot *) b)->value;

  return (left < right) - (left > right);
}

gint64
lab_roller_roll_dice (LabRoller *roller, const LabNode *node, LabHand *hand)
{
  Throw throw = { roller, node, node->term,
                  hand != NULL ? g_array_new (FALSE, FALSE, sizeof (LabLot)) : NULL };
  gint64 total;

  if (node->amount != NULL)
    throw.term.count = lab_roller_roll (roller, node->amount);
  else if (node->kind == LAB_NODE_LIST)
    throw.term.count = lab_node_count_items (node);
  if (node->target != NULL)
    throw.term.success.number = lab_roller_roll (roller, node->target);
  total = throw_all (&throw);
  if (hand != NULL)
    {
      g_array_sort (throw.lots, compare_lots);
      hand->n_lots = throw.lots->len;
      hand->kept = (LabPlaces){ 0, hand->n_lots };
      hand->lots = (LabLot *) g_array_free (throw.lots, FALSE);
    }
  return total;
}
