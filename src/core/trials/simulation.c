#include "core/trials/simulation.h"

#include "core/notation/roll.h"

#define DICE_PER_BATCH 1000000

struct LabSimulation
{
  LabDistribution *distribution;
  guint64 seed;
  gsize n_rows;
  guint64 *below; /* For each row, and one more: the rolls in the rows before it */
};

LabSimulation *
lab_simulation_new (LabDistribution *distribution, guint64 seed)
{
  LabSimulation *simulation = g_atomic_rc_box_new (LabSimulation);

  simulation->distribution = lab_distribution_ref (distribution);
  simulation->seed = seed;
  simulation->n_rows = lab_distribution_get_length (distribution);
  simulation->below = g_new0 (guint64, simulation->n_rows + 1);
  return simulation;
}

LabSimulation *
lab_simulation_copy (const LabSimulation *simulation)
{
  LabSimulation *copy = lab_simulation_new (simulation->distribution, simulation->seed);

  memcpy (copy->below, simulation->below, (copy->n_rows + 1) * sizeof *copy->below);
  return copy;
}

LabSimulation *
lab_simulation_ref (LabSimulation *simulation)
{
  return g_atomic_rc_box_acquire (simulation);
}

static void
clear_simulation (gpointer data)
{
  LabSimulation *simulation = data;

  lab_distribution_unref (simulation->distribution);
  g_free (simulation->below);
}

void
lab_simulation_unref (LabSimulation *simulation)
{
  g_atomic_rc_box_release_full (simulation, clear_simulation);
}

static void
roll_batch (LabSimulation *simulation, guint64 end)
{
  const LabExpression *expression = lab_distribution_get_expression (simulation->distribution);
  g_autofree guint32 *counts = g_new0 (guint32, simulation->n_rows);
  guint64 added = 0;

  for (guint64 i = lab_simulation_get_length (simulation); i < end; i++)
    {
      LabRows rows = lab_distribution_find (simulation->distribution, LAB_TAIL_EXACTLY,
                                            lab_roll_total (expression, simulation->seed, i));

      g_assert (rows.end == rows.first + 1);
      counts[rows.first]++;
    }
  for (gsize row = 0; row < simulation->n_rows; row++)
    {
      added += counts[row];
      simulation->below[row + 1] += added;
    }
}

void
lab_simulation_extend (LabSimulation *simulation, guint64 length, const LabProgress *progress)
{
  guint64 batch = 1
                  + DICE_PER_BATCH
                        / (4
                           + lab_roll_count_most_dice (
                               lab_distribution_get_expression (simulation->distribution)));

  while (lab_simulation_get_length (simulation) < length)
    {
      roll_batch (simulation, MIN (length, lab_simulation_get_length (simulation) + batch));
      if (!lab_progress_report (progress,
                                (double) lab_simulation_get_length (simulation) / (double) length))
        break;
    }
}

guint64
lab_simulation_get_seed (const LabSimulation *simulation)
{
  return simulation->seed;
}

guint64
lab_simulation_count (const LabSimulation *simulation, LabRows rows)
{
  return simulation->below[rows.end] - simulation->below[rows.first];
}

guint64
lab_simulation_get_length (const LabSimulation *simulation)
{
  return simulation->below[simulation->n_rows];
}
