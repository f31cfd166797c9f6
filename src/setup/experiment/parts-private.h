/* The parts of building an experiment that have files of their own. */

#pragma once

#include "setup/experiment/experiment.h"

/* Gives it its one stage and its sequence, and fills the index of its kinds. */
gboolean lab_sequence_build (LabExperiment *experiment, const LabExperimentSetup *setup,
                             GHashTable *index, LabFlaw *flaw);

/* For one that has its unpaid twin. */
gboolean lab_payoffs_build (LabExperiment *experiment, const LabExperimentSetup *setup,
                            LabFlaw *flaw);

/* All of one whose object is a measurement or two groups. */
gboolean lab_scale_build (LabExperiment *experiment, const LabExperimentSetup *setup,
                          GHashTable *index, LabFlaw *flaw);
