#include "core/experiment/tree.h"

#include <math.h>
#include <string.h>

#include "core/exact/big.h"
#include "core/experiment/sequence.h"

/* A tree with more leaves than this merges what it can. */
#define MOST_PLAIN_LEAVES 64
#define LONGEST_PATH 20000

LabTree *
lab_tree_new_whole (LabExperiment *experiment)
{
  LabTree *tree = g_atomic_rc_box_new0 (LabTree);

  tree->experiment = lab_experiment_ref (experiment);
  tree->step_of = g_new (guint, experiment->kinds.length);
  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    tree->step_of[kind] = kind;
  tree->n_steps = MAX (experiment->kinds.length, experiment->stages->kinds->length);
  tree->depth = G_MAXUINT;
  return tree;
}

/* Whether all that matters of a draw is if its kind is new. */
static gboolean
goes_by_novelty (const LabExperiment *experiment)
{
  const LabBag *bag = experiment->last->bags;

  return (experiment->rule->sees | experiment->measure->sees) == LAB_SEES_REPEAT
         && experiment->n_stages == 1 && experiment->sequence == NULL && !bag->keeps_out
         && bag->total == lab_bag_find_divisor (bag) * bag->n_present;
}

/* Returns how many steps are left. */
static guint
merge_kinds (LabTree *tree)
{
  const LabExperiment *experiment = tree->experiment;
  g_autofree guint *likeness = lab_experiment_dup_likeness (experiment);
  guint n_steps = 0;

  if (goes_by_novelty (experiment))
    {
      tree->steps = LAB_STEPS_NOVELTY;
      return 2;
    }
  if (lab_experiment_compares_draws (experiment))
    return experiment->kinds.length;

  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    tree->step_of[kind] = likeness[kind] == kind ? n_steps++ : tree->step_of[likeness[kind]];
  tree->steps = n_steps < experiment->kinds.length ? LAB_STEPS_ALIKE : LAB_STEPS_KINDS;
  return n_steps;
}

LabTree *
lab_tree_new_to_draw (LabExperiment *experiment)
{
  LabTree *tree = lab_tree_new_whole (experiment);
  g_autoptr (GArray) leaves =
      lab_tree_list_paths (tree, G_MAXUINT, MOST_PLAIN_LEAVES, &(LabBudget){ 1e6 });
  guint n_steps = leaves != NULL ? experiment->kinds.length : merge_kinds (tree);
  double n_paths = experiment->n_picks > 0 ? experiment->stages->kinds->length : n_steps;

  tree->n_steps = MAX (n_steps, (guint) n_paths);

  /* The counts are found by their code, which must hold every step. */
  tree->depth = 1;
  while (tree->depth < MIN (LAB_TREE_MAX_DEPTH, 62 / g_bit_storage (tree->n_steps))
         && ((n_paths *= n_steps) <= LAB_TREE_MAX_PATHS || leaves != NULL))
    tree->depth++;
  return tree;
}

LabTree *
lab_tree_ref (LabTree *tree)
{
  return g_atomic_rc_box_acquire (tree);
}

static void
clear_tree (gpointer data)
{
  LabTree *tree = data;

  lab_experiment_unref (tree->experiment);
  g_free (tree->step_of);
}

void
lab_tree_unref (LabTree *tree)
{
  g_atomic_rc_box_release_full (tree, clear_tree);
}

static void
add_branch (GArray *branches, LabBranch branch)
{
  if (branch.weight > 0)
    g_array_append_val (branches, branch);
}

/* Takes the rule along a path of measured draws. One kind stands for each step, and the counts are
 * of how often each step was taken. */
static gint64
follow_path (const LabTree *tree, const LabBag *bag, const guint16 *examples, const guint16 *steps,
             guint length, guint32 *counts)
{
  gint64 memory = 0;

  for (guint i = 0; i < length; i++)
    {
      guint32 n_before = counts[steps[i]]++;

      lab_experiment_step (
          tree->experiment, tree->experiment->rule, &memory,
          lab_experiment_complete_draw (
              tree->experiment, (LabDraw){ bag, examples[steps[i]], i,
                                           tree->steps == LAB_STEPS_NOVELTY ? steps[i] : n_before,
                                           i > 0 && steps[i] == steps[i - 1] }));
    }
  return memory;
}

static void
list_measured (const LabTree *tree, const LabBag *bag, const guint16 *steps, guint length,
               GArray *branches)
{
  const LabSequence *sequence = tree->experiment->sequence;
  gboolean is_novelty = tree->steps == LAB_STEPS_NOVELTY;
  g_autofree guint64 *weights = g_new0 (guint64, tree->n_steps);
  g_autofree guint16 *examples = g_new0 (guint16, tree->n_steps);
  g_autofree guint32 *counts = g_new0 (guint32, tree->n_steps);
  guint64 total = is_novelty ? bag->n_present : lab_bag_weigh_rest (bag, length);
  gint64 memory;

  for (guint entry = 0; entry < bag->length && !is_novelty; entry++)
    {
      weights[tree->step_of[bag->kinds[entry]]] += bag->weights[entry];
      examples[tree->step_of[bag->kinds[entry]]] = bag->kinds[entry];
    }
  memory = follow_path (tree, bag, examples, steps, length, counts);
  if (is_novelty)
    {
      weights[0] = total - counts[0];
      weights[1] = counts[0];
    }
  if (sequence != NULL)
    {
      total = lab_sequence_weigh_all (sequence, lab_turn_after (steps, length));
      for (guint kind = 0; kind < tree->n_steps; kind++)
        weights[kind] =
            lab_sequence_weigh (sequence, lab_turn_after (steps, length), kind, counts[kind]);
    }
  for (guint step = 0; step < tree->n_steps; step++)
    {
      LabDraw draw = { bag, examples[step], length, is_novelty ? step : counts[step],
                       length > 0 && step == steps[length - 1] };
      gint64 further = memory;

      add_branch (branches,
                  (LabBranch){ step, weights[step] - (bag->keeps_out ? counts[step] : 0), total,
                               lab_experiment_step (
                                   tree->experiment, tree->experiment->rule, &further,
                                   lab_experiment_complete_draw (tree->experiment, draw)) });
    }
}

GArray *
lab_tree_list_branches (const LabTree *tree, const guint16 *steps, guint length)
{
  const LabExperiment *experiment = tree->experiment;
  const LabBag *bag =
      lab_experiment_find_bag (experiment, lab_experiment_find_stage (experiment, length), steps);
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (LabBranch));

  if (length >= experiment->n_picks)
    list_measured (tree, bag, steps + experiment->n_picks, length - experiment->n_picks, branches);
  else
    for (guint entry = 0; entry < bag->length; entry++)
      add_branch (branches, (LabBranch){ bag->kinds[entry], bag->weights[entry], bag->total });
  return branches;
}

static void
clear_path (gpointer data)
{
  LabTreePath *path = data;

  g_free (path->steps);
  mpz_clears (path->weight, path->total, NULL);
}

static LabTreePath
extend_path (const LabTreePath *path, const LabBranch *branch)
{
  LabTreePath longer = { g_new (guint16, path->length + 1), path->length + 1, branch->is_end };

  memcpy (longer.steps, path->steps, path->length * sizeof (guint16));
  longer.steps[path->length] = branch->step;
  mpz_inits (longer.weight, longer.total, NULL);
  mpz_mul (longer.weight, path->weight, LAB_BIG (branch->weight));
  mpz_mul (longer.total, path->total, LAB_BIG (branch->total));
  return longer;
}

GArray *
lab_tree_list_paths (const LabTree *tree, guint depth, guint limit, LabBudget *budget)
{
  g_autoptr (GArray) paths = g_array_new (FALSE, FALSE, sizeof (LabTreePath));
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (LabTreePath));
  LabTreePath path = { g_new0 (guint16, 1) };
  gboolean fits = TRUE;

  g_array_set_clear_func (paths, clear_path);
  mpz_init_set_ui (path.weight, 1);
  mpz_init_set_ui (path.total, 1);
  g_array_append_val (waiting, path);
  while (waiting->len > 0)
    {
      g_autoptr (GArray) branches = NULL;

      path = g_array_index (waiting, LabTreePath, waiting->len - 1);
      g_array_set_size (waiting, waiting->len - 1);
      if (path.is_end || path.length == depth || !fits)
        {
          g_array_append_val (paths, path);
          continue;
        }

      branches = lab_tree_list_branches (tree, path.steps, path.length);
      for (guint i = branches->len; i-- > 0;)
        {
          LabTreePath longer = extend_path (&path, &g_array_index (branches, LabBranch, i));

          g_array_append_val (waiting, longer);
        }
      fits =
          lab_budget_spend (budget, 4 * tree->n_steps
                                        + (branches->len + 1) * (300 + 10 * (double) path.length))
          && paths->len + waiting->len <= limit && path.length < LONGEST_PATH;
      clear_path (&path);
    }
  return fits ? g_steal_pointer (&paths) : NULL;
}

void
lab_tree_trace (const LabTree *tree, const LabTrial *trial, GArray *steps)
{
  guint16 *step = (guint16 *) g_array_set_size (steps, MIN (trial->length, tree->depth))->data;

  for (guint i = 0; i < steps->len; i++)
    {
      step[i] = i < tree->experiment->n_picks      ? trial->draws[i]
                : tree->steps == LAB_STEPS_NOVELTY ? 0
                                                   : tree->step_of[trial->draws[i]];
      for (guint j = 0; tree->steps == LAB_STEPS_NOVELTY && j < i; j++)
        step[i] |= trial->draws[j] == trial->draws[i];
    }
}
