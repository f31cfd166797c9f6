/* Solves the linear system of trials whose states can come round again, by Gaussian elimination in
 * the order in which the states are met. Each state's row says where a trial goes when it next
 * reaches a later state, so pushing the chance along the rows brings it to the ends.
 *
 * A measure that can grow without end never falls. Its states are taken in rising order, so the
 * values come out one by one, and the work can stop at any of them. */

#include "core/engine/machine-private.h"
#include "core/engine/methods-private.h"
#include "core/exact/big.h"
#include "core/exact/shape.h"

#define TIME_FOR_A_CELL 500
#define TIME_FOR_A_NODE 3000

typedef struct
{
  const LabState *state;
  gint64 level;
  guint rank;
  GTree *row; /* From nodes to fractions; NULL until its turn */
  mpq_t chance;
  mpq_t mean;   /* Of what a trial will still gain from here */
  mpq_t square; /* Of the square of that */
} Node;

typedef struct
{
  const LabProblem *problem;
  LabMachine *machine;
  gboolean has_levels;
  GHashTable *nodes;
  GTree *agenda;
  GPtrArray *done;

  /* While a row is made */
  Node *node;
  guint only_group;
  mpq_t part;

  /* For moments, a row has one more column, with what a trial gains on the way. */
  Node gains;
  gboolean wants_square;
} Flow;

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer data)
{
  const Node *one = a;
  const Node *other = b;

  if (one->level != other->level)
    return one->level < other->level ? -1 : 1;
  return (one->rank > other->rank) - (one->rank < other->rank);
}

static void
free_fraction (gpointer fraction)
{
  mpq_clear (fraction);
  g_free (fraction);
}

static void
free_node (gpointer data)
{
  Node *node = data;

  g_clear_pointer (&node->row, g_tree_unref);
  mpq_clears (node->chance, node->mean, node->square, NULL);
  g_free (node);
}

static Node *
find_node (Flow *flow, const LabState *state)
{
  const LabExperiment *experiment = flow->problem->experiment;
  Node *node = g_hash_table_lookup (flow->nodes, state);

  if (node != NULL)
    return node;

  node = g_new0 (Node, 1);
  node->state = g_memdup2 (state, lab_state_get_size (state));
  node->level = flow->has_levels ? state->memory.value : 0;
  if (state->is_over && flow->has_levels && experiment->measure->sees & LAB_SEES_NUMBER)
    node->level *= experiment->kinds.unit / state->watch;
  node->rank = g_hash_table_size (flow->nodes) + (state->is_over ? G_MAXINT : 0);
  mpq_inits (node->chance, node->mean, node->square, NULL);
  g_hash_table_insert (flow->nodes, (gpointer) node->state, node);
  g_tree_insert (flow->agenda, node, node);
  lab_budget_spend (flow->problem->budget, TIME_FOR_A_NODE);
  return node;
}

/* Sum += one × other */
static void
add_product (Flow *flow, mpq_ptr sum, mpq_srcptr one, mpq_srcptr other)
{
  mpq_mul (flow->part, one, other);
  mpq_add (sum, sum, flow->part);
  lab_budget_spend (flow->problem->budget,
                    TIME_FOR_A_CELL
                        + lab_shape_time_to_print (lab_big_count_bits (mpq_denref (sum))) / 4);
}

static mpq_ptr
find_cell (GTree *row, Node *column)
{
  mpq_ptr cell = g_tree_lookup (row, column);

  if (cell == NULL)
    {
      cell = g_malloc (sizeof (mpq_t));
      mpq_init (cell);
      g_tree_insert (row, column, cell);
    }
  return cell;
}

static void
add_move (gpointer data, guint group, guint64 weight, const LabState *state)
{
  Flow *flow = data;
  gboolean is_known = flow->only_group != LAB_NO_KIND;
  mpq_t chance, gain, term;
  Node *next;

  if (is_known && group != flow->only_group)
    return;

  next = find_node (flow, state);
  mpq_inits (chance, gain, term, NULL);
  lab_big_set_fraction (chance, (gint64) weight,
                        (gint64) (is_known ? weight : flow->machine->total));
  mpq_set_ui (term, 1, 1);
  add_product (flow, find_cell (flow->node->row, next), chance, term);

  if (flow->machine->flags & LAB_MACHINE_FORGETS)
    {
      /* (gain + further)² = gain × (gain + 2 × further) + further² */
      mpq_set_z (gain, LAB_BIG (lab_machine_get_gain (flow->machine, group)));
      if (flow->wants_square)
        {
          mpq_mul_2exp (term, next->mean, 1);
          mpq_add (term, term, gain);
        }
      mpq_mul (gain, gain, term);
      add_product (flow, find_cell (flow->node->row, &flow->gains), chance, gain);
    }
  mpq_clears (chance, gain, term, NULL);
}

#define FOR_EACH_CELL(cell, row)                                                                   \
  for (GTreeNode *cell = g_tree_node_first (row); cell != NULL; cell = g_tree_node_next (cell))

static void
make_row (Flow *flow, Node *node)
{
  mpq_ptr stays;

  g_clear_pointer (&node->row, g_tree_unref);
  node->row = g_tree_new_full (compare_nodes, NULL, NULL, free_fraction);
  flow->node = node;
  lab_machine_move (flow->machine, node->state, add_move, flow);

  while (flow->problem->budget->left >= 0)
    {
      GTreeNode *first = g_tree_node_first (node->row);
      Node *earlier = g_tree_node_key (first);
      mpq_ptr factor = g_tree_node_value (first);

      if (compare_nodes (earlier, node, NULL) >= 0)
        break;
      FOR_EACH_CELL (cell, earlier->row)
        add_product (flow, find_cell (node->row, g_tree_node_key (cell)), factor,
                     g_tree_node_value (cell));
      g_tree_remove (node->row, earlier);
    }

  stays = g_tree_lookup (node->row, node);
  if (stays == NULL || flow->problem->budget->left < 0)
    return;
  mpz_sub (mpq_numref (stays), mpq_denref (stays), mpq_numref (stays));
  /* A chain can have states with no way out. */
  if (mpq_sgn (stays) == 0)
    {
      flow->problem->budget->left = -1;
      return;
    }
  FOR_EACH_CELL (cell, node->row)
    if (g_tree_node_key (cell) != node)
      mpq_div (g_tree_node_value (cell), g_tree_node_value (cell), stays);
  g_tree_remove (node->row, node);
}

static void
push_on (Flow *flow, Node *node)
{
  make_row (flow, node);
  FOR_EACH_CELL (cell, node->row)
    add_product (flow, ((Node *) g_tree_node_key (cell))->chance, node->chance,
                 g_tree_node_value (cell));
}

/* Gives NULL when all is done, or the budget has run out. */
static Node *
take_next (Flow *flow)
{
  GTreeNode *first = g_tree_node_first (flow->agenda);
  Node *node = first != NULL && flow->problem->budget->left >= 0 ? g_tree_node_key (first) : NULL;

  if (node != NULL)
    g_tree_remove (flow->agenda, node);
  return node;
}

static void
init_flow (Flow *flow, const LabProblem *problem, LabMachineFlags flags)
{
  *flow = (Flow){
    problem,
    lab_machine_new (problem->experiment, problem->bag,
                     LAB_MACHINE_MERGES | LAB_MACHINE_LOOPS | flags),
    .nodes = lab_states_new (g_free, free_node),
    .agenda = g_tree_new_with_data (compare_nodes, NULL),
    .done = g_ptr_array_new (),
    .only_group = LAB_NO_KIND,
    .gains = { .level = G_MAXINT64 },
  };
  mpq_inits (flow->part, flow->gains.mean, flow->gains.square, NULL);
}

static void
clear_flow (Flow *flow)
{
  mpq_clears (flow->part, flow->gains.mean, flow->gains.square, NULL);
  g_ptr_array_unref (flow->done);
  g_tree_unref (flow->agenda);
  g_hash_table_unref (flow->nodes);
  lab_machine_free (flow->machine);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flow, clear_flow)

/* The first draw has a node outside the table, because a trial may come back to the same state, and
 * the next draw is then not known. */
static void
make_first_draw (Flow *flow)
{
  Node root = { flow->machine->start, G_MININT64 };

  mpq_init (root.chance);
  mpq_set_ui (root.chance, 1, 1);
  if (flow->problem->first != LAB_NO_KIND)
    flow->only_group = flow->machine->group_of[flow->problem->first];
  push_on (flow, &root);
  flow->only_group = LAB_NO_KIND;
  g_tree_unref (root.row);
  mpq_clear (root.chance);
}

LabDistribution *
lab_solve_by_flow (const LabProblem *problem)
{
  LabGrowth growth = problem->experiment->measure->growth;
  LabMix *mix = lab_mix_new (problem->budget);
  g_auto (Flow) flow;
  mpq_t rest;
  Node *node;

  init_flow (&flow, problem, problem->wants_parity ? LAB_MACHINE_HALVES : 0);
  flow.has_levels =
      !problem->wants_parity
      && (growth == LAB_GROWTH_RISING
          || (growth == LAB_GROWTH_TOTAL && problem->experiment->rule->takes != LAB_TAKES_LIMITS));
  mpq_init (rest);
  mpq_set_ui (rest, 1, 1);

  make_first_draw (&flow);
  while ((node = take_next (&flow)) != NULL)
    {
      LabValue value = lab_state_get_value (node->state);

      if (!node->state->is_over)
        {
          push_on (&flow, node);
          continue;
        }
      lab_mix_add (mix, value, NULL, mpq_numref (node->chance), mpq_denref (node->chance));
      mpq_sub (rest, rest, node->chance);
      if (flow.has_levels && lab_value_compare (value, problem->reach) >= 0
          && (!problem->goes_until_thin || mpq_cmp_ui (rest, 1, LAB_THIN_REST) < 0))
        break;
    }

  lab_mix_add (mix, LAB_VALUE_REST, NULL, mpq_numref (rest), mpq_denref (rest));
  mpq_clear (rest);
  return lab_mix_end (mix);
}

static mpq_ptr
get_moment (const Flow *flow, Node *node)
{
  return flow->wants_square ? node->square : node->mean;
}

/* From the last node back to the first, each has the moments of those in its row. */
static void
pull_moment (Flow *flow)
{
  mpq_set_ui (get_moment (flow, &flow->gains), 1, 1);
  for (guint i = flow->done->len; i-- > 0 && flow->problem->budget->left >= 0;)
    {
      Node *node = g_ptr_array_index (flow->done, i);

      FOR_EACH_CELL (cell, node->row)
        add_product (flow, get_moment (flow, node), g_tree_node_value (cell),
                     get_moment (flow, g_tree_node_key (cell)));
    }
}

gboolean
lab_solve_moments (const LabProblem *problem, mpq_ptr mean, mpq_ptr square)
{
  g_auto (Flow) flow;
  Node *start;
  Node *node;

  init_flow (&flow, problem, LAB_MACHINE_FORGETS);
  start = find_node (&flow, flow.machine->start);
  while ((node = take_next (&flow)) != NULL)
    if (!node->state->is_over)
      {
        make_row (&flow, node);
        g_ptr_array_add (flow.done, node);
      }
  pull_moment (&flow);

  flow.wants_square = TRUE;
  for (guint i = 0; i < flow.done->len && problem->budget->left >= 0; i++)
    make_row (&flow, g_ptr_array_index (flow.done, i));
  pull_moment (&flow);

  mpq_set (mean, start->mean);
  mpq_set (square, start->square);
  return problem->budget->left >= 0;
}
