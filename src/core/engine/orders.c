#include "core/engine/orders-private.h"

#include "core/engine/methods-private.h"
#include "core/exact/big.h"
#include "core/experiment/length.h"
#include "core/experiment/rules.h"
#include "core/experiment/sequence.h"
#include "core/experiment/tree.h"

static LabDistribution *
mix_paths (const LabExperiment *experiment, const LabTreePath *path, const LabTreePath *end,
           LabBudget *budget)
{
  LabMix *mix = lab_mix_new (budget);

  for (; path < end; path++)
    {
      const guint16 *draws = path->steps + experiment->n_picks;
      guint length = path->length - experiment->n_picks;
      g_autofree char *name =
          path->is_end ? lab_order_dup_name (&experiment->kinds, draws, length) : NULL;

      lab_mix_add (mix,
                   path->is_end ? lab_order_encode (experiment->kinds.length, draws, length)
                                : LAB_VALUE_REST,
                   name, path->weight, path->total);
    }
  return lab_mix_end (mix);
}

static gboolean
has_thin_rest (const GArray *paths)
{
  double rest = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      const LabTreePath *path = &g_array_index (paths, LabTreePath, i);
      LabChance chance = lab_chance_make (path->weight, path->total);

      rest += !path->is_end && chance.exponent == 0 ? chance.value : 0;
    }
  return rest * LAB_THIN_REST < 1;
}

LabDistribution *
lab_orders_solve (LabExperiment *experiment, LabBudget *budget, guint *depth)
{
  g_autoptr (LabTree) tree = lab_tree_new_whole (experiment);

  *depth = lab_length_is_always_bounded (experiment) ? G_MAXUINT : 1;
  for (;; *depth += 1 + *depth / 32)
    {
      g_autoptr (GArray) paths = lab_tree_list_paths (tree, *depth, LAB_TREE_MAX_PATHS, budget);

      if (paths == NULL)
        return NULL;
      if (has_thin_rest (paths))
        return mix_paths (experiment, (LabTreePath *) paths->data,
                          (LabTreePath *) paths->data + paths->len, budget);
    }
}

gboolean
lab_orders_solve_given (LabExperiment *experiment, guint depth, LabBudget *budget, GPtrArray *given)
{
  g_autoptr (LabTree) tree = lab_tree_new_whole (experiment);
  g_autoptr (GArray) list = lab_tree_list_paths (tree, depth, LAB_TREE_MAX_PATHS, budget);

  for (guint first = 0, end = 0; list != NULL && first < list->len; first = end)
    {
      const LabTreePath *paths = (const LabTreePath *) list->data;
      guint step = paths[first].steps[0];

      while (end < list->len && paths[end].steps[0] == step)
        end++;
      if ((given->pdata[step] = mix_paths (experiment, paths + first, paths + end, budget)) == NULL)
        return FALSE;
    }
  return list != NULL;
}

/* Multiplies a chance by that of the order, from one bag. */
static void
follow_order (const LabExperiment *experiment, const LabBag *bag, const GArray *order,
              mpq_ptr chance)
{
  const LabSequence *sequence = experiment->sequence;
  const guint16 *draws = (const guint16 *) order->data;
  g_autofree guint32 *tally = g_new0 (guint32, experiment->kinds.length);
  g_autofree guint64 *weights = g_new0 (guint64, experiment->kinds.length);
  LabWatch watch = { bag, tally };

  if (!lab_rule_watch (experiment, draws, order->len, &watch) || watch.n_read < order->len)
    mpq_set_ui (chance, 0, 1);
  for (guint entry = 0; entry < bag->length; entry++)
    weights[bag->kinds[entry]] = bag->weights[entry];
  for (guint i = 0; i < order->len && mpq_sgn (chance) != 0; i++)
    {
      LabTurn turn = lab_turn_after (draws, i);
      guint32 n_before = tally[draws[i]]++;

      mpz_mul (mpq_numref (chance), mpq_numref (chance),
               LAB_BIG (sequence != NULL ? lab_sequence_weigh (sequence, turn, draws[i], n_before)
                                         : weights[draws[i]] - (bag->keeps_out ? n_before : 0)));
      mpz_mul (mpq_denref (chance), mpq_denref (chance),
               LAB_BIG (sequence != NULL ? lab_sequence_weigh_all (sequence, turn)
                                         : lab_bag_weigh_rest (bag, i)));
    }
  mpq_canonicalize (chance);
}

void
lab_orders_find_chance (LabExperiment *experiment, const GArray *order, mpq_ptr chance)
{
  mpq_t part;

  mpq_init (part);
  mpq_set_ui (chance, 0, 1);
  for (guint i = 0; i < experiment->last->n_bags; i++)
    {
      LabValue share = lab_experiment_weigh_bag (experiment, i);

      lab_big_set_fraction (part, share.number, share.divisor);
      follow_order (experiment, &experiment->last->bags[i], order, part);
      mpq_add (chance, chance, part);
    }
  mpq_clear (part);
}
