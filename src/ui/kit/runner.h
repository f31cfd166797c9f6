/* Grows a run without ever holding up the window. When the run has changed it emits "changed",
 * with whether the run grew. */
#pragma once

#include <glib-object.h>

#include "core/trials/run.h"

#define LAB_TYPE_ROLLER (lab_roller_get_type ())
G_DECLARE_FINAL_TYPE (LabRoller, lab_roller, LAB, ROLLER, GObject)

/* Starts again. This must be called before anything else. */
void lab_roller_reset (LabRoller *self, guint n_dice, guint sides, guint64 seed);

/* Rolls that are asked for while it is busy join the run. Returns FALSE, and adds none, if the run
 * would grow past its limit. */
gboolean lab_roller_add (LabRoller *self, guint64 n_rolls);

/* Keeps the run as it was last shown. */
void lab_roller_cancel (LabRoller *self);

LabRun *lab_roller_get_run (LabRoller *self);
gboolean lab_roller_is_busy (LabRoller *self);
double lab_roller_get_fraction (LabRoller *self);
