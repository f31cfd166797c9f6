/* Picks a method for each bag, and mixes the bags of a second stage. */

#include "core/experiment/theory.h"

#include <math.h>

#include "core/exact/big.h"
#include "core/experiment/length.h"
#include "core/experiment/machine-private.h"
#include "core/experiment/methods-private.h"
#include "core/experiment/orders-private.h"

#define MOST_WORK 3e9
#define TIME_FOR_AN_ENTRY 600
#define MOST_JOINTS 1000000

void
lab_question_free (LabQuestion *question)
{
  g_clear_pointer (&question->order, g_array_unref);
  g_free (question);
}

static gboolean
has_method (const LabExperiment *experiment, const LabBag *bag)
{
  const LabMeasure *measure = experiment->measure;
  gint64 lowest;
  gint64 highest;

  if (lab_length_is_bounded (experiment, bag) || measure->gives == LAB_GIVES_LENGTH
      || measure->gives == LAB_GIVES_ORDER)
    return TRUE;
  if (lab_length_can_stray (experiment, bag) || measure->growth == LAB_GROWTH_ANY)
    return FALSE;
  if (measure->growth != LAB_GROWTH_TOTAL || experiment->rule->takes == LAB_TAKES_LIMITS)
    return TRUE;
  lab_length_find_steps (experiment, bag, &lowest, &highest);
  return lowest >= 0;
}

static LabDistribution *
solve (const LabProblem *problem)
{
  const LabExperiment *experiment = problem->experiment;
  const LabMeasure *measure = experiment->measure;
  LabBudget share = { problem->budget->left / 2, problem->budget->progress };
  LabProblem attempt = *problem;
  LabDistribution *distribution;

  if (!lab_budget_spend (problem->budget, TIME_FOR_AN_ENTRY * (double) problem->bag->length))
    return NULL;
  if (!lab_length_is_bounded (experiment, problem->bag) && measure->gives != LAB_GIVES_LENGTH)
    return lab_solve_by_flow (problem);
  if (experiment->n_draws == 0 || measure->formula == LAB_FORMULA_NONE)
    return lab_solve_by_layers (problem);
  if (!(measure->sees & LAB_SEES_TALLY) || 2 * problem->bag->length < experiment->n_draws)
    return lab_solve_by_formula (problem);

  /* Among many kinds, the states are few if the weights are even. */
  attempt.budget = &share;
  distribution = lab_solve_by_layers (&attempt);
  lab_budget_spend (problem->budget, problem->budget->left / 2 - fmax (share.left, 0));
  return distribution != NULL ? distribution : lab_solve_by_formula (problem);
}

static gboolean
has_rest (const LabDistribution *distribution)
{
  return lab_value_equal (lab_distribution_get_summary (distribution).max, LAB_VALUE_REST);
}

/* The highest value up to which the rows are all there. */
static LabValue
get_reach (const LabDistribution *distribution)
{
  gsize length = lab_distribution_get_length (distribution);

  if (!has_rest (distribution))
    return LAB_VALUE_REST;
  return length > 1 ? lab_distribution_get_value (distribution, length - 2) : lab_value_whole (0);
}

/* Mixes in a distribution, with all that lies past the reach as its rest. */
static void
mix_in (LabMix *mix, const LabDistribution *part, guint64 weight, LabValue reach)
{
  mpz_t product;

  mpz_init (product);
  for (gsize row = 0; row < lab_distribution_get_length (part); row++)
    {
      LabValue value = lab_distribution_get_value (part, row);

      mpz_mul (product, lab_distribution_get_weight (part, row), LAB_BIG (weight));
      lab_mix_add (mix, lab_value_compare (value, reach) > 0 ? LAB_VALUE_REST : value, NULL,
                   product, lab_distribution_get_total (part));
    }
  mpz_clear (product);
}

/* Takes the distribution. Its rows were paid for already. */
static LabDistribution *
cut_at (LabDistribution *distribution, LabValue reach)
{
  g_autoptr (LabDistribution) whole = distribution;
  LabBudget budget = { INFINITY };
  LabMix *mix;

  if (whole == NULL || lab_value_compare (lab_distribution_get_summary (whole).max, reach) <= 0)
    return g_steal_pointer (&whole);
  mix = lab_mix_new (&budget);
  mix_in (mix, whole, 1, reach);
  return lab_mix_end (mix);
}

/* Each bag lists its values until its own rest is thin, so one may stop at 20 and another at 200.
 * Their mixture would be wrong from 21 on. So the bags are solved once to find how far the furthest
 * goes, and then again to that value. */
static LabDistribution *
solve_all (LabProblem problem)
{
  const LabExperiment *experiment = problem.experiment;
  LabValue reach = problem.reach;
  gboolean is_endless = FALSE;
  LabMix *mix;

  if (experiment->last->n_bags == 1)
    return solve (&problem);

  for (guint i = 0; i < experiment->last->n_bags; i++)
    {
      g_autoptr (LabDistribution) part = NULL;

      problem.bag = &experiment->last->bags[i];
      if (lab_length_is_bounded (experiment, problem.bag) || (part = solve (&problem)) == NULL
          || !has_rest (part))
        continue;
      is_endless = TRUE;
      reach = lab_value_compare (get_reach (part), reach) > 0 ? get_reach (part) : reach;
    }
  for (guint i = 0; i < experiment->last->n_bags && is_endless; i++)
    {
      g_autoptr (LabDistribution) part = NULL;

      problem.bag = &experiment->last->bags[i];
      if (lab_length_is_bounded (experiment, problem.bag) && (part = solve (&problem)) != NULL
          && !has_rest (part)
          && lab_value_compare (lab_distribution_get_summary (part).max, reach) > 0)
        reach = lab_distribution_get_summary (part).max;
    }
  problem.reach = reach;
  mix = lab_mix_new (problem.budget);
  for (guint i = 0; i < experiment->last->n_bags; i++)
    {
      g_autoptr (LabDistribution) part = NULL;

      problem.bag = &experiment->last->bags[i];
      part = solve (&problem);
      if (part == NULL)
        problem.budget->left = -1;
      else
        mix_in (mix, part, lab_experiment_weigh_bag (experiment, i).number,
                is_endless ? reach : LAB_VALUE_REST);
    }
  return lab_mix_end (mix);
}

/* A measure that the rule bounds has ended by this value. Waiting for three sixes, for example, the
 * count of sixes is always 3: its list must go that far, though nothing comes before. */
static LabValue
find_horizon (const LabExperiment *experiment)
{
  if (experiment->measure->gives == LAB_GIVES_LENGTH)
    return lab_value_whole (0);
  if (experiment->measure->growth != LAB_GROWTH_TOTAL || experiment->rule->takes != LAB_TAKES_KIND)
    return lab_value_whole ((gint64) experiment->n_awaited * experiment->times);
  return lab_value_fraction (experiment->kinds.numbers[experiment->awaited[0]] * experiment->times,
                             experiment->kinds.unit);
}

static LabValue
find_thin_end (const LabDistribution *distribution)
{
  gsize row = 0;
  mpz_t rest;

  if (!has_rest (distribution))
    return LAB_VALUE_REST;
  mpz_init (rest);
  mpz_mul_ui (rest, lab_distribution_get_total (distribution), LAB_THIN_REST);
  for (;; row++)
    {
      mpz_submul_ui (rest, lab_distribution_get_weight (distribution, row), LAB_THIN_REST);
      if (mpz_cmp (rest, lab_distribution_get_total (distribution)) < 0)
        break;
    }
  mpz_clear (rest);
  return lab_distribution_get_value (distribution, row);
}

/* Wald's identity. If every step toward the one limit is the smallest, the total ends exactly
 * there, and the mean number of draws is that over the drift. */
static gboolean
find_straying_mean (const LabProblem *problem, mpq_ptr mean)
{
  const LabExperiment *experiment = problem->experiment;
  g_autoptr (LabMachine) machine = lab_machine_new (experiment, problem->bag, 0);
  gboolean goes_up = experiment->high != G_MAXINT64;
  gint64 distance = goes_up ? experiment->high : -experiment->low;
  gint64 lowest;
  gint64 highest;
  gint64 step;

  lab_length_find_steps (experiment, problem->bag, &lowest, &highest);
  step = goes_up ? highest : -lowest;
  mpq_set_ui (mean, 0, 1);
  mpz_set_ui (mpq_denref (mean), 0);
  for (guint group = 0; group < machine->n_groups; group++)
    {
      gint64 number = experiment->kinds.numbers[problem->bag->kinds[machine->groups[group].entry]];

      if (distance <= 0 || number % step != 0)
        return FALSE;
      mpz_addmul (mpq_numref (mean), LAB_BIG (machine->groups[group].weight),
                  LAB_BIG (lab_machine_get_gain (machine, group)));
      mpz_addmul (mpq_denref (mean), LAB_BIG (machine->groups[group].weight),
                  LAB_BIG (goes_up ? number : -number));
    }
  mpz_mul (mpq_numref (mean), mpq_numref (mean), LAB_BIG ((distance + step - 1) / step * step));
  mpq_canonicalize (mean);
  return TRUE;
}

/* For a measure that is a plain sum, where the rows do not hold all. */
static void
find_moments (LabTheory *theory, LabProblem problem)
{
  const LabExperiment *experiment = theory->experiment;
  gint64 unit = experiment->measure->sees & LAB_SEES_NUMBER ? experiment->kinds.unit : 1;
  gboolean has_square = TRUE;
  mpq_t moments[2], squares, share;

  mpq_inits (moments[0], moments[1], squares, share, NULL);
  theory->has_mean = TRUE;
  for (guint i = 0; i < experiment->last->n_bags && theory->has_mean; i++)
    {
      gboolean strays = lab_length_can_stray (experiment, problem.bag = &experiment->last->bags[i]);
      LabValue chance = lab_experiment_weigh_bag (experiment, i);

      has_square &= !strays;
      theory->has_mean =
          lab_budget_spend (problem.budget, TIME_FOR_AN_ENTRY * (double) problem.bag->length)
          && (strays ? find_straying_mean (&problem, moments[0])
                     : lab_solve_moments (&problem, moments[0], moments[1]));
      lab_big_set_fraction (share, chance.number, chance.divisor);
      for (guint j = 0; j < 2 && theory->has_mean; j++)
        {
          mpq_mul (moments[j], moments[j], share);
          mpq_add (j == 0 ? theory->mean : squares, j == 0 ? theory->mean : squares, moments[j]);
        }
    }

  mpq_mul (share, theory->mean, theory->mean);
  mpq_sub (squares, squares, share);
  theory->deviation =
      has_square && theory->has_mean ? sqrt (mpq_get_d (squares)) / (double) unit : NAN;
  lab_big_set_fraction (share, 1, unit);
  mpq_mul (theory->mean, theory->mean, share);
  mpq_clears (moments[0], moments[1], squares, share, NULL);
}

static void
find_mean (LabTheory *theory, LabProblem problem)
{
  const LabExperiment *experiment = theory->experiment;
  const LabMeasure *measure = experiment->measure;

  if (theory->distribution != NULL && !has_rest (theory->distribution))
    {
      LabSummary summary = lab_distribution_get_summary (theory->distribution);

      theory->has_mean = TRUE;
      lab_distribution_find_mean (theory->distribution, theory->mean);
      theory->deviation = summary.deviation_exponent == 0 ? summary.standard_deviation : 0;
    }
  else if (!problem.bag->keeps_out && experiment->n_draws == 0
           && measure->formula == LAB_FORMULA_SUM && !(measure->sees & LAB_SEES_LENGTH))
    find_moments (theory, problem);
}

static gboolean
reaches (const LabDistribution *distribution, const LabQuestion *question)
{
  return distribution != NULL && lab_value_compare (question->value, get_reach (distribution)) <= 0;
}

LabTheory *
lab_theory_new (LabExperiment *experiment, const LabQuestion *question, const LabProgress *progress)
{
  LabTheory *theory = g_atomic_rc_box_new0 (LabTheory);
  LabBudget budget = { MOST_WORK, progress };
  LabProblem problem = { experiment, experiment->last->bags,    LAB_NO_KIND,
                         &budget,    find_horizon (experiment), TRUE };

  theory->experiment = lab_experiment_ref (experiment);
  theory->has_method = TRUE;
  mpq_init (theory->mean);
  for (guint i = 0; i < experiment->last->n_bags; i++)
    theory->has_method &= has_method (experiment, &experiment->last->bags[i]);

  if (experiment->measure->gives == LAB_GIVES_ORDER)
    {
      theory->distribution = lab_orders_solve (experiment, &budget, &theory->depth);
      return theory;
    }
  if (theory->has_method && (theory->distribution = solve_all (problem)) != NULL)
    theory->distribution = cut_at (theory->distribution, find_thin_end (theory->distribution));

  budget.left = MOST_WORK / 4;
  if (lab_experiment_has_numbers (experiment))
    find_mean (theory, problem);

  budget.left = MOST_WORK / 2;
  if (question != NULL && lab_theory_can_go_deeper (theory, question))
    theory->deeper = solve_all (
        (LabProblem){ experiment, experiment->last->bags, LAB_NO_KIND, &budget, question->value });
  theory->deeper_reach = question != NULL ? question->value : lab_value_whole (0);
  return theory;
}

LabTheory *
lab_theory_ref (LabTheory *theory)
{
  return g_atomic_rc_box_acquire (theory);
}

static void
clear_theory (gpointer data)
{
  LabTheory *theory = data;

  g_clear_pointer (&theory->distribution, lab_distribution_unref);
  g_clear_pointer (&theory->deeper, lab_distribution_unref);
  mpq_clear (theory->mean);
  lab_experiment_unref (theory->experiment);
}

void
lab_theory_unref (LabTheory *theory)
{
  g_atomic_rc_box_release_full (theory, clear_theory);
}

gboolean
lab_theory_find_chance (const LabTheory *theory, const LabQuestion *question, mpq_ptr chance)
{
  const LabDistribution *distribution = theory->distribution;

  if (question->order != NULL)
    {
      lab_orders_find_chance (theory->experiment, question->order, chance);
      return TRUE;
    }
  if (!reaches (distribution, question))
    distribution =
        lab_value_compare (question->value, theory->deeper_reach) <= 0 ? theory->deeper : NULL;
  if (distribution != NULL)
    lab_distribution_add_up (distribution,
                             lab_distribution_find (distribution, question->tail, question->value),
                             chance);
  return distribution != NULL;
}

gboolean
lab_theory_can_go_deeper (const LabTheory *theory, const LabQuestion *question)
{
  return question->order == NULL && theory->has_method
         && !lab_length_is_always_bounded (theory->experiment)
         && !reaches (theory->distribution, question)
         && !(theory->deeper != NULL
              && lab_value_compare (question->value, theory->deeper_reach) <= 0);
}

static void
release (gpointer distribution)
{
  if (distribution != NULL)
    lab_distribution_unref (distribution);
}

GPtrArray *
lab_theory_list_given (const LabTheory *theory, const LabProgress *progress)
{
  LabExperiment *experiment = theory->experiment;
  const LabBag *opening = experiment->stages->bags;
  gboolean picks = experiment->n_picks > 0;
  g_autoptr (LabMachine) machine =
      lab_machine_new (experiment, experiment->last->bags, LAB_MACHINE_MERGES);
  g_autoptr (GPtrArray) given = g_ptr_array_new_with_free_func (release);
  g_autofree LabDistribution **shared = g_new0 (LabDistribution *, opening->length);
  LabBudget budget = { MOST_WORK, progress };
  gsize n_joints = 0;

  if (theory->distribution == NULL)
    return NULL;
  g_ptr_array_set_size (given, (int) opening->length);
  if (experiment->measure->gives == LAB_GIVES_ORDER)
    return lab_orders_solve_given (experiment, theory->depth, &budget, given)
               ? g_steal_pointer (&given)
               : NULL;

  for (guint kind = 0; kind < opening->length; kind++)
    if (opening->weights[kind] > 0)
      {
        guint key = picks ? experiment->last->bag_after[kind] : machine->group_of[kind];
        LabProblem problem = { experiment, &experiment->last->bags[picks ? key : 0],
                               picks ? LAB_NO_KIND : kind, &budget,
                               get_reach (theory->distribution) };

        given->pdata[kind] = shared[key] = shared[key] != NULL
                                               ? lab_distribution_ref (shared[key])
                                               : cut_at (solve (&problem), problem.reach);
        if (shared[key] == NULL
            || (n_joints += lab_distribution_get_length (shared[key])) > MOST_JOINTS)
          return NULL;
      }
  return g_steal_pointer (&given);
}
