#include "core/engine/tails.h"

#include <math.h>

#include "core/exact/big.h"
#include "core/experiment/law.h"

#define MOST_DECIMALS 9

/* The most that one tail may hold. */
static void
find_allowance (const LabCutoff *cutoff, gboolean is_high, mpq_ptr allowance)
{
  LabValue level = cutoff->level;

  if (cutoff->sides == LAB_SIDES_MIDDLE)
    level.number = level.divisor - level.number;
  if (cutoff->sides == (is_high ? LAB_SIDES_LOW : LAB_SIDES_HIGH))
    level.number = 0;
  lab_big_set_fraction (allowance, level.number,
                        level.divisor * (cutoff->sides >= LAB_SIDES_BOTH ? 2 : 1));
}

static LabEnd
cut_law (const LabMeasurement *law, mpq_srcptr allowance, gboolean is_high)
{
  LabValue tick = lab_measurement_get_tick (law);
  LabEnd end = { mpq_sgn (allowance) > 0 };

  if (end.is_cut)
    {
      end.bound = lab_law_find_bound (law, mpq_get_d (allowance), is_high);
      end.last = end.next =
          lab_ticks_to_value (tick, llround (end.bound / lab_value_to_double (tick)));
    }
  return end;
}

/* Rising values with whole weights, which are a theory's or the trials'. */
typedef struct
{
  const LabDistribution *distribution;
  const LabHistogram *trials;
} Rows;

static LabValue
get_value (Rows rows, gsize row)
{
  return rows.distribution != NULL ? lab_distribution_get_value (rows.distribution, row)
                                   : rows.trials->values[row];
}

static LabEnd
cut_rows (Rows rows, mpq_srcptr allowance, gboolean is_high, gboolean has_cells)
{
  gsize length = rows.distribution != NULL ? lab_distribution_get_length (rows.distribution)
                                           : rows.trials->length;
  LabEnd end = { FALSE };
  mpz_t left;

  mpz_init (left);
  mpz_mul (left, mpq_numref (allowance),
           rows.distribution != NULL ? lab_distribution_get_total (rows.distribution)
                                     : LAB_BIG (lab_histogram_get_total (rows.trials) + 1));
  mpz_fdiv_q (left, left, mpq_denref (allowance));
  mpz_sub_ui (left, left, rows.distribution == NULL);
  for (gsize i = 0; i < length; i++)
    {
      gsize row = is_high ? length - 1 - i : i;

      end.next = get_value (rows, row);
      mpz_sub (left, left,
               rows.distribution != NULL
                   ? lab_distribution_get_weight (rows.distribution, row)
                   : LAB_BIG (rows.trials->below[row + 1] - rows.trials->below[row]));
      if (mpz_sgn (left) < 0)
        break;
      end.is_cut = TRUE;
      end.last = end.next;
    }
  mpz_clear (left);
  /* Two cells meet where the higher one starts. */
  if (has_cells && end.is_cut)
    end.last = end.next = is_high ? end.last : end.next;
  end.bound = end.is_cut ? lab_value_to_double (end.last) : NAN;
  return end;
}

static gboolean
has_rows (const LabTheory *theory)
{
  return theory->distribution != NULL || theory->law != NULL;
}

static gboolean
is_in_rest (LabEnd end)
{
  return lab_value_equal (end.is_cut ? end.last : end.next, LAB_VALUE_REST);
}

LabTails
lab_tails_find (const LabExperiment *experiment, const LabCutoff *cutoff, const LabTheory *theory,
                const LabHistogram *trials)
{
  const LabMeasurement *measurement = experiment->measurement;
  gboolean has_law = measurement != NULL && lab_law_is_known (measurement);
  Rows rows = { theory == NULL                                 ? NULL
                : theory->is_rounded && theory->deeper != NULL ? theory->deeper
                                                               : theory->distribution,
                trials };
  LabTails tails = { has_law || rows.distribution != NULL                     ? LAB_BASIS_THEORY
                     : theory != NULL && trials != NULL && trials->length > 0 ? LAB_BASIS_TRIALS
                                                                              : LAB_BASIS_NONE };
  mpq_t allowance;

  mpq_init (allowance);
  for (gboolean is_high = FALSE; is_high <= TRUE && tails.basis != LAB_BASIS_NONE; is_high++)
    {
      find_allowance (cutoff, is_high, allowance);
      *(is_high ? &tails.high : &tails.low) =
          has_law ? cut_law (measurement, allowance, is_high)
                  : cut_rows (rows, allowance, is_high, measurement != NULL);
    }
  mpq_clear (allowance);
  /* Where the values never end, such a tail starts somewhere past those that are listed. */
  if (is_in_rest (tails.low) || (cutoff->sides != LAB_SIDES_LOW && is_in_rest (tails.high)))
    tails.basis = LAB_BASIS_NONE;
  /* The last cell of a measurement has no known end. */
  if (measurement != NULL && cutoff->sides == LAB_SIDES_MIDDLE
      && !(tails.low.is_cut && tails.high.is_cut))
    tails.basis = LAB_BASIS_NONE;
  return tails;
}

LabQuestion *
lab_tails_dup_question (const LabExperiment *experiment, const LabCutoff *cutoff,
                        const LabTails *tails)
{
  LabValue only = tails->low.is_cut ? tails->low.last : tails->high.last;

  if (cutoff->sides == LAB_SIDES_MIDDLE)
    return lab_question_new_of_numbers (experiment, LAB_ASK_BETWEEN, tails->low.next,
                                        tails->high.next);
  if (tails->low.is_cut && tails->high.is_cut)
    return lab_question_new_of_numbers (experiment, LAB_ASK_OUTSIDE, tails->low.last,
                                        tails->high.last);
  if (tails->low.is_cut || tails->high.is_cut)
    return lab_question_new_of_numbers (
        experiment, tails->low.is_cut ? LAB_ASK_AT_MOST : LAB_ASK_AT_LEAST, only, only);
  return lab_question_new (experiment, LAB_ASK_ONE_OF, lab_outcomes_new ());
}

static gboolean
weigh_side (const LabCutoff *cutoff, const LabTheory *theory, const LabHistogram *trials,
            LabAsk side, mpq_ptr chance)
{
  g_autoptr (LabQuestion) question =
      lab_question_new_of_numbers (theory->experiment, side, cutoff->observed, cutoff->observed);

  if (has_rows (theory))
    return lab_theory_find_chance (theory, question, chance) != LAB_KNOWN_NOT;
  lab_big_set_fraction (chance, (gint64) lab_question_count (question, trials) + 1,
                        (gint64) lab_histogram_get_total (trials) + 1);
  return trials->length > 0;
}

LabTest
lab_tails_test (const LabCutoff *cutoff, const LabTails *tails, const LabTheory *theory,
                const LabHistogram *trials)
{
  LabTest test = { has_rows (theory) ? LAB_BASIS_THEORY : LAB_BASIS_TRIALS,
                   cutoff->sides == LAB_SIDES_LOW ? LAB_ASK_AT_MOST : LAB_ASK_AT_LEAST };
  gboolean is_known;
  mpq_t chance, other;

  mpq_inits (chance, other, NULL);
  is_known = weigh_side (cutoff, theory, trials, test.side, chance);
  if (cutoff->sides >= LAB_SIDES_BOTH)
    {
      is_known &= weigh_side (cutoff, theory, trials, LAB_ASK_AT_MOST, other);
      if (mpq_cmp (other, chance) < 0)
        {
          test.side = LAB_ASK_AT_MOST;
          mpq_swap (chance, other);
        }
      mpq_mul_2exp (chance, chance, 1);
    }
  if (mpq_cmp_ui (chance, 1, 1) > 0)
    mpq_set_ui (chance, 1, 1);
  lab_big_set_fraction (other, cutoff->level.number, cutoff->level.divisor);
  test.basis = is_known ? test.basis : LAB_BASIS_NONE;
  test.p_value = lab_chance_make (mpq_numref (chance), mpq_denref (chance));
  /* Rounding can put the p-value of a bound just past the level, or leave it unknown. */
  test.rejects =
      (is_known && mpq_cmp (chance, other) <= 0)
      || (tails->basis != LAB_BASIS_NONE
          && ((tails->low.is_cut && lab_value_compare (cutoff->observed, tails->low.last) <= 0)
              || (tails->high.is_cut
                  && lab_value_compare (cutoff->observed, tails->high.last) >= 0)));
  mpq_clears (chance, other, NULL);
  return test;
}

LabValue
lab_tails_find_meant (const LabCutoff *cutoff, const LabTheory *theory)
{
  const LabDistribution *rows = theory->distribution;
  double power = pow (10, cutoff->n_decimals);
  double digits = round (lab_value_to_double (cutoff->observed) * power);
  LabValue ends[2];
  gsize first;

  if (rows == NULL || cutoff->n_decimals == 0 || cutoff->n_decimals > MOST_DECIMALS
      || fabs (digits) > 1e15)
    return cutoff->observed;
  for (int i = 0; i < 2; i++)
    ends[i] = lab_value_fraction (2 * (gint64) digits + (i == 0 ? -1 : 1), 2 * llround (power));
  first = lab_distribution_find (rows, LAB_TAIL_AT_LEAST, ends[0]).first;
  return lab_distribution_find (rows, LAB_TAIL_AT_MOST, ends[1]).end == first + 1
             ? lab_distribution_get_value (rows, first)
             : cutoff->observed;
}
