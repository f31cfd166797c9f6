/* The walks of layers.c and formulas.c in floating point, for where fractions grow too long.
 * Nothing is subtracted, so every chance keeps its digits however small it is. */

#include <math.h>
#include <string.h>

#include "core/engine/machine-private.h"
#include "core/engine/methods-private.h"
#include "core/exact/shape.h"

/* A chance below this is dropped. A billion of them make no difference to LAB_THINNEST_ROW. */
#define NOTHING 1e-52
#define WEIGHT_BITS 180

#define TIME_FOR_A_MOVE 2.5
#define TIME_FOR_A_STATE 1000
#define MOST_DRAWS_BY_KIND 1500

typedef struct
{
  LabValue value;
  double chance;
} Row;

typedef struct
{
  guint node;
  double chance;
} Move;

typedef struct
{
  const LabState *state;
  guint first_move; /* Both are 0 until its moves are listed */
  guint end_move;
} Node;

/* Each state gets a number and has its moves listed once, however often a trial is in it. */
typedef struct
{
  LabMachine *machine;
  LabBudget *budget;
  GHashTable *numbers; /* Plus 1 */
  GArray *nodes;
  GArray *moves;
  double total; /* Of the moves that are being listed */

  GArray *chances; /* By node, for the next draw */
  GArray *reached; /* The nodes that have one */
} Walk;

static guint
find_node (Walk *walk, const LabState *state)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (walk->numbers, state));
  Node node;

  if (number > 0)
    return number - 1;
  node = (Node){ g_memdup2 (state, lab_state_get_size (state)) };
  g_array_append_val (walk->nodes, node);
  g_array_set_size (walk->chances, walk->nodes->len);
  g_array_set_size (walk->reached, walk->nodes->len + 1);
  g_hash_table_insert (walk->numbers, (gpointer) node.state, GUINT_TO_POINTER (walk->nodes->len));
  lab_budget_spend (walk->budget, TIME_FOR_A_STATE + 20 * state->n_piles);
  return walk->nodes->len - 1;
}

static void
add_move (gpointer data, guint group, guint64 weight, const LabState *next)
{
  Walk *walk = data;
  Move move = { find_node (walk, next), (double) weight / walk->total };

  g_array_append_val (walk->moves, move);
  lab_budget_spend (walk->budget, LAB_TIME_FOR_A_MOVE + 8 * next->n_piles);
}

static Node
list_moves (Walk *walk, guint number)
{
  Node node = g_array_index (walk->nodes, Node, number);

  walk->total = (double) lab_machine_weigh (walk->machine, node.state);
  node.first_move = walk->moves->len;
  lab_machine_move (walk->machine, node.state, add_move, walk);
  node.end_move = walk->moves->len;
  return g_array_index (walk->nodes, Node, number) = node;
}

/* Takes the trials that are going through one more draw. Returns how many moves that was. */
static double
draw_once (Walk *walk, GArray *going)
{
  guint n_reached = 0;
  double n_moves = 0;

  for (guint i = 0; i < going->len && walk->budget->left >= 0; i++)
    {
      Move from = g_array_index (going, Move, i);
      Node node = g_array_index (walk->nodes, Node, from.node);

      node = node.end_move > 0 ? node : list_moves (walk, from.node);
      for (guint j = node.first_move; j < node.end_move; j++)
        {
          Move move = g_array_index (walk->moves, Move, j);
          double *chance = &g_array_index (walk->chances, double, move.node);

          g_array_index (walk->reached, guint, n_reached) = move.node;
          n_reached += *chance == 0;
          *chance += from.chance * move.chance;
        }
      n_moves += node.end_move - node.first_move;
    }
  g_array_set_size (going, n_reached);
  for (guint i = 0; i < n_reached; i++)
    {
      guint node = g_array_index (walk->reached, guint, i);

      g_array_index (going, Move, i) = (Move){ node, g_array_index (walk->chances, double, node) };
      g_array_index (walk->chances, double, node) = 0;
    }
  lab_budget_spend (walk->budget, TIME_FOR_A_MOVE * (n_moves + n_reached) + 100);
  return n_moves;
}

/* Moves the trials that have ended into the rows, and returns the chance of the others. */
static double
take_ended (const Walk *walk, GArray *going, guint32 n_draws, GArray *rows)
{
  const LabExperiment *experiment = walk->machine->experiment;
  guint n_kept = 0;
  double rest = 0;

  for (guint i = 0; i < going->len; i++)
    {
      Move item = g_array_index (going, Move, i);
      const LabState *state = g_array_index (walk->nodes, Node, item.node).state;
      Row row = { .chance = item.chance };

      if (item.chance < NOTHING)
        continue;
      if (!state->is_over && n_draws != experiment->n_draws)
        {
          g_array_index (going, Move, n_kept++) = item;
          rest += item.chance;
          continue;
        }
      row.value = walk->machine->flags & LAB_MACHINE_FORGETS ? lab_value_whole (n_draws)
                  : state->is_over
                      ? lab_state_get_value (state)
                      : lab_experiment_finish (experiment, experiment->measure, state->memory,
                                               (LabDraw){ .index = n_draws - 1 });
      g_array_append_val (rows, row);
      lab_budget_spend (walk->budget, TIME_FOR_A_STATE / 4.0);
    }
  g_array_set_size (going, n_kept);
  return rest;
}

/* Where states need not count the draws, a fixed number of them is counted here instead. */
static gboolean
can_loop (const LabExperiment *experiment, const LabBag *bag)
{
  if (bag->keeps_out
      || (experiment->sequence != NULL && experiment->sequence->link != LAB_LINK_CHAIN))
    return FALSE;
  if (experiment->n_draws == 0)
    return !(experiment->measure->sees & LAB_SEES_LENGTH);
  return experiment->n_draws > 1 && experiment->measure->gives != LAB_GIVES_KIND
         && !(experiment->measure->sees & (LAB_SEES_RANK | LAB_SEES_PLACE));
}

/* Returns the least that lab_solve_by_layers() would spend. */
static double
walk_draw_by_draw (const LabExperiment *experiment, const LabBag *bag, LabBudget *budget,
                   GArray *rows)
{
  g_autoptr (LabMachine) machine = lab_machine_new (
      experiment, bag,
      LAB_MACHINE_MERGES | (can_loop (experiment, bag) ? LAB_MACHINE_LOOPS : 0)
          | (experiment->measure->gives == LAB_GIVES_LENGTH ? LAB_MACHINE_FORGETS : 0));
  g_autoptr (GHashTable) numbers = lab_states_new (g_free, NULL);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Move));
  g_autoptr (GArray) chances = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (GArray) reached = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) going = g_array_new (FALSE, FALSE, sizeof (Move));
  Walk walk = { machine, budget, numbers, nodes, moves, .chances = chances, reached };
  Move start = { find_node (&walk, machine->start), 1 };
  double exact_work = 0;
  double rest = 1;

  g_array_append_val (going, start);
  for (guint32 n_draws = 1; going->len > 0 && budget->left >= 0; n_draws++)
    {
      double n_moves = draw_once (&walk, going);

      exact_work += rest * LAB_THIN_REST > 2
                        ? n_moves * (LAB_TIME_FOR_A_MOVE + lab_shape_time_to_add (0))
                              + going->len * LAB_TIME_FOR_A_STATE
                        : 0;
      rest = take_ended (&walk, going, n_draws, rows);
    }
  return exact_work;
}

/* How likely one kind is to come so many times, if the number of all draws were left to chance too:
 * Poisson's law, or the binomial for keeping out. The kinds are then independent, and only the
 * trials with the right number of draws are kept in the end. */
static void
list_times (const LabMachine *machine, guint group, double *chances)
{
  guint n_draws = machine->experiment->n_draws;
  long double weight = machine->groups[group].weight;
  long double odds =
      n_draws / (machine->bag->keeps_out ? machine->total - n_draws + 0.5L : machine->total);
  g_autofree long double *logs = g_new0 (long double, n_draws + 1);
  long double highest = 0;
  double sum = 0;

  for (guint times = 1; times <= n_draws; times++)
    {
      logs[times] =
          logs[times - 1]
          + logl (fmaxl (0, weight - (machine->bag->keeps_out ? times - 1 : 0)) * odds / times);
      highest = fmaxl (highest, logs[times]);
    }
  for (guint times = 0; times <= n_draws; times++)
    sum += chances[times] = (double) expl (logs[times] - highest);
  for (guint times = 0; times <= n_draws; times++)
    chances[times] /= sum;
}

/* A table has a line for each memory, and a place for each number of draws so far. Returns how many
 * terms it took. */
static double
add_kind (const LabMachine *machine, guint group, const double *chances, const double *before,
          double *after)
{
  const LabExperiment *experiment = machine->experiment;
  gsize size = experiment->n_draws + 1;
  double n_terms = 0;

  memset (after, 0, size * size * sizeof *after);
  for (gsize value = 0; value < size; value++)
    {
      const double *line = before + value * size;
      gsize first = 0;
      gsize end = size;

      while (first < end && line[first] < NOTHING)
        first++;
      while (first < end && line[end - 1] < NOTHING)
        end--;
      for (guint times = 0; first < end && first + times < size; times++)
        {
          LabMemory memory = { (gint64) value };

          if (chances[times] < NOTHING)
            continue;
          if (times > 0)
            experiment->measure->step (experiment, &memory, lab_machine_get_draw (machine, group),
                                       times);
          for (gsize n = first; n < MIN (end, size - times); n++)
            after[memory.value * size + n + times] += line[n] * chances[times];
          n_terms += (double) (MIN (end, size - times) - first);
        }
    }
  return n_terms;
}

/* For a measure that tallies the kinds, whose value is at most the number of draws. Returns the
 * least that lab_solve_by_formula() would spend. */
static double
walk_kind_by_kind (const LabExperiment *experiment, const LabBag *bag, LabBudget *budget,
                   GArray *rows)
{
  g_autoptr (LabMachine) machine = lab_machine_new (experiment, bag, LAB_MACHINE_MERGES);
  gsize size = experiment->n_draws + 1;
  g_autofree double *tables = g_new0 (double, 2 * size * size);
  g_autofree double *chances = g_new (double, size);
  double *table = tables;
  double exact_work = 0;
  double sum = 0;

  table[0] = 1;
  for (guint group = 0;
       group < machine->n_groups && lab_budget_spend (budget, 100.0 * (double) size); group++)
    {
      list_times (machine, group, chances);
      for (guint i = 0; i < machine->groups[group].n_kinds && budget->left >= 0; i++)
        {
          double *other = table == tables ? tables + size * size : tables;
          double n_terms = add_kind (machine, group, chances, table, other);

          table = other;
          exact_work += bag->keeps_out || bag->n_present < 20 ? 0 : n_terms * LAB_TIME_FOR_A_TERM;
          lab_budget_spend (budget, n_terms + 2.0 * (double) (size * size));
        }
    }
  for (gsize value = 0; value < size; value++)
    sum += table[value * size + size - 1];
  for (gsize value = 0; value < size && budget->left >= 0; value++)
    g_array_append_vals (
        rows, &(Row){ lab_value_whole ((gint64) value), table[value * size + size - 1] / sum }, 1);
  return exact_work;
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return lab_value_compare (((const Row *) a)->value, ((const Row *) b)->value);
}

static LabDistribution *
make_distribution (GArray *list)
{
  g_autofree LabWeighted *outcomes = g_new0 (LabWeighted, list->len);
  Row *rows = (Row *) list->data;
  gsize length = 0;

  g_array_sort (list, compare_rows);
  for (guint i = 0; i < list->len; i++)
    if (i + 1 < list->len && lab_value_equal (rows[i].value, rows[i + 1].value))
      rows[i + 1].chance += rows[i].chance;
    else if (rows[i].chance >= LAB_THINNEST_ROW)
      {
        outcomes[length].value = rows[i].value;
        mpz_init_set_d (outcomes[length++].weight, ldexp (rows[i].chance, WEIGHT_BITS));
      }
  return lab_distribution_new (outcomes, length);
}

LabDistribution *
lab_solve_in_decimals (const LabExperiment *experiment, LabBudget *budget, double *exact_work)
{
  const LabMeasure *measure = experiment->measure;
  gboolean goes_by_kind = experiment->sequence == NULL && experiment->n_draws > 0
                          && experiment->n_draws <= MOST_DRAWS_BY_KIND
                          && measure->sees & LAB_SEES_TIMES
                          && measure->formula == LAB_FORMULA_BY_KIND;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));

  *exact_work = 0;
  for (guint i = 0, first = 0; i < experiment->last->n_bags && budget->left >= 0; i++)
    {
      LabProblem problem = { experiment, &experiment->last->bags[i] };
      double work = (goes_by_kind ? walk_kind_by_kind : walk_draw_by_draw) (experiment, problem.bag,
                                                                            budget, rows);

      if (goes_by_kind ? lab_choose_method (&problem) == LAB_METHOD_FORMULA
                       : lab_choose_method (&problem) == LAB_METHOD_LAYERS)
        *exact_work += work;
      for (; first < rows->len; first++)
        g_array_index (rows, Row, first).chance *=
            lab_value_to_double (lab_experiment_weigh_bag (experiment, i));
    }
  return budget->left >= 0 ? make_distribution (rows) : NULL;
}
