/** @file
 * How long work tells its caller how far it is, and learns that it should stop.
 */
#pragma once

#include <glib.h>

/** A progress-and-cancel callback with its data. */
typedef struct
{
  /** Called on the caller's thread with the share that is done; returns FALSE to stop the work. */
  gboolean (*func) (double fraction, gpointer user_data);
  gpointer user_data; /**< Passed to the function. */
} LabProgress;

/** Reports progress.
 * @param progress the callback, or NULL for work that cannot be stopped
 * @param fraction the share that is done, from 0 to 1
 * @return whether the work should go on
 */
static inline gboolean
lab_progress_report (const LabProgress *progress, double fraction)
{
  return progress == NULL || progress->func (fraction, progress->user_data);
}
