/* Grows a run without ever holding up the window. When the run has changed it emits "changed",
 * with whether the run grew. */
#pragma once

#include <glib-object.h>

#include "core/trials/run.h"

#define LAB_TYPE_RUNNER (lab_runner_get_type ())
G_DECLARE_FINAL_TYPE (LabRunner, lab_runner, LAB, RUNNER, GObject)

/* Starts again. Without a source there is no run. */
void lab_runner_reset (LabRunner *self, LabSource *source, guint64 seed);

/* Trials that are asked for while it is busy join the run. Returns FALSE, and adds none, if the run
 * would grow past its limit. */
gboolean lab_runner_add (LabRunner *self, guint64 n_trials);

/* Keeps the run as it was last shown. */
void lab_runner_cancel (LabRunner *self);

LabRun *lab_runner_get_run (LabRunner *self);
/* The length that the run will have. */
guint64 lab_runner_get_target (LabRunner *self);
gboolean lab_runner_is_busy (LabRunner *self);
double lab_runner_get_fraction (LabRunner *self);

/* Whether the run stopped at its limit on different outcomes. */
gboolean lab_runner_is_full (LabRunner *self);
