/* Experiments from the texts of their set-ups. */
#pragma once

#include "report/experiment/study.h"
#include "support/support.h"

/* Takes the lines of a key file's group, with | between them. The set-up need not pass its check.
 */
LabSetup *make_setup (const char *keys);
LabExperiment *make_experiment (const char *keys);

/* A study with all that the window gives it, and the seed 1. */
typedef struct
{
  LabStudy study;
  LabExperiment *experiment;
  LabTree *tree;
} Study;

/* Takes the set-up. */
Study start_study (LabSetup *setup, guint64 n_trials);
void study_clear (Study *study);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, study_clear)
