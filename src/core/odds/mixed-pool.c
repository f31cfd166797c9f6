/* Of n dice the best k are kept. For a threshold t, let P(t, j) be the polynomial of the rolls in
 * which exactly j dice beat t, by the sum of those. It takes one pass over the dice, since each
 * either beats t or does not.
 *
 * The rolls in which fewer than k beat t are those whose worst kept die is t or worse. Were it t,
 * the k − j other kept dice would all be t, which gives P(t, j) × x^((k − j) × t). That also takes
 * in the rolls whose worst kept die is worse than t. Those are the rolls in which fewer than k beat
 * the next value down, with the same better dice, so its own P takes them out again. */

#include "core/odds/mixed-pool-private.h"

#include <math.h>

#include "core/exact/big.h"

typedef struct
{
  LabTerm term;
  guint n_kept;
  GArray *values; /* Of any die, from the best */
} Pool;

static int
compare_values (gconstpointer a, gconstpointer b, gpointer term)
{
  gint64 left = *(const gint64 *) a;
  gint64 right = *(const gint64 *) b;

  return ((left > right) - (left < right)) * (lab_term_keeps_highest (term) ? -1 : 1);
}

static Pool
make_pool (const LabDeal *deal, const LabTerm *term)
{
  Pool pool = { *term, .values = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  gint64 *values;
  guint length = 0;

  pool.term.count = deal->size;
  pool.n_kept = lab_term_count_kept (&pool.term);
  for (guint i = 0; i <= deal->groups->len; i++)
    {
      const LabWeights *die =
          i < deal->groups->len ? g_array_index (deal->groups, LabDealGroup, i).die : deal->deck;

      if (die != NULL)
        g_array_append_vals (pool.values, die->values, die->length);
    }
  g_array_sort_with_data (pool.values, compare_values, &pool.term);
  values = (gint64 *) pool.values->data;
  for (guint i = 0; i < pool.values->len; i++)
    if (length == 0 || values[i] != values[length - 1])
      values[length++] = values[i];
  g_array_set_size (pool.values, length);
  return pool;
}

static double
estimate (const Pool *pool, const LabDeal *deal)
{
  double span = pool->term.success.compare != LAB_COMPARE_NEVER
                    ? 2
                    : fabs ((double) g_array_index (pool->values, gint64, 0)
                            - (double) g_array_index (pool->values, gint64, pool->values->len - 1))
                          + 1;
  double length = pool->n_kept * span / 4 + 1;
  double bits = 0;
  double time = 0;

  /* Polynomials waste their room on values that lie far apart. */
  if (pool->n_kept == 0 || deal->groups->len == 0 || span > 200 + 8.0 * pool->values->len
      || fabs ((double) g_array_index (pool->values, gint64, 0)) > 1e12)
    return INFINITY;
  for (guint i = 0; i < deal->groups->len; i++)
    {
      LabDealGroup group = g_array_index (deal->groups, LabDealGroup, i);
      LabShape die = lab_weights_measure (group.die);

      bits += group.copies * (die.bits + log2 (die.count));
      time += group.copies * (die.count / 4 + 2) * lab_shape_time_to_multiply (bits, die.bits);
    }
  return pool->values->len * (pool->n_kept * length * time + 100.0 * deal->size);
}

double
lab_mixed_pool_estimate (const LabDeal *deal, const LabTerm *term)
{
  Pool pool = make_pool (deal, term);
  double time = estimate (&pool, deal);

  g_array_unref (pool.values);
  return time;
}

/* Takes one more die into P(t, j), for each j. */
static void
add_die (const Pool *pool, LabPoly *by_count, const LabWeights *die, gint64 threshold)
{
  mpz_t no_better;

  mpz_init (no_better);
  for (gsize i = 0; i < die->length; i++)
    if (compare_values (&die->values[i], &threshold, (gpointer) &pool->term) >= 0)
      mpz_add (no_better, no_better, die->weights + i);
  for (guint j = pool->n_kept; j-- > 0;)
    {
      for (gsize i = 0; i < by_count[j].length; i++)
        mpz_mul (by_count[j].terms + i, by_count[j].terms + i, no_better);
      for (gsize i = 0; i < die->length && j > 0; i++)
        if (compare_values (&die->values[i], &threshold, (gpointer) &pool->term) < 0)
          lab_poly_add_shifted (&by_count[j], &by_count[j - 1], die->weights + i,
                                lab_term_score (&pool->term, die->values[i]));
    }
  mpz_clear (no_better);
}

static void
count_threshold (const Pool *pool, const LabDeal *deal, const gint64 *threshold, LabPoly *ways)
{
  g_autofree LabPoly *by_count = g_new0 (LabPoly, pool->n_kept);
  guint64 n_better = 0;
  gint64 sum = 0;

  /* Constants are the same in every roll. */
  for (gsize i = 0; deal->deck != NULL && i < deal->deck->length; i++)
    if (compare_values (&deal->deck->values[i], threshold, (gpointer) &pool->term) < 0)
      {
        n_better += mpz_get_ui (deal->deck->weights + i);
        sum += lab_term_score (&pool->term, deal->deck->values[i])
               * (gint64) mpz_get_ui (deal->deck->weights + i);
      }
  if (n_better >= pool->n_kept)
    return;
  mpz_set_ui (lab_poly_term (&by_count[n_better], sum), 1);
  for (guint i = 0; i < deal->groups->len; i++)
    for (guint copy = 0; copy < g_array_index (deal->groups, LabDealGroup, i).copies; copy++)
      add_die (pool, by_count, g_array_index (deal->groups, LabDealGroup, i).die, *threshold);
  for (guint j = 0; j < pool->n_kept; j++)
    {
      lab_poly_add_shifted (ways, &by_count[j], LAB_BIG (1),
                            (pool->n_kept - j) * lab_term_score (&pool->term, *threshold));
      if (threshold > (const gint64 *) pool->values->data)
        lab_poly_add_shifted (ways, &by_count[j], LAB_BIG (-1),
                              (pool->n_kept - j) * lab_term_score (&pool->term, threshold[-1]));
      lab_poly_clear (&by_count[j]);
    }
}

LabWeights *
lab_mixed_pool_count (const LabDeal *deal, const LabTerm *term, LabBudget *budget)
{
  Pool pool = make_pool (deal, term);
  g_autoptr (GArray) values = pool.values;
  double each = estimate (&pool, deal) / values->len;
  g_auto (LabPoly) ways = { 0 };

  for (guint i = 0; i < values->len && lab_budget_spend (budget, each); i++)
    count_threshold (&pool, deal, &g_array_index (values, gint64, i), &ways);
  return budget->left >= 0 ? lab_weights_take_poly (&ways) : NULL;
}
