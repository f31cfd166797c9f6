/* A mystery for pupils. It holds results that were drawn from its bag, and the names among those in
 * the order of the alphabet. The seed goes too: with it, the results would tell the weights. */
#pragma once

#include "setup/experiment/experiment.h"
#include "setup/keys.h"

/* Leaves a set-up alone that is no mystery, or is sealed already. */
void lab_sealed_make (LabSetup *setup, guint64 n_done);
guint64 lab_sealed_count (const LabSetup *setup);

void lab_sealed_encode (const LabExperimentSetup *setup, LabKeys *keys);
void lab_sealed_decode (LabExperimentSetup *setup, LabKeys *keys);
