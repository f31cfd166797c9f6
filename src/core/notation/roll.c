/* The order in which dice are drawn is released: docs/methods.md defines it. */

#include "core/notation/roll.h"

#include <stdlib.h>

#include "core/base/random.h"

/* After so many, the die is drawn from the faces that stand. That gives the same chances, and
 * bounds a rule such as d10000r<10000. */
#define MOST_REROLLS 10

typedef struct
{
  LabRandom random;
  LabRoll *roll; /* NULL if only the total is wanted */
  const LabNode *term;
} Roller;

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
count_listed (const Roller *roller)
{
  return roller->roll != NULL ? roller->roll->dice->len : 0;
}

static void
list_die (Roller *roller, int face, LabFate fate)
{
  LabRolledDie die = { roller->term, face, fate };

  if (roller->roll == NULL)
    return;
  if (count_listed (roller) < LAB_ROLL_MAX_LISTED)
    g_array_append_val (roller->roll->dice, die);
  else
    roller->roll->n_unlisted++;
}

static void
mark_chain (Roller *roller, const Chain *chain, LabFate fate)
{
  for (guint i = chain->first; i < chain->end; i++)
    {
      LabRolledDie *die = &g_array_index (roller->roll->dice, LabRolledDie, i);

      /* A compounded die is one success, so only its last face is marked. */
      if (!(die->fate & LAB_FATE_REROLLED) && (fate == LAB_FATE_DROPPED || i == chain->end - 1))
        die->fate |= fate;
    }
}

static int
draw_face (Roller *roller, const LabDice *dice)
{
  guint n_faces = dice->faces.last - dice->faces.first + 1;
  LabFaces rerolled;
  int face;

  for (int i = 0; i < MOST_REROLLS; i++)
    {
      face = dice->faces.first + (int) lab_random_below (&roller->random, n_faces);
      if ((i == 1 && dice->rerolls_once)
          || !lab_compare_holds (face, dice->reroll.compare, dice->reroll.number))
        return face;
      list_die (roller, face, LAB_FATE_REROLLED);
    }

  rerolled = lab_faces_select (dice->faces, dice->reroll);
  face = dice->faces.first
         + (int) lab_random_below (&roller->random, n_faces - lab_faces_count (rerolled));
  return face < rerolled.first ? face : face + (int) lab_faces_count (rerolled);
}

static Chain
roll_chain (Roller *roller, const LabDice *dice)
{
  Chain chain = { .first = count_listed (roller) };
  gboolean marks_faces =
      dice->success.compare != LAB_COMPARE_NEVER && !dice->compounds && dice->keep == LAB_KEEP_ALL;
  gboolean explodes = TRUE;

  for (int i = 0; explodes; i++)
    {
      int face = draw_face (roller, dice);
      gint64 score = lab_dice_score (dice, face);

      explodes = i < LAB_DICE_MAX_EXPLOSIONS
                 && lab_compare_holds (face, dice->explode.compare, dice->explode.number);
      list_die (roller, face,
                (explodes ? LAB_FATE_EXPLODED : 0)
                    | (marks_faces && score > 0 ? LAB_FATE_SUCCESS : 0));
      chain.value += face;
      chain.score += score;
    }
  if (dice->compounds)
    chain.score = lab_dice_score (dice, chain.value);
  chain.end = count_listed (roller);
  return chain;
}

static int
compare_chains (const void *a, const void *b)
{
  const Chain *left = a;
  const Chain *right = b;

  return left->rank != right->rank ? (int) (left->rank - right->rank)
                                   : (int) left->order - (int) right->order;
}

static gint64
count_chain (Roller *roller, const LabDice *dice, const Chain *chain)
{
  if (dice->success.compare != LAB_COMPARE_NEVER && chain->score > 0
      && (dice->compounds || dice->keep != LAB_KEEP_ALL))
    mark_chain (roller, chain, LAB_FATE_SUCCESS);
  return chain->score;
}

static gint64
roll_dice (Roller *roller, const LabDice *dice)
{
  guint n_kept = lab_dice_count_kept (dice);
  g_autofree Chain *chains = n_kept < dice->count ? g_new (Chain, dice->count) : NULL;
  gint64 total = 0;

  for (guint i = 0; i < dice->count; i++)
    {
      Chain chain = roll_chain (roller, dice);

      chain.order = i;
      chain.rank = lab_dice_keeps_highest (dice) ? -chain.value : chain.value;
      if (chains != NULL)
        chains[i] = chain;
      else
        total += count_chain (roller, dice, &chain);
    }
  if (chains == NULL)
    return total;

  qsort (chains, dice->count, sizeof *chains, compare_chains);
  for (guint i = 0; i < dice->count; i++)
    if (i < n_kept)
      total += count_chain (roller, dice, &chains[i]);
    else
      mark_chain (roller, &chains[i], LAB_FATE_DROPPED);
  return total;
}

static gint64
roll_node (Roller *roller, const LabNode *node)
{
  gint64 value;

  if (node->kind == LAB_NODE_NUMBER)
    return node->number;
  if (node->kind == LAB_NODE_DICE)
    {
      roller->term = node;
      return roll_dice (roller, &node->dice);
    }

  value = roll_node (roller, node->left);
  if (node->kind == LAB_NODE_NEGATE)
    return -value;
  lab_node_apply (node, value, roll_node (roller, node->right), &value);
  return value;
}

gint64
lab_roll_total (const LabExpression *expression, guint64 seed, guint64 index)
{
  Roller roller = { lab_random_make (seed, LAB_USE_EXPRESSION, index) };

  return roll_node (&roller, lab_expression_get_root (expression));
}

LabRoll *
lab_roll_new (LabExpression *expression, guint64 seed, guint64 index)
{
  LabRoll *roll = g_atomic_rc_box_new0 (LabRoll);
  Roller roller = { lab_random_make (seed, LAB_USE_EXPRESSION, index), roll };

  roll->expression = lab_expression_ref (expression);
  roll->dice = g_array_new (FALSE, FALSE, sizeof (LabRolledDie));
  roll->total = roll_node (&roller, lab_expression_get_root (expression));
  return roll;
}

LabRoll *
lab_roll_ref (LabRoll *roll)
{
  return g_atomic_rc_box_acquire (roll);
}

static void
clear_roll (gpointer data)
{
  LabRoll *roll = data;

  lab_expression_unref (roll->expression);
  g_array_unref (roll->dice);
}

void
lab_roll_unref (LabRoll *roll)
{
  g_atomic_rc_box_release_full (roll, clear_roll);
}

static guint64
count_most_dice (const LabNode *node)
{
  const LabDice *dice;

  if (node == NULL)
    return 0;
  if (node->kind != LAB_NODE_DICE)
    return 1 + count_most_dice (node->left) + count_most_dice (node->right);

  dice = &node->dice;
  return 1
         + (guint64) dice->count * (lab_dice_can_explode (dice) ? 1 + LAB_DICE_MAX_EXPLOSIONS : 1)
               * (dice->reroll.compare != LAB_COMPARE_NEVER ? 1 + MOST_REROLLS : 1);
}

guint64
lab_roll_count_most_dice (const LabExpression *expression)
{
  return count_most_dice (lab_expression_get_root (expression));
}
