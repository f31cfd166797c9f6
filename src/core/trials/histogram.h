/** @file
 * How often each outcome came.
 */
#pragma once

#include "core/base/lanes.h"
#include "core/base/value.h"

/** Counts by outcome. It never changes, so threads and snapshots can share it. */
typedef struct
{
  gsize length;     /**< How many different outcomes came. */
  LabValue *values; /**< Those, rising. */
  guint64 *below;   /**< For each, and one more, the trials in the rows before it. */
  guint64 *trials;  /**< For each, a trial that had it, where the source told. From 0. */
  guint64
      excess;  /**< If real values were rounded down to be counted, all that they lost, in ticks. */
  double tick; /**< The size of one. */
} LabHistogram;

/** Counts that are being gathered, in any order. */
typedef struct LabCounts LabCounts;

/** Starts gathering. */
LabCounts *lab_counts_new (void);

/** Adds so many trials with one outcome. The trial is the number of any one of them. */
void lab_counts_add (LabCounts *counts, LabValue value, guint64 count, guint64 trial);

/** Adds the trial of each lane, all with one divisor. That is far quicker if their numbers lie
 * close together.
 * @param lanes tell how far each one's trial is from the first
 */
void lab_counts_add_all (LabPath path, LabCounts *counts, const gint64 *numbers, guint length,
                         gint64 divisor, guint64 first_trial, const gint32 *lanes);

/** Adds to what rounding took from the values. */
void lab_counts_add_excess (LabCounts *counts, guint64 excess, double tick);

/** Frees the counts, and gives them as a histogram. */
LabHistogram *lab_counts_end (LabCounts *counts);

/** Adds two histograms into a new one.
 * @param shift what is added to the numbers of the second one's trials
 */
LabHistogram *lab_histogram_merge (const LabHistogram *a, const LabHistogram *b, guint64 shift);

/** Shares a histogram. */
LabHistogram *lab_histogram_ref (LabHistogram *histogram);

/** Gives up a share of a histogram. */
void lab_histogram_unref (LabHistogram *histogram);

/** Counts all trials. */
guint64 lab_histogram_get_total (const LabHistogram *histogram);

/** Counts the trials that answer a question. */
guint64 lab_histogram_count (const LabHistogram *histogram, LabTail tail, LabValue value);

/** Of some numbers. */
typedef struct
{
  double mean;      /**< Their mean. */
  double deviation; /**< Their standard deviation, with n as the divisor. */
} LabMoments;

/** Works them out for a histogram of at least one number. */
LabMoments lab_histogram_find_moments (const LabHistogram *histogram);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabHistogram, lab_histogram_unref)
