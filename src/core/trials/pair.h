/** @file
 * What a run of two dice showed, beside what theory expects.
 */
#pragma once

#include "core/trials/dice.h"

/** A set of rolls that a pair can show. */
typedef struct
{
  guint64 count; /**< How often the run showed one of them. */
  guint ways;    /**< How many of the sides × sides equally likely rolls are in the set. */
} LabPairShare;

/** Counts an event.
 * @param run a run of a pair
 * @return how often it happened, and in how many ways it can
 */
LabPairShare lab_pair_count_event (const LabRun *run, LabEvent event);

/** Counts a total.
 * @param run a run of a pair
 * @param total from 2 to twice the sides
 * @return how often it came up, and in how many ways it can
 */
LabPairShare lab_pair_count_total (const LabRun *run, guint total);

/** Counts one roll.
 * @param run a run of a pair
 * @param first the first die's face
 * @param second the second die's face
 * @return how often it came up, and its one way
 */
LabPairShare lab_pair_count_faces (const LabRun *run, guint first, guint second);
