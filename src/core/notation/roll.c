/* The order in which dice are drawn is released: docs/methods.md defines it. */

#include "core/notation/roll.h"

#include <stdlib.h>

#include "core/base/random.h"

/* After so many, the die is drawn from the faces that stand. That gives the same chances, and
 * bounds a rule such as d10000r<10000. */
#define MOST_REROLLS 10

#define DICE_PER_BLOCK 100000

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
draw_face (Roller *roller, const LabTerm *term)
{
  const LabFaceList *list = &term->faces;
  guint n_sides = lab_face_list_weigh (list, list->span);
  LabFaces rerolled;
  guint n_rerolled;
  guint side;

  for (int i = 0; i < MOST_REROLLS; i++)
    {
      int face = lab_face_list_pick (list, lab_random_below (&roller->random, n_sides));

      if ((i == 1 && term->rerolls_once)
          || !lab_compare_holds (face, term->reroll.compare, term->reroll.number))
        return face;
      list_die (roller, face, LAB_FATE_REROLLED);
    }

  rerolled = lab_faces_select (list->span, term->reroll);
  n_rerolled = lab_face_list_weigh (list, rerolled);
  side = lab_random_below (&roller->random, n_sides - n_rerolled);
  return lab_face_list_pick (
      list, lab_face_list_pick (list, side) < rerolled.first ? side : side + n_rerolled);
}

static Chain
roll_chain (Roller *roller, const LabTerm *term)
{
  Chain chain = { .first = count_listed (roller) };
  gboolean marks_faces =
      term->success.compare != LAB_COMPARE_NEVER && !term->compounds && term->keep == LAB_KEEP_ALL;
  gboolean explodes = TRUE;

  for (int i = 0; explodes; i++)
    {
      int face = draw_face (roller, term);
      gint64 score = lab_term_score (term, face);

      explodes = i < LAB_TERM_MAX_EXPLOSIONS
                 && lab_compare_holds (face, term->explode.compare, term->explode.number);
      list_die (roller, face,
                (explodes ? LAB_FATE_EXPLODED : 0)
                    | (marks_faces && score > 0 ? LAB_FATE_SUCCESS : 0));
      chain.value += face;
      chain.score += score;
    }
  if (term->compounds)
    chain.score = lab_term_score (term, chain.value);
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
count_chain (Roller *roller, const LabTerm *term, const Chain *chain)
{
  if (term->success.compare != LAB_COMPARE_NEVER && chain->score > 0
      && (term->compounds || term->keep != LAB_KEEP_ALL))
    mark_chain (roller, chain, LAB_FATE_SUCCESS);
  return chain->score;
}

static gint64
roll_dice (Roller *roller, const LabTerm *term)
{
  guint n_kept = lab_term_count_kept (term);
  g_autofree Chain *chains = n_kept < term->count ? g_new (Chain, term->count) : NULL;
  gint64 total = 0;

  for (guint i = 0; i < term->count; i++)
    {
      Chain chain = roll_chain (roller, term);

      chain.order = i;
      chain.rank = lab_term_keeps_highest (term) ? -chain.value : chain.value;
      if (chains != NULL)
        chains[i] = chain;
      else
        total += count_chain (roller, term, &chain);
    }
  if (chains == NULL)
    return total;

  qsort (chains, term->count, sizeof *chains, compare_chains);
  for (guint i = 0; i < term->count; i++)
    if (i < n_kept)
      total += count_chain (roller, term, &chains[i]);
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
  if (node->kind == LAB_NODE_TERM)
    {
      roller->term = node;
      return roll_dice (roller, &node->term);
    }

  value = roll_node (roller, node->children[0]);
  for (guint step = 0; step < lab_node_count_steps (node); step++)
    {
      const LabNode *right = lab_node_get_operand (node, step);

      lab_operator_get (node->operator_id)
          ->apply (value, right != NULL ? roll_node (roller, right) : 0, &value);
    }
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
  const LabTerm *term = &node->term;
  guint64 most = 1;

  for (guint i = 0; i < node->n_children; i++)
    most += count_most_dice (node->children[i]);
  if (node->kind == LAB_NODE_TERM)
    most += (guint64) term->count * (lab_term_can_explode (term) ? 1 + LAB_TERM_MAX_EXPLOSIONS : 1)
            * (term->reroll.compare != LAB_COMPARE_NEVER ? 1 + MOST_REROLLS : 1);
  return most;
}

guint64
lab_roll_count_most_dice (const LabExpression *expression)
{
  return count_most_dice (lab_expression_get_root (expression));
}

typedef struct
{
  LabSource source;
  LabExpression *expression;
} Source;

static LabValue
get_outcome (const LabSource *source, guint64 seed, guint64 trial)
{
  return lab_value_whole (lab_roll_total (((const Source *) source)->expression, seed, trial));
}

static void
clear_source (LabSource *source)
{
  lab_expression_unref (((Source *) source)->expression);
}

LabSource *
lab_roll_source_new (LabExpression *expression)
{
  static const LabSourceKind kind = { get_outcome, NULL, clear_source };
  Source *source = lab_source_new (
      sizeof *source,
      (LabSource){ &kind, 1 + DICE_PER_BLOCK / (4 + lab_roll_count_most_dice (expression)) });

  source->expression = lab_expression_ref (expression);
  return &source->source;
}
