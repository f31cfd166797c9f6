#include "core/exact/weights.h"

#include "core/notation/cost.h"
#include "core/notation/pool.h"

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
lab_weights_sum (const LabWeights *weights, gsize first, gsize end, mpz_ptr sum)
{
  mpz_set_ui (sum, 0);
  for (gsize i = first; i < end; i++)
    mpz_add (sum, sum, weights->weights + i);
}

static LabWeights *
take_from_poly (LabPoly *poly)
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

static LabShape
measure (const LabWeights *weights)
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

/* The powers count from the first value, so that none can overflow. */
static void
move_to_poly (LabWeights *weights, LabPoly *poly)
{
  for (gsize i = 0; i < weights->length; i++)
    mpz_swap (lab_poly_term (poly, weights->values[i] - weights->values[0]), weights->weights + i);
}

static LabWeights *
convolve (const LabNode *node, LabWeights *left, LabWeights *right)
{
  gint64 right_end = right->values[node->kind == LAB_NODE_ADD ? 0 : right->length - 1];
  g_auto (LabPoly) sum = { 0 };
  g_auto (LabPoly) other = { 0 };
  g_auto (LabPoly) scratch = { 0 };

  if (node->kind == LAB_NODE_SUBTRACT)
    mirror (right, right_end);
  move_to_poly (left, &sum);
  move_to_poly (right, &other);
  lab_poly_multiply (&sum, &other, &scratch);
  lab_node_apply (node, left->values[0], right_end, &sum.low);
  return take_from_poly (&sum);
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

static LabWeights *
combine_pairs (const LabNode *node, const LabWeights *left, const LabWeights *right,
               const LabProgress *progress)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (free_entry);
  g_autoptr (GHashTable) index = g_hash_table_new (hash_value, g_int64_equal);
  LabWeights *result;

  for (gsize i = 0; i < left->length; i++)
    {
      if (!lab_progress_report (progress, 0))
        return NULL;
      for (gsize j = 0; j < right->length; j++)
        {
          gint64 value;
          Entry *entry;

          lab_node_apply (node, left->values[i], right->values[j], &value);
          entry = g_hash_table_lookup (index, &value);
          if (entry == NULL)
            {
              entry = g_new (Entry, 1);
              entry->value = value;
              mpz_init (entry->weight);
              g_hash_table_add (index, entry);
              g_ptr_array_add (entries, entry);
            }
          mpz_addmul (entry->weight, left->weights + i, right->weights + j);
        }
    }

  g_ptr_array_sort (entries, compare_entries);
  result = allocate (entries->len);
  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = g_ptr_array_index (entries, i);

      append (result, entry->value, entry->weight);
    }
  return result;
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

/* For max, min and comparisons, which depend only on which operand is the larger. */
static LabWeights *
combine_by_order (const LabNode *node, const LabWeights *left, const LabWeights *right)
{
  LabWeights *result = allocate (left->length + right->length);
  Side a = { left };
  Side b = { right };
  mpz_t sums[2];

  mpz_inits (a.below, a.here, a.above, b.below, b.here, b.above, sums[0], sums[1], NULL);
  lab_weights_sum (left, 0, left->length, a.above);
  lab_weights_sum (right, 0, right->length, b.above);

  while (a.next < left->length || b.next < right->length)
    {
      gint64 value = MIN (peek (&a), peek (&b));

      step_to (&a, value);
      step_to (&b, value);
      if (node->kind == LAB_NODE_COMPARE)
        {
          mpz_addmul (sums[(node->compare & LAB_COMPARE_LESS) != 0], a.here, b.above);
          mpz_addmul (sums[(node->compare & LAB_COMPARE_EQUAL) != 0], a.here, b.here);
          mpz_addmul (sums[(node->compare & LAB_COMPARE_GREATER) != 0], a.here, b.below);
          continue;
        }
      mpz_mul (sums[0], a.here, b.here);
      mpz_addmul (sums[0], a.here, node->kind == LAB_NODE_MAX ? b.below : b.above);
      mpz_addmul (sums[0], b.here, node->kind == LAB_NODE_MAX ? a.below : a.above);
      append (result, value, sums[0]);
    }

  append (result, 0, sums[0]);
  append (result, 1, sums[1]);
  mpz_clears (a.below, a.here, a.above, b.below, b.here, b.above, sums[0], sums[1], NULL);
  return result;
}

static LabWeights *
evaluate_leaf (const LabNode *node, const LabProgress *progress)
{
  g_auto (LabPoly) ways = { 0 };

  if (node->kind == LAB_NODE_NUMBER)
    mpz_set_ui (lab_poly_term (&ways, node->number), 1);
  else if (!lab_pool_count (&node->dice, &ways, progress))
    return NULL;
  return take_from_poly (&ways);
}

LabWeights *
lab_weights_of_node (const LabNode *node, const LabProgress *progress)
{
  g_autoptr (LabWeights) left = NULL;
  g_autoptr (LabWeights) right = NULL;

  if (node->left == NULL)
    return evaluate_leaf (node, progress);

  left = lab_weights_of_node (node->left, progress);
  if (left == NULL || !lab_progress_report (progress, 0))
    return NULL;
  if (node->kind == LAB_NODE_NEGATE)
    {
      mirror (left, 0);
      return g_steal_pointer (&left);
    }

  right = lab_weights_of_node (node->right, progress);
  if (right == NULL)
    return NULL;
  if (node->kind >= LAB_NODE_MAX)
    return combine_by_order (node, left, right);
  if (node->kind <= LAB_NODE_SUBTRACT
      && lab_cost_prefers_convolution (measure (left), measure (right)))
    return convolve (node, left, right);
  return combine_pairs (node, left, right, progress);
}
