/** @file
 * Face counts of real dice, as Rudolf Wolf and Zacariah Labby published them.
 */
#pragma once

#include "core/tally/batch.h"

/** An experiment. */
typedef enum
{
  LAB_PUBLISHED_WOLF_WHITE, /**< Rudolf Wolf's white die. */
  LAB_PUBLISHED_WOLF_RED,   /**< His red die. */
  LAB_PUBLISHED_LABBY,      /**< Zacariah Labby's dice, 2009. */
  LAB_N_PUBLISHED           /**< How many there are. */
} LabPublished;

/** Gives an experiment's counts.
 * @param experiment which
 * @param source the credit to give it
 * @return a batch, for lab_batch_unref()
 */
LabBatch *lab_published_dup_batch (LabPublished experiment, const char *source);
