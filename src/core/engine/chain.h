/** @file
 * Whether the trials of a chain with a stop rule end, and how soon.
 */

#pragma once

#include "core/experiment/experiment.h"

/** Gives their mean number of draws, or a bound on it, in a moment.
 * @return INFINITY if a trial may never end, if some are far too long, or if that cannot be told
 */
double lab_chain_estimate_length (const LabExperiment *experiment);
