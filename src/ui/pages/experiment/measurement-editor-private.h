/* Edits the law and the unit of the measurement that it shows, and emits "changed". */
#pragma once

#include <gtk/gtk.h>

#include "setup/experiment/experiment.h"

#define LAB_TYPE_MEASUREMENT_EDITOR (lab_measurement_editor_get_type ())
G_DECLARE_FINAL_TYPE (LabMeasurementEditor, lab_measurement_editor, LAB, MEASUREMENT_EDITOR, GtkBox)

/* The set-up must outlive it. The flaw may be none. */
void lab_measurement_editor_show (LabMeasurementEditor *self, LabExperimentSetup *setup,
                                  const LabFlaw *flaw);
/* Takes in what was typed and not yet entered. */
void lab_measurement_editor_commit (LabMeasurementEditor *self);
