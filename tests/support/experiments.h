/* Experiments from the texts of their set-ups. */

#pragma once

#include "report/experiment/findings.h"
#include "support/support.h"

/* Takes the lines of a key file's group, with | between them. The set-up need not pass its check.
 */
LabSetup *make_setup (const char *keys);
LabExperiment *make_experiment (const char *keys);

/* What a file would hold under a key, which may be nothing. */
const char *setup_key (const LabSetup *setup, const char *key);

/* Findings with all that the window gives them but the diagrams, and the seed 1. */
typedef struct
{
  LabFindings findings;
  LabStep *step;
  LabExperiment *experiment;
  LabTree *tree;
} Solved;

/* Takes the set-up. */
Solved solve_setup (LabSetup *setup, guint64 n_trials);
void solved_clear (Solved *solved);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solved, solved_clear)
