/* What the commands that make a run share. */
#pragma once

#include "cli/command-private.h"
#include "core/trials/run.h"
#include "setup/setup.h"

#define LAB_THREADS_OPTION(text)                                                                   \
  {                                                                                                \
    "threads", 0, 0, G_OPTION_ARG_FILENAME, text,                                                  \
        N_ ("How many threads roll (default: every core)"), "T"                                    \
  }

typedef struct
{
  char *seed;
  char *threads;
  guint64 n_threads;
} LabTrialOptions;

void lab_trial_options_clear (LabTrialOptions *options);

/* Puts the seed into the set-up. Prints a message before it returns FALSE. */
gboolean lab_trial_options_read (LabTrialOptions *options, LabSetup *setup);

/* A run of no trials yet. */
LabRun *lab_trials_start (const LabSetup *setup);

/* Makes the set-up's trials. Prints a message before it returns FALSE. */
gboolean lab_trials_run (LabCall *call, const LabTrialOptions *options, const LabSetup *setup,
                         LabRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabTrialOptions, lab_trial_options_clear)
