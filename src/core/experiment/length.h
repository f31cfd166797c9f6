/** @file
 * How long the trials from one of an experiment's bags are, told at once and without running any.
 */

#pragma once

#include "core/experiment/experiment.h"

/** Estimates the mean number of draws. That is exact for a rule that counts draws or waits for a
 * kind or a pattern with putting back, and otherwise right to a small factor.
 * @return INFINITY if a trial may never end, or if the mean is infinite
 */
double lab_length_estimate (const LabExperiment *experiment, const LabBag *bag);

/** Tells whether some number of draws is sure to end a trial. */
gboolean lab_length_is_bounded (const LabExperiment *experiment, const LabBag *bag);

/** The same for all its bags. */
gboolean lab_length_is_always_bounded (const LabExperiment *experiment);

/** Tells whether the total can stray without end from the one limit that the rule has. */
gboolean lab_length_can_stray (const LabExperiment *experiment, const LabBag *bag);

/** Finds the lowest and the highest number that a bag of numbers can give, times the unit. */
void lab_length_find_steps (const LabExperiment *experiment, const LabBag *bag, gint64 *lowest,
                            gint64 *highest);

/** A rule's estimate(), for the awaited kinds in a row. */
double lab_length_estimate_pattern (const LabExperiment *experiment, const LabBag *bag);

/** A rule's estimate(), for every kind, or for so many if the experiment has its times. */
double lab_length_estimate_collection (const LabExperiment *experiment, const LabBag *bag);

/** A rule's estimate(), for a total that reaches a limit. */
double lab_length_estimate_walk (const LabExperiment *experiment, const LabBag *bag);

/** A rule's is_bounded(), for the same. */
gboolean lab_length_is_walk_bounded (const LabExperiment *experiment, const LabBag *bag);
