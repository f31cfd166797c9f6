/* Pushes whole weights forward one draw at a time, and merges equal states. */

#include "core/engine/machine-private.h"
#include "core/engine/methods-private.h"
#include "core/exact/big.h"
#include "core/exact/shape.h"
#include "core/experiment/length.h"

#define MOST_STATES 1000000

typedef struct
{
  const LabProblem *problem;
  LabMachine *machine;
  guint only_group; /* Or LAB_NO_KIND */
  mpz_srcptr weight;
  GHashTable *next;
  mpz_t total;
} Layer;

static void
add_move (gpointer data, guint group, guint64 weight, const LabState *next)
{
  Layer *layer = data;
  guint n_states = g_hash_table_size (layer->next);
  double bits = lab_big_count_bits (layer->weight);

  if (layer->only_group != LAB_NO_KIND && group != layer->only_group)
    return;
  mpz_addmul (lab_weighed_states_find (layer->next, next), layer->weight,
              LAB_BIG (layer->only_group != LAB_NO_KIND ? 1 : weight));
  lab_budget_spend (layer->problem->budget, LAB_TIME_FOR_A_MOVE + lab_shape_time_to_add (bits)
                                                + 8 * next->n_piles
                                                + (g_hash_table_size (layer->next) - n_states)
                                                      * (LAB_TIME_FOR_A_STATE + bits / 16));
  if (n_states > MOST_STATES
      || lab_shape_count_bytes (n_states, bits + 64 * next->n_piles) > LAB_SHAPE_MOST_MEMORY / 3)
    layer->problem->budget->left = -1;
}

/* Moves the trials that have ended into the mix, and adds up the weight of the others. */
static void
take_ended (Layer *layer, LabMix *mix, mpz_ptr rest)
{
  LabWeighedState *item;
  GHashTableIter iter;

  mpz_set_ui (rest, 0);
  g_hash_table_iter_init (&iter, layer->next);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
    if (item->state->is_over)
      {
        lab_mix_add (mix, lab_state_get_value (item->state), NULL, item->weight, layer->total);
        g_hash_table_iter_remove (&iter);
      }
    else
      mpz_add (rest, rest, item->weight);
}

static void
draw_once (Layer *layer, guint32 n_before)
{
  g_autoptr (GHashTable) states = layer->next;
  guint first = layer->problem->first;
  LabWeighedState *item;
  GHashTableIter iter;

  layer->next = lab_weighed_states_new ();
  layer->only_group =
      n_before == 0 && first != LAB_NO_KIND ? layer->machine->group_of[first] : LAB_NO_KIND;
  g_hash_table_iter_init (&iter, states);
  while (layer->problem->budget->left >= 0
         && g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
    {
      layer->weight = item->weight;
      lab_machine_move (layer->machine, item->state, add_move, layer);
    }
  if (layer->only_group == LAB_NO_KIND)
    mpz_mul (layer->total, layer->total,
             LAB_BIG (lab_machine_weigh (layer->machine, &(LabState){ .n_draws = n_before })));
}

static gboolean
has_gone_far_enough (const Layer *layer, guint32 n_draws, mpz_srcptr rest)
{
  gboolean is_thin;
  mpz_t scaled;

  mpz_init (scaled);
  mpz_mul_ui (scaled, rest, LAB_THIN_REST);
  is_thin = mpz_cmp (scaled, layer->total) < 0;
  mpz_clear (scaled);
  return (is_thin || !layer->problem->goes_until_thin)
         && lab_value_compare (lab_value_whole (n_draws), layer->problem->reach) >= 0;
}

LabDistribution *
lab_solve_by_layers (const LabProblem *problem)
{
  const LabExperiment *experiment = problem->experiment;
  g_autoptr (LabMachine) machine = lab_machine_new (experiment, problem->bag, LAB_MACHINE_MERGES);
  gboolean has_rest = experiment->measure->gives == LAB_GIVES_LENGTH
                      && !lab_length_is_bounded (experiment, problem->bag);
  Layer layer = { problem, machine, .next = lab_weighed_states_new () };
  LabMix *mix = lab_mix_new (problem->budget);
  mpz_t rest;

  mpz_init (rest);
  mpz_init_set_ui (layer.total, 1);
  mpz_set_ui (lab_weighed_states_find (layer.next, machine->start), 1);
  for (guint32 n_draws = 1; g_hash_table_size (layer.next) > 0
                            && lab_budget_spend (problem->budget, LAB_TIME_FOR_A_STATE);
       n_draws++)
    {
      draw_once (&layer, n_draws - 1);
      take_ended (&layer, mix, rest);
      if (has_rest && has_gone_far_enough (&layer, n_draws, rest))
        {
          lab_mix_add (mix, LAB_VALUE_REST, NULL, rest, layer.total);
          break;
        }
    }

  g_hash_table_unref (layer.next);
  mpz_clears (layer.total, rest, NULL);
  return lab_mix_end (mix);
}
