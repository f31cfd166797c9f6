/** @file
 * The theory of a measurement. All but the first function are only for one whose law is known.
 */

#pragma once

#include "core/experiment/measurement.h"
#include "core/experiment/question.h"

/** Tells whether there is a formula for its values. */
gboolean lab_law_is_known (const LabMeasurement *measurement);

/** Gives the lowest or the highest that a value can be, which may be infinite. */
long double lab_law_find_end (const LabMeasurement *measurement, gboolean is_high);

/** Gives the chance of a value from one number to another. Either may be infinite. It keeps nine
 * digits, however small it is, down to where doubles end. */
double lab_law_find_chance (const LabMeasurement *measurement, long double from, long double to);

/** Gives the number that has a chance below it, or above it. */
double lab_law_find_bound (const LabMeasurement *measurement, double chance, gboolean is_above);

/** Sets a fraction to the mean, and gives the standard deviation.
 * @return whether that fraction is exact
 */
gboolean lab_law_find_moments (const LabMeasurement *measurement, mpq_ptr mean, double *deviation);

/** Gives the chance that a question about tails or ends asks for. */
double lab_law_answer (const LabMeasurement *measurement, const LabQuestion *question);

/** Tells whether such a question holds for every value that can come, or for none; but for single
 * ones, which have no chance. */
gboolean lab_law_is_sure (const LabMeasurement *measurement, const LabQuestion *question);
