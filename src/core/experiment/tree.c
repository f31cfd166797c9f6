#include "core/experiment/tree.h"

#include <math.h>
#include <string.h>

#include "core/exact/big.h"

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
  tree->n_steps = MAX (experiment->kinds.length, experiment->first_kinds.length);
  tree->depth = G_MAXUINT;
  return tree;
}

/* Whether all that matters of a draw is if its kind is new. */
static gboolean
goes_by_novelty (const LabExperiment *experiment)
{
  const LabBag *bag = experiment->bags;
  LabRule rule = experiment->rule;

  return lab_experiment_compares_draws (experiment) && !lab_experiment_has_two_stages (experiment)
         && !experiment->keeps_out
         && bag->total == lab_bag_find_divisor (bag, FALSE) * lab_bag_count_present (bag)
         && (rule == LAB_RULE_DRAWS || rule == LAB_RULE_ALL || rule == LAB_RULE_REPEAT)
         && (experiment->measure == LAB_MEASURE_KINDS || experiment->measure == LAB_MEASURE_DRAWS);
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
  double n_paths =
      lab_experiment_has_two_stages (experiment) ? experiment->first_kinds.length : n_steps;

  tree->n_steps = MAX (n_steps, experiment->first_kinds.length);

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

static void
list_by_novelty (const LabExperiment *experiment, const guint16 *steps, guint length,
                 GArray *branches)
{
  guint n_kinds = lab_bag_count_present (experiment->bags);
  gboolean is_last = experiment->rule == LAB_RULE_DRAWS && length + 1 == experiment->times;
  guint n_seen = 0;

  for (guint i = 0; i < length; i++)
    n_seen += steps[i] == 0;
  add_branch (
      branches,
      (LabBranch){ 0, n_kinds - n_seen, n_kinds,
                   is_last || (experiment->rule == LAB_RULE_ALL && n_seen + 1 == n_kinds) });
  add_branch (branches,
              (LabBranch){ 1, n_seen, n_kinds, is_last || experiment->rule == LAB_RULE_REPEAT });
}

/* The rule watches a trial in which one kind stands for each step. */
static void
list_by_kinds (const LabTree *tree, guint bag_index, const guint16 *steps, guint length,
               GArray *branches)
{
  const LabExperiment *experiment = tree->experiment;
  const LabBag *bag = &experiment->bags[bag_index];
  g_autofree guint64 *weights = g_new0 (guint64, tree->n_steps);
  g_autofree guint16 *examples = g_new0 (guint16, tree->n_steps);
  g_autofree guint16 *draws = g_new (guint16, length + 1);
  g_autofree guint32 *tally = g_new0 (guint32, experiment->kinds.length);
  LabTrial trial = { 0, bag_index, length, draws };
  LabWatch watch = { .tally = tally };
  guint n_present = lab_bag_count_present (bag);

  for (guint entry = 0; entry < bag->length; entry++)
    {
      weights[tree->step_of[bag->kinds[entry]]] += bag->weights[entry];
      examples[tree->step_of[bag->kinds[entry]]] = bag->kinds[entry];
    }
  for (guint i = 0; i < length; i++)
    {
      draws[i] = examples[steps[i]];
      weights[steps[i]] -= experiment->keeps_out;
    }
  lab_trial_watch (&trial, experiment, n_present, &watch);

  for (guint step = 0; step < tree->n_steps; step++)
    if (weights[step] > 0)
      {
        LabWatch further = watch;
        guint32 before = tally[examples[step]];

        draws[length] = examples[step];
        trial.length = length + 1;
        add_branch (branches,
                    (LabBranch){ step, weights[step],
                                 bag->total - (experiment->keeps_out ? length : 0),
                                 lab_trial_watch (&trial, experiment, n_present, &further) });
        tally[examples[step]] = before;
      }
}

GArray *
lab_tree_list_branches (const LabTree *tree, const guint16 *steps, guint length)
{
  const LabExperiment *experiment = tree->experiment;
  const LabBag *first = &experiment->first_bag;
  GArray *branches = g_array_new (FALSE, FALSE, sizeof (LabBranch));

  if (tree->steps == LAB_STEPS_NOVELTY)
    list_by_novelty (experiment, steps, length, branches);
  else if (!lab_experiment_has_two_stages (experiment))
    list_by_kinds (tree, 0, steps, length, branches);
  else if (length > 0)
    list_by_kinds (tree, experiment->bag_after[steps[0]], steps + 1, length - 1, branches);
  else
    for (guint kind = 0; kind < first->length; kind++)
      add_branch (branches, (LabBranch){ kind, first->weights[kind], first->total });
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
  guint n_first = lab_experiment_has_two_stages (tree->experiment);
  guint length = MIN (trial->length + n_first, tree->depth);
  guint16 *step;

  g_array_set_size (steps, length);
  step = (guint16 *) steps->data;
  if (n_first > 0)
    *step++ = trial->opening;
  for (guint i = 0; i < length - n_first; i++)
    {
      step[i] = tree->steps == LAB_STEPS_NOVELTY ? 0 : tree->step_of[trial->draws[i]];
      for (guint j = 0; tree->steps == LAB_STEPS_NOVELTY && j < i; j++)
        step[i] |= trial->draws[j] == trial->draws[i];
    }
}
