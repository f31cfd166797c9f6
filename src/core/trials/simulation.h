/** @file
 * Many real rolls of an expression, counted by the rows of its distribution.
 */
#pragma once

#include "core/exact/distribution.h"

#define LAB_SIMULATION_MAX_ROLLS G_GINT64_CONSTANT (1000000000000) /**< The longest. */

/** A simulation. Whoever shares it must not extend it; extend a copy instead. */
typedef struct LabSimulation LabSimulation;

/** Starts a simulation of no rolls.
 * @param distribution gives the expression and the rows; no roll is drawn from it
 * @param seed decides every roll, as for lab_roll_total()
 * @return the simulation, for lab_simulation_unref()
 */
LabSimulation *lab_simulation_new (LabDistribution *distribution, guint64 seed);

/** Takes a snapshot.
 * @param simulation a simulation
 * @return an independent one, for lab_simulation_unref()
 */
LabSimulation *lab_simulation_copy (const LabSimulation *simulation);

/** Shares a simulation.
 * @param simulation a simulation
 * @return the same one, for lab_simulation_unref()
 */
LabSimulation *lab_simulation_ref (LabSimulation *simulation);

/** Gives up a share of a simulation.
 * @param simulation a simulation
 */
void lab_simulation_unref (LabSimulation *simulation);

/** Rolls on. The simulation is whole whenever the callback is called, so that may copy it.
 * @param simulation a simulation
 * @param length how many rolls it should have in all
 * @param progress called every few hundredths of a second, or NULL
 */
void lab_simulation_extend (LabSimulation *simulation, guint64 length, const LabProgress *progress);

/** Gives what names the rolls.
 * @param simulation a simulation
 * @return its seed
 */
guint64 lab_simulation_get_seed (const LabSimulation *simulation);

/** Counts the rolls in some rows.
 * @param simulation a simulation
 * @param rows rows of its distribution
 * @return how many rolls gave their values
 */
guint64 lab_simulation_count (const LabSimulation *simulation, LabRows rows);

/** Counts all rolls.
 * @param simulation a simulation
 * @return how many were made
 */
guint64 lab_simulation_get_length (const LabSimulation *simulation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabSimulation, lab_simulation_unref)
