/* Picks a method for each bag, and mixes the bags of a second stage. */

#include "core/engine/theory.h"

#include <math.h>

#include "core/base/stats.h"
#include "core/engine/machine-private.h"
#include "core/engine/methods-private.h"
#include "core/engine/orders-private.h"
#include "core/exact/big.h"
#include "core/experiment/law.h"
#include "core/experiment/length.h"

#define MOST_WORK 3e9
#define QUICK_WORK 1e8
#define MOST_ROUNDED_WORK 1.5e9
#define TIME_FOR_AN_ENTRY 600
#define MOST_JOINTS 1000000
#define NEARLY_ONE (1 - 1e-13)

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
  LabMethod method = lab_choose_method (problem);
  LabBudget share = { problem->budget->left / 2, problem->budget->progress };
  LabProblem attempt = *problem;
  LabDistribution *distribution;

  if (!lab_budget_spend (problem->budget, TIME_FOR_AN_ENTRY * (double) problem->bag->length))
    return NULL;
  if (method == LAB_METHOD_FLOW)
    return lab_solve_by_flow (problem);
  if (method != LAB_METHOD_EITHER)
    return method == LAB_METHOD_LAYERS ? lab_solve_by_layers (problem)
                                       : lab_solve_by_formula (problem);

  attempt.budget = &share;
  distribution = lab_solve_by_layers (&attempt);
  lab_budget_spend (problem->budget, problem->budget->left / 2 - fmax (share.left, 0));
  return distribution != NULL ? distribution : lab_solve_by_formula (problem);
}

/* The highest value up to which the rows are all there. */
static LabValue
get_reach (const LabDistribution *distribution)
{
  gsize length = lab_distribution_get_length (distribution);

  if (!lab_distribution_has_rest (distribution))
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
          || !lab_distribution_has_rest (part))
        continue;
      is_endless = TRUE;
      reach = lab_value_compare (get_reach (part), reach) > 0 ? get_reach (part) : reach;
    }
  for (guint i = 0; i < experiment->last->n_bags && is_endless; i++)
    {
      g_autoptr (LabDistribution) part = NULL;

      problem.bag = &experiment->last->bags[i];
      if (lab_length_is_bounded (experiment, problem.bag) && (part = solve (&problem)) != NULL
          && !lab_distribution_has_rest (part)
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
find_thin_end (const LabDistribution *distribution, gboolean is_endless)
{
  gsize row = 0;
  mpz_t rest;

  if (!is_endless)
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

      if (distance <= 0 || number % step != 0 || experiment->sequence != NULL)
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
take_mean (LabTheory *theory, const LabDistribution *distribution)
{
  LabSummary summary = lab_distribution_get_summary (distribution);

  theory->has_mean = TRUE;
  theory->is_mean_rounded = theory->is_rounded;
  lab_distribution_find_mean (distribution, theory->mean);
  theory->deviation = summary.deviation_exponent == 0 ? summary.standard_deviation : 0;
}

static gboolean
is_plain_sum (const LabMeasure *measure)
{
  return measure->formula == LAB_FORMULA_SUM && !(measure->sees & LAB_SEES_LENGTH);
}

static void
find_mean (LabTheory *theory, LabProblem problem)
{
  const LabExperiment *experiment = theory->experiment;

  if (theory->distribution != NULL && !lab_distribution_has_rest (theory->distribution)
      && !theory->is_rounded)
    take_mean (theory, theory->distribution);
  else if (!problem.bag->keeps_out && experiment->n_draws == 0
           && is_plain_sum (experiment->measure))
    find_moments (theory, problem);
  if (!theory->has_mean && theory->is_rounded)
    take_mean (theory, theory->deeper);
}

static gboolean
reaches (const LabDistribution *distribution, const LabQuestion *question)
{
  return distribution != NULL && lab_value_compare (question->value, get_reach (distribution)) <= 0;
}

static LabProblem
make_problem (const LabExperiment *experiment, LabBudget *budget)
{
  return (LabProblem){ experiment, experiment->last->bags,    LAB_NO_KIND,
                       budget,     find_horizon (experiment), TRUE };
}

static gboolean
has_methods (const LabExperiment *experiment)
{
  for (guint i = 0; i < experiment->last->n_bags; i++)
    if (!has_method (experiment, &experiment->last->bags[i]))
      return FALSE;
  return TRUE;
}

static LabDistribution *
solve_exactly (const LabExperiment *experiment, double work, const LabProgress *progress)
{
  LabDistribution *distribution =
      solve_all (make_problem (experiment, &(LabBudget){ work, progress }));

  return distribution != NULL ? cut_at (
             distribution, find_thin_end (distribution, lab_distribution_has_rest (distribution)))
                              : NULL;
}

/* Decimals are quick, and tell when fractions are not worth the wait. */
static void
find_distribution (LabTheory *theory, const LabProgress *progress)
{
  const LabExperiment *experiment = theory->experiment;
  g_autoptr (LabDistribution) rounded = NULL;
  double exact_work = 0;

  if ((theory->distribution = solve_exactly (experiment, QUICK_WORK, progress)) != NULL)
    return;
  rounded =
      lab_solve_in_decimals (experiment, &(LabBudget){ MOST_ROUNDED_WORK, progress }, &exact_work);
  if (exact_work <= MOST_WORK)
    theory->distribution = solve_exactly (experiment, MOST_WORK, progress);
  if (theory->distribution != NULL || rounded == NULL)
    return;
  theory->is_rounded = TRUE;
  theory->deeper = lab_distribution_ref (rounded);
  theory->deeper_reach = LAB_VALUE_REST;
  theory->distribution =
      cut_at (lab_distribution_ref (rounded),
              find_thin_end (rounded, !lab_length_is_always_bounded (experiment)));
}

static void
find_parity (LabTheory *theory, LabProblem problem)
{
  const LabProgress *progress = problem.budget->progress;

  theory->has_tried_parity = problem.wants_parity = TRUE;
  if (is_plain_sum (theory->experiment->measure))
    theory->parity = solve_all (problem);
  theory->is_parity_rounded = theory->parity == NULL;
  if (theory->parity == NULL)
    theory->parity = lab_solve_in_decimals (
        theory->experiment, &(LabBudget){ MOST_ROUNDED_WORK, progress }, &(double){ 0 });
}

static void
solve_unpaid (LabTheory *theory, const LabQuestion *question, const LabProgress *progress)
{
  LabExperiment *experiment = theory->experiment;
  LabBudget budget = { MOST_WORK, progress };
  LabProblem problem = make_problem (experiment, &budget);

  theory->has_method = has_methods (experiment);
  if (experiment->measure->gives == LAB_GIVES_ORDER)
    {
      theory->distribution = lab_orders_solve (experiment, &budget, &theory->depth);
      return;
    }
  if (theory->has_method)
    find_distribution (theory, progress);

  budget.left = MOST_WORK / 4;
  if (lab_experiment_has_numbers (experiment))
    find_mean (theory, problem);

  budget.left = MOST_WORK / 2;
  if (question == NULL || !lab_theory_can_go_deeper (theory, question))
    return;
  if (lab_ask_is_parity (question->ask))
    {
      find_parity (theory, problem);
      return;
    }
  problem.reach = theory->deeper_reach = question->value;
  problem.goes_until_thin = FALSE;
  theory->deeper = solve_all (problem);
}

/* Gives the rows that reach a question, or NULL. */
static const LabDistribution *
find_rows (const LabTheory *theory, const LabQuestion *question)
{
  if (reaches (theory->distribution, question))
    return theory->distribution;
  if (theory->deeper != NULL && lab_value_compare (question->value, theory->deeper_reach) <= 0)
    return theory->deeper;
  return lab_ask_is_parity (question->ask) ? theory->parity : NULL;
}

/* It is about all values that have a payoff of their own, and borrows their list. */
static LabQuestion
ask_about_payoffs (const LabExperiment *experiment)
{
  GArray *payoffs = experiment->payoffs;

  return (LabQuestion){ LAB_ASK_ONE_OF, payoffs,
                        .value =
                            payoffs->len > 0
                                ? g_array_index (payoffs, LabNamedValue, payoffs->len - 1).value
                                : lab_value_whole (0) };
}

static void
solve_paid (LabTheory *theory, const LabProgress *progress)
{
  const LabExperiment *experiment = theory->experiment;
  LabQuestion question = ask_about_payoffs (experiment);
  const LabDistribution *rows;

  theory->unpaid = lab_theory_new (experiment->unpaid, &question, progress);
  theory->has_method = theory->unpaid->has_method;
  theory->is_rounded = theory->unpaid->is_rounded;
  if (experiment->unpaid->measure->gives == LAB_GIVES_ORDER)
    theory->distribution = lab_pay_orders (experiment);
  else if ((rows = find_rows (theory->unpaid, &question)) != NULL)
    theory->distribution = lab_pay_rows (experiment, rows);
  if (theory->distribution != NULL)
    take_mean (theory, theory->distribution);
}

static void
apply_law (LabTheory *theory, const LabMeasurement *measurement)
{
  theory->has_method = theory->has_mean = lab_law_is_known (measurement);
  if (theory->has_method)
    {
      theory->law = measurement;
      theory->is_mean_rounded =
          !lab_law_find_moments (measurement, theory->mean, &theory->deviation);
    }
}

LabTheory *
lab_theory_new (LabExperiment *experiment, const LabQuestion *question, const LabProgress *progress)
{
  LabTheory *theory = g_atomic_rc_box_new0 (LabTheory);

  theory->experiment = lab_experiment_ref (experiment);
  mpq_init (theory->mean);
  if (experiment->measurement != NULL)
    apply_law (theory, experiment->measurement);
  else if (experiment->unpaid != NULL)
    solve_paid (theory, progress);
  else
    solve_unpaid (theory, question, progress);
  return theory;
}

LabDistribution *
lab_theory_find_quickly (LabExperiment *experiment)
{
  if (experiment->measure->gives == LAB_GIVES_ORDER)
    return lab_orders_solve (experiment, &(LabBudget){ QUICK_WORK }, &(guint){ 0 });
  return has_methods (experiment) ? solve_exactly (experiment, QUICK_WORK, NULL) : NULL;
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
  g_clear_pointer (&theory->parity, lab_distribution_unref);
  g_clear_pointer (&theory->unpaid, lab_theory_unref);
  mpq_clear (theory->mean);
  lab_experiment_unref (theory->experiment);
}

void
lab_theory_unref (LabTheory *theory)
{
  g_atomic_rc_box_release_full (theory, clear_theory);
}

static void
add_up_orders (LabExperiment *experiment, const GArray *outcomes, mpq_ptr sum)
{
  mpq_t chance;

  mpq_init (chance);
  mpq_set_ui (sum, 0, 1);
  for (guint i = 0; i < outcomes->len; i++)
    {
      lab_orders_find_chance (experiment, g_array_index (outcomes, LabNamedValue, i).order, chance);
      mpq_add (sum, sum, chance);
    }
  mpq_clear (chance);
}

static LabKnown
ask_law (const LabMeasurement *law, const LabQuestion *question, mpq_ptr chance)
{
  double answer = lab_law_answer (law, question);

  if (lab_law_is_sure (law, question))
    {
      mpq_set_d (chance, round (answer));
      return LAB_KNOWN_EXACTLY;
    }
  mpq_set_d (chance, fmin (answer, NEARLY_ONE));
  return answer >= LAB_STATS_SMALLEST_TAIL ? LAB_KNOWN_ROUNDED : LAB_KNOWN_NOT;
}

LabKnown
lab_theory_find_chance (const LabTheory *theory, const LabQuestion *question, mpq_ptr chance)
{
  const LabDistribution *rows;

  if (theory->law != NULL)
    return ask_law (theory->law, question, chance);
  if (lab_question_has_orders (question))
    {
      add_up_orders (theory->experiment, question->outcomes, chance);
      return LAB_KNOWN_EXACTLY;
    }
  if ((rows = find_rows (theory, question)) == NULL)
    return LAB_KNOWN_NOT;
  lab_question_add_up (question, rows, chance);
  if (!(rows == theory->parity ? theory->is_parity_rounded : theory->is_rounded))
    return LAB_KNOWN_EXACTLY;
  /* The rows that were left out may not answer it. */
  if (mpq_get_d (chance) > NEARLY_ONE)
    mpq_set_d (chance, NEARLY_ONE);
  return mpq_get_d (chance) >= LAB_THINNEST_ANSWER ? LAB_KNOWN_ROUNDED : LAB_KNOWN_NOT;
}

gboolean
lab_theory_can_go_deeper (const LabTheory *theory, const LabQuestion *question)
{
  return !lab_question_has_orders (question) && theory->has_method && theory->unpaid == NULL
         && !lab_length_is_always_bounded (theory->experiment)
         && find_rows (theory, question) == NULL
         && !(lab_ask_is_parity (question->ask) && theory->has_tried_parity);
}

static void
release (gpointer distribution)
{
  if (distribution != NULL)
    lab_distribution_unref (distribution);
}

static GPtrArray *
list_paid (const LabTheory *theory, const LabProgress *progress)
{
  const LabExperiment *experiment = theory->experiment;
  const LabDistribution *unpaid = theory->unpaid->distribution;
  LabQuestion question = ask_about_payoffs (experiment);
  GPtrArray *given = NULL;

  if (unpaid != NULL
      && (!lab_distribution_has_rest (unpaid)
          || (lab_experiment_has_numbers (experiment->unpaid) && reaches (unpaid, &question))))
    given = lab_theory_list_given (theory->unpaid, progress);
  for (guint kind = 0; given != NULL && kind < given->len; kind++)
    {
      g_autoptr (LabDistribution) rows = given->pdata[kind];

      given->pdata[kind] = rows != NULL ? lab_pay_rows (experiment, rows) : NULL;
    }
  return given;
}

static GPtrArray *
list_unpaid (const LabTheory *theory, const LabProgress *progress)
{
  LabExperiment *experiment = theory->experiment;
  const LabBag *opening = lab_experiment_get_opening (experiment);
  gboolean picks = experiment->n_picks > 0;
  g_autoptr (LabMachine) machine =
      lab_machine_new (experiment, experiment->last->bags, LAB_MACHINE_MERGES);
  g_autoptr (GPtrArray) given = g_ptr_array_new_with_free_func (release);
  g_autofree LabDistribution **shared = g_new0 (LabDistribution *, opening->length);
  LabBudget budget = { MOST_WORK, progress };
  gsize n_joints = 0;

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

GPtrArray *
lab_theory_list_given (const LabTheory *theory, const LabProgress *progress)
{
  if (theory->distribution == NULL || theory->is_rounded)
    return NULL;
  return theory->unpaid != NULL ? list_paid (theory, progress) : list_unpaid (theory, progress);
}
