/** @file
 * A limit on exact work whose size cannot be told beforehand. It counts the estimates of shape.h
 * and no clock, so every computer gives up at the same point.
 */

#pragma once

#include "core/base/progress.h"

/** What is left to spend. */
typedef struct
{
  double left;                 /**< In nanoseconds. Below 0 the work must stop. */
  const LabProgress *progress; /**< Can stop the work sooner. May be NULL. */
  double unreported;           /**< What was spent since that was last asked. */
} LabBudget;

/** Pays for some work, and tells whether more may follow. */
static inline gboolean
lab_budget_spend (LabBudget *budget, double nanoseconds)
{
  budget->left -= nanoseconds;
  budget->unreported += nanoseconds;
  if (budget->unreported > 1e6)
    {
      budget->unreported = 0;
      if (!lab_progress_report (budget->progress, 0))
        budget->left = -1;
    }
  return budget->left >= 0;
}
