#include "core/exact/weights.h"

#include "core/exact/big.h"

static LabWeights *
allocate (gsize capacity)
{
  LabWeights *weights = g_new0 (LabWeights, 1);

  weights->values = g_new (gint64, capacity);
  weights->weights = g_malloc_n (capacity, sizeof (mpz_t));
  return weights;
}

/* Takes the weight, and leaves 0 in its place. */
static void
append (LabWeights *weights, gint64 value, mpz_ptr weight)
{
  if (mpz_sgn (weight) == 0)
    return;
  weights->values[weights->length] = value;
  mpz_init (weights->weights + weights->length);
  mpz_swap (weights->weights + weights->length++, weight);
}

void
lab_weights_free (LabWeights *weights)
{
  for (gsize i = 0; i < weights->length; i++)
    mpz_clear (weights->weights + i);
  g_free (weights->weights);
  g_free (weights->values);
  g_free (weights);
}

void
lab_weights_add_up (const LabWeights *weights, mpz_ptr sum)
{
  for (gsize i = 0; i < weights->length; i++)
    mpz_add (sum, sum, weights->weights + i);
}

void
lab_weights_round (LabWeights *weights, double least_share)
{
  gsize length = 0;
  mpz_t total, goal;

  mpz_inits (total, goal, NULL);
  lab_weights_add_up (weights, total);
  mpz_setbit (goal, LAB_SHAPE_ROUNDED_BITS);
  if (mpz_cmp (total, goal) < 0)
    mpz_set (goal, total);
  for (gsize i = 0; i < weights->length; i++)
    {
      mpz_ptr weight = weights->weights + length;

      mpz_mul (weight, weights->weights + i, goal);
      mpz_tdiv_q (weight, weight, total);
      if (mpz_get_d (weight) <= least_share * mpz_get_d (goal))
        continue;
      weights->values[length++] = weights->values[i];
    }
  while (weights->length > length)
    mpz_clear (weights->weights + --weights->length);
  mpz_clears (total, goal, NULL);
}

LabWeights *
lab_weights_copy (const LabWeights *weights)
{
  LabWeights *copy = allocate (weights->length);

  for (; copy->length < weights->length; copy->length++)
    {
      copy->values[copy->length] = weights->values[copy->length];
      mpz_init_set (copy->weights + copy->length, weights->weights + copy->length);
    }
  return copy;
}

gboolean
lab_weights_equal (const LabWeights *one, const LabWeights *other)
{
  gboolean is_equal = one->length == other->length;

  for (gsize i = 0; is_equal && i < one->length; i++)
    is_equal =
        one->values[i] == other->values[i] && mpz_cmp (one->weights + i, other->weights + i) == 0;
  return is_equal;
}

LabWeights *
lab_weights_take_poly (LabPoly *poly)
{
  LabWeights *weights = allocate (poly->length);

  for (gsize i = 0; i < poly->length; i++)
    append (weights, poly->low + (gint64) i, poly->terms + i);
  return weights;
}

/* Replaces each value by its distance below another, and keeps the list rising. */
static void
mirror (LabWeights *weights, gint64 around)
{
  for (gsize i = 0, j = weights->length - 1; i < (weights->length + 1) / 2; i++, j--)
    {
      gint64 value = weights->values[i];

      weights->values[i] = around - weights->values[j];
      weights->values[j] = around - value;
      mpz_swap (weights->weights + i, weights->weights + j);
    }
}

LabWeights *
lab_weights_negate (LabWeights *weights)
{
  LabWeights *result = allocate (weights->length);

  for (gsize i = weights->length; i-- > 0;)
    append (result, -weights->values[i], weights->weights + i);
  return result;
}

LabShape
lab_weights_measure (const LabWeights *weights)
{
  LabShape shape = { .count = (double) weights->length, .bits = 1 };

  g_assert (weights->length > 0);

  shape.length =
      (double) ((guint64) weights->values[weights->length - 1] - (guint64) weights->values[0]) + 1;
  shape.steps = MIN (shape.length + 1, 2 * shape.count);
  for (gsize i = 0; i < weights->length; i++)
    shape.bits = MAX (shape.bits, (double) mpz_sizeinbase (weights->weights + i, 2));
  return shape;
}

gboolean
lab_weights_prefer_convolution (const LabWeights *left, const LabWeights *right)
{
  return lab_shape_prefers_convolution (lab_weights_measure (left), lab_weights_measure (right));
}

/* The powers count from the first value, so that none can overflow. */
static void
move_to_poly (LabWeights *weights, LabPoly *poly)
{
  for (gsize i = 0; i < weights->length; i++)
    mpz_swap (lab_poly_term (poly, weights->values[i] - weights->values[0]), weights->weights + i);
}

LabWeights *
lab_weights_convolve (LabWeights *left, LabWeights *right, gboolean subtracts)
{
  gint64 right_end = right->values[subtracts ? right->length - 1 : 0];
  g_auto (LabPoly) sum = { 0 };
  g_auto (LabPoly) other = { 0 };
  g_auto (LabPoly) scratch = { 0 };

  if (subtracts)
    mirror (right, right_end);
  move_to_poly (left, &sum);
  move_to_poly (right, &other);
  lab_poly_multiply (&sum, &other, &scratch);
  sum.low = subtracts ? left->values[0] - right_end : left->values[0] + right_end;
  return lab_weights_take_poly (&sum);
}

typedef struct
{
  gint64 value; /* First, so that an entry is its own key */
  mpz_t weight;
} Entry;

static void
free_entry (gpointer data)
{
  mpz_clear (((Entry *) data)->weight);
  g_free (data);
}

/* g_int64_hash() folds the halves together, and so collides on multiples of 2^32 + 1. */
static guint
hash_value (gconstpointer value)
{
  return (*(const guint64 *) value * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 32;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  gint64 left = (*(Entry *const *) a)->value;
  gint64 right = (*(Entry *const *) b)->value;

  return (left > right) - (left < right);
}

struct LabBlend
{
  GPtrArray *entries;
  GHashTable *index;
  mpz_t common; /* The denominator of all entries */
  mpz_t latest; /* That of the last chance, which most often comes again */
  mpz_t factor; /* From that to the common one */
};

LabBlend *
lab_blend_new (void)
{
  LabBlend *blend = g_new (LabBlend, 1);

  blend->entries = g_ptr_array_new_with_free_func (free_entry);
  blend->index = g_hash_table_new (hash_value, g_int64_equal);
  mpz_init_set_ui (blend->common, 1);
  mpz_inits (blend->latest, blend->factor, NULL);
  return blend;
}

static mpz_ptr
find_weight (LabBlend *blend, gint64 value)
{
  Entry *entry = g_hash_table_lookup (blend->index, &value);

  if (entry == NULL)
    {
      entry = g_new (Entry, 1);
      entry->value = value;
      mpz_init (entry->weight);
      g_hash_table_add (blend->index, entry);
      g_ptr_array_add (blend->entries, entry);
    }
  return entry->weight;
}

double
lab_blend_add (LabBlend *blend, gint64 value, mpz_srcptr weight, mpz_srcptr total)
{
  guint length = blend->entries->len;
  double n_products = 1;

  if (mpz_cmp (total, blend->latest) != 0)
    {
      mpz_gcd (blend->factor, total, blend->common);
      mpz_divexact (blend->factor, total, blend->factor);
      for (guint i = 0; i < length && mpz_cmp_ui (blend->factor, 1) != 0; i++, n_products++)
        mpz_mul (((Entry *) blend->entries->pdata[i])->weight,
                 ((Entry *) blend->entries->pdata[i])->weight, blend->factor);
      mpz_mul (blend->common, blend->common, blend->factor);
      mpz_divexact (blend->factor, blend->common, total);
      mpz_set (blend->latest, total);
      n_products += 8;
    }
  mpz_addmul (find_weight (blend, value), weight, blend->factor);
  return n_products
             * (40
                + lab_shape_time_to_multiply (lab_big_count_bits (total),
                                              lab_big_count_bits (blend->factor)))
         + (blend->entries->len - length) * (1000 + lab_big_count_bits (blend->common));
}

LabWeights *
lab_blend_end (LabBlend *blend)
{
  LabWeights *result = allocate (blend->entries->len);

  g_ptr_array_sort (blend->entries, compare_entries);
  for (guint i = 0; i < blend->entries->len; i++)
    append (result, ((Entry *) blend->entries->pdata[i])->value,
            ((Entry *) blend->entries->pdata[i])->weight);
  g_hash_table_unref (blend->index);
  g_ptr_array_unref (blend->entries);
  mpz_clears (blend->common, blend->latest, blend->factor, NULL);
  g_free (blend);
  return result;
}

LabWeights *
lab_weights_combine (const LabWeights *left, const LabWeights *right, LabWeightsFunc func,
                     const LabProgress *progress)
{
  LabBlend *blend = lab_blend_new ();

  for (gsize i = 0; i < left->length; i++)
    {
      if (!lab_progress_report (progress, 0))
        {
          lab_weights_free (lab_blend_end (blend));
          return NULL;
        }
      for (gsize j = 0; j < right->length; j++)
        {
          gint64 value;

          func (left->values[i], right->values[j], &value);
          mpz_addmul (find_weight (blend, value), left->weights + i, right->weights + j);
        }
    }
  return lab_blend_end (blend);
}

/* One side of a walk up through the values of two lists together. */
typedef struct
{
  const LabWeights *list;
  gsize next;
  mpz_t below, here, above;
} Side;

static void
step_to (Side *side, gint64 value)
{
  mpz_add (side->below, side->below, side->here);
  mpz_set_ui (side->here, 0);
  if (side->next < side->list->length && side->list->values[side->next] == value)
    mpz_set (side->here, side->list->weights + side->next++);
  mpz_sub (side->above, side->above, side->here);
}

static gint64
peek (const Side *side)
{
  return side->next < side->list->length ? side->list->values[side->next] : G_MAXINT64;
}

/* Scores a comparison, or without one picks the higher or the lower value. */
static LabWeights *
combine_by_order (const LabWeights *left, const LabWeights *right, LabCompare compare,
                  gboolean higher)
{
  LabWeights *result = allocate (left->length + right->length);
  Side a = { left };
  Side b = { right };
  mpz_t sums[2];

  mpz_inits (a.below, a.here, a.above, b.below, b.here, b.above, sums[0], sums[1], NULL);
  lab_weights_add_up (left, a.above);
  lab_weights_add_up (right, b.above);

  while (a.next < left->length || b.next < right->length)
    {
      gint64 value = MIN (peek (&a), peek (&b));

      step_to (&a, value);
      step_to (&b, value);
      if (compare != LAB_COMPARE_NEVER)
        {
          mpz_addmul (sums[(compare & LAB_COMPARE_LESS) != 0], a.here, b.above);
          mpz_addmul (sums[(compare & LAB_COMPARE_EQUAL) != 0], a.here, b.here);
          mpz_addmul (sums[(compare & LAB_COMPARE_GREATER) != 0], a.here, b.below);
          continue;
        }
      mpz_mul (sums[0], a.here, b.here);
      mpz_addmul (sums[0], a.here, higher ? b.below : b.above);
      mpz_addmul (sums[0], b.here, higher ? a.below : a.above);
      append (result, value, sums[0]);
    }

  append (result, 0, sums[0]);
  append (result, 1, sums[1]);
  mpz_clears (a.below, a.here, a.above, b.below, b.here, b.above, sums[0], sums[1], NULL);
  return result;
}

LabWeights *
lab_weights_pick (const LabWeights *left, const LabWeights *right, gboolean higher)
{
  return combine_by_order (left, right, LAB_COMPARE_NEVER, higher);
}

LabWeights *
lab_weights_compare (const LabWeights *left, const LabWeights *right, LabCompare compare)
{
  return combine_by_order (left, right, compare, FALSE);
}
