#include "core/odds/pool-private.h"

#include "core/exact/big.h"

static void
add_term (LabPoly *poly, gint64 power, mpz_srcptr weight)
{
  mpz_ptr term = lab_poly_term (poly, power);

  mpz_add (term, term, weight);
}

void
lab_pool_weigh_faces (const LabTerm *term, const LabWeights *listed, LabPoly *faces)
{
  mpz_t again, standing;

  for (int face = term->faces.span.first; listed == NULL && face <= term->faces.span.last; face++)
    if (lab_term_weigh_face (term, face) > 0)
      mpz_set_ui (lab_poly_term (faces, face), lab_term_weigh_face (term, face));
  if (listed == NULL)
    return;

  /* A face comes in the second throw after any that is rerolled, and in the first if it stands. */
  mpz_inits (again, standing, NULL);
  for (gsize i = 0; i < listed->length; i++)
    if (lab_compare_holds (listed->values[i], term->reroll.compare, term->reroll.number))
      mpz_add (again, again, listed->weights + i);
  if (mpz_sgn (again) > 0)
    lab_weights_add_up (listed, standing);
  else
    mpz_set_ui (standing, 1);
  mpz_add (standing, standing, again);
  for (gsize i = 0; i < listed->length; i++)
    mpz_mul (lab_poly_term (faces, listed->values[i]), listed->weights + i,
             lab_compare_holds (listed->values[i], term->reroll.compare, term->reroll.number)
                 ? again
                 : standing);
  mpz_clears (again, standing, NULL);
}

/* One die with all its explosions. It is built from the last explosion backwards: a die is either a
 * face that ends it, or a face that explodes followed by a die with one explosion fewer to go. */
static gboolean
count_die (const LabTerm *term, const LabPoly *faces, gboolean scores_faces, LabPoly *die,
           const LabProgress *progress)
{
  g_auto (LabPoly) ending = { 0 };
  g_auto (LabPoly) exploding = { 0 };
  g_auto (LabPoly) scratch = { 0 };
  gboolean goes_on = TRUE;
  mpz_t scale, total;

  mpz_init (total);
  for (gsize i = 0; i < faces->length; i++)
    {
      gint64 face = faces->low + (gint64) i;

      if (mpz_sgn (faces->terms + i) != 0)
        add_term (lab_compare_holds (face, term->explode.compare, term->explode.number) ? &exploding
                                                                                        : &ending,
                  scores_faces ? lab_term_score (term, face) : face, faces->terms + i);
      mpz_add (total, total, faces->terms + i);
    }

  mpz_init_set_ui (scale, 1);
  lab_poly_add (die, &ending, scale);
  lab_poly_add (die, &exploding, scale);
  for (int i = 0; i < LAB_TERM_MAX_EXPLOSIONS && exploding.length > 0 && goes_on; i++)
    {
      mpz_mul (scale, scale, total);
      lab_poly_multiply (die, &exploding, &scratch);
      lab_poly_add (die, &ending, scale);
      goes_on = lab_progress_report (progress, 0);
    }
  mpz_clears (scale, total, NULL);
  return goes_on;
}

gboolean
lab_pool_count_die (const LabTerm *term, const LabPoly *faces, LabPoly *die,
                    const LabProgress *progress)
{
  return count_die (term, faces, FALSE, die, progress);
}

static void
score_die (const LabTerm *term, LabPoly *die)
{
  LabPoly scores = { 0 };

  for (gsize i = 0; i < die->length; i++)
    add_term (&scores, lab_term_score (term, die->low + (gint64) i), die->terms + i);
  lab_poly_clear (die);
  *die = scores;
}

typedef struct
{
  guint n_dice;
  guint n_kept;
  LabPoly better;  /* The scores of one die that beats the threshold */
  LabPoly *powers; /* `better` raised to 0 up to n_kept − 1; or NULL if Horner's rule is quicker */
  mpz_t worse;     /* The weight of one that falls short of it */
  LabPoly sum;
  LabPoly scratch;
} Keep;

/* Counts, into sum, the rolls whose worst kept die has this score and weight. If j dice are better,
 * which must be fewer than are kept, the rest of the kept ones equal the threshold:
 *
 *   sum = Σ C(n, j) × better^j × rest(n − j) × x^((kept − j) × score)
 *
 * rest(m) weighs m dice that are no better, of which at most the number dropped, d, are worse. It
 * starts at rest(d) = (weight + worse)^d, and each further die takes out the rolls in which it is
 * one worse die too many. The sum is evaluated by Horner's rule; or, given the powers, it is added
 * to the ways at once. */
static gboolean
count_threshold (Keep *keep, gint64 score, mpz_srcptr weight, LabPoly *ways,
                 const LabProgress *progress)
{
  guint n_dropped = keep->n_dice - keep->n_kept;
  gboolean goes_on = TRUE;
  mpz_t no_better, rest, too_many, choices, term;

  mpz_inits (no_better, rest, too_many, choices, term, NULL);
  mpz_add (no_better, weight, keep->worse);
  mpz_pow_ui (rest, no_better, n_dropped);
  mpz_pow_ui (too_many, keep->worse, n_dropped + 1);
  mpz_bin_uiui (choices, keep->n_dice, keep->n_kept - 1);
  lab_poly_reset (&keep->sum, 0, 0);

  for (guint j = keep->n_kept; goes_on && j-- > 0;)
    {
      guint m = keep->n_dice - j;

      mpz_mul (rest, rest, no_better);
      mpz_sub (rest, rest, too_many);
      mpz_mul (too_many, too_many, weight);
      mpz_mul_ui (too_many, too_many, m);
      mpz_divexact_ui (too_many, too_many, m - n_dropped);

      mpz_mul (term, choices, rest);
      if (keep->powers != NULL)
        lab_poly_add_shifted (ways, &keep->powers[j], term, (keep->n_kept - j) * score);
      else
        {
          lab_poly_multiply (&keep->sum, &keep->better, &keep->scratch);
          add_term (&keep->sum, (keep->n_kept - j) * score, term);
        }
      mpz_mul_ui (choices, choices, j);
      mpz_divexact_ui (choices, choices, m + 1);
      goes_on = lab_progress_report (progress, 0);
    }
  lab_poly_add (ways, &keep->sum, LAB_BIG (1));
  mpz_clears (no_better, rest, too_many, choices, term, NULL);
  return goes_on;
}

/* Adds a term to what the powers are of, by the binomial theorem. */
static void
extend_powers (Keep *keep, gint64 score, mpz_srcptr weight)
{
  mpz_t factor;

  mpz_init (factor);
  for (guint j = keep->n_kept; j-- > 1;)
    {
      mpz_set_ui (factor, 1);
      for (guint i = 1; i <= j; i++)
        {
          mpz_mul (factor, factor, weight);
          mpz_mul_ui (factor, factor, j - i + 1);
          mpz_divexact_ui (factor, factor, i);
          lab_poly_add_shifted (&keep->powers[j], &keep->powers[j - i], factor, i * score);
        }
    }
  mpz_clear (factor);
}

static gboolean
count_kept (const LabTerm *term, const LabPoly *die, LabPoly *ways, const LabProgress *progress)
{
  Keep keep = { .n_dice = term->count, .n_kept = lab_term_count_kept (term) };
  gboolean goes_on = TRUE;

  /* A product takes a pass for each step of the die, and new powers take fewer than there are
   * powers. */
  if (lab_poly_measure (die).steps > keep.n_kept)
    {
      keep.powers = g_new0 (LabPoly, keep.n_kept);
      add_term (keep.powers, 0, LAB_BIG (1));
    }
  mpz_init (keep.worse);
  for (gsize i = 0; i < die->length; i++)
    mpz_add (keep.worse, keep.worse, die->terms + i);
  /* Making all the room now saves moving the terms up for each lower threshold. */
  lab_poly_term (ways, keep.n_kept * lab_term_score (term, die->low));

  for (gsize rank = 0; rank < die->length && goes_on; rank++)
    {
      gsize i = lab_term_keeps_highest (term) ? die->length - 1 - rank : rank;
      gint64 score = lab_term_score (term, die->low + (gint64) i);

      if (mpz_sgn (die->terms + i) == 0)
        continue;
      mpz_sub (keep.worse, keep.worse, die->terms + i);
      goes_on = count_threshold (&keep, score, die->terms + i, ways, progress);
      if (keep.powers != NULL)
        extend_powers (&keep, score, die->terms + i);
      else if (keep.n_kept > 1)
        add_term (&keep.better, score, die->terms + i);
    }

  for (guint j = 0; keep.powers != NULL && j < keep.n_kept; j++)
    lab_poly_clear (&keep.powers[j]);
  g_free (keep.powers);
  mpz_clear (keep.worse);
  lab_poly_clear (&keep.better);
  lab_poly_clear (&keep.sum);
  lab_poly_clear (&keep.scratch);
  return goes_on;
}

gboolean
lab_pool_count (const LabTerm *term, const LabPoly *faces, gboolean rounds, LabPoly *ways,
                const LabProgress *progress)
{
  guint n_kept = lab_term_count_kept (term);
  g_auto (LabPoly) die = { 0 };

  if (n_kept == 0)
    {
      mpz_set_ui (lab_poly_term (ways, 0), 1);
      return TRUE;
    }
  if (n_kept < term->count)
    return count_die (term, faces, FALSE, &die, progress)
           && count_kept (term, &die, ways, progress);

  if (!count_die (term, faces, !term->compounds, ways, progress))
    return FALSE;
  if (term->compounds)
    score_die (term, ways);
  return lab_poly_raise (ways, term->count, rounds, progress);
}
